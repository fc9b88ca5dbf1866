#include "world.h"

static Walls *maze;
static uint8_t x, y, facing;
static bool has_crashed;

void world_begin(Walls *walls) {
    maze = walls;
    x = y = facing = has_crashed = 0;
}

bool world_is_unhurt(void) { return !has_crashed; }

bool robot_sees_wall(int turn) { return (*maze)[x][y] >> (facing + (unsigned)turn) % 4 & 1; }

void robot_drive(int turn, size_t moves) {
    facing = (facing + (unsigned)turn) % 4;
    if (moves == 0) world_watch(0);
    for (; moves > 0 && !(has_crashed |= robot_sees_wall(0)); moves--) {
        x += (facing == 1) - (facing == 3);
        y += (facing == 0) - (facing == 2);
        world_watch("URDL"[facing]);
    }
}

void robot_tick(void) {}
