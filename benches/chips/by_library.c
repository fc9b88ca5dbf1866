/* The job of jobs.h, done by the library. */
#include <ratmaze.h>

#include "meter.h"

typedef enum { LIST, TOURS, COUNT, GRID, SMALL, ZIP } Kind;
typedef struct {
    const char *name;
    Kind kind;
    size_t side, start, goal;
    uint32_t limit;
    const uint8_t *cells;
} Job;

/* It has one job, and the bytes of its WORKSPACE. */
#include "jobs.h"

static uint32_t paths;
static volatile char glanced;

static int32_t take(const char *path, size_t length, void *context) {
    (void)context;
    glanced = path[length / 2];
    return ++paths == jobs->limit;
}

uint32_t run_job(void) {
    static uint8_t workspace[WORKSPACE];
    static ratmaze_list list;
    const size_t side = jobs->side;
    const ratmaze_cell goal = {jobs->goal / side, jobs->goal % side};
    const ratmaze_maze maze = {.cells = jobs->cells, .size = side * side, .rows = side, .columns = side,
                               .start = {jobs->start / side, jobs->start % side}, .goals = &goal, .goal_count = 1};
    const ratmaze_rules every_cell = {.flags = RATMAZE_EVERY_CELL};
    const ratmaze_list_options options = {.rules = jobs->kind == TOURS || jobs->kind == ZIP ? &every_cell : NULL};
    uint64_t count = 0;
    switch (jobs->kind) {
    case SMALL:
        ratmaze_find_paths(jobs->cells, side, take, NULL);
        return paths;
    case GRID:
        ratmaze_grid_paths(jobs->cells, side, side, workspace, sizeof workspace, take, NULL);
        return paths;
    case COUNT:
        ratmaze_count_u64(&maze, NULL, workspace, sizeof workspace, &count);
        return (uint32_t)count;
    case ZIP: {
        static const ratmaze_via clues[] = {{.cell = {5, 2}}, {.cell = {4, 0}}, {.cell = {4, 2}}, {.cell = {0, 5}}, {.cell = {2, 1}}, {.cell = {6, 4}}};
        ratmaze_list_start_puzzle(&list, &maze, &options, &(ratmaze_puzzle){.via = clues, .via_count = 6}, workspace, sizeof workspace);
        ratmaze_list_each(&list, RATMAZE_UNLIMITED, take, NULL);
        return paths;
    }
    default:
        ratmaze_list_start(&list, &maze, &options, workspace, sizeof workspace);
        ratmaze_list_each(&list, RATMAZE_UNLIMITED, take, NULL);
        return paths;
    }
}
