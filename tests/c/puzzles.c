/* Ends, order and passages; heat; and any one path. */
#include "check.h"

static List got;
static const ratmaze_via key_then_door[] = {{{2, 0}, 0, 0}, {{0, 2}, 6, RATMAZE_HAS_MOVES}};

static ratmaze_status list_all(const ratmaze_maze *maze, const ratmaze_list_options *options, const ratmaze_puzzle *puzzle) {
    ratmaze_list list;
    ratmaze_status status = ratmaze_list_start_puzzle(&list, maze, options, puzzle, WORKSPACE);
    return status == RATMAZE_OK ? ratmaze_list_each(&list, RATMAZE_UNLIMITED, keep, cleared(&got)) : status;
}

static int32_t keep_number(size_t moves, const char *count, void *context) { return (void)moves, keep(count, strlen(count), context); }

static int32_t keep_heat(size_t row, size_t column, const char *count, void *context) {
    CHECK(3 * row + column == got.paths);
    return keep_number(0, count, context);
}

static void every_question_takes_the_same_puzzle(void) {
    const ratmaze_maze maze = open_maze(3, 3);
    ratmaze_puzzle puzzle = {.flags = RATMAZE_LOOP};
    ratmaze_rules rules = {.min_moves = 8};
    ratmaze_count_options options = {.rules = &rules};
    ratmaze_sampler sampler;
    char text[RATMAZE_PATH_BYTES(3, 3)];
    const char *path;
    uint64_t count, seed = 1;
    size_t bits, length;
    CHECK(list_all(&maze, &(ratmaze_list_options){.rules = &rules}, &puzzle) == RATMAZE_DONE);
    CHECK(HOLDS(got, "DDRRULUL\0DDRRUULL\0DDRURULL\0DRDRUULL"));
    CHECK(ratmaze_count_use_puzzle(&options, &puzzle) == RATMAZE_OK);
    CHECK(ratmaze_count(&maze, &options, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "4"));
    CHECK(ratmaze_count_u64(&maze, &options, WORKSPACE, &count) == RATMAZE_OK && count == 4);
    CHECK(ratmaze_count_modulo(&maze, 3, &options, WORKSPACE, &count) == RATMAZE_OK && count == 1);
    CHECK(ratmaze_count_bits(&maze, &options, WORKSPACE, &bits) == RATMAZE_OK && bits >= 3);
    CHECK(ratmaze_count_by_length(&maze, &options, WORKSPACE, keep_number, cleared(&got)) == RATMAZE_OK && HOLDS(got, "4"));
    CHECK(ratmaze_heat(&maze, &options, WORKSPACE, keep_heat, cleared(&got)) == RATMAZE_OK);
    CHECK(HOLDS(got, "4\0" "4\0" "3\0" "4\0" "3\0" "4\0" "3\0" "4\0" "3"));
    CHECK(ratmaze_nth_path(&maze, "1", &options, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "DDRRUULL"));
    CHECK(ratmaze_path_index(&maze, "DRDRUULL", &options, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "3"));
    CHECK(ratmaze_path_index(&maze, "RRDDLLUU", &options, WORKSPACE, text, sizeof text) == RATMAZE_NOT_A_PATH);

    puzzle.via = key_then_door, puzzle.via_count = 2, rules.visit = &maze.start, rules.visit_count = 1;
    puzzle.cross = &(ratmaze_passage){{2, 2}, 'L'}, puzzle.cross_count = 1;
    CHECK(ratmaze_longest_path(&maze, &options, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "DDRRUULL"));
    CHECK(ratmaze_any_path(&maze, 0, &options, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "DDRRUULL"));
    CHECK(ratmaze_any_path_of_puzzle(&maze, 0, &(ratmaze_count_options){.rules = &rules}, &puzzle, WORKSPACE, text, sizeof text) == RATMAZE_OK);
    CHECK(!strcmp(text, "DDRRUULL") && ratmaze_any_path_of_puzzle(&maze, 0, NULL, NULL, WORKSPACE, text, sizeof text) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_any_path_of_puzzle(&maze, 0, &options, &puzzle, WORKSPACE, text, sizeof text) == RATMAZE_BAD_OPTIONS);
    CHECK(ratmaze_sampler_start(&sampler, &maze, &options, WORKSPACE) == RATMAZE_OK);
    CHECK(ratmaze_sampler_draw(&sampler, ratmaze_random_from_seed, &seed, &path, &length) == RATMAZE_PATH && !strcmp(path, "DDRRUULL"));
    puzzle.one_way = puzzle.cross, puzzle.one_way_count = 1;
    CHECK(ratmaze_any_path(&maze, 0, &options, WORKSPACE, text, sizeof text) == RATMAZE_NO_PATH && !text[0]);
}

