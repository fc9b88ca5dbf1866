/* Rules, counts by length, the longest path and random paths. */
#include "check.h"

static List got;
static const ratmaze_cell centre = {1, 1}, outside = {3, 0};

static int32_t keep_length(size_t moves, const char *count, void *context) {
    char line[64];
    return keep(line, (size_t)sprintf(line, "%zu:%s", moves, count), context);
}

static ratmaze_status list_all(const ratmaze_maze *maze, const ratmaze_list_options *options) {
    ratmaze_list list;
    ratmaze_status status = ratmaze_list_start(&list, maze, options, WORKSPACE);
    return status == RATMAZE_OK ? ratmaze_list_each(&list, RATMAZE_UNLIMITED, keep, cleared(&got)) : status;
}

static void every_question_takes_the_same_rules(void) {
    ratmaze_maze maze = open_maze(3, 3);
    ratmaze_rules rules = {.flags = RATMAZE_HAS_MAX_MOVES, .min_moves = 5, .max_moves = 7, .visit = &centre, .visit_count = 1};
    ratmaze_count_options options = {.rules = &rules};
    char text[16];
    CHECK(list_all(&maze, &(ratmaze_list_options){.rules = &rules}) == RATMAZE_DONE);
    CHECK(HOLDS(got, "DDRURD\0DRURDD\0RDLDRR\0RRDLDR"));
    CHECK(ratmaze_count(&maze, &options, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "4"));
    CHECK(ratmaze_nth_path(&maze, "2", &options, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "RDLDRR"));
    CHECK(ratmaze_path_index(&maze, "RRDLDR", &options, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "3"));
    CHECK(ratmaze_path_index(&maze, "DRDR", &options, WORKSPACE, text, sizeof text) == RATMAZE_NOT_A_PATH);
    CHECK(ratmaze_longest_path(&maze, &options, WORKSPACE, text, sizeof text) == RATMAZE_OK && strlen(text) == 6);
    CHECK(ratmaze_count_by_length(&maze, &options, WORKSPACE, keep_length, cleared(&got)) == RATMAZE_OK && HOLDS(got, "6:4"));

    rules = (ratmaze_rules){.flags = RATMAZE_EVERY_CELL};
    CHECK(list_all(&maze, &(ratmaze_list_options){.rules = &rules}) == RATMAZE_DONE && HOLDS(got, "DDRUURDD\0RRDLLDRR"));
    CHECK(list_all(&maze, &(ratmaze_list_options){.flags = RATMAZE_HAS_MAX_MOVES, .max_moves = 7, .rules = &rules}) == RATMAZE_DONE);
    CHECK(!got.paths);
    maze = open_maze(4, 4);
    CHECK(ratmaze_longest_path(&maze, &options, WORKSPACE, text, sizeof text) == RATMAZE_NO_PATH && !text[0]);
    CHECK(ratmaze_longest_path(&maze, NULL, WORKSPACE, text, 15) == RATMAZE_BUFFER_TOO_SMALL);
}

static void lengths_rise_and_can_be_stopped(void) {
    ratmaze_maze maze = open_maze(3, 3);
    CHECK(ratmaze_count_by_length(&maze, NULL, WORKSPACE, keep_length, cleared(&got)) == RATMAZE_OK);
    CHECK(HOLDS(got, "4:6\0" "6:4\0" "8:2"));
    cleared(&got)->stop_at = 2;
    CHECK(ratmaze_count_by_length(&maze, NULL, WORKSPACE, keep_length, &got) == RATMAZE_STOPPED && got.paths == 2);
    CHECK(ratmaze_count_by_length(&maze, NULL, WORKSPACE, NULL, NULL) == RATMAZE_NULL_ARGUMENT);
}

