/* A hash of all the answers that a program gets. All targets must print the same. */
#include <ratmaze.h>
#include <string.h>

#include "board.h"

static uint32_t hash, seed = 1;
static int has_failed;

static unsigned below(unsigned limit) { return (unsigned)((seed = seed * 1664525 + 1013904223) >> 16) % limit; }

static void note(uint32_t value) { hash = (hash ^ value) * 16777619; }

static int32_t note_text(const char *text, size_t length, void *context) {
    (void)length, (void)context;
    do note((uint8_t)*text);
    while (*text++);
    return 0;
}

static inline int32_t note_length(size_t moves, const char *count, void *context) { return note(moves), note_text(count, 0, context); }

static ratmaze_status answered(ratmaze_status status) { return has_failed |= status < 0, note((uint32_t)status), status; }

static void print_hash(const char *name) {
    char digits[] = " 00000000\n";
    for (int digit = 8; digit > 0; digit--, hash >>= 4) digits[digit] = "0123456789abcdef"[hash % 16];
    board_print(name);
    board_print(digits);
}
