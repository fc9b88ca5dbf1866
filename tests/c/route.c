/* The distance map, the fastest route and straights. */
#include "check.h"

static const uint32_t table[] = {100, 170, 228};

static void a_map_follows_the_walls(void) {
    uint8_t cells[3][3] = {{1, 1, 1}, {1, 1, 1}, {1, 1, 1}};
    ratmaze_maze maze = {.cells = &cells[0][0], .size = 9, .rows = 3, .columns = 3};
    ratmaze_map map = {{0}};
    char move;
    size_t distance;
#define ADVISE(budget, row, column, heading) ratmaze_map_advise(&map, budget, row, column, heading, &move, &distance)
    CHECK(ADVISE(99, 0, 0, 0) == RATMAZE_NOT_STARTED && ratmaze_map_cell_changed(&map, 0, 0) == RATMAZE_NOT_STARTED);
    CHECK(ratmaze_map_start(&map, &maze, WORKSPACE) == RATMAZE_OK);
    CHECK(ratmaze_map_cell_changed(&map, 1, 1) == RATMAZE_OK);
    CHECK(ADVISE(3, 0, 0, 'R') == RATMAZE_PAUSED && !move && !distance);
    CHECK(ADVISE(99, 0, 0, 'R') == RATMAZE_OK && move == 'R' && distance == 4);
    CHECK(ADVISE(0, 0, 0, 'U') == RATMAZE_OK && move == 'R');
    CHECK(ADVISE(0, 0, 0, 0) == RATMAZE_OK && move == 'D');
    CHECK(ADVISE(0, 2, 2, 'R') == RATMAZE_DONE && !move && !distance);

    CHECK(ratmaze_map_set_goals(&map, &(ratmaze_cell){3, 0}, 1) == RATMAZE_OK && ADVISE(99, 0, 0, 0) == RATMAZE_GOAL_OUTSIDE);
    CHECK(ratmaze_map_set_goals(&map, &(ratmaze_cell){0, 1}, 1) == RATMAZE_OK && ADVISE(99, 2, 1, 0) == RATMAZE_OK && distance == 2);
    CHECK(ratmaze_map_set_goals(&map, NULL, 1) == RATMAZE_NULL_ARGUMENT && ratmaze_map_set_goals(&map, NULL, 0) == RATMAZE_OK);
    CHECK(ADVISE(99, 0, 0, 0) == RATMAZE_NO_PATH && ADVISE(99, 2, 2, 0) == RATMAZE_NO_PATH && !move && !distance);
    static const ratmaze_cell corner = {2, 2};
    CHECK(ratmaze_map_set_goals(&map, &corner, 0) == RATMAZE_OK && ADVISE(99, 0, 0, 0) == RATMAZE_NO_PATH);
    CHECK(ratmaze_map_set_goals(&map, &corner, 1) == RATMAZE_OK && ADVISE(99, 0, 0, 0) == RATMAZE_OK && distance == 4);

    cells[0][1] = cells[1][0] = 0;
    CHECK(ratmaze_map_cell_changed(&map, 0, 1) == RATMAZE_OK && ratmaze_map_cell_changed(&map, 1, 0) == RATMAZE_OK);
    CHECK(ADVISE(RATMAZE_UNLIMITED, 0, 0, 'R') == RATMAZE_NO_PATH && !move && !distance);
    cells[1][0] = 1;
    CHECK(ratmaze_map_cell_changed(&map, 1, 0) == RATMAZE_OK);
    CHECK(ADVISE(RATMAZE_UNLIMITED, 0, 0, 'R') == RATMAZE_OK && move == 'D' && distance == 4);

    CHECK(ADVISE(9, 3, 0, 0) == RATMAZE_CELL_OUTSIDE && ratmaze_map_cell_changed(&map, 0, SIZE_MAX) == RATMAZE_CELL_OUTSIDE);
    CHECK(ADVISE(9, 0, 0, 'N') == RATMAZE_BAD_HEADING);
    CHECK(ratmaze_map_advise(&map, 9, 0, 0, 0, NULL, &distance) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_map_advise(&map, 9, 0, 0, 0, &move, NULL) == RATMAZE_NULL_ARGUMENT);
    cells[1][1] = 7;
    CHECK(ratmaze_map_cell_changed(&map, 1, 1) == RATMAZE_BAD_CELL);
}

static void a_route_has_a_cost_and_repeats(void) {
    ratmaze_maze maze = open_maze(3, 4);
    ratmaze_route_options options = {.straights = table, .straight_count = 3, .turn = 50, .heading = 'R'};
    ratmaze_route route = {{0}};
    const char *path;
    size_t length;
    uint32_t cost;
#define FIND(budget) ratmaze_route_find(&route, budget, &path, &length, &cost)
    CHECK(FIND(9) == RATMAZE_NOT_STARTED);
    CHECK(ratmaze_route_start(&route, &maze, &options, WORKSPACE) == RATMAZE_OK);
    CHECK(FIND(9) == RATMAZE_PAUSED && !path && !length && !cost);
    for (int round = 0; round < 2; round++)
        CHECK(FIND(round ? 0 : RATMAZE_UNLIMITED) == RATMAZE_PATH && !strcmp(path, "RRRDD") && length == 5 && cost == 448);
    CHECK(ratmaze_route_find(&route, 0, &path, &length, NULL) == RATMAZE_NULL_ARGUMENT && !path);

    CHECK(ratmaze_route_start(&route, &maze, NULL, WORKSPACE) == RATMAZE_OK && FIND(99) == RATMAZE_PATH && cost == 5);
    CHECK(ratmaze_route_start(&route, &maze, &(ratmaze_route_options){.turn = 10}, WORKSPACE) == RATMAZE_OK);
    CHECK(FIND(99) == RATMAZE_PATH && cost == 15);
    maze.cells = (const uint8_t[12]){1};
    CHECK(ratmaze_route_start(&route, &maze, NULL, WORKSPACE) == RATMAZE_OK && FIND(99) == RATMAZE_NO_PATH && !path && !cost);

#define REFUSED(status, ...) \
    CHECK(ratmaze_route_start(&route, &maze, &(ratmaze_route_options){__VA_ARGS__}, WORKSPACE) == status && FIND(9) == RATMAZE_NOT_STARTED)
    REFUSED(RATMAZE_BAD_HEADING, .heading = 'u');
    REFUSED(RATMAZE_BAD_OPTIONS, .reserved = {0, 0, 0, 1});
    REFUSED(RATMAZE_NULL_ARGUMENT, .straight_count = 1);
    REFUSED(RATMAZE_BAD_COSTS, .straights = (const uint32_t[]){1, 9}, .straight_count = 2);
    REFUSED(RATMAZE_COSTS_TOO_LARGE, .turn = UINT32_MAX / 12);
}

