/* Runs the function that USE names, checks its answers, and prints the stack that it touched. */
#include <ratmaze.h>

#include "board.h"
#include "mouse_maze.h"

/* The caller's data. Every program has all of it, so it drops out of the differences. */
static const uint8_t ones[25] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
static const ratmaze_cell corners[] = {{0, 0}, {4, 4}};
static const ratmaze_maze open_5x5[] = {
    {.cells = ones, .size = 25, .rows = 5, .columns = 5},
    {.cells = ones, .size = 25, .rows = 5, .columns = 5, .flags = RATMAZE_DOWN_RIGHT},
    {.cells = ones, .size = 25, .rows = 5, .columns = 5, .start = {2, 2}, .goals = corners, .goal_count = 2},
};
static const uint32_t straights[] = {100, 170, 228};
static const ratmaze_route_options speed_run = {.straights = straights, .straight_count = 3, .turn = 170, .heading = 'U'};
static const ratmaze_diagonals smooth_turns = {.diagonals = straights, .diagonal_count = 2, .turn_45 = 90, .turn_90 = 150, .turn_135 = 190, .turn_180 = 260, .v90 = 140};
static const ratmaze_rules rules = {.min_moves = 10, .visit = &corners[1], .visit_count = 1};
static const ratmaze_rules by_the_start = {.visit = &mouse_maze.start, .visit_count = 1};
static const ratmaze_maze open_4x4 = {.cells = ones, .size = 16, .rows = 4, .columns = 4};
static struct {
    ratmaze_paths paths;
    ratmaze_list list;
    ratmaze_list_options options;
    ratmaze_count_options counting;
    ratmaze_sampler sampler;
    ratmaze_map map;
    ratmaze_route route;
    ratmaze_cost_map cost_map;
    ratmaze_diagonal_route smooth;
    ratmaze_motion motion;
    uint32_t cost;
    ratmaze_fill fill;
    const char *path;
    size_t length, found;
    uint64_t count, seed;
    char out[256], index[RATMAZE_COUNT_BYTES(16, 16)];
    uint8_t workspace[10 * 1024];
} my;
#define WORKSPACE my.workspace, sizeof my.workspace

static int32_t tally(const char *path, size_t length, void *context) {
    (void)path, (void)length, (void)context;
    return my.found++, 0;
}

static int32_t carry_on(size_t done, size_t total, void *context) { return (void)context, done > total; }

/* Each returns whether the answers were right. */

int use_empty(void) { return 1; }

int use_small_callback(void) { return ratmaze_find_paths(ones, 5, tally, NULL) == RATMAZE_OK && my.found == 8512; }

int use_small_all(void) {
    return use_small_callback() &&
           ratmaze_find_paths_into(ones, 5, my.out, sizeof my.out, &my.fill) == RATMAZE_BUFFER_TOO_SMALL &&
           my.fill.paths_needed == 8512 && ratmaze_paths_start(&my.paths, ones, 5) == RATMAZE_OK &&
           ratmaze_paths_next(&my.paths, &my.path, &my.length) == RATMAZE_PATH;
}

int use_grid(void) { return ratmaze_grid_paths(ones, 5, 5, WORKSPACE, tally, NULL) == RATMAZE_OK && my.found == 8512; }

int use_list(void) {
    for (int round = 0; round < 8; round++) {
        my.options.rules = round & 4 ? &by_the_start : NULL;
        my.options.flags = round & 1 ? RATMAZE_SHORTEST_FIRST : 0;
        my.options.first_path = round & 2 ? my.out : NULL;
        if (ratmaze_list_workspace_size(16, 16, &my.options, &my.length) != RATMAZE_OK ||
            ratmaze_list_start(&my.list, &mouse_maze, &my.options, my.workspace, my.length) != RATMAZE_OK ||
            ratmaze_list_next(&my.list, RATMAZE_UNLIMITED, &my.path, &my.length) != RATMAZE_PATH ||
            ratmaze_list_each(&my.list, 9000, tally, NULL) != RATMAZE_PAUSED ||
            ratmaze_list_into(&my.list, RATMAZE_UNLIMITED, my.out, sizeof my.out, &my.fill) != RATMAZE_BUFFER_FULL)
            return 0;
    }
    return 1;
}

/* The searches that a listing in the least workspace and with no tour does not get to. */
int use_list_spare(void) {
    static const ratmaze_rules every_cell = {.flags = RATMAZE_EVERY_CELL};
    for (int round = 0; round < 2; round++) {
        my.options.rules = round ? &every_cell : NULL;
        if (ratmaze_list_start(&my.list, open_5x5, &my.options, WORKSPACE) != RATMAZE_OK ||
            ratmaze_list_into(&my.list, RATMAZE_UNLIMITED, my.out, sizeof my.out, &my.fill) != RATMAZE_BUFFER_FULL ||
            ratmaze_list_each(&my.list, RATMAZE_UNLIMITED, tally, NULL) != RATMAZE_DONE)
            return 0;
        my.found += my.fill.paths;
    }
    return my.found == 8512 + 104;
}

