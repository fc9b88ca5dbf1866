/* A micromouse's brain, for a 16x16 maze that it enters at the bottom left, facing north. */
#ifndef MOUSE_H
#define MOUSE_H

#include <ratmaze.h>
#include <stdbool.h>

enum { SIDE = 16 };

/* What it needs of the robot. A `turn` is quarter turns to the right: -1, 0, 1 or 2. */
bool robot_sees_wall(int turn);
/* While it explores: a turn on the spot, and one move. */
void robot_step(int turn);
/* In the speed run. */
void robot_perform(const ratmaze_motion *motion);
/* One tick of the control loop passes while it thinks. */
void robot_tick(void);

typedef struct {
    /* In milliseconds. */
    uint32_t cost;
    /* False if its RAM was too small for the diagonals of this maze, and it took the fastest route without. */
    bool has_diagonals;
} Race;

/* From the start, and knowing no wall, it explores until no wall that it has yet to see could give a
   faster route. Then it goes back and runs that. Returns RATMAZE_DONE, RATMAZE_NO_PATH or an error. */
ratmaze_status mouse_race(const ratmaze_cell *goals, size_t goal_count, Race *race);

#endif
