/* The maze of examples/solve/mouse.txt, which the mouse cannot see. */
#include "world.h"

static Walls mouse_walls PROGMEM = {
    {14,  8, 10,  8,  9, 12, 11, 12,  8, 10, 10, 10,  9, 14, 10,  9},
    {13,  5, 12,  3,  6,  3, 12,  3,  6,  9, 12,  9,  6, 10,  8,  1},
    { 5,  5,  5, 12, 10,  8,  2,  9, 12,  0,  0,  0,  8, 10,  0,  3},
    { 5,  5,  5,  5, 13,  6,  8,  3,  5,  7,  5,  5,  4, 10,  2,  9},
    { 5,  5,  6,  1,  4,  8,  2,  9,  6,  9,  5,  6,  3, 12, 10,  3},
    { 4,  2,  9,  6,  2,  3, 13,  5, 12,  3,  5, 12,  8,  2,  8,  9},
    { 4, 11,  6,  9, 13, 12,  2,  3,  6,  8,  3,  7,  4,  9,  4,  3},
    { 5, 12,  8,  3,  5,  5, 13, 12,  9,  6,  8,  9,  5,  7,  6,  9},
    { 4,  0,  0, 10,  3,  6,  1,  4,  3, 12,  3,  5,  6,  9, 12,  1},
    { 4,  1,  5, 12, 10, 10,  2,  0,  8,  3, 13,  4, 10,  3,  5,  5},
    { 5,  5,  4,  3, 12,  9, 12,  3,  4,  9,  6,  3, 12,  8,  2,  3},
    { 4,  1,  6,  9,  5,  5,  6,  9,  5,  6, 10,  9,  6,  1, 12,  9},
    { 4,  3, 14,  3,  5,  5, 14,  1,  5, 12,  9,  4,  9,  6,  3,  5},
    { 4,  8,  8, 10,  3,  6,  9,  5,  6,  3,  6,  1,  6,  9, 12,  1},
    { 6,  2,  3, 12, 10,  9,  5,  6, 11, 12,  9,  5, 12,  2,  1,  5},
    {14, 10, 10,  2, 11,  6,  2, 10, 10,  3,  6,  3,  6, 10,  3,  7},
};

static const ratmaze_cell centre[] = {{7, 7}, {7, 8}, {8, 7}, {8, 8}};

/* The same as the library sees it, for tests. */
#ifndef __cplusplus
static const ratmaze_maze mouse_maze = {
    .cells = &mouse_walls[0][0], .size = sizeof mouse_walls, .rows = 16, .columns = 16,
    .offset = 15, .row_stride = -1, .column_stride = 16, .wall_down = 4, .wall_left = 8, .wall_right = 2, .wall_up = 1,
    .start = {15, 0}, .goals = centre, .goal_count = 4, .flags = RATMAZE_IN_FLASH,
};
#endif
