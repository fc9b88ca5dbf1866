/* Runs the example's brain on each maze of mazes.h, and counts the instructions of its calls.

   The linker sends those calls here. Each finished job prints a line: its name, its instructions,
   and those of the baseline for the same walls at each level of optimisation. */
#include "contest.h"

/* The micro:bit's TIMER0. */
#define TIMER(offset) (*(volatile uint32_t *)(0x40008000 + (offset)))
enum { START = 0, CAPTURE = 0x40, BIT_MODE = 0x508, PRESCALER = 0x510, CAPTURED = 0x540 };

static inline __attribute__((always_inline)) uint32_t now(void) { return TIMER(CAPTURE) = 1, TIMER(CAPTURED); }

/* A tick is 62.5 ns, and an instruction 64. */
static uint32_t instructions(uint32_t ticks) { return ticks - ticks * 3 / 128; }

/* For the route without diagonals, and the baseline. */
static const uint32_t straights[] = {0, 166, 282, 376, 458, 531, 598, 660, 720};
static const ratmaze_route_options square = {.straights = straights, .straight_count = 9, .turn = 332, .heading = 'U'};

static bool is_single_stepping;
static ratmaze_maze map_maze, route_maze;
static const ratmaze_route_options *costs;
static const ratmaze_diagonals *smooth_turns;
static const char *job;
/* The longest calls: in the brain's own ticks, and with a budget of one step. */
static uint32_t spent, longest_map[2], longest_route[2], longest_diagonal[2], longest_other[2];

#ifdef HAS_BASELINE
enum { CELLS = SIDE * SIDE, GOAL = 16 };
typedef void Flood(const uint8_t *map, const uint8_t *goals, int goal_count, uint8_t *distance);
typedef uint16_t Fastest(const uint8_t *map, const uint16_t *straight, uint16_t turn);
Flood flood_Os, flood_O2, flood_O3;
Fastest fastest_Os, fastest_O2, fastest_O3;

static uint8_t map[CELLS], goals[MOST_GOALS];

static size_t number_of(ratmaze_cell cell) { return cell.column * SIDE + SIDE - 1 - cell.row; }

/* North 1 and east 2. */
static unsigned walls_of(const ratmaze_maze *maze, size_t at) {
    if (!(maze->flags & RATMAZE_PACKED)) return maze->cells[at] & 3;
    const unsigned unseen = maze->flags & RATMAZE_SEEN_ONLY ? ~maze->cells[CELLS / 4 + at / 4] : 0;
    return (maze->cells[at / 4] | unseen) >> at % 4 * 2 & 3;
}

static void translate(const ratmaze_maze *maze) {
    for (size_t at = 0; at < CELLS; at++) {
        const size_t x = at / SIDE, y = at % SIDE;
        map[at] = (uint8_t)(walls_of(maze, at) | (y == SIDE - 1) | (x == SIDE - 1) << 1 |
                            (y == 0 || walls_of(maze, at - 1) & 1) << 2 | (x == 0 || walls_of(maze, at - SIDE) & 2) << 3);
    }
    for (size_t i = 0; i < maze->goal_count; i++) map[goals[i] = (uint8_t)number_of(maze->goals[i])] |= GOAL;
}

static void beside_floods(ratmaze_cell from, size_t distance) {
    static Flood *const floods[] = {flood_Os, flood_O2, flood_O3};
    uint8_t distances[CELLS];
    translate(&map_maze);
    for (size_t level = 0; level < 3; level++) {
        uint32_t began = now();
        floods[level](map, goals, (int)map_maze.goal_count, distances);
        print_number(instructions(now() - began));
    }
    if (distance && distance != distances[number_of(from)]) board_print("\nwrong");
}

static void beside_searches(void) {
    static Fastest *const searches[] = {fastest_Os, fastest_O2, fastest_O3};
    uint16_t straight[SIDE] = {0};
    for (size_t moves = 1; moves < SIDE; moves++)
        straight[moves] = (uint16_t)(moves <= square.straight_count ? straights[moves - 1] : 2u * straight[moves - 1] - straight[moves - 2]);
    translate(&route_maze);
    for (size_t level = 0; level < 3; level++) {
        uint32_t began = now();
        searches[level](map, straight, (uint16_t)square.turn);
        print_number(instructions(now() - began));
    }
}
#else
static void beside_floods(ratmaze_cell from, size_t distance) { (void)from, (void)distance; }
static void beside_searches(void) {}
#endif

/* Tells whether it has begun a line for the job. */
static bool finish_job(const char *prefix) {
    if (!is_single_stepping) board_print("\n"), board_print(prefix), board_print(job), print_number(instructions(spent));
    spent = 0;
    return !is_single_stepping;
}

#define METER(most, call)                 \
    const uint32_t began = now();         \
    const ratmaze_status status = call;   \
    const uint32_t ticks = now() - began; \
    spent += ticks;                       \
    if (ticks > most[is_single_stepping]) most[is_single_stepping] = ticks

#define WRAP(name, ...) \
    ratmaze_status __real_ratmaze_##name(__VA_ARGS__); \
    ratmaze_status __wrap_ratmaze_##name(__VA_ARGS__)

WRAP(map_start, ratmaze_map *map, const ratmaze_maze *maze, void *workspace, size_t size) {
    METER(longest_other, __real_ratmaze_map_start(map, maze, workspace, size));
    map_maze = *maze, job = "first";
    return status;
}

WRAP(map_set_goals, ratmaze_map *map, const ratmaze_cell *goals, size_t goal_count) {
    METER(longest_other, __real_ratmaze_map_set_goals(map, goals, goal_count));
    map_maze.goals = goals, map_maze.goal_count = goal_count, job = "goals";
    return status;
}

