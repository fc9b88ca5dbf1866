#include "mouse.h"

#include <stdlib.h>
#include <string.h>

/* Either takes about as long. */
enum { MAP_STEPS_A_TICK = 100, ROUTE_STEPS_A_TICK = 16 };
enum { MOST_TARGETS = 6, CELLS_A_SURVEY = 8 };

/* Two bits for each cell, column by column from the bottom left: the walls, and which sides it has seen. */
enum { WALLS, SEEN, NORTH_BIT = 1, EAST_BIT = 2 };
static uint8_t bits[2][SIDE * SIDE / 4];

/* Sides count clockwise from north. */
static const char letters[] = "URDL";
static const ratmaze_cell start = {SIDE - 1, 0};
static ratmaze_cell here;
static uint8_t facing;

/* In milliseconds: a robot that speeds up along straights and diagonals. */
static const uint32_t straight_times[] = {180, 300, 390, 460, 520, 575}, diagonal_times[] = {130, 225, 300, 365, 425};
static const ratmaze_route_options speed_run = {.straights = straight_times, .straight_count = 6, .turn = 300, .heading = 'U'};
static const ratmaze_diagonals smooth_turns = {
    .diagonals = diagonal_times, .diagonal_count = 5, .turn_45 = 210, .turn_90 = 280, .turn_135 = 400, .turn_180 = 520, .v90 = 330,
};

/* With 2 KiB of RAM the map and the route take turns in the same bytes, and the route gets what is left. */
#if defined(__AVR__) && !defined(MOUSE_ROUTE_BYTES)
#define MOUSE_ROUTE_BYTES 1200
#endif
#ifdef MOUSE_ROUTE_BYTES
#define MEMORY union
#else
#define MEMORY struct
#define MOUSE_ROUTE_BYTES RATMAZE_COMPACT_DIAGONAL_WORKSPACE(SIDE, SIDE)
#endif

static MEMORY {
    struct {
        ratmaze_map state;
        uint8_t workspace[RATMAZE_MAP_WORKSPACE(SIDE, SIDE)];
    } map;
    struct {
        union {
            ratmaze_diagonal_route with_diagonals;
            ratmaze_route without;
        };
        uint8_t workspace[MOUSE_ROUTE_BYTES];
    } route;
} memory;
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
    const uint8_t number = (uint8_t)(owner.column * SIDE + SIDE - 1 - owner.row);
    *at = number / 4;
    return next.row < SIDE && next.column < SIDE ? (uint8_t)((side % 2 ? EAST_BIT : NORTH_BIT) << number % 4 * 2) : 0;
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

static ratmaze_status aim_at(const ratmaze_cell *goals, size_t goal_count) {
    if (has_map) return ratmaze_map_set_goals(&memory.map.state, goals, goal_count);
    const ratmaze_maze maze = view(HOPEFUL, goals, goal_count);
    has_map = true;
    return ratmaze_map_start(&memory.map.state, &maze, memory.map.workspace, sizeof memory.map.workspace);
}

