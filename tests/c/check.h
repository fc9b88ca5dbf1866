/* What the C tests share. */
#include <ratmaze.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) \
    ((condition) ? (void)0 : (printf("%s:%d: failed: %s\n", __FILE__, __LINE__, #condition), exit(1)))

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static inline int run_tests(const char *name, void (*const *tests)(void), size_t count) {
    for (size_t i = 0; i < count; i++) tests[i]();
    printf("%s: %zu passed, 0 failed\n", name, count);
    return 0;
}

#define MAIN(name, ...)                                   \
    int main(void) {                                      \
        static void (*const tests[])(void) = {__VA_ARGS__}; \
        return run_tests(name, tests, COUNT_OF(tests));   \
    }

/* Paths back to back, as the buffer calls write them. Stops the search at `stop_at` paths. */
typedef struct {
    char text[RATMAZE_SMALL_MAX_BYTES];
    size_t bytes, paths, stop_at;
} List;

static inline int32_t keep(const char *path, size_t length, void *context) {
    List *list = context;
    CHECK(strlen(path) == length && list->bytes + length < sizeof list->text);
    memcpy(list->text + list->bytes, path, length + 1);
    list->bytes += length + 1;
    return ++list->paths == list->stop_at ? -7 : 0;
}

static inline List *cleared(List *list) {
    list->bytes = list->paths = list->stop_at = 0;
    return list;
}

static inline int same(const List *a, const List *b) {
    return a->bytes == b->bytes && !memcmp(a->text, b->text, a->bytes);
}

#define HOLDS(list, literal) ((list).bytes == sizeof literal && !memcmp((list).text, literal, sizeof literal))

/* Enough open cells for any grid that the tests use. */
static inline const uint8_t *open_cells(void) {
    static uint8_t cells[70 * 70];
    return memset(cells, 1, sizeof cells);
}

static inline ratmaze_maze open_maze(size_t rows, size_t columns) {
    return (ratmaze_maze){.cells = open_cells(), .size = rows * columns, .rows = rows, .columns = columns};
}

enum { SIZE = 1 << 20 };
#define WORKSPACE unset_workspace(), SIZE

/* Fresh from malloc, so that Valgrind reports any use of its content. */
static inline void *unset_workspace(void) {
    static void *workspace;
    free(workspace);
    return workspace = malloc(SIZE);
}

static const uint8_t EXAMPLE[16] = {1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1};
