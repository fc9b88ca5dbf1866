/* A micromouse's brain, for a 16x16 maze that it enters at the bottom left, facing north. */
#ifndef MOUSE_H
#define MOUSE_H

#include <ratmaze.h>
#include <stdbool.h>

enum { SIDE = 16 };

/* What it needs of the robot. A `turn` is quarter turns to the right: -1, 0, 1 or 2. */
bool robot_sees_wall(int turn);
void robot_drive(int turn, size_t moves);
/* One tick of the control loop passes while it thinks. */
void robot_tick(void);

/* It stands on the start, and knows no wall. Returns RATMAZE_OK. */
ratmaze_status mouse_begin(void);

/* Each returns RATMAZE_DONE, RATMAZE_NO_PATH or an error. */

/* Feels its way to the nearest goal. */
ratmaze_status mouse_go_to(const ratmaze_cell *goals, size_t goal_count);
/* Explores until no wall that it has yet to see could change the fastest route, and runs that. */
ratmaze_status mouse_race(const ratmaze_cell *goals, size_t goal_count, uint32_t *cost);

#endif
