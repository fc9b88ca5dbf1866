/* Listing any maze. */
#include "check.h"

#include "../../examples/firmware/mouse_maze.h"

static List want, got;
static uint8_t workspace[2048];

static ratmaze_status list_all(const ratmaze_maze *maze, const ratmaze_list_options *options) {
    ratmaze_list list;
    ratmaze_status status = ratmaze_list_start(&list, maze, options, workspace, sizeof workspace);
    cleared(&got);
    return status == RATMAZE_OK ? ratmaze_list_each(&list, RATMAZE_UNLIMITED, keep, &got) : status;
}

static void three_ways_agree_at_any_budget(void) {
    const uint32_t budgets[] = {1, 13, RATMAZE_UNLIMITED};
    ratmaze_maze maze = open_maze(4, 4);
    CHECK(ratmaze_find_paths(open_cells(), 4, keep, cleared(&want)) == RATMAZE_OK);
    for (size_t way = 0; way < 9; way++) {
        ratmaze_list list;
        ratmaze_fill fill;
        const char *path;
        size_t length;
        ratmaze_status status = ratmaze_list_start(&list, &maze, NULL, workspace + way, RATMAZE_LIST_WORKSPACE(4, 4));
        for (cleared(&got); status != RATMAZE_DONE; CHECK(status >= 0)) {
            if (way / 3 == 0) {
                status = ratmaze_list_next(&list, budgets[way % 3], &path, &length);
                CHECK((status == RATMAZE_PATH) == (path != NULL));
                if (path) keep(path, length, &got);
            } else if (way / 3 == 1) {
                got.stop_at = got.paths + 2;
                status = ratmaze_list_each(&list, budgets[way % 3], keep, &got);
                CHECK((status == RATMAZE_STOPPED) == (got.paths == got.stop_at));
            } else {
                status = ratmaze_list_into(&list, budgets[way % 3], got.text + got.bytes, 16, &fill);
                CHECK((status == RATMAZE_BUFFER_FULL) == (fill.paths_needed == fill.paths + 1));
                got.bytes += fill.bytes;
            }
        }
        CHECK(same(&got, &want));
        CHECK(ratmaze_list_next(&list, 0, &path, &length) == RATMAZE_DONE);
    }
}

static void spare_workspace_changes_no_path(void) {
    ratmaze_maze maze = open_maze(5, 5);
    ratmaze_list list;
    CHECK(ratmaze_find_paths(open_cells(), 5, keep, cleared(&want)) == RATMAZE_OK);
    for (size_t size = 1001; size < 1000000; size *= 3) {
        void *unset = malloc(size);
        CHECK(ratmaze_list_start(&list, &maze, NULL, unset, size) == RATMAZE_OK);
        CHECK(ratmaze_list_each(&list, RATMAZE_UNLIMITED, keep, cleared(&got)) == RATMAZE_DONE && same(&got, &want));
        free(unset);
    }
}

static void a_path_that_does_not_fit_is_kept(void) {
    ratmaze_maze maze = open_maze(2, 2);
    ratmaze_list list;
    ratmaze_fill fill;
    CHECK(ratmaze_list_start(&list, &maze, NULL, workspace, sizeof workspace) == RATMAZE_OK);
    CHECK(ratmaze_list_into(&list, 0, NULL, 0, &fill) == RATMAZE_PAUSED);
    CHECK(ratmaze_list_into(&list, RATMAZE_UNLIMITED, NULL, 0, &fill) == RATMAZE_BUFFER_TOO_SMALL);
    CHECK(fill.paths == 0 && fill.bytes == 0 && fill.paths_needed == 1 && fill.bytes_needed == 3);
    CHECK(ratmaze_list_into(&list, RATMAZE_UNLIMITED, got.text, 6, &fill) == RATMAZE_DONE);
    CHECK(fill.paths == 2 && fill.bytes == 6 && !memcmp(got.text, "DR\0RD", 6));
}

static void options_combine(void) {
    ratmaze_maze maze = open_maze(3, 3);
    ratmaze_list_options options = {.flags = RATMAZE_SHORTEST_FIRST | RATMAZE_HAS_MAX_MOVES, .max_moves = 6, .first_path = "RRDD"};
    CHECK(list_all(&maze, &options) == RATMAZE_DONE && HOLDS(got, "RRDD\0DDRURD\0DRURDD\0RDLDRR\0RRDLDR"));
    CHECK(list_all(&maze, &(ratmaze_list_options){.min_moves = 7}) == RATMAZE_DONE && HOLDS(got, "DDRUURDD\0RRDLLDRR"));
    CHECK(list_all(&maze, &(ratmaze_list_options){.flags = RATMAZE_HAS_MAX_MOVES}) == RATMAZE_DONE && !got.paths);
    maze.flags = RATMAZE_DOWN_RIGHT;
    CHECK(list_all(&maze, &options) == RATMAZE_DONE && HOLDS(got, "RRDD"));
    options = (ratmaze_list_options){.flags = RATMAZE_HAS_MAX_MOVES, .max_moves = 21};
    CHECK(list_all(&mouse_maze, &options) == RATMAZE_DONE);
    CHECK(HOLDS(got, "URRRRRDRRRUURRULUUUUL\0URRRRRURURDRRRULUUUUL"));
}

