/* The route with diagonals, motions, the compact route, and the forms in which a mouse keeps its walls. */
#include "check.h"

static const uint32_t straights[] = {180, 300, 390, 460}, table[] = {130, 225, 300};
static const ratmaze_route_options options = {.straights = straights, .straight_count = 4, .turn = 300, .heading = 'R'};
static const ratmaze_diagonals smooth = {
    .diagonals = table, .diagonal_count = 3, .turn_45 = 210, .turn_90 = 280, .turn_135 = 400, .turn_180 = 520, .v90 = 330,
};

static const char *path;
static size_t length;
static uint32_t cost;
#define FIND(budget) ratmaze_diagonal_find(&route, budget, &path, &length, &cost)

static void a_route_cuts_staircases_and_repeats(void) {
    ratmaze_maze maze = open_maze(4, 4);
    ratmaze_diagonal_route route = {{0}};
    maze.cells = (const uint8_t[]){1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1};
    CHECK(FIND(9) == RATMAZE_NOT_STARTED);
    CHECK(ratmaze_diagonal_start(&route, &maze, &options, &smooth, WORKSPACE) == RATMAZE_OK);
    CHECK(FIND(9) == RATMAZE_PAUSED && !path && !length && !cost);
    for (int round = 0; round < 2; round++)
        CHECK(FIND(round ? 0 : RATMAZE_UNLIMITED) == RATMAZE_PATH && !strcmp(path, "RDRDRD") && cost == 2 * (180 + 210) + 375);
    CHECK(ratmaze_diagonal_start(&route, &maze, NULL, &smooth, WORKSPACE) == RATMAZE_OK);
    CHECK(FIND(99) == RATMAZE_PATH && length == 6 && cost == 2 * (1 + 210) + 375);
    CHECK(ratmaze_diagonal_start(&route, &maze, NULL, &smooth, unset_workspace(), 56) == RATMAZE_OK);
    CHECK(FIND(99) == RATMAZE_WORKSPACE_TOO_SMALL && FIND(99) == RATMAZE_WORKSPACE_TOO_SMALL && !path);
    CHECK(ratmaze_diagonal_start(&route, &maze, NULL, &smooth, NULL, 0) == RATMAZE_WORKSPACE_TOO_SMALL);
    maze.cells = (const uint8_t[16]){1};
    CHECK(ratmaze_diagonal_start(&route, &maze, NULL, &smooth, WORKSPACE) == RATMAZE_OK && FIND(99) == RATMAZE_NO_PATH);

#define REFUSED(status, diagonals) \
    CHECK(ratmaze_diagonal_start(&route, &maze, NULL, diagonals, WORKSPACE) == status && FIND(9) == RATMAZE_NOT_STARTED)
    REFUSED(RATMAZE_NULL_ARGUMENT, NULL);
    REFUSED(RATMAZE_NULL_ARGUMENT, &(ratmaze_diagonals){.diagonal_count = 1});
    REFUSED(RATMAZE_BAD_DIAGONAL_COSTS, &(ratmaze_diagonals){.v90 = 1});
    REFUSED(RATMAZE_BAD_OPTIONS, &(ratmaze_diagonals){.reserved[3] = 1});
}

static void the_macros_give_enough_at_any_alignment(void) {
    static const size_t sizes[][2] = {{1, 1}, {1, 9}, {2, 2}, {3, 30}, {32, 32}, {25, 41}};
    const ratmaze_route_options dear = {.straights = (const uint32_t[]){70000}, .straight_count = 1};
    for (size_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
        const size_t rows = sizes[i / 4][0], columns = sizes[i / 4][1], square = RATMAZE_COMPACT_ROUTE_WORKSPACE(rows, columns);
        ratmaze_maze maze = open_maze(rows, columns);
        ratmaze_diagonal_route route;
        ratmaze_route plain;
        char *workspace = (char *)unset_workspace() + i % 4;
        CHECK(ratmaze_diagonal_start(&route, &maze, &options, &smooth, workspace, RATMAZE_COMPACT_DIAGONAL_WORKSPACE(rows, columns)) == RATMAZE_OK);
        CHECK(FIND(RATMAZE_UNLIMITED) == RATMAZE_PATH && length == rows + columns - 2);
        CHECK(ratmaze_diagonal_start(&route, &maze, &dear, &smooth, workspace, RATMAZE_DIAGONAL_WORKSPACE(rows, columns)) == RATMAZE_OK);
        CHECK(FIND(RATMAZE_UNLIMITED) == RATMAZE_PATH && length >= rows + columns - 2);
        workspace = (char *)unset_workspace() + i % 4;
        CHECK(ratmaze_route_start_compact(&plain, &maze, NULL, workspace, square - 1) == RATMAZE_WORKSPACE_TOO_SMALL);
        CHECK(ratmaze_route_start_compact(&plain, &maze, NULL, workspace, square) == RATMAZE_OK);
        CHECK(ratmaze_route_find(&plain, RATMAZE_UNLIMITED, &path, &length, &cost) == RATMAZE_PATH && strlen(path) == rows + columns - 2);
    }
}