static void a_sampler_draws_every_path_and_a_seed_repeats(void) {
    ratmaze_maze maze = open_maze(3, 3);
    ratmaze_sampler sampler = {{0}};
    const char *path;
    char paths[2][200][9], index[RATMAZE_COUNT_BYTES(3, 3)];
    size_t length;
    unsigned seen = 0;
    CHECK(ratmaze_sampler_draw(&sampler, ratmaze_random_from_seed, NULL, &path, &length) == RATMAZE_NOT_STARTED);
    CHECK(ratmaze_sampler_start(&sampler, &maze, NULL, WORKSPACE) == RATMAZE_OK);
    for (size_t round = 0; round < 2; round++) {
        uint64_t seed = 9;
        for (size_t i = 0; i < 200; i++) {
            CHECK(ratmaze_sampler_draw(&sampler, ratmaze_random_from_seed, &seed, &path, &length) == RATMAZE_PATH);
            CHECK(strlen(strcpy(paths[round][i], path)) == length && !strcmp(paths[0][i], path));
        }
    }
    CHECK(ratmaze_sampler_draw(&sampler, ratmaze_random_from_seed, NULL, &path, &length) == RATMAZE_NOT_RANDOM && !path);
    CHECK(ratmaze_sampler_draw(&sampler, NULL, NULL, &path, &length) == RATMAZE_NULL_ARGUMENT);
    for (size_t i = 0; i < 200; i++) {
        CHECK(ratmaze_path_index(&maze, paths[0][i], NULL, WORKSPACE, index, sizeof index) == RATMAZE_OK);
        seen |= 1u << atoi(index);
    }
    CHECK(seen == 0xFFF);

    maze.cells = (const uint8_t[9]){1};
    CHECK(ratmaze_sampler_start(&sampler, &maze, NULL, WORKSPACE) == RATMAZE_OK);
    CHECK(ratmaze_sampler_draw(&sampler, ratmaze_random_from_seed, NULL, &path, &length) == RATMAZE_NO_PATH && !path);
}

static void the_macro_gives_the_workspace_size(void) {
    ratmaze_rules rules = {.flags = RATMAZE_EVERY_CELL};
    ratmaze_list_options options = {.rules = &rules};
    size_t size;
    CHECK(!ratmaze_list_workspace_size(9, 7, &options, &size) && size == RATMAZE_LIST_WORKSPACE(9, 7));
    rules.flags |= RATMAZE_HAS_MAX_MOVES;
    CHECK(!ratmaze_list_workspace_size(9, 7, &options, &size) && size == RATMAZE_SHORTEST_WORKSPACE(9, 7));
}

static void refuses_bad_rules(void) {
    const struct {
        ratmaze_rules rules;
        ratmaze_status status;
    } cases[] = {
        {{.visit = &outside, .visit_count = 1}, RATMAZE_VISIT_OUTSIDE},
        {{.visit_count = 1}, RATMAZE_NULL_ARGUMENT},
        {{.visit = &centre, .visit_count = SIZE_MAX}, RATMAZE_BAD_LENGTH},
        {{.flags = RATMAZE_HAS_MAX_MOVES, .min_moves = 1}, RATMAZE_BAD_MOVE_RANGE},
        {{.max_moves = 4}, RATMAZE_BAD_OPTIONS},
        {{.flags = RATMAZE_SHORTEST_FIRST}, RATMAZE_BAD_OPTIONS},
        {{.reserved = {0, 0, 0, 1}}, RATMAZE_BAD_OPTIONS},
    };
    ratmaze_maze maze = open_maze(3, 3);
    uint64_t count;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CHECK(list_all(&maze, &(ratmaze_list_options){.rules = &cases[i].rules}) == cases[i].status);
        CHECK(ratmaze_count_u64(&maze, &(ratmaze_count_options){.rules = &cases[i].rules}, WORKSPACE, &count) == cases[i].status);
    }
}

MAIN("rules", every_question_takes_the_same_rules, lengths_rise_and_can_be_stopped,
     a_sampler_draws_every_path_and_a_seed_repeats, the_macro_gives_the_workspace_size, refuses_bad_rules)
