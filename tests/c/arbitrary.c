/* Seeded, arbitrary arguments: every call gives a status and writes only inside its buffers. */
#include "check.h"

enum { ROUNDS = 30000, GUARD = 32, STATUSES = RATMAZE_NO_PATH - RATMAZE_NOT_RANDOM + 1 };

static uint64_t seed = 5;
static size_t seen[STATUSES];

static size_t below(size_t limit) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (size_t)(seed >> 33) % limit;
}

static int rarely(void) { return below(40) == 0; }

/* Mostly the `usual` value. */
static size_t odd(size_t usual) {
    const size_t others[] = {0, 1, usual - 1, usual + 1, -usual, 1024, 1025, SIZE_MAX / 2, SIZE_MAX / 2 + 1, SIZE_MAX};
    return rarely() ? others[below(COUNT_OF(others))] : usual;
}

#define OR_NULL(pointer) (rarely() ? NULL : (pointer))

static ratmaze_status note(ratmaze_status status) {
    CHECK(status >= RATMAZE_NOT_RANDOM && status <= RATMAZE_NO_PATH);
    seen[status - RATMAZE_NOT_RANDOM]++;
    return status;
}

/* Unset memory at any alignment, between guard bytes. */
typedef struct {
    char *block, *bytes;
    size_t size;
} Buffer;

static Buffer take(size_t size) {
    size_t before = GUARD + below(8);
    char *block = malloc(before + size + GUARD);
    memset(block, '#', before);
    memset(block + before + size, '#', GUARD);
    return (Buffer){block, block + before, size};
}

static void give_back(Buffer buffer) {
    for (size_t i = 0; i < GUARD; i++) CHECK(*(buffer.bytes - 1 - i) == '#' && buffer.bytes[buffer.size + i] == '#');
    free(buffer.block);
}

static ratmaze_maze maze;
static uint8_t *cells;
static size_t cell_count;
static ratmaze_cell goals[3], visits[2];
static ratmaze_rules rules;

static uint8_t any_cell(void) { return maze.wall_left ? (uint8_t)(below(256) & below(256) & below(256)) : below(7) != 0; }

static void invent_maze(void) {
    size_t rows = 1 + below(9), columns = 1 + below(9);
    maze = (ratmaze_maze){.rows = odd(rows), .columns = odd(columns), .offset = odd(0), .flags = (uint32_t)odd(below(6) == 0)};
    if (below(2)) maze.wall_up = 1, maze.wall_right = 2, maze.wall_down = (uint8_t)odd(4), maze.wall_left = 8;
    if (below(2)) maze.offset = odd(rows - 1), maze.row_stride = (ptrdiff_t)odd(SIZE_MAX), maze.column_stride = (ptrdiff_t)odd(rows);
    cells = realloc(cells, cell_count = rows * columns);
    for (size_t i = 0; i < cell_count; i++) cells[i] = any_cell();
    if (rarely()) cells[below(cell_count)] = 2;
    for (size_t i = 0; i < 3; i++) goals[i] = (ratmaze_cell){odd(below(rows)), below(columns)};
    maze.cells = OR_NULL(cells);
    maze.size = rarely() ? SIZE_MAX : cell_count - (size_t)rarely();
    maze.goals = OR_NULL(goals);
    maze.goal_count = below(2) * below(4);
    if (below(2)) maze.start = (ratmaze_cell){odd(below(rows)), below(columns)};
    maze.reserved[below(3)] = (size_t)rarely();

    for (size_t i = 0; i < 2; i++) visits[i] = (ratmaze_cell){below(rows), odd(below(columns))};
    rules = (ratmaze_rules){.flags = (uint32_t)odd(4 * below(2) + 8 * !below(9)), .min_moves = odd(below(2) * below(9))};
    rules.max_moves = odd(rules.flags & RATMAZE_HAS_MAX_MOVES ? below(30) : 0);
    rules.visit = OR_NULL(visits);
    rules.visit_count = below(3);
}

/* The robot learns something, or the memory goes bad. */
static int32_t meddle(void) {
    if (below(3) == 0) cells[below(cell_count)] = (uint8_t)odd(any_cell());
    if (rarely()) goals[below(3)].column = odd(0);
    return rarely();
}

static int32_t on_path(const char *path, size_t length, void *context) {
    CHECK(!context && strspn(path, "DLRU") == length && !path[length]);
    return meddle();
}

static int32_t on_progress(size_t done, size_t total, void *context) {
    CHECK(!context && done <= total);
    return meddle() && rarely();
}

static int32_t on_length(size_t moves, const char *count, void *context) {
    CHECK(!context && moves < cell_count && count[0] && !count[strspn(count, "0123456789")]);
    return meddle();
}

static const char *any_text(const char *alphabet, size_t longest) {
    static char text[16];
    size_t length = below(longest + 1);
    for (size_t i = 0; i < length; i++) text[i] = rarely() ? (char)below(256) : alphabet[below(strlen(alphabet))];
    text[length] = 0;
    return text;
}

