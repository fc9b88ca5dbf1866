/* Every kind of job on three threads, for Helgrind. Each answer must be the one that no thread gives. */
#include <pthread.h>

#include "../c/check.h"

enum { THREADS = 3 };
static unsigned char memory[16 << 20];
static size_t rounds;

typedef struct {
    pthread_t thread;
    size_t first, jobs;
    ratmaze_job_fn job;
    void *work;
} Share;

static void *do_share(void *argument) {
    const Share *share = argument;
    for (size_t number = share->first; number < share->jobs; number += THREADS) share->job(number, share->work);
    return NULL;
}

/* The threads take no lock, which would hide a race. They have only the stack that the header asks for. */
static void run(size_t jobs, ratmaze_job_fn job, void *work, void *context) {
    Share shares[THREADS];
    pthread_attr_t small;
    ++*(size_t *)context;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, 64 << 10) == 0);
    for (size_t i = 0; i < THREADS; i++) {
        shares[i] = (Share){.first = i, .jobs = jobs, .job = job, .work = work};
        CHECK(pthread_create(&shares[i].thread, &small, do_share, &shares[i]) == 0);
    }
    for (size_t i = 0; i < THREADS; i++) CHECK(pthread_join(shares[i].thread, NULL) == 0);
}

typedef ratmaze_status (*Question)(const ratmaze_maze *, const ratmaze_count_options *, void *, size_t, char *, size_t);

static void compare(Question ask, ratmaze_maze maze, ratmaze_count_options options) {
    static char alone[300], shared[300];
    const ratmaze_threads threads = {.run = run, .context = &rounds};
    rounds = 0;
    CHECK(ask(&maze, &options, memory, sizeof memory, alone, sizeof alone) == RATMAZE_OK);
    CHECK(ratmaze_count_use_threads(&options, &threads) == RATMAZE_OK);
    CHECK(ask(&maze, &options, memory, sizeof memory, shared, sizeof shared) == RATMAZE_OK);
    CHECK(rounds > 2 && !strcmp(alone, shared));
}

static void ranked_with_ends_inside(void) {
    const ratmaze_cell goal = {9, 5};
    ratmaze_maze maze = open_maze(12, 11);
    maze.start = (ratmaze_cell){4, 5}, maze.goals = &goal, maze.goal_count = 1;
    compare(ratmaze_count, maze, (ratmaze_count_options){0});
}

static void ranked_by_length(void) {
    const ratmaze_rules rules = {.min_moves = 50};
    compare(ratmaze_count, open_maze(11, 11), (ratmaze_count_options){.rules = &rules});
}

/* No path meets the bound on its length here, so the longest takes a sweep. */
static void hashed(void) {
    static uint8_t cells[12 * 12];
    ratmaze_maze maze = open_maze(12, 12);
    maze.cells = memset(cells, 1, sizeof cells);
    cells[27] = cells[75] = cells[84] = cells[97] = cells[99] = cells[135] = 0;
    compare(ratmaze_longest_path, maze, (ratmaze_count_options){0});
}

static void hashed_for_a_puzzle(void) {
    const ratmaze_puzzle puzzle = {.flags = RATMAZE_END_ANYWHERE};
    ratmaze_count_options options = {0};
    CHECK(ratmaze_count_use_puzzle(&options, &puzzle) == RATMAZE_OK);
    compare(ratmaze_count, open_maze(10, 10), options);
}

MAIN("races", ranked_with_ends_inside, ranked_by_length, hashed, hashed_for_a_puzzle)
