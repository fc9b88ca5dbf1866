/* One kind of state is not taken for another. */
#include "check.h"

static union {
    ratmaze_paths paths;
    ratmaze_list list;
    ratmaze_sampler sampler;
    ratmaze_map map;
    ratmaze_route route;
    ratmaze_diagonal_route smooth;
} state;

enum { KINDS = 6 };

static ratmaze_status start(int kind) {
    static const uint32_t one = 1;
    ratmaze_maze maze = open_maze(3, 3);
    switch (kind) {
    case 0: return ratmaze_paths_start(&state.paths, open_cells(), 3);
    case 1: return ratmaze_list_start(&state.list, &maze, NULL, WORKSPACE);
    case 2: return ratmaze_sampler_start(&state.sampler, &maze, NULL, WORKSPACE);
    case 3: return ratmaze_map_start(&state.map, &maze, WORKSPACE);
    case 4: return ratmaze_diagonal_start(&state.smooth, &maze, NULL, &(ratmaze_diagonals){.diagonals = &one, .diagonal_count = 1}, WORKSPACE);
    default: return ratmaze_route_start(&state.route, &maze, NULL, WORKSPACE);
    }
}

static ratmaze_status use(int kind) {
    const char *path;
    char move;
    size_t length;
    uint32_t cost;
    uint64_t seed = 1;
    switch (kind) {
    case 0: return ratmaze_paths_next(&state.paths, &path, &length);
    case 1: return ratmaze_list_next(&state.list, RATMAZE_UNLIMITED, &path, &length);
    case 2: return ratmaze_sampler_draw(&state.sampler, ratmaze_random_from_seed, &seed, &path, &length);
    case 3: return ratmaze_map_advise(&state.map, RATMAZE_UNLIMITED, 0, 0, 0, &move, &length);
    case 4: return ratmaze_diagonal_find(&state.smooth, RATMAZE_UNLIMITED, &path, &length, &cost);
    default: return ratmaze_route_find(&state.route, RATMAZE_UNLIMITED, &path, &length, &cost);
    }
}

static void each_call_takes_only_its_own_kind(void) {
    for (int kind = 0; kind < KINDS; kind++) {
        CHECK(start(kind) == RATMAZE_OK);
        for (int other = 0; other < KINDS; other++) CHECK(other == kind || use(other) == RATMAZE_NOT_STARTED);
        CHECK(use(kind) == (kind == 3 ? RATMAZE_OK : RATMAZE_PATH));
    }
}

MAIN("kinds", each_call_takes_only_its_own_kind)
