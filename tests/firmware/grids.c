/* The calls that fit the smallest chips: the paths of seeded grids, and a map that keeps its own walls. */
#include "answers.h"

/* An ATmega328P has no RAM for more. */
#ifndef MOST_SIDE
#define MOST_SIDE 11
#endif

static uint8_t workspace[RATMAZE_GRID_WORKSPACE(MOST_SIDE, MOST_SIDE)], cells[MOST_SIDE * MOST_SIDE];
static unsigned paths;

static int32_t take(const char *path, size_t length, void *context) { return note_text(path, length, context), ++paths == 100; }

int main(void) {
    for (unsigned round = 0; round < 60; round++) {
        const size_t rows = round < 4 ? MOST_SIDE : 1 + below(MOST_SIDE), columns = round < 4 ? MOST_SIDE : 1 + below(MOST_SIDE);
        for (size_t at = 0; at < rows * columns; at++) cells[at] = below(16) >= round % 5;
        paths = 0;
        answered(ratmaze_grid_paths(cells, rows, columns, workspace, RATMAZE_GRID_WORKSPACE(rows, columns), take, NULL));
    }
    print_hash("grids");

    static ratmaze_map map;
    static const ratmaze_cell goal = {7, 8};
    answered(ratmaze_map_start_open(&map, 16, 16, workspace, sizeof workspace));
    answered(ratmaze_map_set_goals(&map, &goal, 1));
    for (unsigned round = 0; round < 300; round++) {
        const unsigned bits = below(1u << 11), cell = below(256);
        char move;
        size_t distance;
        answered(ratmaze_map_set_wall(&map, bits % 16, bits / 16 % 16, "DLRU"[bits / 256 % 4], bits < 1u << 10 || round % 2));
        while (answered(ratmaze_map_advise(&map, 25, cell / 16, cell % 16, 'U', &move, &distance)) == RATMAZE_PAUSED) {}
        note((uint8_t)move), note(distance);
    }
    print_hash("map");
    return has_failed;
}
