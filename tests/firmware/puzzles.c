/* Asks every question of seeded puzzles. Each PART is a program, as an AVR has no flash for all. */
#include "answers.h"

static uint8_t workspace[10 * 1024];
#define WORKSPACE workspace, sizeof workspace
static const uint8_t cells[9] = {1, 1, 1, 1, 1, 1, 1, 1, 1};
static const ratmaze_maze maze = {.cells = cells, .size = 9, .rows = 3, .columns = 3};
static char path[RATMAZE_PATH_BYTES(3, 3)], number[RATMAZE_COUNT_BYTES(3, 3)];

void list(const ratmaze_puzzle *puzzle) {
    static ratmaze_list listing;
    const ratmaze_rules every_cell = {.flags = RATMAZE_EVERY_CELL};
    const char *moves;
    size_t length;
    answered(ratmaze_list_start_puzzle(&listing, &maze, NULL, puzzle, WORKSPACE));
    while (answered(ratmaze_list_next(&listing, RATMAZE_UNLIMITED, &moves, &length)) == RATMAZE_PATH) note_text(moves, length, NULL);
    answered(ratmaze_any_path(&maze, below(9), &(ratmaze_count_options){.rules = &every_cell}, WORKSPACE, path, sizeof path));
    note_text(path, 0, NULL);
}

static int32_t note_heat(size_t row, size_t column, const char *count, void *context) { return note_length(row + column, count, context); }

void count(const ratmaze_puzzle *puzzle) {
    ratmaze_count_options options = {0};
    answered(ratmaze_count_use_puzzle(&options, puzzle));
    answered(ratmaze_count(&maze, &options, WORKSPACE, number, sizeof number)), note_text(number, 0, NULL);
}

void sweep(const ratmaze_puzzle *puzzle) {
    static ratmaze_sampler sampler;
    ratmaze_count_options options = {0};
    const char *moves;
    size_t length;
    uint64_t random = 7;
    answered(ratmaze_count_use_shortest(&options, NULL));
    answered(ratmaze_any_path(&maze, below(9), &options, WORKSPACE, path, sizeof path)), note_text(path, 0, NULL);
    answered(ratmaze_count_use_puzzle(&options, puzzle));
    answered(ratmaze_count_by_length(&maze, &options, WORKSPACE, note_length, NULL));
    answered(ratmaze_heat(&maze, &options, WORKSPACE, note_heat, NULL));
    if (answered(ratmaze_longest_path(&maze, &options, WORKSPACE, path, sizeof path)) != RATMAZE_OK) return;
    note(strlen(path));
    answered(ratmaze_nth_path(&maze, "0", &options, WORKSPACE, path, sizeof path)), note_text(path, 0, NULL);
    /* Which path a seed draws may differ, but it must have an index. */
    answered(ratmaze_sampler_start(&sampler, &maze, &options, WORKSPACE));
    answered(ratmaze_sampler_draw(&sampler, ratmaze_random_from_seed, &random, &moves, &length));
    answered(ratmaze_path_index(&maze, strcpy(path, moves), &options, WORKSPACE, number, sizeof number));
}

int main(void) {
    static const uint32_t ends[] = {RATMAZE_PASS_GOALS, RATMAZE_END_ANYWHERE, RATMAZE_START_ANYWHERE, RATMAZE_LOOP, RATMAZE_LOOP | RATMAZE_START_ANYWHERE};
    static const ratmaze_via via[] = {{{1, 1}, 0, 0}, {{0, 2}, 4, RATMAZE_HAS_MOVES}};
    static const ratmaze_passage passages[] = {{{0, 1}, 'R'}, {{2, 1}, 'L'}};
    for (int round = 0; round < 20; round++) {
        ratmaze_puzzle puzzle = {.flags = ends[round % 5], .via = via, .cross = passages, .one_way = passages + 1};
        puzzle.via_count = round % 5 < 4 ? below(3) : 0;
        puzzle.cross_count = below(2);
        puzzle.one_way_count = below(2);
        PART(&puzzle);
    }
    print_hash("puzzles");
    return has_failed;
}
