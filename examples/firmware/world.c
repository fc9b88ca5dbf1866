#include "world.h"

static Walls *maze;
static uint8_t x, y, facing;
static bool has_looked, has_crashed, is_racing;
static int8_t last_side;
static unsigned steps, bumps;
/* For openings and for walls: the readings up to the wrong one, or 0. */
static unsigned until_wrong[2];

void world_begin(Walls *walls) {
    maze = walls;
    x = y = facing = 0, steps = bumps = until_wrong[0] = until_wrong[1] = 0, has_looked = has_crashed = is_racing = false;
}

void world_misread(unsigned after, bool of_a_wall) { until_wrong[of_a_wall] = after + 1; }

bool world_has_won(const ratmaze_cell *goals, size_t goal_count) {
    bool is_on_goal = false;
    for (size_t i = 0; i < goal_count; i++) is_on_goal |= goals[i].column == x && goals[i].row == SIDE - 1u - y;
    return is_on_goal && is_racing && !has_crashed;
}

unsigned world_steps(void) { return steps; }

unsigned world_bumps(void) { return bumps; }

static bool has_wall(int turn) { return pgm_read_byte(&(*maze)[x][y]) >> (uint8_t)(facing + turn) % 4 & 1; }

static bool sense(int turn) {
    const bool is_wall = has_wall(turn);
    return is_wall != (until_wrong[is_wall] && --until_wrong[is_wall] == 0);
}

static void turn_by(int turn) { facing = (uint8_t)(facing + turn) % 4; }

/* Returns whether a wall is in the way. */
static bool advance(void) {
    if (has_wall(0)) return true;
    x += (facing == 1) - (facing == 3);
    y += (facing == 0) - (facing == 2);
    return false;
}

/* Enters the next cell of the speed run, unless that is its first, and turns there. */
static void pass_cell(int turn) {
    if (is_racing) has_crashed |= advance(), world_watch("URDL"[facing]);
    is_racing = true;
    turn_by(turn);
}

static void perform(const ratmaze_motion *motion) {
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

static void look(void) {
    const bool left = sense(-1), ahead = sense(0), right = sense(1);
    mouse_see(left, ahead, right);
    has_looked = true;
}

ratmaze_status world_race(uint32_t ticks) {
    if (!has_looked) look();
    for (; ticks > 0; ticks--) {
        MouseOrder order;
        const ratmaze_status status = mouse_step(&order);
        if (status == RATMAZE_PAUSED) continue;
        if (status != RATMAZE_OK) return status;
        if (order.is_speed_run) {
            perform(&order.motion);
            continue;
        }
        turn_by(order.turn);
        const bool has_bumped = advance();
        steps++, bumps += has_bumped, is_racing = false;
        mouse_moved(order.turn, has_bumped);
        look();
    }
    return RATMAZE_PAUSED;
}
