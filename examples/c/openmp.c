/* Counts the open 15x15 on the threads of OpenMP. Build it with -fopenmp. */
#include <ratmaze.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 15 };

static void run(size_t jobs, ratmaze_job_fn job, void *work, void *context) {
    (void)context;
#pragma omp parallel for schedule(dynamic)
    for (int number = 0; number < (int)jobs; number++) job((size_t)number, work);
}

int main(void) {
    static uint8_t cells[SIDE * SIDE], workspace[32 << 20];
    char count[RATMAZE_COUNT_BYTES(SIDE, SIDE)];
    ratmaze_threads threads = {.run = run};
    ratmaze_count_options options = {0};
    memset(cells, 1, sizeof cells);
    ratmaze_maze maze = {.cells = cells, .size = sizeof cells, .rows = SIDE, .columns = SIDE};

    ratmaze_status status = ratmaze_count_use_threads(&options, &threads);
    if (status == RATMAZE_OK) status = ratmaze_count(&maze, &options, workspace, sizeof workspace, count, sizeof count);
    puts(status == RATMAZE_OK ? count : ratmaze_status_message(status));
    return status != RATMAZE_OK;
}
