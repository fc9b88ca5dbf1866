#include "mouse.h"

#include <string.h>

enum { STEPS_A_TICK = 25, MOST_TARGETS = 8 };

/* walls[x][y] from the bottom left. Each side has two bits, for north, east, south and west. */
enum { WALL = 1, UNSEEN = 2, ALL_UNSEEN = 0xAA };
static uint8_t walls[SIDE][SIDE];

static const char letters[] = "URDL";
static const ratmaze_cell start = {SIDE - 1, 0};
static ratmaze_cell here;
/* Sides count clockwise from north, as `letters` does. */
static unsigned facing;

/* In milliseconds: a robot that speeds up along a straight. */
static const uint32_t straights[] = {0, 166, 282, 376, 458, 531, 598, 660, 720};
static const ratmaze_route_options speed_run = {
    .straights = straights, .straight_count = sizeof straights / sizeof *straights, .turn = 332, .heading = 'U',
};

static ratmaze_map map;
static uint8_t map_workspace[RATMAZE_MAP_WORKSPACE(SIDE, SIDE)];
static ratmaze_route route;
static uint8_t route_workspace[RATMAZE_ROUTE_WORKSPACE(SIDE, SIDE)];

/* The same bytes give two mazes. Masks of 1, 4, 16 and 64 hope that an unseen side is open, and
   masks of 3, 12, 48 and 192 are sure of every passage. */
enum { HOPEFUL = WALL, SURE = WALL | UNSEEN };

static ratmaze_maze view(uint8_t blocked, const ratmaze_cell *goals, size_t goal_count) {
    return (ratmaze_maze){
        .cells = &walls[0][0], .size = sizeof walls, .rows = SIDE, .columns = SIDE,
        .offset = SIDE - 1, .row_stride = -1, .column_stride = SIDE,
        .wall_down = blocked << 4, .wall_left = blocked << 6, .wall_right = blocked << 2, .wall_up = blocked,
        .start = start, .goals = goals, .goal_count = goal_count,
    };
}

static unsigned side_of(char letter) { return (unsigned)(strchr(letters, letter) - letters); }

static uint8_t *byte_of(ratmaze_cell cell) { return &walls[cell.column][SIDE - 1 - cell.row]; }

static bool is_unseen(ratmaze_cell cell, unsigned side) { return *byte_of(cell) >> 2 * side & UNSEEN; }

static ratmaze_cell beside(ratmaze_cell cell, unsigned side) {
    return (ratmaze_cell){cell.row + (side == 2) - (side == 0), cell.column + (side == 1) - (side == 3)};
}

static void record(ratmaze_cell cell, unsigned side, bool is_wall) {
    if (cell.row < SIDE && cell.column < SIDE)
        *byte_of(cell) = (uint8_t)((*byte_of(cell) & ~(SURE << 2 * side)) | is_wall << 2 * side);
}

/* Records the sides to the left, ahead and to the right. Tells whether a wall is new. */
static bool look_around(void) {
    bool found = false;
    for (int turn = -1; turn <= 1; turn++) {
        unsigned side = (facing + (unsigned)turn) % 4;
        if (!is_unseen(here, side)) continue;
        bool is_wall = robot_sees_wall(turn);
        record(here, side, is_wall);
        record(beside(here, side), side ^ 2, is_wall);
        found |= is_wall;
    }
    return found;
}

static void drive(unsigned side, size_t moves) {
    robot_drive((int)((side - facing + 1) % 4) - 1, moves);
    for (facing = side; moves > 0; moves--) here = beside(here, side);
}

ratmaze_status mouse_begin(void) {
    const ratmaze_maze maze = view(HOPEFUL, NULL, 0);
    memset(walls, ALL_UNSEEN, sizeof walls);
    here = start;
    facing = 0;
    return ratmaze_map_start(&map, &maze, map_workspace, sizeof map_workspace);
}

ratmaze_status mouse_go_to(const ratmaze_cell *goals, size_t goal_count) {
    ratmaze_status status = ratmaze_map_set_goals(&map, goals, goal_count);
    while (status >= 0) {
        char move;
        size_t distance;
        if (look_around()) status = ratmaze_map_cell_changed(&map, here.row, here.column);
        if (status < 0) break;
        while ((status = ratmaze_map_advise(&map, STEPS_A_TICK, here.row, here.column, letters[facing], &move, &distance)) == RATMAZE_PAUSED)
            robot_tick();
        if (status != RATMAZE_OK) break;
        drive(side_of(move), 1);
    }
    return status;
}

typedef struct {
    const char *path;
    size_t length;
    uint32_t cost;
} Plan;

static ratmaze_status make_plan(ratmaze_maze maze, Plan *plan) {
    ratmaze_status status = ratmaze_route_start(&route, &maze, &speed_run, route_workspace, sizeof route_workspace);
    if (status < 0) return status;
    while ((status = ratmaze_route_find(&route, STEPS_A_TICK, &plan->path, &plan->length, &plan->cost)) == RATMAZE_PAUSED)
        robot_tick();
    return status;
}

/* Goes to look at one of the unseen sides that a path crosses. */
static ratmaze_status inspect(const char *path) {
    ratmaze_cell targets[MOST_TARGETS];
    size_t count = 0;
    for (ratmaze_cell cell = start; *path && count < MOST_TARGETS; cell = beside(cell, side_of(*path++)))
        if (is_unseen(cell, side_of(*path))) targets[count++] = cell;
    return mouse_go_to(targets, count);
}

ratmaze_status mouse_race(const ratmaze_cell *goals, size_t goal_count, uint32_t *cost) {
    Plan sure, hopeful;
    ratmaze_status status = mouse_go_to(goals, goal_count);
    if (status != RATMAZE_DONE) return status;

    /* The truth lies between the two views, so once they cost the same the sure route is the fastest. */
    for (;;) {
        if ((status = make_plan(view(SURE, goals, goal_count), &sure)) != RATMAZE_PATH) return status;
        if ((status = make_plan(view(HOPEFUL, goals, goal_count), &hopeful)) != RATMAZE_PATH) return status;
        if (hopeful.cost == sure.cost) break;
        /* The targets may turn out to be walled in, which is news too. */
        if ((status = inspect(hopeful.path)) < 0) return status;
    }

    if ((status = mouse_go_to(&start, 1)) != RATMAZE_DONE) return status;
    if ((status = make_plan(view(SURE, goals, goal_count), &sure)) != RATMAZE_PATH) return status;
    *cost = sure.cost;

    ratmaze_straight straight;
    drive(side_of(speed_run.heading), 0);
    for (const char *path = sure.path; (status = ratmaze_first_straight(path, letters[facing], &straight)) == RATMAZE_OK; path += straight.moves)
        drive(side_of(straight.direction), straight.moves);
    return status;
}
