/* Counts the open 15x15 on four POSIX threads. Build it with -pthread. */
#include <pthread.h>
#include <ratmaze.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 15, THREADS = 4 };

typedef struct {
    pthread_mutex_t lock;
    size_t next, jobs;
    ratmaze_job_fn job;
    void *work;
} Round;

static void *take_jobs(void *argument) {
    Round *round = argument;
    for (;;) {
        pthread_mutex_lock(&round->lock);
        size_t number = round->next++;
        pthread_mutex_unlock(&round->lock);
        if (number >= round->jobs) return NULL;
        round->job(number, round->work);
    }
}

/* This thread works too, so the jobs get done even if no other can be started. */
static void run(size_t jobs, ratmaze_job_fn job, void *work, void *context) {
    Round round = {.jobs = jobs, .job = job, .work = work};
    pthread_t others[THREADS - 1];
    size_t started = 0;
    (void)context;
    pthread_mutex_init(&round.lock, NULL);
    while (started < THREADS - 1 && pthread_create(&others[started], NULL, take_jobs, &round) == 0) started++;
    take_jobs(&round);
    while (started > 0) pthread_join(others[--started], NULL);
    pthread_mutex_destroy(&round.lock);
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
