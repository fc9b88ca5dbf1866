/* Costs on cells, and the shortest paths. Each call gets exactly the workspace that its macro names. */
#include "check.h"

static const uint8_t NARROW[] = {1, 3, 1, 1, 5, 1, 4, 2, 1};
static const uint16_t WIDE[] = {1000, 3000, 1000, 1000, 5000, 1000, 4000, 2000, 1000};
static const ratmaze_maze TERRAIN = {.cells = NARROW, .size = sizeof NARROW, .rows = 3, .columns = 3, .flags = RATMAZE_COSTS_8};
static const ratmaze_passage ONLY_LEFT = {{0, 1}, 'L'};

static void *exactly(size_t size) { return (char *)unset_workspace() + SIZE - size; }

static int routes(const ratmaze_maze *maze, const ratmaze_route_options *options, size_t one_way_count, const char *wanted, uint32_t wanted_cost) {
    const size_t sizes[] = {RATMAZE_COST_ROUTE_WORKSPACE(3, 3), RATMAZE_QUICK_ROUTE_WORKSPACE(3, 3)};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        ratmaze_route route;
        ratmaze_status status;
        const char *path;
        size_t length;
        uint32_t cost;
        CHECK(ratmaze_route_start_with_costs(&route, maze, options, &ONLY_LEFT, one_way_count, exactly(sizes[i]), sizes[i]) == RATMAZE_OK);
        while ((status = ratmaze_route_find(&route, 1, &path, &length, &cost)) == RATMAZE_PAUSED) {}
        if (status != RATMAZE_PATH || strcmp(path, wanted) || cost != wanted_cost) return 0;
    }
    return 1;
}

static void the_cheapest_route(void) {
    const ratmaze_maze wide = {.cells = (const uint8_t *)WIDE, .size = sizeof WIDE, .rows = 3, .columns = 3, .flags = RATMAZE_COSTS_16};
    CHECK(routes(&TERRAIN, NULL, 0, "RRDD", 6) && routes(&TERRAIN, NULL, 1, "DDRR", 8) && routes(&wide, NULL, 0, "RRDD", 6000));
    CHECK(routes(&TERRAIN, &(ratmaze_route_options){.heading = 'D', .turn = 10}, 0, "DDRR", 18));
}

static void a_map_is_repaired(void) {
    static ratmaze_cost_map map;
    uint8_t cells[sizeof NARROW];
    ratmaze_maze maze = TERRAIN;
    const size_t size = RATMAZE_COST_MAP_WORKSPACE(3, 3);
    char move;
    size_t cost;
    maze.cells = memcpy(cells, NARROW, sizeof cells);
    CHECK(ratmaze_cost_map_start(&map, &maze, NULL, 0, exactly(size), size) == RATMAZE_OK);
    CHECK(ratmaze_cost_map_advise(&map, RATMAZE_UNLIMITED, 0, 0, 0, &move, &cost) == RATMAZE_OK && move == 'R' && cost == 6);
    cells[2] = 200;
    CHECK(ratmaze_cost_map_cell_changed(&map, 0, 2) == RATMAZE_OK && ratmaze_cost_map_cell_changed(&map, 3, 0) == RATMAZE_CELL_OUTSIDE);
    CHECK(ratmaze_cost_map_advise(&map, RATMAZE_UNLIMITED, 0, 0, 0, &move, &cost) == RATMAZE_OK && move == 'D' && cost == 8);
    CHECK(ratmaze_cost_map_start(&map, &maze, NULL, 0, exactly(size), size / 2) == RATMAZE_WORKSPACE_TOO_SMALL);
    CHECK(ratmaze_cost_map_cell_changed(&map, 0, 0) == RATMAZE_NOT_STARTED);
}

static void the_cheapest_paths_come_first(void) {
    static ratmaze_list list;
    const ratmaze_list_options options = {.flags = RATMAZE_SHORTEST_FIRST};
    const size_t size = RATMAZE_COST_LIST_WORKSPACE(3, 3, 0);
    const char *path;
    size_t length, paths = 0;
    uint64_t cost, last = 6;
    CHECK(ratmaze_list_start_shortest(&list, &TERRAIN, &options, NULL, exactly(size), size) == RATMAZE_OK);
    for (; ratmaze_list_next(&list, RATMAZE_UNLIMITED, &path, &length) == RATMAZE_PATH; paths++, last = cost) {
        CHECK(ratmaze_path_cost(&TERRAIN, path, &cost) == RATMAZE_OK && cost >= last);
    }
    CHECK(paths == 12);
}

static void the_shortest_paths_are_counted(void) {
    const ratmaze_maze room = open_maze(20, 20);
    ratmaze_count_options options = {0};
    uint64_t paths;
    CHECK(ratmaze_count_use_shortest(&options, NULL) == RATMAZE_OK);
    CHECK(ratmaze_count_u64(&room, &options, WORKSPACE, &paths) == RATMAZE_OK && paths == 35345263800);
    CHECK(ratmaze_count_u64(&TERRAIN, &options, WORKSPACE, &paths) == RATMAZE_OK && paths == 1);
    CHECK(ratmaze_count_use_shortest(&options, &(ratmaze_puzzle){.one_way = &ONLY_LEFT, .one_way_count = 1}) == RATMAZE_OK);
    CHECK(ratmaze_count_u64(&TERRAIN, &options, WORKSPACE, &paths) == RATMAZE_OK && paths == 2);
}

static void one_cheapest_path_is_found(void) {
    const size_t size = RATMAZE_COST_LIST_WORKSPACE(3, 3, 0);
    ratmaze_count_options options = {0};
    char path[RATMAZE_PATH_BYTES(3, 3)];
    CHECK(ratmaze_count_use_shortest(&options, NULL) == RATMAZE_OK);
    CHECK(ratmaze_any_path(&TERRAIN, 7, &options, exactly(size), size, path, sizeof path) == RATMAZE_OK && !strcmp(path, "RRDD"));
}

static void a_call_that_would_ignore_costs_refuses_them(void) {
    static ratmaze_route route;
    static ratmaze_map map;
    static ratmaze_list list;
    uint64_t number;
    CHECK(ratmaze_route_start(&route, &TERRAIN, NULL, WORKSPACE) == RATMAZE_HAS_COSTS);
    CHECK(ratmaze_map_start(&map, &TERRAIN, WORKSPACE) == RATMAZE_HAS_COSTS);
    CHECK(ratmaze_list_start(&list, &TERRAIN, &(ratmaze_list_options){.flags = RATMAZE_SHORTEST_FIRST}, WORKSPACE) == RATMAZE_HAS_COSTS);
    CHECK(ratmaze_count_u64(&TERRAIN, NULL, WORKSPACE, &number) == RATMAZE_OK && number == 12);
    CHECK(ratmaze_path_cost(&TERRAIN, "U", &number) == RATMAZE_NOT_A_PATH && number == 0);
}

MAIN("costs", the_cheapest_route, a_map_is_repaired, the_cheapest_paths_come_first, the_shortest_paths_are_counted,
     one_cheapest_path_is_found, a_call_that_would_ignore_costs_refuses_them)
