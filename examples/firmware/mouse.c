#include "mouse.h"

#include <string.h>

enum { MAP_STEPS_A_TICK = 128, ROUTE_STEPS_A_TICK = 25, MOST_TARGETS = 6 };

enum { SEARCHING, PRICING_SURE, PRICING_HOPEFUL, INSPECTING, GOING_HOME, PLANNING_RUN, FINISHED };

/* Each set has two bits for each cell, column by column from the bottom left. */
enum { WALLS, SURE, SEEN_ONCE, NORTH_BIT = 1, EAST_BIT = 2 };

/* Sides count clockwise from north. */
static const char letters[] = "URDL";
static const ratmaze_cell start = {SIDE - 1, 0};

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

static MouseMemory *memory;

/* What it works out from its memory, and so does not need to save. */
static struct {
    const ratmaze_cell *goals;
    size_t goal_count;
    /* Whether the map is started, and whether this phase has started its work. */
    bool has_map, is_under_way;
    /* The cells to inspect, each with the side that it is not sure of. */
    ratmaze_cell targets[MOST_TARGETS];
    uint8_t target_sides[MOST_TARGETS], target_count;
    /* The last route found and, during the speed run, the heading before it and the last motion. */
    const char *path;
    size_t length;
    char heading;
    ratmaze_motion motion;
} work;

static void enter(uint8_t phase) { memory->phase = phase, work.is_under_way = false; }

/* ---- The sides of the cells ---- */

static ratmaze_cell here(void) { return (ratmaze_cell){SIDE - 1u - memory->y, memory->x}; }

static uint8_t side_of(char letter) { return (uint8_t)(strchr(letters, letter) - letters); }

static ratmaze_cell beside(ratmaze_cell cell, uint8_t side) {
    return (ratmaze_cell){cell.row + (side == 2) - (side == 0), cell.column + (side == 1) - (side == 3)};
}

static void move_to(ratmaze_cell cell) { memory->x = (uint8_t)cell.column, memory->y = (uint8_t)(SIDE - 1 - cell.row); }

/* The number of a side's bit in each set. The outer walls have none. */
enum { OUTER_WALL = 2 * SIDE * SIDE };

static uint16_t bit_of(ratmaze_cell cell, uint8_t side) {
    const ratmaze_cell next = beside(cell, side), owner = side < 2 ? cell : next;
    if (next.row >= SIDE || next.column >= SIDE) return OUTER_WALL;
    return (uint16_t)(2 * (owner.column * SIDE + SIDE - 1 - owner.row) + side % 2);
}

static bool is_in(uint8_t set, uint16_t bit) { return memory->sides[set][bit / 8] >> bit % 8 & 1; }

/* Puts a side in one set, and takes it out of the others. Returns whether a wall has come or gone. */
static bool record(uint8_t set, uint16_t bit) {
    const bool has_changed = is_in(WALLS, bit) != (set == WALLS);
    const uint8_t mask = (uint8_t)(1 << bit % 8);
    for (uint8_t other = 0; other < 3; other++) memory->sides[other][bit / 8] &= (uint8_t)~mask;
    memory->sides[set][bit / 8] |= mask;
    if (has_changed && set == WALLS) memory->newest[memory->next_newest++ % MOUSE_NEWEST_WALLS] = bit;
    return has_changed;
}

static void tell_map(void) {
    if (work.has_map) ratmaze_map_cell_changed(&state.map, here().row, here().column);
}

void mouse_see(bool left, bool ahead, bool right) {
    const bool is_wall[] = {left, ahead, right};
    bool has_changed = false;
    for (uint8_t i = 0; i < 3; i++) {
        const uint16_t bit = bit_of(here(), (uint8_t)(memory->facing + 3 + i) % 4);
        /* Only a bump can close an opening that it is sure of. */
        if (bit == OUTER_WALL || is_in(SURE, bit)) continue;
        has_changed |= record(is_wall[i] ? WALLS : is_in(SEEN_ONCE, bit) ? SURE : SEEN_ONCE, bit);
    }
    if (has_changed) tell_map();
}

void mouse_moved(int turn, bool has_bumped) {
    memory->facing = (uint8_t)(memory->facing + turn) % 4;
    const uint16_t bit = bit_of(here(), memory->facing);
    if (bit == OUTER_WALL) return;
    if (record(has_bumped ? WALLS : SURE, bit)) tell_map();
    if (!has_bumped) move_to(beside(here(), memory->facing));
}

/* With no way left, a wall must be wrong. It forgets the newest ones first, and the next time all of them. */
static ratmaze_status doubt_walls(void) {
    if (memory->doubts == 2) return RATMAZE_NO_PATH;
    if (memory->doubts++) memset(memory->sides[WALLS], 0, sizeof memory->sides[WALLS]);
    for (uint8_t i = 0; i < MOUSE_NEWEST_WALLS; i++) memory->sides[WALLS][memory->newest[i] / 8] &= (uint8_t) ~(1 << memory->newest[i] % 8);
    work.has_map = work.is_under_way = false;
    return RATMAZE_PAUSED;
}

/* ---- Asking the library ---- */

/* The first two sets give two mazes. Without a flag, a side is open unless it is a wall. With RATMAZE_SEEN_ONLY, it
   is open only if it is sure. */
static ratmaze_maze view(uint32_t flags, const ratmaze_cell *goals, size_t goal_count) {
    return (ratmaze_maze){
        .cells = memory->sides[WALLS], .size = 2 * sizeof memory->sides[WALLS], .rows = SIDE, .columns = SIDE,
        .flags = RATMAZE_PACKED | flags, .offset = SIDE - 1, .row_stride = -1, .column_stride = SIDE,
        .wall_up = NORTH_BIT, .wall_right = EAST_BIT, .start = start, .goals = goals, .goal_count = goal_count,
    };
}