static void a_path_that_starts_anywhere_says_where(void) {
    const ratmaze_maze maze = open_maze(1, 12);
    const ratmaze_puzzle puzzle = {.flags = RATMAZE_START_ANYWHERE};
    ratmaze_count_options options = {0};
    ratmaze_cell start = {7, 7};
    const char *moves;
    char text[RATMAZE_PATH_BYTES(1, 12)];
    CHECK(list_all(&maze, &(ratmaze_list_options){.first_path = "0,9 RR"}, &puzzle) == RATMAZE_DONE && HOLDS(got, "0,9 RR\0" "0,10 R\0" "0,11 "));
    CHECK(ratmaze_path_start("DR", &start, &moves) == RATMAZE_OK && start.row == 7 && !strcmp(moves, "DR"));
    CHECK(ratmaze_path_start("0,10 R", &start, &moves) == RATMAZE_OK && start.row == 0 && start.column == 10 && !strcmp(moves, "R"));
    CHECK(ratmaze_path_start(NULL, &start, &moves) == RATMAZE_NULL_ARGUMENT && ratmaze_path_start("", NULL, &moves) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_count_use_puzzle(&options, &puzzle) == RATMAZE_OK);
    CHECK(ratmaze_nth_path(&maze, "0", &options, WORKSPACE, text, 12) == RATMAZE_BUFFER_TOO_SMALL && !text[0]);
    CHECK(ratmaze_nth_path(&maze, "0", &options, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "0,0 RRRRRRRRRRR"));
}

static void the_macros_give_sizes_that_are_enough(void) {
    static uint8_t cells[260 * 260];
    static char text[RATMAZE_PATH_BYTES(260, 260)];
    const ratmaze_rules every_cell = {.flags = RATMAZE_EVERY_CELL};
    const ratmaze_puzzle in_order = {.via = key_then_door, .via_count = 2}, loop = {.flags = RATMAZE_LOOP};
    ratmaze_count_options options = {.rules = &every_cell};
    ratmaze_list list;
    CHECK(ratmaze_count_use_puzzle(&options, &loop) == RATMAZE_OK);
    for (size_t side = 4; side <= 260; side += 256) {
        const ratmaze_maze maze = {.cells = memset(cells, 1, sizeof cells), .size = sizeof cells, .rows = side, .columns = side};
        const size_t to_list = RATMAZE_PUZZLE_WORKSPACE(side, side, 2), to_find = RATMAZE_FIND_WORKSPACE(side, side, 0);
        char *workspace = malloc(to_find + 1);
        const char *path;
        size_t length;
        CHECK(ratmaze_list_start_puzzle(&list, &maze, NULL, &in_order, workspace + 1, to_list - 1) == RATMAZE_WORKSPACE_TOO_SMALL);
        CHECK(ratmaze_list_start_puzzle(&list, &maze, NULL, &in_order, workspace + 1, to_list) == RATMAZE_OK);
        CHECK(ratmaze_list_next(&list, 5, &path, &length) == RATMAZE_PAUSED);
        CHECK(ratmaze_any_path(&maze, 3, &options, workspace + 1, to_find, text, side * side + 10) == RATMAZE_BUFFER_TOO_SMALL);
        CHECK(ratmaze_any_path(&maze, 3, &options, workspace + 1, to_find, text, sizeof text) == RATMAZE_OK && strlen(text) == side * side);
        free(workspace);
    }
}

