/* The example's mouse in seeded mazes of MOUSE_SIDE cells each way. It prints how many runs of each kind went well. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "world.h"

enum { RUNS = 12, LOOPS = SIDE * SIDE / 17, WRONG_READINGS = SIDE > 16 ? 2 : 60, MOST_TICKS = 2000000 };
static uint8_t walls[SIDE][SIDE];
static ratmaze_cell goal;
static MouseMemory memory;

void world_watch(char move) { (void)move; }

/* Takes down a wall, with sides counted clockwise from north. Returns the cell beyond, or NULL at the edge. */
static uint8_t *dig(const uint8_t *cell, int side, bool only_to_new_cells) {
    const int at = (int)(cell - &walls[0][0]), from_x = at / SIDE, from_y = at % SIDE;
    const int to_x = from_x + (side == 1) - (side == 3), to_y = from_y + (side == 0) - (side == 2);
    if (to_x < 0 || to_x >= SIDE || to_y < 0 || to_y >= SIDE || (only_to_new_cells && walls[to_x][to_y] != 15)) return NULL;
    walls[from_x][from_y] &= (uint8_t) ~(1 << side);
    walls[to_x][to_y] &= (uint8_t) ~(1 << (side ^ 2));
    return &walls[to_x][to_y];
}

static void carve(const uint8_t *cell) {
    for (int side = rand(), tries = 0; tries < 4; tries++) {
        const uint8_t *next = dig(cell, (side % 4 + tries) % 4, true);
        if (next) carve(next);
    }
}

static uint32_t least_cost(void) {
    static const uint32_t straights[] = {180, 300, 390, 460, 520, 575}, table[] = {130, 225, 300, 365, 425};
    static uint8_t workspace[RATMAZE_DIAGONAL_WORKSPACE(SIDE, SIDE)];
    const ratmaze_route_options options = {.straights = straights, .straight_count = 6, .turn = 300, .heading = 'U'};
    const ratmaze_diagonals diagonals = {
        .diagonals = table, .diagonal_count = 5, .turn_45 = 210, .turn_90 = 280, .turn_135 = 400, .turn_180 = 520, .v90 = 330,
    };
    const ratmaze_maze maze = {
        .cells = &walls[0][0], .size = sizeof walls, .rows = SIDE, .columns = SIDE, .offset = SIDE - 1, .row_stride = -1,
        .column_stride = SIDE, .wall_up = 1, .wall_right = 2, .wall_down = 4, .wall_left = 8, .start = {SIDE - 1, 0},
        .goals = &goal, .goal_count = 1,
    };
    ratmaze_diagonal_route route;
    const char *path;
    size_t length;
    uint32_t cost;
    ratmaze_diagonal_start(&route, &maze, &options, &diagonals, workspace, sizeof workspace);
    ratmaze_diagonal_find(&route, RATMAZE_UNLIMITED, &path, &length, &cost);
    return cost;
}

static void begin(void) {
    memory = (MouseMemory){0};
    world_begin((Walls *)&walls);
    mouse_begin(&memory, &goal, 1);
}

static bool wins(void) { return world_race(MOST_TICKS) == RATMAZE_DONE && world_has_won(&goal, 1); }

static bool runs_the_fastest_route(void) { return wins() && !world_bumps() && memory.cost == least_cost(); }

/* The robot is switched off now and then while it explores, and has only its saved memory. */
static bool goes_on_from_its_memory(unsigned steps) {
    static MouseMemory copies[2];
    const MouseMemory *in_use = &memory;
    begin();
    for (unsigned turn = 0; turn < 100 && world_steps() < steps / 2; turn++) {
        if (world_race(1 + (uint32_t)rand() % 20) != RATMAZE_PAUSED) return false;
        copies[turn % 2] = *in_use;
        memset(&copies[1 - turn % 2], 0xFF, sizeof memory);
        mouse_begin(&copies[turn % 2], &goal, 1);
        in_use = &copies[turn % 2];
    }
    memory = *in_use;
    mouse_begin(&memory, &goal, 1);
    return runs_the_fastest_route();
}

/* Before it has reached the goal it knows no route. After that it runs one, and another when it is told again. */
static bool goes_home_when_told(void) {
    begin();
    world_race(9), mouse_go_home();
    if (world_race(MOST_TICKS) != RATMAZE_NO_PATH || memory.x || memory.y) return false;
    begin();
    while (memory.cost == 0) world_race(1);
    const uint32_t known = memory.cost;
    mouse_go_home();
    if (!wins() || memory.cost > known) return false;
    mouse_go_home();
    return wins();
}

static bool survives_wrong_readings(unsigned steps) {
    for (int round = 0; round < WRONG_READINGS; round++) {
        begin();
        world_misread((unsigned)rand() % steps, round % 2);
        if (!wins()) return false;
    }
    return true;
}

static bool gives_up_without_a_way(void) {
    const size_t x = goal.column, y = SIDE - 1 - goal.row;
    walls[x][y] = 15, walls[x][y - 1] |= 1, walls[x - 1][y] |= 2;
    if (y + 1 < SIDE) walls[x][y + 1] |= 4;
    if (x + 1 < SIDE) walls[x + 1][y] |= 8;
    begin();
    return world_race(MOST_TICKS) == RATMAZE_NO_PATH;
}

int main(void) {
    int good[5] = {0};
    for (unsigned run = 0; run < RUNS; run++) {
        srand(run);
        memset(walls, 15, sizeof walls);
        carve(dig(&walls[0][0], 0, true));
        /* With few loops, a route winds through much of the maze. */
        for (unsigned loop = 0; loop < LOOPS * (run % 3); loop++) dig(&walls[1 + rand() % (SIDE - 2)][1 + rand() % (SIDE - 2)], rand() % 4, false);
        goal.row = (size_t)rand() % (SIDE / 2), goal.column = SIDE / 2 + (size_t)rand() % (SIDE / 2);
        begin();
        good[0] += runs_the_fastest_route();
        const unsigned steps = world_steps();
        good[1] += goes_on_from_its_memory(steps);
        good[2] += goes_home_when_told();
        good[3] += survives_wrong_readings(steps);
        good[4] += gives_up_without_a_way();
    }
    printf("fastest %d, restored %d, sent home %d, misread %d, walled in %d\n", good[0], good[1], good[2], good[3], good[4]);
    return 0;
}
