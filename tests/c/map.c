/* A map that keeps its own walls, and one that reads masks. route.c has the rest. */
#include "check.h"

static ratmaze_map own, reading;
static char move;
static size_t distance;
#define ADVISE(map, row, column) ratmaze_map_advise(&map, RATMAZE_UNLIMITED, row, column, 0, &move, &distance)

static size_t below(size_t limit) { return (size_t)rand() % limit; }

static void own_walls_give_the_advice_of_an_array(void) {
    static uint8_t walls[50 * 50], room[RATMAZE_MAP_WORKSPACE(50, 50)];
    for (int round = 0; round < 60; round++) {
        const size_t rows = round ? 1 + below(9) : 50, columns = round ? 1 + below(9) : 50;
        const ratmaze_cell goals[] = {{below(rows), below(columns)}, {below(rows), below(columns)}};
        const ratmaze_maze maze = {.cells = memset(walls, 0, sizeof walls), .size = sizeof walls, .rows = rows, .columns = columns,
                                   .wall_down = 1, .wall_right = 2, .goals = goals, .goal_count = 2};
        CHECK(ratmaze_map_start(&reading, &maze, room, sizeof room) == RATMAZE_OK);
        CHECK(ratmaze_map_start_open(&own, rows, columns, unset_workspace(), RATMAZE_MAP_WORKSPACE(rows, columns)) == RATMAZE_OK);
        CHECK(ADVISE(own, 0, 0) == RATMAZE_NO_PATH && ratmaze_map_set_goals(&own, goals, 2) == RATMAZE_OK);
        for (int change = 0; change < 100; change++) {
            size_t row = below(rows), column = below(columns);
            const size_t side = below(4);
            const uint8_t is_wall = below(2) ? 0 : 0x80, bit = side % 3 ? 2 : 1;
            CHECK(ratmaze_map_set_wall(&own, row, column, "DLRU"[side], is_wall) == RATMAZE_OK);
            row -= side == 3, column -= side == 1;
            if (row < rows && column < columns) {
                uint8_t *byte = &walls[row * columns + column];
                *byte = (uint8_t)(is_wall ? *byte | bit : *byte & ~bit);
                CHECK(ratmaze_map_cell_changed(&reading, row, column) == RATMAZE_OK);
            }
            row = below(rows), column = below(columns);
            const ratmaze_status status = ADVISE(reading, row, column);
            const char wanted_move = move;
            const size_t wanted_distance = distance;
            ratmaze_map_advise(&own, (uint32_t)below(5), row, column, 0, &move, &distance);
            if (below(2)) CHECK(ADVISE(own, row, column) == status && move == wanted_move && distance == wanted_distance);
        }
    }
}

static void each_kind_refuses_the_other_kinds_call(void) {
    static uint8_t room[RATMAZE_MAP_WORKSPACE(3, 3)];
    const ratmaze_maze maze = open_maze(3, 3);
    CHECK(ratmaze_map_start_open(&own, 0, 3, WORKSPACE) == RATMAZE_BAD_SIZE && ratmaze_map_set_wall(&own, 0, 0, 'D', 1) == RATMAZE_NOT_STARTED);
    CHECK(ratmaze_map_start_open(&own, 3, 3, room, sizeof room - 1) == RATMAZE_WORKSPACE_TOO_SMALL);
    CHECK(ratmaze_map_start_open(&own, 3, 3, WORKSPACE) == RATMAZE_OK && ratmaze_map_start(&reading, &maze, room, sizeof room) == RATMAZE_OK);
    CHECK(ratmaze_map_cell_changed(&own, 0, 0) == RATMAZE_NOT_STARTED && ratmaze_map_set_wall(&reading, 0, 0, 'D', 1) == RATMAZE_NOT_STARTED);
    CHECK(ratmaze_map_set_wall(&own, 3, 0, 'D', 1) == RATMAZE_CELL_OUTSIDE && ratmaze_map_set_wall(&own, SIZE_MAX / 3 + 1, 0, 'D', 1) == RATMAZE_CELL_OUTSIDE);
    CHECK(ratmaze_map_set_wall(&own, 0, 0, 'N', 1) == RATMAZE_BAD_MOVE && ADVISE(own, 0, 3) == RATMAZE_CELL_OUTSIDE);
    CHECK(ratmaze_map_set_goals(&own, &(ratmaze_cell){0, 3}, 1) == RATMAZE_OK && ADVISE(own, 0, 0) == RATMAZE_GOAL_OUTSIDE);
}

static void a_snake_finds_the_nearest_food(void) {
    enum { SNAKE = 1, ROCK = 2, FOOD = 4, OTHER = 8 };
    uint8_t board[] = {SNAKE, SNAKE, OTHER, FOOD, 0, ROCK, 0, 0, FOOD, 0, 0, 0};
    ratmaze_maze maze = {.cells = board, .size = sizeof board, .rows = 3, .columns = 4, .blocked_bits = SNAKE | ROCK, .goal_bits = FOOD};
    CHECK(ratmaze_map_start(&reading, &maze, WORKSPACE) == RATMAZE_OK);
    CHECK(ADVISE(reading, 0, 1) == RATMAZE_OK && move == 'R' && distance == 2);
    board[3] = 0;
    CHECK(ratmaze_map_cell_changed(&reading, 0, 3) == RATMAZE_OK && ADVISE(reading, 0, 1) == RATMAZE_OK && distance == 5);
    CHECK(ratmaze_map_set_goals(&reading, &(ratmaze_cell){2, 3}, 1) == RATMAZE_OK && ADVISE(reading, 2, 0) == RATMAZE_OK && distance == 3);

    maze.goals = &maze.start, maze.goal_count = 1;
    CHECK(ratmaze_map_start(&reading, &maze, WORKSPACE) == RATMAZE_BAD_MASKS);
    maze.goal_count = 0, maze.wall_up = ROCK;
    CHECK(ratmaze_map_start(&reading, &maze, WORKSPACE) == RATMAZE_BAD_MASKS);
    maze.blocked_bits = 0, maze.wall_down = maze.wall_left = maze.wall_right = ROCK;
    CHECK(ratmaze_map_start(&reading, &maze, WORKSPACE) == RATMAZE_BAD_WALL_BITS);
}

MAIN("map", own_walls_give_the_advice_of_an_array, each_kind_refuses_the_other_kinds_call, a_snake_finds_the_nearest_food)