static void the_macros_give_just_enough_at_any_alignment(void) {
    static const size_t sizes[][2] = {{1, 1}, {16, 16}, {23, 89}, {32, 64}};
    for (size_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
        const size_t rows = sizes[i / 4][0], columns = sizes[i / 4][1];
        const size_t for_map = RATMAZE_MAP_WORKSPACE(rows, columns), for_route = RATMAZE_ROUTE_WORKSPACE(rows, columns);
        ratmaze_maze maze = open_maze(rows, columns);
        char *workspace = (char *)unset_workspace() + i % 4, move;
        ratmaze_map map;
        ratmaze_route route;
        const char *path;
        size_t distance, length;
        uint32_t cost;
        CHECK(ratmaze_map_start(&map, &maze, workspace, for_map - 1) == RATMAZE_WORKSPACE_TOO_SMALL);
        CHECK(ratmaze_map_start(&map, &maze, workspace, for_map) == RATMAZE_OK);
        CHECK(ADVISE(RATMAZE_UNLIMITED, 0, 0, 0) >= 0 && distance == rows + columns - 2);
        CHECK(ratmaze_route_start(&route, &maze, NULL, workspace, for_route - 1) == RATMAZE_WORKSPACE_TOO_SMALL);
        CHECK(ratmaze_route_start(&route, &maze, NULL, workspace, for_route) == RATMAZE_OK);
        CHECK(FIND(RATMAZE_UNLIMITED) == RATMAZE_PATH && length == distance && cost == distance);
    }
}

/* The answers are then unspecified, but each search must end. */
static void anything_may_be_written_between_calls(void) {
    srand(1);
    for (int round = 0; round < 400; round++) {
        uint8_t cells[36] = {0}, map_room[RATMAZE_MAP_WORKSPACE(6, 6)];
        uint32_t straights[] = {1, 2, 3}, cost;
        ratmaze_cell goal = {5, 5};
        ratmaze_maze maze = {.cells = cells, .size = 36, .rows = 6, .columns = 6, .wall_down = 1, .wall_right = 2, .goals = &goal, .goal_count = 1};
        ratmaze_route_options options = {.straights = straights, .straight_count = 3};
        ratmaze_map map;
        ratmaze_route route;
        const char *path;
        char move;
        size_t distance, length;
        CHECK(ratmaze_map_start(&map, &maze, map_room, sizeof map_room) == RATMAZE_OK);
        CHECK(ratmaze_route_start(&route, &maze, &options, WORKSPACE) == RATMAZE_OK);
        for (int tick = rand() % 120; tick > 0; tick--) {
            cells[rand() % 36] = (uint8_t)(rand() & rand());
            straights[rand() % 3] = rand() % 4 ? (uint32_t)rand() % 3 : UINT32_MAX;
            goal.row = (size_t)rand() % 7;
            if (rand() % 50 == 0) CHECK(ratmaze_map_set_goals(&map, &goal, 1) == RATMAZE_OK);
            CHECK(ratmaze_map_cell_changed(&map, (size_t)rand() % 6, (size_t)rand() % 6) == RATMAZE_OK);
            ADVISE(1, 0, 0, 0), FIND(1);
        }
        CHECK(ADVISE(9999, 0, 0, 0) != RATMAZE_PAUSED && FIND(9999) != RATMAZE_PAUSED && length < 36);
    }
}

static void a_path_reads_as_straights(void) {
    ratmaze_straight straight;
    char text[64] = "", heading = 'U';
    for (const char *path = "DDDRDLL"; ratmaze_first_straight(path, heading, &straight) == RATMAZE_OK; path += straight.moves) {
        sprintf(text + strlen(text), "%d%c%zu ", straight.turn, straight.direction, straight.moves);
        heading = straight.direction;
    }
    CHECK(!strcmp(text, "2D3 -1R1 1D1 1L2 "));
    CHECK(ratmaze_first_straight("", 0, &straight) == RATMAZE_DONE && !straight.moves);
    CHECK(ratmaze_first_straight("L", 0, &straight) == RATMAZE_OK && !straight.turn);
    CHECK(ratmaze_first_straight("N", 0, &straight) == RATMAZE_NOT_A_PATH && !straight.direction);
    CHECK(ratmaze_first_straight("D", 'N', &straight) == RATMAZE_BAD_HEADING);
    CHECK(ratmaze_first_straight(NULL, 0, &straight) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_first_straight("D", 0, NULL) == RATMAZE_NULL_ARGUMENT);
}

MAIN("route", a_map_follows_the_walls, a_route_has_a_cost_and_repeats, the_macros_give_just_enough_at_any_alignment,
     anything_may_be_written_between_calls, a_path_reads_as_straights)
