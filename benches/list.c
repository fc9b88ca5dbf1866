/* Listing through the C ABI beside the textbook backtracker: `make -C benches list`.
   Each figure is the best of several alternating rounds, in thread CPU time. */
#define _POSIX_C_SOURCE 200809L
#include <ratmaze.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Both sides must pay for a real call a path. */
#define OPAQUE __attribute__((noipa))

static char out[RATMAZE_SMALL_MAX_BYTES];
static uint8_t open_grid[36], walled[2000][25];
static size_t checksum, written;
static uint64_t seed = 1;

static unsigned percent(void) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (unsigned)(seed >> 33) % 100;
}

OPAQUE static int32_t glance(const char *path, size_t length, void *context) {
    (void)context;
    checksum += length + (size_t)path[0];
    return 0;
}

OPAQUE static int32_t append(const char *path, size_t length, void *context) {
    (void)context;
    memcpy(out + written, path, length + 1);
    written += length + 1;
    return 0;
}

typedef struct {
    uint8_t unused[36];
    char moves[36];
    int n;
    ratmaze_path_fn found;
} Rat;

static void backtrack(Rat *rat, int row, int column, int length) {
    static const int row_step[4] = {1, 0, 0, -1}, column_step[4] = {0, -1, 1, 0};
    const int n = rat->n;
    if (row == n - 1 && column == n - 1) {
        rat->moves[length] = '\0';
        rat->found(rat->moves, (size_t)length, NULL);
        return;
    }
    rat->unused[row * n + column] = 0;
    for (int way = 0; way < 4; way++) {
        int next_row = row + row_step[way], next_column = column + column_step[way];
        int inside = next_row >= 0 && next_row < n && next_column >= 0 && next_column < n;
        if (inside && rat->unused[next_row * n + next_column]) {
            rat->moves[length] = "DLRU"[way];
            backtrack(rat, next_row, next_column, length + 1);
        }
    }
    rat->unused[row * n + column] = 1;
}

OPAQUE static void textbook(const uint8_t *cells, int n, ratmaze_path_fn found) {
    Rat rat = {.n = n, .found = found};
    memcpy(rat.unused, cells, (size_t)(n * n));
    if (cells[0] && cells[n * n - 1]) backtrack(&rat, 0, 0, 0);
}

static void by_callback(int ours) {
    if (ours) ratmaze_find_paths(open_grid, 5, glance, NULL);
    else textbook(open_grid, 5, glance);
}

static void by_buffer(int ours) {
    ratmaze_fill fill = {0};
    written = 0;
    if (ours) ratmaze_find_paths_into(open_grid, 5, out, sizeof out, &fill);
    else textbook(open_grid, 5, append);
    checksum += written + fill.bytes;
}

static void by_iterator(int ours) {
    ratmaze_paths paths;
    const char *path;
    size_t length;
    if (!ours) {
        textbook(open_grid, 5, glance);
        return;
    }
    ratmaze_paths_start(&paths, open_grid, 5);
    while (ratmaze_paths_next(&paths, &path, &length) == RATMAZE_PATH) glance(path, length, NULL);
}

static void with_walls(int ours) {
    for (size_t i = 0; i < 2000; i++)
        if (ours) ratmaze_find_paths(walled[i], 5, glance, NULL);
        else textbook(walled[i], 5, glance);
}

static uint8_t workspace[64 << 20];

static void six_by_six_in(size_t size, int ours) {
    ratmaze_maze maze = {.cells = open_grid, .size = 36, .rows = 6, .columns = 6};
    ratmaze_list list;
    if (!ours) {
        textbook(open_grid, 6, glance);
        return;
    }
    ratmaze_list_start(&list, &maze, NULL, workspace, size);
    ratmaze_list_each(&list, RATMAZE_UNLIMITED, glance, NULL);
}