/* Feels its way to the nearest goal. */
static ratmaze_status go_to(const ratmaze_cell *goals, size_t goal_count) {
    ratmaze_status status = aim_at(goals, goal_count);
    while (status >= 0) {
        char move;
        size_t distance;
        if (look_around() && (status = ratmaze_map_cell_changed(&memory.map.state, here.row, here.column)) < 0) break;
        while ((status = ratmaze_map_advise(&memory.map.state, MAP_STEPS_A_TICK, here.row, here.column, letters[facing], &move, &distance)) == RATMAZE_PAUSED)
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
    Race race;
} Plan;

static __attribute__((noinline)) ratmaze_status begin_plan(uint32_t trust, const Plan *plan) {
    const ratmaze_maze maze = view(trust, plan->goals, plan->goal_count);
    has_map &= (void *)&memory.map != (void *)&memory.route;
    if (plan->race.has_diagonals)
        return ratmaze_diagonal_start(&memory.route.with_diagonals, &maze, &speed_run, &smooth_turns, memory.route.workspace, MOUSE_ROUTE_BYTES);
    return ratmaze_route_start_compact(&memory.route.without, &maze, &speed_run, memory.route.workspace, MOUSE_ROUTE_BYTES);
}

static ratmaze_status make_plan(uint32_t trust, Plan *plan) {
    ratmaze_status status = begin_plan(trust, plan);
    for (; status == RATMAZE_OK || status == RATMAZE_PAUSED; robot_tick())
        status = plan->race.has_diagonals
                     ? ratmaze_diagonal_find(&memory.route.with_diagonals, ROUTE_STEPS_A_TICK, &plan->path, &plan->length, &plan->race.cost)
                     : ratmaze_route_find(&memory.route.without, ROUTE_STEPS_A_TICK, &plan->path, &plan->length, &plan->race.cost);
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

/* Goes to a near cell that has an unseen side, and a passage that it has seen. RATMAZE_NO_PATH if none is left. */
static __attribute__((noinline)) ratmaze_status survey(void) {
    ratmaze_cell cell, nearest;
    int least = 2 * SIDE;
    for (cell.row = 0; cell.row < SIDE; cell.row++)
        for (cell.column = 0; cell.column < SIDE; cell.column++) {
            const int distance = abs((int)(cell.row - here.row)) + abs((int)(cell.column - here.column));
            bool has_unseen = false, has_passage = false;
            for (uint8_t side = 0; side < 4 && distance < least; side++) {
                size_t at;
                const uint8_t bit = bit_of(cell, side, &at);
                has_unseen |= (bit & ~bits[SEEN][at]) != 0;
                has_passage |= (bit & bits[SEEN][at] & ~bits[WALLS][at]) != 0;
            }
            if (has_unseen && has_passage) nearest = cell, least = distance;
        }
    return least < 2 * SIDE ? go_to(&nearest, 1) : RATMAZE_NO_PATH;
}

/* The truth lies between the two views, so once they cost the same the sure route is the fastest. */
static ratmaze_status explore(Plan *plan) {
    for (;;) {
        ratmaze_status status = make_plan(SURE, plan);
        const uint32_t sure = plan->race.cost;
        if (status == RATMAZE_PATH) status = make_plan(HOPEFUL, plan);
        if (status == RATMAZE_PATH) {
            if (plan->race.cost == sure) return status;
            /* The targets may turn out to be walled in, which is news too. */
            status = inspect(plan->path);
        } else if (status == RATMAZE_WORKSPACE_TOO_SMALL && plan->race.has_diagonals) {
            /* Each wall that it finds makes the search smaller. */
            plan->race.has_diagonals = (status = survey()) != RATMAZE_NO_PATH;
            for (uint8_t cells = 1; cells < CELLS_A_SURVEY && status == RATMAZE_DONE; cells++) status = survey();
        } else {
            return status;
        }
        if (status < 0) return status;
    }
}

ratmaze_status mouse_race(const ratmaze_cell *goals, size_t goal_count, Race *race) {
    Plan plan = {.goals = goals, .goal_count = goal_count, .race.has_diagonals = true};
    ratmaze_status status;
    memset(bits, 0, sizeof bits);
    here = start, facing = 0, has_map = false;

    if ((status = go_to(goals, goal_count)) != RATMAZE_DONE) return status;
    /* What it sees on the way home cannot give a faster route, but may give one that needs more RAM. */
    do {
        if ((status = explore(&plan)) != RATMAZE_PATH) return status;
        if ((status = go_to(&start, 1)) != RATMAZE_DONE) return status;
    } while ((status = make_plan(SURE, &plan)) == RATMAZE_WORKSPACE_TOO_SMALL);
    if (status != RATMAZE_PATH) return status;
    *race = plan.race;

    ratmaze_motion motion = {0};
    while ((status = ratmaze_next_motion(plan.path, plan.length, letters[facing], &motion)) == RATMAZE_OK) robot_perform(&motion);
    return status;
}
