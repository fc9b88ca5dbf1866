/* The calls for 2 <= n <= 5. */
#include "check.h"

static List want, got;

static void solves_the_example(void) {
    CHECK(ratmaze_find_paths(EXAMPLE, 4, keep, cleared(&got)) == RATMAZE_OK);
    CHECK(HOLDS(got, "RDDRDR\0RDRDDR"));
}

static void three_ways_agree_on_the_open_5x5(void) {
    ratmaze_fill fill;
    ratmaze_paths paths;
    const char *path;
    size_t length;
    CHECK(ratmaze_find_paths(open_cells(), 5, keep, cleared(&want)) == RATMAZE_OK);
    CHECK(want.paths == 8512 && want.bytes == RATMAZE_SMALL_MAX_BYTES);

    CHECK(ratmaze_find_paths_into(open_cells(), 5, NULL, 0, &fill) == RATMAZE_BUFFER_TOO_SMALL);
    CHECK(!fill.paths && !fill.bytes && fill.paths_needed == 8512 && fill.bytes_needed == 156944);
    CHECK(ratmaze_find_paths_into(open_cells(), 5, got.text, sizeof got.text, &fill) == RATMAZE_OK);
    CHECK(fill.bytes == want.bytes && !memcmp(got.text, want.text, want.bytes));

    cleared(&got);
    CHECK(ratmaze_paths_start(&paths, open_cells(), 5) == RATMAZE_OK);
    while (ratmaze_paths_next(&paths, &path, &length) == RATMAZE_PATH) {
        ratmaze_paths copy = paths; /* a search may be moved */
        keep(path, length, &got);
        memset(&paths, 0xEE, sizeof paths);
        paths = copy;
    }
    CHECK(same(&got, &want));
    CHECK(ratmaze_paths_next(&paths, &path, &length) == RATMAZE_DONE && !path && !length);
}

static void every_buffer_size(void) {
    CHECK(ratmaze_find_paths(open_cells(), 4, keep, cleared(&want)) == RATMAZE_OK);
    for (size_t capacity = 0; capacity <= want.bytes + 1; capacity++) {
        ratmaze_fill fill;
        size_t bytes = 0, paths = 0;
        for (size_t i = 0; i < capacity && i < want.bytes; i++)
            if (!want.text[i]) bytes = i + 1, paths++;
        memset(got.text, '?', want.bytes + 64);
        ratmaze_status status = ratmaze_find_paths_into(open_cells(), 4, got.text + 1, capacity, &fill);
        CHECK(status == (capacity < want.bytes ? RATMAZE_BUFFER_TOO_SMALL : RATMAZE_OK));
        CHECK(fill.paths == paths && fill.bytes == bytes);
        CHECK(fill.paths_needed == 184 && fill.bytes_needed == want.bytes);
        CHECK(got.text[0] == '?' && !memcmp(got.text + 1, want.text, bytes));
        for (size_t i = bytes + 1; i < want.bytes + 64; i++) CHECK(got.text[i] == '?');
    }
}

static void stops_at_every_path(void) {
    for (size_t n = 4; n <= 5; n++) {
        uint8_t cells[25];
        memset(cells, 1, sizeof cells);
        cells[7] = cells[20] = n == 4;
        CHECK(ratmaze_find_paths(cells, n, keep, cleared(&want)) == RATMAZE_OK && want.paths > 128);
        for (size_t stop = 1; stop <= want.paths; stop++) {
            cleared(&got)->stop_at = stop;
            CHECK(ratmaze_find_paths(cells, n, keep, &got) == RATMAZE_STOPPED);
            CHECK(got.paths == stop && !memcmp(got.text, want.text, got.bytes));
        }
    }
}

static int32_t solve_again(const char *path, size_t length, void *context) {
    ratmaze_fill fill;
    if (got.paths % 500 == 0) {
        CHECK(ratmaze_find_paths_into(open_cells(), 5, NULL, 0, &fill) == RATMAZE_BUFFER_TOO_SMALL);
        CHECK(fill.paths_needed == 8512);
    }
    return keep(path, length, context);
}

static void may_be_called_from_its_callback(void) {
    CHECK(ratmaze_find_paths(open_cells(), 5, keep, cleared(&want)) == RATMAZE_OK);
    CHECK(ratmaze_find_paths(open_cells(), 5, solve_again, cleared(&got)) == RATMAZE_OK);
    CHECK(same(&got, &want));
}

static void refuses(const uint8_t *cells, size_t n, ratmaze_status status) {
    ratmaze_fill fill = {1, 1, 1, 1};
    ratmaze_paths paths;
    const char *path;
    size_t length;
    char out = '?';
    CHECK(ratmaze_find_paths(cells, n, keep, cleared(&got)) == status && !got.paths);
    CHECK(ratmaze_find_paths_into(cells, n, &out, 1, &fill) == status && out == '?');
    CHECK(!fill.paths && !fill.bytes && !fill.paths_needed && !fill.bytes_needed);
    CHECK(ratmaze_paths_start(&paths, EXAMPLE, 4) == RATMAZE_OK);
    CHECK(ratmaze_paths_start(&paths, cells, n) == status);
    CHECK(ratmaze_paths_next(&paths, &path, &length) == RATMAZE_NOT_STARTED);
}

static void refuses_bad_input(void) {
    const size_t sizes[] = {0, 1, 6, 65536, SIZE_MAX};
    ratmaze_fill fill;
    ratmaze_paths paths = {{0}};
    const char *path;
    size_t length;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) refuses(EXAMPLE, sizes[i], RATMAZE_BAD_SIZE);
    for (size_t i = 0; i < 25; i++) {
        uint8_t cells[25] = {0};
        cells[i] = (uint8_t)(2 + 10 * i);
        refuses(cells, 5, RATMAZE_BAD_CELL);
    }
    refuses(NULL, 4, RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_find_paths(EXAMPLE, 4, NULL, NULL) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_find_paths_into(EXAMPLE, 4, NULL, 1, &fill) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_find_paths_into(EXAMPLE, 4, got.text, 99, NULL) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_find_paths_into(EXAMPLE, 4, got.text, SIZE_MAX, &fill) == RATMAZE_BAD_LENGTH);
    CHECK(ratmaze_paths_start(NULL, EXAMPLE, 4) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_paths_next(NULL, &path, &length) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_paths_next(&paths, NULL, &length) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_paths_next(&paths, &path, NULL) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_paths_next(&paths, &path, &length) == RATMAZE_NOT_STARTED);
}

static void names_its_statuses_and_version(void) {
    const char *unknown = ratmaze_status_message(INT32_MIN);
    for (ratmaze_status a = RATMAZE_BAD_HEADING; a <= RATMAZE_NO_PATH; a++) {
        CHECK(strcmp(ratmaze_status_message(a), unknown));
        for (ratmaze_status b = RATMAZE_BAD_HEADING; b < a; b++)
            CHECK(strcmp(ratmaze_status_message(a), ratmaze_status_message(b)));
    }
    CHECK(ratmaze_version() == RATMAZE_VERSION);
}

MAIN("small", solves_the_example, three_ways_agree_on_the_open_5x5, every_buffer_size,
     stops_at_every_path, may_be_called_from_its_callback, refuses_bad_input,
     names_its_statuses_and_version)
