/* Runs the example's brain on each maze of mazes.h, and counts the instructions of its calls.

   The linker sends those calls here. Each finished job prints a line: its name, its instructions,
   and those of the baseline for the same walls at each level of optimisation. */
#include <string.h>

#include "world.h"

typedef struct {
    uint8_t walls[SIDE][SIDE];
    ratmaze_cell goals[16];
    size_t goal_count;
} Contest;

#include "mazes.h"

/* The micro:bit's TIMER0. */
#define TIMER(offset) (*(volatile uint32_t *)(0x40008000 + (offset)))
enum { START = 0, CAPTURE = 0x40, BIT_MODE = 0x508, PRESCALER = 0x510, CAPTURED = 0x540 };

static inline __attribute__((always_inline)) uint32_t now(void) { return TIMER(CAPTURE) = 1, TIMER(CAPTURED); }

/* A tick is 62.5 ns, and an instruction 64. */
static uint32_t instructions(uint32_t ticks) { return ticks - ticks * 3 / 128; }

static void print_number(uint32_t number) {
    char digits[12] = "", *first = digits + 11;
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    *--first = ' ';
    board_print(first);
}

static bool is_single_stepping, is_racing;
static ratmaze_maze map_maze, route_maze;
static const ratmaze_route_options *costs;
static const char *job;
/* The longest calls: in the brain's own ticks, and with a budget of one step. */
static uint32_t spent, longest_map[2], longest_route[2], longest_other[2];

#ifdef HAS_BASELINE
enum { CELLS = SIDE * SIDE, GOAL = 16, MOST_GOALS = 16 };
typedef void Flood(const uint8_t *map, const uint8_t *goals, int goal_count, uint8_t *distance);
typedef uint16_t Fastest(const uint8_t *map, const uint16_t *straight, uint16_t turn);
Flood flood_Os, flood_O2, flood_O3;
Fastest fastest_Os, fastest_O2, fastest_O3;

static uint8_t map[CELLS], goals[MOST_GOALS];

static size_t number_of(ratmaze_cell cell) { return cell.column * SIDE + SIDE - 1 - cell.row; }

/* The brain has recorded each wall on both sides, but not the outer ones that it has not seen. */
static void translate(const ratmaze_maze *maze) {
    for (size_t at = 0; at < CELLS; at++) {
        const uint8_t byte = maze->cells[at], x = (uint8_t)(at / SIDE), y = at % SIDE;
        map[at] = (uint8_t)((byte & maze->wall_up || y == SIDE - 1) | (byte & maze->wall_right || x == SIDE - 1) << 1 |
                            (byte & maze->wall_down || y == 0) << 2 | (byte & maze->wall_left || x == 0) << 3);
    }
    for (size_t i = 0; i < maze->goal_count; i++) map[goals[i] = (uint8_t)number_of(maze->goals[i])] |= GOAL;
}

static void beside_floods(ratmaze_cell from, size_t distance) {
    static Flood *const floods[] = {flood_Os, flood_O2, flood_O3};
    uint8_t distances[CELLS];
    translate(&map_maze);
    for (size_t level = 0; level < 3; level++) {
        uint32_t began = now();
        floods[level](map, goals, (int)map_maze.goal_count, distances);
        print_number(instructions(now() - began));
    }
    if (distance && distance != distances[number_of(from)]) board_print("\nwrong");
}

static void beside_searches(void) {
    static Fastest *const searches[] = {fastest_Os, fastest_O2, fastest_O3};
    uint16_t straight[SIDE] = {0};
    for (size_t moves = 1; moves < SIDE; moves++)
        straight[moves] = (uint16_t)(moves <= costs->straight_count ? costs->straights[moves - 1] : 2u * straight[moves - 1] - straight[moves - 2]);
    translate(&route_maze);
    for (size_t level = 0; level < 3; level++) {
        uint32_t began = now();
        searches[level](map, straight, (uint16_t)costs->turn);
        print_number(instructions(now() - began));
    }
}
#else
static void beside_floods(ratmaze_cell from, size_t distance) { (void)from, (void)distance; }
static void beside_searches(void) {}
#endif

