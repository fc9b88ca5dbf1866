/* Counting, the k-th path and a path's index. */
#include "check.h"

static void counts_as_text_and_as_an_integer(void) {
    ratmaze_maze nine = open_maze(9, 9), ten = open_maze(10, 10), wide = open_maze(70, 70);
    char text[RATMAZE_COUNT_BYTES(10, 10)];
    uint64_t count;
    CHECK(ratmaze_count_u64(&nine, NULL, WORKSPACE, &count) == RATMAZE_OK && count == 3266598486981642u);
    CHECK(ratmaze_count_u64(&ten, NULL, WORKSPACE, &count) == RATMAZE_COUNT_TOO_LARGE && count == 0);
    CHECK(ratmaze_count(&ten, NULL, WORKSPACE, text, sizeof text) == RATMAZE_OK);
    CHECK(!strcmp(text, "41044208702632496804"));
    CHECK(ratmaze_count(&ten, NULL, WORKSPACE, text, sizeof text - 1) == RATMAZE_BUFFER_TOO_SMALL && !text[0]);
    CHECK(ratmaze_count(&ten, NULL, NULL, 0, text, sizeof text) == RATMAZE_WORKSPACE_TOO_SMALL);
    CHECK(ratmaze_count_u64(&wide, NULL, WORKSPACE, &count) == RATMAZE_FRONTIER_TOO_WIDE);
    ten.flags = RATMAZE_DOWN_RIGHT;
    CHECK(ratmaze_count(&ten, NULL, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "48620"));
    ten.cells = (const uint8_t[100]){0};
    CHECK(ratmaze_count(&ten, NULL, WORKSPACE, text, sizeof text) == RATMAZE_OK && !strcmp(text, "0"));
}

static void counts_modulo_a_number(void) {
    ratmaze_maze ten = open_maze(10, 10);
    uint64_t residue;
    size_t bits;
    CHECK(ratmaze_count_modulo(&ten, 1000000, NULL, WORKSPACE, &residue) == RATMAZE_OK && residue == 496804);
    CHECK(ratmaze_count_modulo(&ten, INT64_MAX, NULL, WORKSPACE, &residue) == RATMAZE_OK);
    CHECK(residue == 4150720555213393576u);
    CHECK(ratmaze_count_modulo(&ten, 1, NULL, WORKSPACE, &residue) == RATMAZE_BAD_MODULUS && residue == 0);
    CHECK(ratmaze_count_modulo(&ten, (uint64_t)INT64_MAX + 1, NULL, WORKSPACE, &residue) == RATMAZE_BAD_MODULUS);
    CHECK(ratmaze_count_modulo(&ten, 7, NULL, WORKSPACE, NULL) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_count_bits(&ten, NULL, WORKSPACE, &bits) == RATMAZE_OK && bits == 82);
    CHECK(ratmaze_count_bits(&ten, NULL, NULL, 0, &bits) == RATMAZE_WORKSPACE_TOO_SMALL && bits == 0);
}

static void goes_between_paths_and_indices(void) {
    static List all;
    ratmaze_maze maze = open_maze(4, 4);
    char index[24], path[16], back[RATMAZE_COUNT_BYTES(4, 4)];
    CHECK(ratmaze_find_paths(open_cells(), 4, keep, &all) == RATMAZE_OK);
    const char *want = all.text;
    for (size_t i = 0; i < all.paths; i++, want += strlen(want) + 1) {
        sprintf(index, "%zu", i);
        CHECK(ratmaze_nth_path(&maze, index, NULL, WORKSPACE, path, sizeof path) == RATMAZE_OK && !strcmp(path, want));
        CHECK(ratmaze_path_index(&maze, path, NULL, WORKSPACE, back, sizeof back) == RATMAZE_OK && !strcmp(back, index));
    }
    CHECK(ratmaze_nth_path(&maze, "184", NULL, WORKSPACE, path, sizeof path) == RATMAZE_NO_SUCH_PATH && !path[0]);
    CHECK(ratmaze_nth_path(&maze, "-1", NULL, WORKSPACE, path, sizeof path) == RATMAZE_BAD_NUMBER);
    CHECK(ratmaze_nth_path(&maze, NULL, NULL, WORKSPACE, path, sizeof path) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_nth_path(&maze, "0", NULL, WORKSPACE, path, 15) == RATMAZE_BUFFER_TOO_SMALL);
    CHECK(ratmaze_path_index(&maze, "DDD", NULL, WORKSPACE, back, sizeof back) == RATMAZE_NOT_A_PATH && !back[0]);
}

static int32_t stop_halfway(size_t done, size_t total, void *context) {
    ++*(int *)context;
    return 2 * done >= total;
}

static void can_be_cancelled(void) {
    int reports = 0;
    ratmaze_maze maze = open_maze(8, 8);
    ratmaze_count_options options = {.on_progress = stop_halfway, .context = &reports};
    uint64_t count = 1;
    CHECK(ratmaze_count_u64(&maze, &options, WORKSPACE, &count) == RATMAZE_STOPPED && !count && reports > 1);
    options.on_progress = NULL;
    CHECK(ratmaze_count_u64(&maze, &options, WORKSPACE, &count) == RATMAZE_OK && count == 789360053252u);
    options.reserved[2] = 1;
    CHECK(ratmaze_count_u64(&maze, &options, WORKSPACE, &count) == RATMAZE_BAD_OPTIONS);
}

MAIN("count", counts_as_text_and_as_an_integer, counts_modulo_a_number, goes_between_paths_and_indices, can_be_cancelled)