static void six_with_room(int ours) { six_by_six_in(16 << 20, ours); }
static void six_with_64k(int ours) { six_by_six_in(64 << 10, ours); }
static void six_with_the_least(int ours) { six_by_six_in(RATMAZE_LIST_WORKSPACE(6, 6), ours); }

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void compare(const char *name, void (*run)(int ours), int rounds) {
    double best[2] = {1e9, 1e9};
    size_t sums[2];
    for (int round = 0; round < 2 * rounds; round++) {
        double start = now();
        checksum = 0;
        run(round % 2);
        double took = now() - start;
        sums[round % 2] = checksum;
        if (took < best[round % 2]) best[round % 2] = took;
    }
    if (sums[0] != sums[1]) exit(printf("%s: the two sides disagree\n", name) > 0);
    printf("%-32s textbook %8.3f ms  ratmaze %8.3f ms  %.1fx\n", name, 1e3 * best[0], 1e3 * best[1], best[0] / best[1]);
}

/* The mean over nine random mazes with 25% walls that have a path. */
static double first_path_ns_per_cell(size_t n, uint32_t flags) {
    size_t size = sizeof workspace, length;
    uint8_t *cells = malloc(n * n);
    ratmaze_maze maze = {.cells = cells, .size = n * n, .rows = n, .columns = n};
    ratmaze_list_options options = {.flags = flags};
    ratmaze_list list;
    const char *path;
    double total = 0;
    if (!cells) exit(1);
    memset(workspace, 1, size);
    for (int solved = 0; solved < 9;) {
        for (size_t i = 0; i < n * n; i++) cells[i] = percent() >= 25;
        double start = now();
        ratmaze_list_start(&list, &maze, &options, workspace, size);
        if (ratmaze_list_next(&list, RATMAZE_UNLIMITED, &path, &length) == RATMAZE_PATH) total += now() - start, solved++;
    }
    free(cells);
    return 1e9 * total / 9 / (double)(n * n);
}

OPAQUE static int32_t countdown(const char *path, size_t length, void *context) {
    return glance(path, length, NULL) || !--*(long *)context;
}

/* The first million paths of a random maze that has that many, in each size of workspace. */
static void by_workspace(size_t n, unsigned walls) {
    static uint8_t cells[200 * 200];
    ratmaze_maze maze = {.cells = cells, .size = n * n, .rows = n, .columns = n};
    ratmaze_list list;
    printf("%3zu a side, %2u%% walls, ns a path:", n, walls);
    for (size_t spare = 0, paths = 0; spare < sizeof workspace / 2;) {
        long left = 1000000;
        for (size_t i = 0; i < n * n && !paths; i++) cells[i] = percent() >= walls;
        double start = now();
        ratmaze_list_start(&list, &maze, NULL, workspace, RATMAZE_LIST_WORKSPACE(n, n) + spare);
        paths = ratmaze_list_each(&list, RATMAZE_UNLIMITED, countdown, &left) == RATMAZE_STOPPED;
        if (!paths) continue;
        printf("  +%zuK %.0f", spare >> 10, 1e3 * (now() - start));
        spare = spare ? 4 * spare : 16 << 10;
    }
    puts("");
}

int main(void) {
    static const size_t sides[] = {100, 316, 1000};
    memset(open_grid, 1, sizeof open_grid);
    for (size_t i = 0; i < sizeof walled; i++) walled[i / 25][i % 25] = percent() >= 15;
    compare("open 5x5, callback", by_callback, 1000);
    compare("open 5x5, buffer", by_buffer, 1000);
    compare("open 5x5, iterator", by_iterator, 1000);
    compare("2000 5x5 with 15% walls", with_walls, 15);
    compare("open 6x6 in 16 MiB", six_with_room, 9);
    compare("open 6x6 in 64 KiB", six_with_64k, 9);
    compare("open 6x6 in the least workspace", six_with_the_least, 9);
    by_workspace(8, 0);
    by_workspace(16, 20);
    by_workspace(32, 30);
    by_workspace(200, 30);
    for (size_t i = 0; i < 3; i++)
        printf("first path, %4zu a side: %5.1f ns a cell, shortest first %5.1f\n", sides[i],
               first_path_ns_per_cell(sides[i], 0), first_path_ns_per_cell(sides[i], RATMAZE_SHORTEST_FIRST));
    return 0;
}
