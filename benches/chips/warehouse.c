/* A route across a 16x25 warehouse, with turns. WITH_COSTS adds costs of cells, and makes the aisles one-way. */
#include <ratmaze.h>

#include "meter.h"

enum { ROWS = 16, COLUMNS = 25 };

#if WITH_COSTS
#define CELL(cost) cost
#else
#define CELL(cost) 1
#endif
/* A row with shelves between the aisles, and a row of floor. */
#define AISLES(a, b, c) CELL(a), 0, 0, CELL(b), 0, 0, CELL(c), 0, 0
#define SHELVES(a, b, c, d) AISLES(a, b, c), AISLES(d, a, b), CELL(c), 0, 0, CELL(d), 0, 0, CELL(b)
#define FIVE(a, b, c, d, e) CELL(a), CELL(b), CELL(c), CELL(d), CELL(e)
#define FLOOR(a, b, c, d, e) FIVE(a, b, c, d, e), FIVE(c, e, a, d, b), FIVE(d, a, e, b, c), FIVE(b, d, c, e, a), FIVE(e, c, b, a, d)

static const uint8_t cells[ROWS * COLUMNS] = {
    FLOOR(1, 4, 2, 9, 3),   FLOOR(5, 1, 7, 2, 2),   SHELVES(3, 8, 1, 6), SHELVES(2, 2, 9, 4),
    SHELVES(7, 1, 5, 3),    SHELVES(4, 6, 2, 8),    SHELVES(1, 9, 3, 5), FLOOR(6, 2, 8, 1, 4),
    FLOOR(3, 9, 1, 5, 7),   SHELVES(8, 3, 6, 2),    SHELVES(5, 7, 4, 1), SHELVES(9, 1, 2, 7),
    SHELVES(2, 5, 8, 3),    SHELVES(6, 4, 1, 9),    FLOOR(2, 7, 4, 3, 8), FLOOR(9, 1, 6, 5, 2),
};
static const ratmaze_route_options options = {.turn = 4, .heading = 'R'};

/* The aisles lead down and up by turns, in both blocks of shelves. */
#define AISLE(column, way) {{4, column}, way}, {{11, column}, way}
#define TWO_AISLES(column) AISLE(column, 'D'), AISLE(column + 3, 'U')

uint32_t run_job(void) {
    static ratmaze_route route;
    const char *path;
    size_t length;
    uint32_t cost;
#if WITH_COSTS
    static const ratmaze_maze maze = {.cells = cells, .size = sizeof cells, .rows = ROWS, .columns = COLUMNS, .flags = RATMAZE_COSTS_8};
    static const ratmaze_passage aisles[] = {TWO_AISLES(0), TWO_AISLES(6), TWO_AISLES(12), TWO_AISLES(18), AISLE(24, 'D')};
    static uint8_t workspace[RATMAZE_COST_ROUTE_WORKSPACE(ROWS, COLUMNS)];
    ratmaze_route_start_with_costs(&route, &maze, &options, aisles, sizeof aisles / sizeof *aisles, workspace, sizeof workspace);
#else
    static const ratmaze_maze maze = {.cells = cells, .size = sizeof cells, .rows = ROWS, .columns = COLUMNS};
    static uint8_t workspace[RATMAZE_ROUTE_WORKSPACE(ROWS, COLUMNS)];
    ratmaze_route_start(&route, &maze, &options, workspace, sizeof workspace);
#endif
    ratmaze_route_find(&route, RATMAZE_UNLIMITED, &path, &length, &cost);
    return cost;
}
