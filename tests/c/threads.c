/* Lending threads, without any: the jobs run one by one. tests/races has the real ones. */
#include "check.h"

static void backwards(size_t jobs, ratmaze_job_fn job, void *work, void *context) {
    ++*(size_t *)context;
    while (jobs > 0) job(--jobs, work);
}

static void only_a_large_count_has_jobs(void) {
    size_t rounds = 0;
    ratmaze_maze small = open_maze(8, 8), large = open_maze(16, 12);
    ratmaze_threads threads = {.run = backwards, .context = &rounds};
    ratmaze_count_options options = {0};
    char alone[RATMAZE_COUNT_BYTES(16, 12)], shared[sizeof alone];
    CHECK(ratmaze_count_use_threads(&options, &threads) == RATMAZE_OK);
    CHECK(ratmaze_count(&small, &options, WORKSPACE, shared, sizeof shared) == RATMAZE_OK);
    CHECK(!strcmp(shared, "789360053252") && rounds == 0);
    CHECK(ratmaze_count(&large, NULL, WORKSPACE, alone, sizeof alone) == RATMAZE_OK);
    CHECK(ratmaze_count(&large, &options, WORKSPACE, shared, sizeof shared) == RATMAZE_OK);
    CHECK(!strcmp(alone, shared) && rounds > 0);
}

static void threads_and_a_puzzle_go_together(void) {
    size_t rounds = 0;
    uint64_t count;
    ratmaze_maze maze = open_maze(3, 3);
    ratmaze_threads threads = {.run = backwards, .context = &rounds};
    ratmaze_puzzle puzzle = {.flags = RATMAZE_LOOP | RATMAZE_START_ANYWHERE};
    ratmaze_count_options options = {0};
    CHECK(ratmaze_count_use_threads(&options, &threads) == RATMAZE_OK);
    CHECK(ratmaze_count_use_puzzle(&options, &puzzle) == RATMAZE_OK);
    CHECK(ratmaze_count_u64(&maze, &options, WORKSPACE, &count) == RATMAZE_OK && count == 13);
}

static void bad_threads_are_refused(void) {
    ratmaze_threads threads = {0};
    ratmaze_count_options options = {0};
    CHECK(ratmaze_count_use_threads(&options, &threads) == RATMAZE_NULL_ARGUMENT);
    threads.run = backwards;
    CHECK(ratmaze_count_use_threads(NULL, &threads) == RATMAZE_NULL_ARGUMENT);
    CHECK(ratmaze_count_use_threads(&options, NULL) == RATMAZE_NULL_ARGUMENT);
    threads.reserved[3] = 1;
    CHECK(ratmaze_count_use_threads(&options, &threads) == RATMAZE_BAD_OPTIONS);
    threads.reserved[3] = 0, threads.flags = 1;
    CHECK(ratmaze_count_use_threads(&options, &threads) == RATMAZE_BAD_OPTIONS && options.flags == 0);
}

MAIN("threads", only_a_large_count_has_jobs, threads_and_a_puzzle_go_together, bad_threads_are_refused)