/* These two are not inlined, so that the maze has left the stack before the work begins. */
static __attribute__((noinline)) ratmaze_status aim_at(const ratmaze_cell *goals, size_t goal_count) {
    if (work.has_map) return ratmaze_map_set_goals(&state.map, goals, goal_count);
    const ratmaze_maze maze = view(0, goals, goal_count);
    work.has_map = true;
    return ratmaze_map_start(&state.map, &maze, workspace.map, sizeof workspace.map);
}

static __attribute__((noinline)) ratmaze_status begin_route(uint32_t flags) {
    const ratmaze_maze maze = view(flags, work.goals, work.goal_count);
    work.has_map &= MOUSE_PRICES_DIAGONALS;
    return start_route(&maze);
}

static ratmaze_status order_move(uint8_t side, MouseOrder *order) {
    order->turn = (int8_t)((uint8_t)(side - memory->facing + 1) % 4 - 1);
    return RATMAZE_OK;
}

/* Orders a move towards the nearest goal. Returns RATMAZE_DONE on one. */
static ratmaze_status go_to(const ratmaze_cell *goals, size_t goal_count, MouseOrder *order) {
    char move;
    size_t distance;
    ratmaze_status status = work.is_under_way ? RATMAZE_OK : aim_at(goals, goal_count);
    if (status < 0) return status;
    work.is_under_way = true;
    status = ratmaze_map_advise(&state.map, MAP_STEPS_A_TICK, here().row, here().column, letters[memory->facing], &move, &distance);
    return status == RATMAZE_OK ? order_move(side_of(move), order) : status;
}

/* Works on the fastest route through one view. Returns RATMAZE_PATH once it has it. */
static ratmaze_status price(uint32_t flags, uint32_t *cost) {
    const ratmaze_status status = work.is_under_way ? RATMAZE_OK : begin_route(flags);
    if (status < 0) return status;
    work.is_under_way = true;
    return find_route(&state.route, ROUTE_STEPS_A_TICK, &work.path, &work.length, cost);
}

/* ---- The phases ---- */

/* The targets are the first openings on the hopeful route that it is not sure of. */
static void choose_targets(void) {
    ratmaze_cell cell = start;
    work.target_count = 0;
    for (const char *move = work.path; *move && work.target_count < MOST_TARGETS; move++) {
        const uint8_t side = side_of(*move);
        if (!is_in(SURE, bit_of(cell, side))) work.targets[work.target_count] = cell, work.target_sides[work.target_count++] = side;
        cell = beside(cell, side);
    }
}

/* Orders a move to the nearest target, or through it. Returns RATMAZE_DONE once all are sure, or one is a wall. */
static ratmaze_status inspect(MouseOrder *order) {
    uint8_t count = 0;
    for (uint8_t i = 0; i < work.target_count; i++) {
        const uint16_t bit = bit_of(work.targets[i], work.target_sides[i]);
        if (is_in(WALLS, bit)) return RATMAZE_DONE;
        if (is_in(SURE, bit)) work.is_under_way = false;
        else work.targets[count] = work.targets[i], work.target_sides[count++] = work.target_sides[i];
    }
    work.target_count = count;
    for (uint8_t i = 0; i < count; i++)
        if (work.targets[i].row == here().row && work.targets[i].column == here().column) return order_move(work.target_sides[i], order);
    return count ? go_to(work.targets, count, order) : RATMAZE_DONE;
}

/* The memory is at once as it will be after the run. */
static void begin_run(void) {
    enter(FINISHED);
    work.is_under_way = true, work.heading = letters[memory->facing], work.motion = (ratmaze_motion){0};
    for (const char *move = work.path; *move; move++) move_to(beside(here(), memory->facing = side_of(*move)));
}

ratmaze_status mouse_step(MouseOrder *order) {
    ratmaze_status status;
    uint32_t cost;
    order->is_speed_run = memory->phase == FINISHED;
    switch (memory->phase) {
    case SEARCHING:
        status = go_to(work.goals, work.goal_count, order);
        if (status == RATMAZE_NO_PATH) return doubt_walls();
        if (status != RATMAZE_DONE) return status;
        enter(PRICING_SURE);
        break;
    case PRICING_SURE:
    case PLANNING_RUN:
        if ((status = price(RATMAZE_SEEN_ONLY, &cost)) != RATMAZE_PATH) return status;
        memory->cost = cost;
        if (memory->phase == PLANNING_RUN) begin_run();
        else enter(PRICING_HOPEFUL);
        break;
    case PRICING_HOPEFUL:
        if ((status = price(0, &cost)) != RATMAZE_PATH) return status;
        choose_targets();
        /* The truth lies between the two views, so once they cost the same the sure route is the fastest. */
        enter(cost == memory->cost ? GOING_HOME : INSPECTING);
        break;
    case INSPECTING:
        /* The targets may turn out to be walled in, which is news too. */
        if ((status = inspect(order)) != RATMAZE_DONE && status != RATMAZE_NO_PATH) return status;
        enter(PRICING_SURE);
        break;
    case GOING_HOME:
        if ((status = go_to(&start, 1, order)) != RATMAZE_DONE) return status;
        enter(PLANNING_RUN);
        break;
    default:
        status = work.is_under_way ? ratmaze_next_motion(work.path, work.length, work.heading, &work.motion) : RATMAZE_DONE;
        order->motion = work.motion;
        return status;
    }
    return RATMAZE_PAUSED;
}

void mouse_begin(MouseMemory *saved, const ratmaze_cell *goals, size_t goal_count) {
    memory = saved;
    memset(&work, 0, sizeof work);
    work.goals = goals, work.goal_count = goal_count;
}

void mouse_go_home(void) { enter(GOING_HOME); }
