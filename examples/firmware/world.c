#include "world.h"

static Walls *maze;
static uint8_t x, y, facing;
static bool has_crashed, is_racing;
static int8_t last_side;
static unsigned steps;

void world_begin(Walls *walls) {
    maze = walls;
    x = y = facing = 0, steps = 0, has_crashed = is_racing = false;
}

bool world_is_unhurt(void) { return !has_crashed; }

unsigned world_steps(void) { return steps; }

bool robot_sees_wall(int turn) { return pgm_read_byte(&(*maze)[x][y]) >> (uint8_t)(facing + turn) % 4 & 1; }

static void turn_by(int turn) { facing = (uint8_t)(facing + turn) % 4; }

static void advance(void) {
    if ((has_crashed |= robot_sees_wall(0))) return;
    x += (facing == 1) - (facing == 3);
    y += (facing == 0) - (facing == 2);
    if (is_racing) world_watch("URDL"[facing]);
}

void robot_step(int turn) { turn_by(turn), advance(), steps++; }

/* Enters the next cell of the speed run, unless that is its first, and turns there. */
static void pass_cell(int turn) {
    if (is_racing) advance();
    is_racing = true;
    turn_by(turn);
}

void robot_perform(const ratmaze_motion *motion) {
    if (motion->degrees) last_side = motion->degrees < 0 ? -1 : 1;
    switch (motion->kind) {
    case RATMAZE_PIVOT:
        turn_by(motion->degrees / 90);
        break;
    case RATMAZE_STRAIGHT:
        for (size_t cell = 0; cell < motion->length; cell++) pass_cell(0);
        break;
    case RATMAZE_DIAGONAL:
        for (size_t cell = 0; cell <= motion->length; cell++) pass_cell(cell % 2 ? -last_side : last_side);
        break;
    case RATMAZE_TURN_180:
        pass_cell(last_side), pass_cell(last_side);
        break;
    case RATMAZE_TURN_90:
    case RATMAZE_IN_135:
    case RATMAZE_OUT_135:
        pass_cell(last_side);
        break;
    default: /* The other turns lie between two cells. */
        break;
    }
}

void robot_tick(void) {}
