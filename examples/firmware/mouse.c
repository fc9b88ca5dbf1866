#include "mouse.h"

#include <string.h>

enum { MAP_STEPS_A_TICK = 128, ROUTE_STEPS_A_TICK = 25, MOST_TARGETS = 6 };

/* Two bits for each cell, column by column from the bottom left: the walls, and which sides it has seen. */
enum { WALLS, SEEN, NORTH_BIT = 1, EAST_BIT = 2 };
static uint8_t bits[2][(SIDE * SIDE + 3) / 4];

/* Sides count clockwise from north. */
static const char letters[] = "URDL";
static const ratmaze_cell start = {SIDE - 1, 0};
static ratmaze_cell here;
static uint8_t facing;

/* In milliseconds: a robot that speeds up along straights and diagonals. */
static const uint32_t straight_times[] = {180, 300, 390, 460, 520, 575};
static const ratmaze_route_options speed_run = {.straights = straight_times, .straight_count = 6, .turn = 300, .heading = 'U'};

#if MOUSE_PRICES_DIAGONALS
static const uint32_t diagonal_times[] = {130, 225, 300, 365, 425};
static const ratmaze_diagonals smooth_turns = {
    .diagonals = diagonal_times, .diagonal_count = 5, .turn_45 = 210, .turn_90 = 280, .turn_135 = 400, .turn_180 = 520, .v90 = 330,
};

static struct {
    ratmaze_map map;
    ratmaze_diagonal_route route;
} state;
static struct {
    uint8_t map[RATMAZE_MAP_WORKSPACE(SIDE, SIDE)];
    /* The compact size holds a route of up to 65 seconds. A winding one through a half-size maze takes longer. */
    uint8_t route[SIDE <= 16 ? RATMAZE_COMPACT_DIAGONAL_WORKSPACE(SIDE, SIDE) : RATMAZE_DIAGONAL_WORKSPACE(SIDE, SIDE)];
} workspace;
#define start_route(maze) ratmaze_diagonal_start(&state.route, maze, &speed_run, &smooth_turns, workspace.route, sizeof workspace.route)
#define find_route ratmaze_diagonal_find
#else
/* The map and the route take turns in the same bytes. */
static union {
    ratmaze_map map;
    ratmaze_route route;
} state;
static union {
    uint8_t map[RATMAZE_MAP_WORKSPACE(SIDE, SIDE)], route[RATMAZE_COMPACT_ROUTE_WORKSPACE(SIDE, SIDE)];
} workspace;
#define start_route(maze) ratmaze_route_start_compact(&state.route, maze, &speed_run, workspace.route, sizeof workspace.route)
#define find_route ratmaze_route_find
#endif
static bool has_map;

/* The same bytes give two mazes: one hopes that an unseen side is open, and one is sure of every passage. */
enum { HOPEFUL = 0, SURE = RATMAZE_SEEN_ONLY };

static ratmaze_maze view(uint32_t trust, const ratmaze_cell *goals, size_t goal_count) {
    return (ratmaze_maze){
        .cells = &bits[0][0], .size = sizeof bits, .rows = SIDE, .columns = SIDE, .flags = RATMAZE_PACKED | trust,
        .offset = SIDE - 1, .row_stride = -1, .column_stride = SIDE, .wall_up = NORTH_BIT, .wall_right = EAST_BIT,
        .start = start, .goals = goals, .goal_count = goal_count,
    };
}

static uint8_t side_of(char letter) { return (uint8_t)(strchr(letters, letter) - letters); }

static ratmaze_cell beside(ratmaze_cell cell, uint8_t side) {
    return (ratmaze_cell){cell.row + (side == 2) - (side == 0), cell.column + (side == 1) - (side == 3)};
}

/* The bit for a side of a cell, in the byte `*at` of each set. The outer walls have none, which gives 0. */
static uint8_t bit_of(ratmaze_cell cell, uint8_t side, size_t *at) {
    const ratmaze_cell next = beside(cell, side), owner = side < 2 ? cell : next;
    const bool is_inner = next.row < SIDE && next.column < SIDE;
    const size_t number = is_inner ? owner.column * SIDE + SIDE - 1 - owner.row : 0;
    *at = number / 4;
    return is_inner ? (uint8_t)((side % 2 ? EAST_BIT : NORTH_BIT) << number % 4 * 2) : 0;
}