/* Tells whether it has begun a line for the job. */
static bool finish_job(void) {
    const bool is_reported = job && !is_single_stepping;
    if (is_reported) board_print("\n"), board_print(job), print_number(instructions(spent));
    job = NULL, spent = 0;
    return is_reported;
}

#define METER(most, call)                 \
    const uint32_t began = now();         \
    const ratmaze_status status = call;   \
    const uint32_t ticks = now() - began; \
    spent += ticks;                       \
    if (ticks > most[is_single_stepping]) most[is_single_stepping] = ticks

#define WRAP(name, ...) \
    ratmaze_status __real_ratmaze_##name(__VA_ARGS__); \
    ratmaze_status __wrap_ratmaze_##name(__VA_ARGS__)

WRAP(map_start, ratmaze_map *map, const ratmaze_maze *maze, void *workspace, size_t size) {
    METER(longest_other, __real_ratmaze_map_start(map, maze, workspace, size));
    map_maze = *maze, job = "first";
    return status;
}

WRAP(map_set_goals, ratmaze_map *map, const ratmaze_cell *goals, size_t goal_count) {
    METER(longest_other, __real_ratmaze_map_set_goals(map, goals, goal_count));
    map_maze.goals = goals, map_maze.goal_count = goal_count;
    if (!job) job = "goals";
    return status;
}

WRAP(map_cell_changed, ratmaze_map *map, size_t row, size_t column) {
    METER(longest_other, __real_ratmaze_map_cell_changed(map, row, column));
    if (!job) job = "replan";
    return status;
}

WRAP(map_advise, ratmaze_map *map, uint32_t budget, size_t row, size_t column, char heading, char *move, size_t *distance) {
    if (is_single_stepping) budget = 1;
    METER(longest_map, __real_ratmaze_map_advise(map, budget, row, column, heading, move, distance));
    if (status != RATMAZE_PAUSED && finish_job()) beside_floods((ratmaze_cell){row, column}, *distance);
    return status;
}

WRAP(route_start, ratmaze_route *route, const ratmaze_maze *maze, const ratmaze_route_options *options, void *workspace, size_t size) {
    METER(longest_other, __real_ratmaze_route_start(route, maze, options, workspace, size));
    route_maze = *maze, costs = options, job = maze->wall_up == 1 ? "hopeful" : "sure";
    return status;
}

WRAP(route_find, ratmaze_route *route, uint32_t budget, const char **path, size_t *length, uint32_t *cost) {
    if (is_single_stepping) budget = 1;
    METER(longest_route, __real_ratmaze_route_find(route, budget, path, length, cost));
    if (status != RATMAZE_PAUSED && finish_job()) beside_searches();
    return status;
}

void world_watch(char move) {
    if (is_single_stepping) return;
    board_print(is_racing ? (char[]){move, 0} : move ? "" : "\nrun ");
    is_racing |= !move;
}

int main(void) {
    TIMER(BIT_MODE) = 3, TIMER(PRESCALER) = 0, TIMER(START) = 1;
    for (size_t round = 0; round < 2 * sizeof contests / sizeof *contests; round++) {
        const Contest *contest = &contests[round / 2];
        uint32_t cost = 0;
        is_single_stepping = round % 2, is_racing = false;
        world_begin(&contest->walls);
        mouse_begin();
        ratmaze_status status = mouse_race(contest->goals, contest->goal_count, &cost);
        if (status < 0 || !world_is_unhurt()) return 1;
        if (!is_single_stepping) board_print("\ncost"), print_number(cost);
    }
    for (int round = 0; round < 2; round++) {
        board_print(round ? "\nstep" : "\ntick");
        print_number(instructions(longest_map[round]));
        print_number(instructions(longest_route[round]));
        print_number(instructions(longest_other[round]));
    }
    board_print("\nram");
    print_number(sizeof(ratmaze_map) + RATMAZE_MAP_WORKSPACE(SIDE, SIDE));
    print_number(sizeof(ratmaze_route) + RATMAZE_ROUTE_WORKSPACE(SIDE, SIDE));
    board_print("\n");
    return 0;
}