int use_count(void) {
    my.counting.on_progress = carry_on;
    for (int round = 0; round < 4; round++) {
        const ratmaze_maze *maze = &open_5x5[round == 3 ? 0 : round];
        my.counting.rules = round == 3 ? &rules : NULL;
        if (ratmaze_count(maze, &my.counting, WORKSPACE, my.index, sizeof my.index) != RATMAZE_OK ||
            ratmaze_count_u64(maze, &my.counting, WORKSPACE, &my.count) != RATMAZE_OK ||
            (round < 2 && my.count != (round ? 70 : 8512)) ||
            ratmaze_nth_path(maze, "7", &my.counting, WORKSPACE, my.out, sizeof my.out) != RATMAZE_OK ||
            ratmaze_path_index(maze, my.out, &my.counting, WORKSPACE, my.index, sizeof my.index) != RATMAZE_OK ||
            my.index[0] != '7' || my.index[1])
            return 0;
    }
    return 1;
}

static int32_t add_moves(size_t moves, const char *count, void *context) { return (void)count, (void)context, my.found += moves, 0; }

int use_lengths(void) {
    return ratmaze_count_by_length(&open_4x4, NULL, WORKSPACE, add_moves, NULL) == RATMAZE_OK && my.found == 6 + 8 + 10 + 12 + 14;
}

int use_longest(void) { return ratmaze_longest_path(open_5x5, NULL, WORKSPACE, my.out, sizeof my.out) == RATMAZE_OK && my.out[23] && !my.out[24]; }

int use_sample(void) {
    return ratmaze_sampler_start(&my.sampler, &open_4x4, NULL, WORKSPACE) == RATMAZE_OK &&
           ratmaze_sampler_draw(&my.sampler, ratmaze_random_from_seed, &my.seed, &my.path, &my.length) == RATMAZE_PATH && my.length >= 6;
}

static int32_t add_cell(size_t row, size_t column, const char *count, void *context) { return (void)context, my.found += row + column == 0 && count[2] == '4', 0; }

int use_heat(void) { return ratmaze_heat(&open_4x4, NULL, WORKSPACE, add_cell, NULL) == RATMAZE_OK && my.found == 1; }

int use_find(void) {
    static const ratmaze_rules every_cell = {.flags = RATMAZE_EVERY_CELL};
    for (int round = 0; round < 2; round++) {
        my.counting.rules = round ? &every_cell : NULL;
        if (ratmaze_any_path(open_5x5, 1, &my.counting, WORKSPACE, my.out, sizeof my.out) != RATMAZE_OK) return 0;
    }
    return my.out[23] && !my.out[24];
}

static const ratmaze_via key_then_door[] = {{{3, 0}, 0, 0}, {{0, 3}, 0, 0}};
static const ratmaze_puzzle in_order = {.via = key_then_door, .via_count = 2};

int use_list_puzzle(void) {
    return ratmaze_list_start_puzzle(&my.list, &open_4x4, NULL, &in_order, WORKSPACE) == RATMAZE_OK &&
           ratmaze_list_each(&my.list, RATMAZE_UNLIMITED, tally, NULL) == RATMAZE_DONE && my.found == 16;
}

static const ratmaze_rules tour = {.flags = RATMAZE_EVERY_CELL};

int use_round_trip(void) {
    static const ratmaze_puzzle loop = {.flags = RATMAZE_LOOP};
    my.counting.rules = &tour;
    return ratmaze_any_path_of_puzzle(&open_4x4, 1, &my.counting, &loop, WORKSPACE, my.out, sizeof my.out) == RATMAZE_OK && my.out[15] && !my.out[16];
}

/* Draws a tour with a free end, and adds its cells as clues until no other tour keeps them. */
int use_zip_maker(void) {
    ratmaze_via clues[15];
    ratmaze_puzzle puzzle = {.flags = RATMAZE_END_ANYWHERE, .via = clues};
    my.counting.rules = my.options.rules = &tour;
    if (ratmaze_any_path_of_puzzle(&open_4x4, 1, &my.counting, &puzzle, WORKSPACE, my.out, sizeof my.out) != RATMAZE_OK) return 0;
    for (ratmaze_cell cell = {0, 0}; my.found != 1 && puzzle.via_count < 15;) {
        const char move = my.out[puzzle.via_count];
        cell.row += (size_t)((move == 'D') - (move == 'U')), cell.column += (size_t)((move == 'R') - (move == 'L'));
        clues[puzzle.via_count++] = (ratmaze_via){.cell = cell};
        my.found = 0;
        if (ratmaze_list_start_puzzle(&my.list, &open_4x4, &my.options, &puzzle, WORKSPACE) != RATMAZE_OK) return 0;
        ratmaze_list_each(&my.list, RATMAZE_UNLIMITED, tally, NULL);
    }
    return my.found == 1;
}