/* The answers are then unspecified, but each search must end. */
static void anything_may_be_written_between_calls(void) {
    srand(2);
    for (int round = 0; round < 600; round++) {
        uint8_t cells[36] = {0};
        uint32_t tables[] = {1, 2, 3, 1, 2, 3};
        ratmaze_cell goal = {5, 5};
        ratmaze_maze maze = {.cells = cells, .size = 36, .rows = 6, .columns = 6, .wall_down = 1, .wall_right = 2, .goals = &goal, .goal_count = 1};
        ratmaze_route_options own = {.straights = tables, .straight_count = 3};
        ratmaze_diagonals diagonals = {.diagonals = tables + 3, .diagonal_count = 3, .turn_90 = 1};
        ratmaze_diagonal_route route;
        CHECK(ratmaze_diagonal_start(&route, &maze, &own, &diagonals, unset_workspace(), 200 + (size_t)rand() % 2200) == RATMAZE_OK);
        for (int tick = rand() % 400; tick > 0; tick--) {
            cells[rand() % 36] = (uint8_t)(rand() & rand() & rand());
            tables[rand() % 6] = rand() % 9 ? (uint32_t)rand() % 3 : UINT32_MAX;
            goal.row = (size_t)rand() % 7;
            FIND(1);
        }
        CHECK(FIND(999999) != RATMAZE_PAUSED && (!path || strlen(path) == length));
    }
}

static void a_path_reads_as_motions(void) {
    ratmaze_motion motion = {0};
    char text[99] = "";
    while (ratmaze_next_motion("UULDLDRDD", 9, 'D', &motion) == RATMAZE_OK)
        sprintf(text + strlen(text), "%d:%d:%u ", motion.kind, motion.degrees, (unsigned)motion.length);
    CHECK(!strcmp(text, "1:180:0 2:0:2 7:-135:0 3:0:2 10:-90:0 3:0:1 8:45:0 2:0:2 ") && motion.cells_done == 10);
    CHECK(ratmaze_next_motion("UULDLDRDD", 9, 'D', &motion) == RATMAZE_DONE);
    CHECK(ratmaze_next_motion(NULL, 0, 0, &(ratmaze_motion){0}) == RATMAZE_DONE);
    CHECK(ratmaze_next_motion("UD", 2, 0, &(ratmaze_motion){0}) == RATMAZE_NOT_A_PATH);
    CHECK(ratmaze_next_motion("N", 1, 0, &(ratmaze_motion){0}) == RATMAZE_NOT_A_PATH);
    CHECK(ratmaze_next_motion("U", 1, 'N', &motion) == RATMAZE_BAD_HEADING);
    CHECK(ratmaze_next_motion("U", 1, 0, NULL) == RATMAZE_NULL_ARGUMENT);
    /* A motion of another path does no harm. */
    for (size_t done = 0; done < 6; done++)
        for (uint8_t kind = 0; kind < 12; kind++)
            CHECK(ratmaze_next_motion("URU", 3, 0, &(ratmaze_motion){.cells_done = done - 1, .kind = kind}) != RATMAZE_PAUSED);
}

static void walls_may_be_packed_and_unseen(void) {
    /* Of 2x2, the top left cell has a wall below. Every side but the one below the top right has been seen. */
    ratmaze_maze maze = {.cells = (const uint8_t[]){0x01, 0xFB}, .size = 2, .rows = 2, .columns = 2, .wall_down = 1, .wall_right = 2};
    char number[4];
#define COUNT(with) (maze.flags = with, ratmaze_count(&maze, NULL, WORKSPACE, number, sizeof number))
    CHECK(COUNT(RATMAZE_PACKED | RATMAZE_IN_FLASH) == RATMAZE_OK && !strcmp(number, "1"));
    CHECK(COUNT(RATMAZE_PACKED | RATMAZE_SEEN_ONLY) == RATMAZE_OK && !strcmp(number, "0"));
    CHECK(COUNT(0) == RATMAZE_BAD_LAYOUT && COUNT(2 * RATMAZE_IN_FLASH) == RATMAZE_BAD_OPTIONS);
    maze.wall_up = 4;
    CHECK(COUNT(RATMAZE_PACKED) == RATMAZE_BAD_WALL_BITS);
}

static void both_calls_give_the_same_messages(void) {
    for (ratmaze_status status = -300; status < 300; status++)
        CHECK(!strcmp(ratmaze_status_message_in_flash(status), ratmaze_status_message(status)));
    CHECK(!strcmp(ratmaze_status_message_in_flash(INT32_MIN), "unknown status"));
}

MAIN("diagonals", a_route_cuts_staircases_and_repeats, the_macros_give_enough_at_any_alignment, anything_may_be_written_between_calls,
     a_path_reads_as_motions, walls_may_be_packed_and_unseen, both_calls_give_the_same_messages)