static void drive_small(Buffer out) {
    uint8_t square[25];
    ratmaze_paths paths = {{0}};
    ratmaze_fill fill;
    const char *path;
    size_t length, n = odd(2 + below(3));
    for (size_t i = 0; i < 25; i++) square[i] = below(300) ? below(5) != 0 : 2;
    note(ratmaze_find_paths(OR_NULL(square), n, OR_NULL(on_path), NULL));
    note(ratmaze_find_paths_into(OR_NULL(square), n, OR_NULL(out.bytes), out.size, OR_NULL(&fill)));
    note(ratmaze_paths_start(OR_NULL(&paths), OR_NULL(square), n));
    while (note(ratmaze_paths_next(OR_NULL(&paths), OR_NULL(&path), OR_NULL(&length))) == RATMAZE_PATH) on_path(path, length, NULL);
}

static void drive_list(Buffer out) {
    ratmaze_list_options options = {.flags = (uint32_t)odd(2 * below(4)), .min_moves = odd(below(2) * below(9))};
    ratmaze_list list = {{0}};
    ratmaze_fill fill;
    const char *path;
    size_t length, size;
    options.max_moves = odd(options.flags & RATMAZE_HAS_MAX_MOVES ? below(30) : 0);
    options.first_path = below(5) ? NULL : any_text("DDRRLU", 4);
    options.rules = below(3) ? NULL : &rules;
    note(ratmaze_list_workspace_size(maze.rows, maze.columns, &options, &size));
    Buffer workspace = take(rarely() ? below(size + 1) : size + below(2) * below(20000));
    note(ratmaze_list_start(OR_NULL(&list), OR_NULL(&maze), OR_NULL(&options), OR_NULL(workspace.bytes), workspace.size));
    for (int call = 0; call < 20; call++) {
        uint32_t budget = (uint32_t)below(workspace.size > size ? 600 : 150);
        if (call % 3 == 0) note(ratmaze_list_each(OR_NULL(&list), budget, OR_NULL(on_path), NULL));
        else if (call % 3 == 1) note(ratmaze_list_into(OR_NULL(&list), budget, OR_NULL(out.bytes), out.size, OR_NULL(&fill)));
        else if (note(ratmaze_list_next(OR_NULL(&list), budget, OR_NULL(&path), OR_NULL(&length))) == RATMAZE_PATH) on_path(path, length, NULL);
        meddle();
    }
    give_back(workspace);
}

static void drive_count(Buffer out) {
    ratmaze_count_options given = {.flags = (uint32_t)odd(0), .on_progress = OR_NULL(on_progress), .rules = below(3) ? NULL : &rules};
    const ratmaze_count_options *options = OR_NULL(&given);
    const ratmaze_maze *which = OR_NULL(&maze);
    Buffer workspace = take(below((size_t)16 << below(11)));
    char *room = OR_NULL(workspace.bytes), *text = OR_NULL(out.bytes);
    uint64_t count;
    ratmaze_sampler sampler = {{0}};
    const char *path;
    size_t length;
    switch (below(7)) {
    case 4: note(ratmaze_count_by_length(which, options, room, workspace.size, OR_NULL(on_length), NULL)); break;
    case 5: note(ratmaze_longest_path(which, options, room, workspace.size, text, out.size)); break;
    case 6:
        note(ratmaze_sampler_start(OR_NULL(&sampler), which, options, room, workspace.size));
        for (int draw = 0; draw < 3; draw++)
            if (note(ratmaze_sampler_draw(OR_NULL(&sampler), OR_NULL(ratmaze_random_from_seed), OR_NULL(&seed), OR_NULL(&path), OR_NULL(&length))) == RATMAZE_PATH)
                on_path(path, length, NULL);
        break;
    case 0: note(ratmaze_count(which, options, room, workspace.size, text, out.size)); break;
    case 1: note(ratmaze_count_u64(which, options, room, workspace.size, OR_NULL(&count))); break;
    case 2: note(ratmaze_nth_path(which, OR_NULL(any_text("0123456789", 3)), options, room, workspace.size, text, out.size)); break;
    default: note(ratmaze_path_index(which, OR_NULL(any_text("DDRRLU", 4)), options, room, workspace.size, text, out.size));
    }
    give_back(workspace);
}

static void any_arguments_give_a_status(void) {
    static void (*const drivers[])(Buffer) = {drive_small, drive_list, drive_count};
    for (int round = 0; round < ROUNDS; round++) {
        Buffer out = take(below(100));
        invent_maze();
        drivers[round % 3](out);
        give_back(out);
    }
    /* The mazes are too small for two of the statuses; the test must have met all others. */
    for (ratmaze_status status = RATMAZE_NOT_RANDOM; status <= RATMAZE_NO_PATH; status++)
        CHECK(seen[status - RATMAZE_NOT_RANDOM] || status == RATMAZE_COUNT_TOO_LARGE || status == RATMAZE_FRONTIER_TOO_WIDE);
}

MAIN("arbitrary", any_arguments_give_a_status)