int use_count_puzzle(void) {
    return ratmaze_count_use_puzzle(&my.counting, &in_order) == RATMAZE_OK &&
           ratmaze_count_u64(&open_4x4, &my.counting, WORKSPACE, &my.count) == RATMAZE_OK && my.count == 16;
}

int use_own_map(void) {
    return ratmaze_map_start_open(&my.map, 16, 16, WORKSPACE) == RATMAZE_OK && ratmaze_map_set_goals(&my.map, centre, 4) == RATMAZE_OK &&
           ratmaze_map_set_wall(&my.map, 15, 0, 'U', 1) == RATMAZE_OK &&
           ratmaze_map_advise(&my.map, RATMAZE_UNLIMITED, 15, 0, 'U', my.out, &my.length) == RATMAZE_OK && *my.out == 'R' && my.length == 14;
}

int use_map(void) {
    return ratmaze_map_start(&my.map, &mouse_maze, WORKSPACE) == RATMAZE_OK &&
           ratmaze_map_set_goals(&my.map, centre, 4) == RATMAZE_OK &&
           ratmaze_map_advise(&my.map, RATMAZE_UNLIMITED, 15, 0, 'U', my.out, &my.length) == RATMAZE_OK &&
           ratmaze_map_cell_changed(&my.map, 15, 0) == RATMAZE_OK && my.length == 21;
}

int use_diagonal(void) {
    return ratmaze_diagonal_start(&my.smooth, &mouse_maze, &speed_run, &smooth_turns, WORKSPACE) == RATMAZE_OK &&
           ratmaze_diagonal_find(&my.smooth, RATMAZE_UNLIMITED, &my.path, &my.length, &my.cost) == RATMAZE_PATH &&
           ratmaze_next_motion(my.path, my.length, 'U', &my.motion) == RATMAZE_OK && my.motion.kind == RATMAZE_STRAIGHT;
}

int use_route(void) {
    return ratmaze_route_start(&my.route, &mouse_maze, &speed_run, WORKSPACE) == RATMAZE_OK &&
           ratmaze_route_find(&my.route, RATMAZE_UNLIMITED, &my.path, &my.length, &my.cost) == RATMAZE_PATH &&
           my.length >= 21;
}

static const uint8_t mud[] = {1, 9, 1, 1, 1, 9, 9, 1, 1};
static const ratmaze_maze yard = {.cells = mud, .size = 9, .rows = 3, .columns = 3, .flags = RATMAZE_COSTS_8};
static const ratmaze_passage aisle = {{1, 1}, 'L'};

int use_cost_route(void) {
    return ratmaze_route_start_with_costs(&my.route, &yard, &speed_run, &aisle, 1, WORKSPACE) == RATMAZE_OK &&
           ratmaze_route_find(&my.route, RATMAZE_UNLIMITED, &my.path, &my.length, &my.cost) == RATMAZE_PATH && my.cost == 700;
}

int use_cost_map(void) {
    return ratmaze_cost_map_start(&my.cost_map, &yard, &aisle, 1, WORKSPACE) == RATMAZE_OK &&
           ratmaze_cost_map_cell_changed(&my.cost_map, 1, 1) == RATMAZE_OK &&
           ratmaze_cost_map_advise(&my.cost_map, RATMAZE_UNLIMITED, 0, 0, 'U', my.out, &my.length) == RATMAZE_OK && my.length == 12;
}

int use_list_cheapest(void) {
    my.options.flags = RATMAZE_SHORTEST_FIRST;
    return ratmaze_list_start_shortest(&my.list, &yard, &my.options, NULL, WORKSPACE) == RATMAZE_OK &&
           ratmaze_list_each(&my.list, RATMAZE_UNLIMITED, tally, NULL) == RATMAZE_DONE && my.found == 12;
}

extern volatile uint32_t bss_end[];

int main(void) {
    static int (*volatile const use)(void) = USE;
    const uint32_t paint = 0xC0FFEE42;
    volatile uint32_t *top, *word;
    char digits[] = "0000\n";

    __asm__ volatile("" : : "r"(&my), "r"(&mouse_maze), "r"(open_5x5), "r"(&open_4x4), "r"(&rules), "r"(&by_the_start));
    __asm__ volatile("" : : "r"(&speed_run));
#ifdef __arm__
    __asm__ volatile("mov %0, sp" : "=r"(top));
#else
    __asm__ volatile("mv %0, sp" : "=r"(top));
#endif
    for (word = bss_end; word < top; word++) *word = paint;
    int right = use();
    for (word = bss_end; word < top && *word == paint;) word++;

    /* Hexadecimal, because a division here would hide the library's own need for one. */
    for (int digit = 0; digit < 4; digit++) digits[digit] = "0123456789abcdef"[4 * (top - word) >> (12 - 4 * digit) & 15];
    board_print("stack ");
    board_print(digits);
    return !right || word == bss_end;
}
