/* Runs the example's brain on each maze of mazes.h, with one wrong reading in each run. Each run prints a line: whether
   it missed a wall, whether it ended with a legal speed run, whether that was as fast as with no wrong reading, its
   moves and its bumps. */
#include "contest.h"

enum { MOST_TICKS = 1000000 };

void world_watch(char move) { (void)move; }

static bool race(const Contest *contest, MouseMemory *memory) {
    *memory = (MouseMemory){0};
    mouse_begin(memory, contest->goals, contest->goal_count);
    return world_race(MOST_TICKS) == RATMAZE_DONE && world_has_won(contest->goals, contest->goal_count);
}

int main(void) {
    for (const Contest *contest = contests; contest < contests + sizeof contests / sizeof *contests; contest++) {
        MouseMemory right, wrong;
        world_begin(contest->walls);
        if (!race(contest, &right)) continue;
        /* A move reads one or two sides of each kind. */
        const unsigned readings = world_steps();
        for (unsigned run = 0; run < 2 * RUNS; run++) {
            world_begin(contest->walls);
            world_misread(readings * (run / 2) / RUNS + run / 2 % 3, run % 2);
            const bool has_won = race(contest, &wrong);
            board_print("misread"), print_number(run % 2), print_number(has_won), print_number(wrong.cost == right.cost);
            print_number(world_steps()), print_number(world_bumps()), board_print("\n");
        }
    }
    return 0;
}
