/* The mazes that benches/mouse.py writes to mazes.h, and printing figures. */
#include "board.h"
#include "world.h"

enum { MOST_GOALS = 16 };

typedef struct {
    Walls *walls;
    const ratmaze_cell *goals;
    size_t goal_count;
} Contest;

#include "mazes.h"

static void print_number(uint32_t number) {
    char digits[12] = "", *first = digits + 11;
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    *--first = ' ';
    board_print(first);
}