static bool is_unseen(ratmaze_cell cell, uint8_t side) {
    size_t at;
    const uint8_t bit = bit_of(cell, side, &at);
    return bit & ~bits[SEEN][at];
}

/* Records the sides to the left, ahead and to the right. Tells whether a wall is new. */
static bool look_around(void) {
    bool found = false;
    for (int turn = -1; turn <= 1; turn++) {
        size_t at;
        const uint8_t bit = bit_of(here, (uint8_t)(facing + turn) % 4, &at);
        if (!(bit & ~bits[SEEN][at])) continue;
        bits[SEEN][at] |= bit;
        if (robot_sees_wall(turn)) bits[WALLS][at] |= bit, found = true;
    }
    return found;
}

/* Not inlined, so that the maze has left the stack before the work begins. */
static __attribute__((noinline)) ratmaze_status aim_at(const ratmaze_cell *goals, size_t goal_count) {
    if (has_map) return ratmaze_map_set_goals(&state.map, goals, goal_count);
    const ratmaze_maze maze = view(HOPEFUL, goals, goal_count);
    has_map = true;
    return ratmaze_map_start(&state.map, &maze, workspace.map, sizeof workspace.map);
}

/* Feels its way to the nearest goal. */
static ratmaze_status go_to(const ratmaze_cell *goals, size_t goal_count) {
    ratmaze_status status = aim_at(goals, goal_count);
    while (status >= 0) {
        char move;
        size_t distance;
        if (look_around() && (status = ratmaze_map_cell_changed(&state.map, here.row, here.column)) < 0) break;
        while ((status = ratmaze_map_advise(&state.map, MAP_STEPS_A_TICK, here.row, here.column, letters[facing], &move, &distance)) == RATMAZE_PAUSED)
            robot_tick();
        if (status != RATMAZE_OK) break;
        const uint8_t side = side_of(move);
        robot_step((uint8_t)(side - facing + 1) % 4 - 1);
        here = beside(here, facing = side);
    }
    return status;
}

typedef struct {
    const ratmaze_cell *goals;
    size_t goal_count, length;
    const char *path;
    uint32_t cost;
} Plan;

static __attribute__((noinline)) ratmaze_status begin_plan(uint32_t trust, const Plan *plan) {
    const ratmaze_maze maze = view(trust, plan->goals, plan->goal_count);
    has_map &= MOUSE_PRICES_DIAGONALS;
    return start_route(&maze);
}

static ratmaze_status make_plan(uint32_t trust, Plan *plan) {
    ratmaze_status status = begin_plan(trust, plan);
    if (status < 0) return status;
    while ((status = find_route(&state.route, ROUTE_STEPS_A_TICK, &plan->path, &plan->length, &plan->cost)) == RATMAZE_PAUSED)
        robot_tick();
    return status;
}

/* Goes to look at one of the unseen sides that a path crosses. */
static __attribute__((noinline)) ratmaze_status inspect(const char *path) {
    ratmaze_cell targets[MOST_TARGETS];
    size_t count = 0;
    for (ratmaze_cell cell = start; *path && count < MOST_TARGETS; cell = beside(cell, side_of(*path++)))
        if (is_unseen(cell, side_of(*path))) targets[count++] = cell;
    return go_to(targets, count);
}

ratmaze_status mouse_race(const ratmaze_cell *goals, size_t goal_count, uint32_t *cost) {
    Plan plan = {.goals = goals, .goal_count = goal_count};
    memset(bits, 0, sizeof bits);
    here = start, facing = 0, has_map = false;
    ratmaze_status status = go_to(goals, goal_count);
    if (status != RATMAZE_DONE) return status;

    /* The truth lies between the two views, so once they cost the same the sure route is the fastest. */
    for (;;) {
        if ((status = make_plan(SURE, &plan)) != RATMAZE_PATH) return status;
        *cost = plan.cost;
        if ((status = make_plan(HOPEFUL, &plan)) != RATMAZE_PATH) return status;
        if (plan.cost == *cost) break;
        /* The targets may turn out to be walled in, which is news too. */
        if ((status = inspect(plan.path)) < 0) return status;
    }

    if ((status = go_to(&start, 1)) != RATMAZE_DONE) return status;
    if ((status = make_plan(SURE, &plan)) != RATMAZE_PATH) return status;
    ratmaze_motion motion = {0};
    while ((status = ratmaze_next_motion(plan.path, plan.length, letters[facing], &motion)) == RATMAZE_OK) robot_perform(&motion);
    return status;
}