static void the_macros_give_the_workspace_size(void) {
    const ratmaze_list_options shortest = {.flags = RATMAZE_SHORTEST_FIRST}, bounded = {.flags = RATMAZE_HAS_MAX_MOVES};
    size_t size;
    for (size_t rows = 1; rows <= RATMAZE_MAX_SIDE; rows += rows < 260 ? 1 : 191)
        for (size_t columns = 1; columns <= RATMAZE_MAX_SIDE; columns += columns < 4 ? 1 : columns < 250 ? 50 : columns < 260 ? 1 : 191) {
            CHECK(!ratmaze_list_workspace_size(rows, columns, NULL, &size) && size == RATMAZE_LIST_WORKSPACE(rows, columns));
            CHECK(!ratmaze_list_workspace_size(rows, columns, &shortest, &size) && size == RATMAZE_SHORTEST_WORKSPACE(rows, columns));
            CHECK(!ratmaze_list_workspace_size(rows, columns, &bounded, &size) && size == RATMAZE_SHORTEST_WORKSPACE(rows, columns));
        }
    CHECK(ratmaze_list_workspace_size(1025, 1, NULL, &size) == RATMAZE_BAD_SIZE && !size);
    CHECK(RATMAZE_LIST_WORKSPACE(16, 16) + sizeof(ratmaze_list) <= 1024);
    CHECK(RATMAZE_SHORTEST_WORKSPACE(16, 16) + sizeof(ratmaze_list) <= 2048);
}

#define REFUSED(change, status)                                      \
    do {                                                             \
        ratmaze_maze maze = open_maze(3, 3);                         \
        ratmaze_list_options options = {0};                          \
        change;                                                      \
        CHECK(list_all(&maze, &options) == (status) && !got.paths);  \
    } while (0)

static void refuses_bad_input(void) {
    const ratmaze_cell outside = {0, 3};
    REFUSED(maze.cells = NULL, RATMAZE_NULL_ARGUMENT);
    REFUSED(maze.goal_count = 1, RATMAZE_NULL_ARGUMENT);
    REFUSED(maze.size = SIZE_MAX, RATMAZE_BAD_LENGTH);
    REFUSED(maze.rows = 0, RATMAZE_BAD_SIZE);
    REFUSED(maze.columns = 1025, RATMAZE_BAD_SIZE);
    REFUSED(maze.size = 8, RATMAZE_BAD_LAYOUT);
    REFUSED(maze.row_stride = -3, RATMAZE_BAD_LAYOUT);
    REFUSED(maze.wall_up = maze.wall_left = 1, RATMAZE_BAD_WALL_BITS);
    REFUSED(maze.start = outside, RATMAZE_START_OUTSIDE);
    REFUSED((maze.goals = &outside, maze.goal_count = 1), RATMAZE_GOAL_OUTSIDE);
    REFUSED(maze.cells = (const uint8_t *)"111111111", RATMAZE_BAD_CELL);
    REFUSED(maze.flags = RATMAZE_SHORTEST_FIRST, RATMAZE_BAD_OPTIONS);
    REFUSED(maze.reserved[2] = 1, RATMAZE_BAD_OPTIONS);
    REFUSED(options.flags = RATMAZE_DOWN_RIGHT, RATMAZE_BAD_OPTIONS);
    REFUSED(options.reserved[0] = 1, RATMAZE_BAD_OPTIONS);
    REFUSED(options.max_moves = 4, RATMAZE_BAD_OPTIONS);
    REFUSED((options.flags = RATMAZE_HAS_MAX_MOVES, options.min_moves = 1), RATMAZE_BAD_MOVE_RANGE);
    REFUSED(options.first_path = "DD\xFF", RATMAZE_NOT_A_PATH);
    REFUSED(maze = open_maze(33, 32), RATMAZE_WORKSPACE_TOO_SMALL);
    CHECK(list_all(NULL, NULL) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_list_each(&(ratmaze_list){{0}}, 1, keep, &got) == RATMAZE_NOT_STARTED);
}

MAIN("list", three_ways_agree_at_any_budget, spare_workspace_changes_no_path,
     a_path_that_does_not_fit_is_kept, options_combine,
     the_macros_give_the_workspace_size, refuses_bad_input)