WRAP(map_cell_changed, ratmaze_map *map, size_t row, size_t column) {
    METER(longest_other, __real_ratmaze_map_cell_changed(map, row, column));
    if (!job) job = "replan";
    return status;
}

WRAP(map_advise, ratmaze_map *map, uint32_t budget, size_t row, size_t column, char heading, char *move, size_t *distance) {
    if (is_single_stepping) budget = 1;
    METER(longest_map, __real_ratmaze_map_advise(map, budget, row, column, heading, move, distance));
    if (status == RATMAZE_PAUSED) return status;
    /* With nothing new, the baseline needs no flood. */
    const bool has_news = job;
    if (!job) job = "move";
    if (finish_job("") && has_news) beside_floods((ratmaze_cell){row, column}, *distance);
    job = NULL;
    return status;
}

WRAP(diagonal_start, ratmaze_diagonal_route *route, const ratmaze_maze *maze, const ratmaze_route_options *options,
     const ratmaze_diagonals *diagonals, void *workspace, size_t size) {
    METER(longest_other, __real_ratmaze_diagonal_start(route, maze, options, diagonals, workspace, size));
    route_maze = *maze, costs = options, smooth_turns = diagonals;
    job = maze->flags & RATMAZE_SEEN_ONLY ? "sure" : maze->flags & RATMAZE_PACKED ? "hopeful" : "known";
    return status;
}

/* Room for either route. */
static union {
    ratmaze_route square;
    ratmaze_diagonal_route smooth;
} own_route;
static uint8_t own_workspace[RATMAZE_COMPACT_DIAGONAL_WORKSPACE(SIDE, SIDE)];

static void route_without_diagonals(uint32_t budget) {
    const char *path;
    size_t length;
    uint32_t cost;
    METER(longest_other, ratmaze_route_start(&own_route.square, &route_maze, &square, own_workspace, sizeof own_workspace));
    for (bool is_paused = status == RATMAZE_OK; is_paused;) {
        METER(longest_route, ratmaze_route_find(&own_route.square, budget, &path, &length, &cost));
        is_paused = status == RATMAZE_PAUSED;
    }
    if (finish_job("route-")) beside_searches();
}

WRAP(diagonal_find, ratmaze_diagonal_route *route, uint32_t budget, const char **path, size_t *length, uint32_t *cost) {
    if (is_single_stepping) budget = 1;
    METER(longest_diagonal, __real_ratmaze_diagonal_find(route, budget, path, length, cost));
    if (status == RATMAZE_PAUSED) return status;
    if (finish_job("diagonal-")) beside_searches();
    route_without_diagonals(budget);
    job = NULL;
    return status;
}

/* Both routes through the whole maze, with a byte for each cell as the baseline has. Then the least
   workspace for the one with diagonals. */
static void route_when_known(const Contest *contest) {
    const char *path;
    size_t length;
    uint32_t cost;
    ratmaze_maze maze = route_maze;
    maze.cells = &(*contest->walls)[0][0], maze.size = sizeof *contest->walls, maze.flags = 0;
    ratmaze_diagonal_start(&own_route.smooth, &maze, costs, smooth_turns, own_workspace, sizeof own_workspace);
    while (ratmaze_diagonal_find(&own_route.smooth, 25, &path, &length, &cost) == RATMAZE_PAUSED) {}

    size_t least = 0;
    for (size_t enough = sizeof own_workspace; least < enough;) {
        const size_t size = (least + enough) / 2;
        __real_ratmaze_diagonal_start(&own_route.smooth, &maze, costs, smooth_turns, own_workspace, size);
        if (__real_ratmaze_diagonal_find(&own_route.smooth, RATMAZE_UNLIMITED, &path, &length, &cost) == RATMAZE_PATH) enough = size;
        else least = size + 1;
    }
    if (!is_single_stepping) board_print("\nleast"), print_number(least);
}

static char run[4 * SIDE * SIDE];
static size_t moves;

void world_watch(char move) { run[moves++] = move; }

int main(void) {
    TIMER(BIT_MODE) = 3, TIMER(PRESCALER) = 0, TIMER(START) = 1;
    for (size_t round = 0; round < 2 * sizeof contests / sizeof *contests; round++) {
        const Contest *contest = &contests[round / 2];
        MouseMemory memory = {0};
        is_single_stepping = round % 2, moves = 0;
        world_begin(contest->walls);
        mouse_begin(&memory, contest->goals, contest->goal_count);
        const ratmaze_status status = world_race(UINT32_MAX);
        if (status < 0 || world_bumps() || (status == RATMAZE_DONE && !world_has_won(contest->goals, contest->goal_count))) return 1;
        if (status == RATMAZE_DONE) route_when_known(contest);
        if (is_single_stepping) continue;
        run[moves] = 0;
        board_print("\nrace"), print_number(memory.cost), print_number(MOUSE_PRICES_DIAGONALS), print_number(world_steps());
        board_print(" "), board_print(run);
    }
    for (int round = 0; round < 2; round++) {
        board_print(round ? "\nstep" : "\ntick");
        print_number(instructions(longest_map[round]));
        print_number(instructions(longest_route[round]));
        print_number(instructions(longest_diagonal[round]));
        print_number(instructions(longest_other[round]));
    }
    board_print("\nram");
    print_number(sizeof(ratmaze_map) + RATMAZE_MAP_WORKSPACE(SIDE, SIDE));
    print_number(sizeof(ratmaze_route) + RATMAZE_ROUTE_WORKSPACE(SIDE, SIDE));
    print_number(sizeof(ratmaze_diagonal_route) + RATMAZE_COMPACT_DIAGONAL_WORKSPACE(32, 32));
    board_print("\n");
    return 0;
}