static void heat_can_be_stopped(void) {
    const ratmaze_maze maze = open_maze(3, 3);
    cleared(&got)->stop_at = 5;
    CHECK(ratmaze_heat(&maze, NULL, WORKSPACE, keep_heat, &got) == RATMAZE_STOPPED && HOLDS(got, "12\0" "8\0" "5\0" "8\0" "10"));
    CHECK(ratmaze_heat(&maze, NULL, WORKSPACE, NULL, NULL) == RATMAZE_NULL_ARGUMENT);
}

static void refuses_bad_puzzles(void) {
    const ratmaze_passage leaves = {{0, 0}, 'U'}, north = {{1, 1}, 'N'};
    const struct {
        ratmaze_puzzle puzzle;
        ratmaze_status status;
    } cases[] = {
        {{.flags = RATMAZE_LOOP | RATMAZE_END_ANYWHERE}, RATMAZE_LOOP_WITH_GOALS},
        {{.flags = RATMAZE_LOOP | RATMAZE_START_ANYWHERE, .via = key_then_door, .via_count = 1}, RATMAZE_ORDER_WITHOUT_START},
        {{.via = &(ratmaze_via){{3, 0}, 0, 0}, .via_count = 1}, RATMAZE_VIA_OUTSIDE},
        {{.via = &(ratmaze_via){{1, 1}, 2, 0}, .via_count = 1}, RATMAZE_BAD_OPTIONS},
        {{.cross = &leaves, .cross_count = 1}, RATMAZE_CROSS_OUTSIDE},
        {{.one_way = &leaves, .one_way_count = 1}, RATMAZE_ONE_WAY_OUTSIDE},
        {{.one_way = &north, .one_way_count = 1}, RATMAZE_BAD_MOVE},
        {{.cross_count = 1}, RATMAZE_NULL_ARGUMENT},
        {{.flags = RATMAZE_EVERY_CELL}, RATMAZE_BAD_OPTIONS},
        {{.reserved = {0, 0, 0, 1}}, RATMAZE_BAD_OPTIONS},
    };
    const ratmaze_maze maze = open_maze(3, 3);
    ratmaze_count_options options = {0};
    char text[RATMAZE_PATH_BYTES(3, 3)];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK(list_all(&maze, NULL, &cases[i].puzzle) == cases[i].status);
        CHECK(ratmaze_count_use_puzzle(&options, &cases[i].puzzle) == RATMAZE_OK);
        CHECK(ratmaze_count(&maze, &options, WORKSPACE, text, sizeof text) == cases[i].status);
        CHECK(ratmaze_any_path(&maze, 0, &options, WORKSPACE, text, sizeof text) == cases[i].status);
    }
    CHECK(list_all(&maze, NULL, NULL) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_count_use_puzzle(&options, NULL) == RATMAZE_NULL_ARGUMENT && ratmaze_count_use_puzzle(NULL, &cases->puzzle) == RATMAZE_NULL_ARGUMENT);
    options.flags = 0;
    CHECK(ratmaze_count(&maze, &options, WORKSPACE, text, sizeof text) == RATMAZE_BAD_OPTIONS);
    options = (ratmaze_count_options){.flags = RATMAZE_HAS_PUZZLE};
    CHECK(ratmaze_count(&maze, &options, WORKSPACE, text, sizeof text) == RATMAZE_BAD_OPTIONS);
}

MAIN("puzzles", every_question_takes_the_same_puzzle, a_path_that_starts_anywhere_says_where,
     the_macros_give_sizes_that_are_enough, heat_can_be_stopped, refuses_bad_puzzles)
