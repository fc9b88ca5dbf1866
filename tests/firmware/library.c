/* Asks every question of seeded mazes. */
#include "answers.h"

/* All of them do not fit an AVR, so it runs this twice: with 1 for the listings and the routes, and with 2 for the sweeps. */
#ifndef PARTS
#define PARTS 3
#endif

static uint8_t workspace[11 * 1024], cells[32 * 32];
#define WORKSPACE workspace, sizeof workspace
static char path[32], number[RATMAZE_COUNT_BYTES(32, 32)];

static void list(const ratmaze_maze *maze, const ratmaze_rules *rules) {
    for (uint32_t flags = 0; flags <= RATMAZE_SHORTEST_FIRST; flags += RATMAZE_SHORTEST_FIRST) {
        static ratmaze_list listing;
        const char *moves;
        size_t length;
        answered(ratmaze_list_start(&listing, maze, &(ratmaze_list_options){.flags = flags, .rules = rules}, WORKSPACE));
        for (int paths = 0; paths < 5 && answered(ratmaze_list_next(&listing, RATMAZE_UNLIMITED, &moves, &length)) == RATMAZE_PATH; paths++)
            note_text(moves, length, NULL);
    }
}

static void count(const ratmaze_maze *maze, const ratmaze_rules *rules) {
    const ratmaze_count_options options = {.rules = rules};
    static ratmaze_sampler sampler;
    const char *moves;
    size_t length;
    uint64_t residue, random = 7;
    answered(ratmaze_count_modulo(maze, 1000000007, &options, WORKSPACE, &residue)), note((uint32_t)residue);
    answered(ratmaze_count_by_length(maze, &options, WORKSPACE, note_length, NULL));
    answered(ratmaze_longest_path(maze, &options, WORKSPACE, path, sizeof path)), note(strlen(path));
    answered(ratmaze_sampler_start(&sampler, maze, &options, WORKSPACE));
    if (answered(ratmaze_sampler_draw(&sampler, ratmaze_random_from_seed, &random, &moves, &length)) != RATMAZE_PATH) return;
    /* Which path a seed draws may differ, but it must come back from its index. */
    const uint32_t before = hash;
    strcpy(path, moves), hash = 0, note_text(path, 0, NULL);
    const uint32_t drawn = hash;
    answered(ratmaze_path_index(maze, path, &options, WORKSPACE, number, sizeof number));
    answered(ratmaze_nth_path(maze, number, &options, WORKSPACE, path, sizeof path));
    hash = 0, note_text(path, 0, NULL);
    has_failed |= hash != drawn, hash = before;
}

static void guide(const ratmaze_maze *maze) {
    static const uint32_t straights[] = {70000, 120000, 160000};
    static ratmaze_map map;
    static ratmaze_route route;
    const ratmaze_route_options options = {.straights = straights, .straight_count = 3, .turn = 90000, .heading = 'U'};
    const char *moves;
    char move;
    size_t length;
    uint32_t cost;
    answered(ratmaze_route_start(&route, maze, &options, WORKSPACE));
    if (answered(ratmaze_route_find(&route, RATMAZE_UNLIMITED, &moves, &length, &cost)) == RATMAZE_PATH) note_text(moves, cost, NULL), note(cost);
    answered(ratmaze_map_start(&map, maze, WORKSPACE));
    for (int change = 0; change < 4; change++) {
        const size_t row = below((unsigned)maze->rows), column = below((unsigned)maze->columns);
        answered(ratmaze_map_advise(&map, RATMAZE_UNLIMITED, 0, 0, 'R', &move, &length)), note((uint8_t)move), note(length);
        cells[row * maze->columns + column] ^= 1;
        answered(ratmaze_map_cell_changed(&map, row, column));
    }
}

static void ask_all(const ratmaze_maze *maze, const ratmaze_rules *rules) {
    if (PARTS & 1) list(maze, rules);
    answered(ratmaze_count(maze, &(ratmaze_count_options){.rules = rules}, WORKSPACE, number, sizeof number)), note_text(number, 0, NULL);
    if (PARTS & 2) count(maze, rules);
    if (PARTS & 1) guide(maze);
}

static ratmaze_maze open_maze(size_t rows, size_t columns) {
    return (ratmaze_maze){.cells = memset(cells, 1, sizeof cells), .size = sizeof cells, .rows = rows, .columns = columns};
}

int main(void) {
    ratmaze_fill fill;
    ratmaze_maze maze = open_maze(7, 7);
    has_failed |= ratmaze_find_paths_into(cells, 5, path, sizeof path, &fill) != RATMAZE_BUFFER_TOO_SMALL || fill.paths_needed != 8512 ||
                  fill.bytes_needed != (sizeof(size_t) > 2 ? (size_t)RATMAZE_SMALL_MAX_BYTES : SIZE_MAX);
    answered(ratmaze_count(&maze, NULL, WORKSPACE, number, sizeof number));
    board_print(number);
    print_hash("");

    for (int round = 0; round < 30; round++) {
        const size_t rows = 1 + below(4), columns = 1 + below(5);
        const ratmaze_cell visit = {below((unsigned)rows), 0};
        const ratmaze_rules rules = {.visit = &visit, .visit_count = below(2), .flags = RATMAZE_HAS_MAX_MOVES, .max_moves = 9};
        maze = open_maze(rows, columns);
        maze.flags = below(5) ? 0 : RATMAZE_DOWN_RIGHT;
        for (size_t at = 1; at < rows * columns; at++) cells[at] = below(8) > 0;
        ask_all(&maze, round % 2 ? &rules : NULL);
    }
    print_hash("small");

    /* The largest maze of a 16-bit target: a ring round the edge, with a few ways across. */
    maze = open_maze(32, 32);
    for (size_t row = 1; row < 31; row++)
        if (row % 8) memset(&cells[32 * row + 1], 0, 30);
    if (PARTS & 1) list(&maze, NULL);
    answered(ratmaze_count(&maze, NULL, WORKSPACE, number, sizeof number)), note_text(number, 0, NULL);
    if (PARTS & 1) guide(&maze);
    maze = open_maze(32, 32), maze.flags = RATMAZE_DOWN_RIGHT;
    answered(ratmaze_count(&maze, NULL, WORKSPACE, number, sizeof number)), note_text(number, 0, NULL);
    print_hash("large");

    maze = open_maze(1, RATMAZE_MAX_SIDE + 1);
    return has_failed || ratmaze_count(&maze, NULL, WORKSPACE, number, sizeof number) != RATMAZE_BAD_SIZE;
}
