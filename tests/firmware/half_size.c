/* The example's mouse in seeded mazes of MOUSE_SIDE cells each way. Each run must be the fastest. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "world.h"

enum { RUNS = 12, LOOPS = 60 };
static uint8_t walls[SIDE][SIDE];
static size_t x, y;

void world_watch(char move) {
    x += (size_t)((move == 'R') - (move == 'L'));
    y += (size_t)((move == 'U') - (move == 'D'));
}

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

static uint32_t least_cost(const ratmaze_cell *goal) {
    static const uint32_t straights[] = {180, 300, 390, 460, 520, 575}, table[] = {130, 225, 300, 365, 425};
    static uint8_t workspace[RATMAZE_DIAGONAL_WORKSPACE(SIDE, SIDE)];
    const ratmaze_route_options options = {.straights = straights, .straight_count = 6, .turn = 300, .heading = 'U'};
    const ratmaze_diagonals diagonals = {
        .diagonals = table, .diagonal_count = 5, .turn_45 = 210, .turn_90 = 280, .turn_135 = 400, .turn_180 = 520, .v90 = 330,
    };
    const ratmaze_maze maze = {
        .cells = &walls[0][0], .size = sizeof walls, .rows = SIDE, .columns = SIDE, .offset = SIDE - 1, .row_stride = -1,
        .column_stride = SIDE, .wall_up = 1, .wall_right = 2, .wall_down = 4, .wall_left = 8, .start = {SIDE - 1, 0},
        .goals = goal, .goal_count = 1,
    };
    ratmaze_diagonal_route route;
    const char *path;
    size_t length;
    uint32_t cost;
    ratmaze_diagonal_start(&route, &maze, &options, &diagonals, workspace, sizeof workspace);
    ratmaze_diagonal_find(&route, RATMAZE_UNLIMITED, &path, &length, &cost);
    return cost;
}

int main(void) {
    int fastest = 0;
    for (unsigned run = 0; run < RUNS; run++) {
        srand(run);
        memset(walls, 15, sizeof walls);
        carve(dig(&walls[0][0], 0, true));
        /* With few loops, a route winds through much of the maze. */
        for (unsigned loop = 0; loop < LOOPS * (run % 3); loop++) dig(&walls[1 + rand() % (SIDE - 2)][1 + rand() % (SIDE - 2)], rand() % 4, false);
        const ratmaze_cell goal = {(size_t)rand() % (SIDE / 2), SIDE / 2 + (size_t)rand() % (SIDE / 2)};
        uint32_t cost;
        x = y = 0;
        world_begin((Walls *)&walls);
        const ratmaze_status status = mouse_race(&goal, 1, &cost);
        const bool has_arrived = world_is_unhurt() && x == goal.column && y == SIDE - 1 - goal.row;
        if (status == RATMAZE_DONE && has_arrived && cost == least_cost(&goal)) fastest++;
        else printf("run %u: %s\n", run, ratmaze_status_message(status));
    }
    printf("%d fastest runs\n", fastest);
    return 0;
}
