/* A micromouse's brain, for a square maze that it enters at the bottom left, facing north. */
#ifndef MOUSE_H
#define MOUSE_H

#include <ratmaze.h>
#include <stdbool.h>

/* 16 in the classic contest, and 32 in the half-size one. */
#ifndef MOUSE_SIDE
#define MOUSE_SIDE 16
#endif
enum { SIDE = MOUSE_SIDE };

/* With less than 8 KiB of RAM, it looks for the route that is fastest without diagonals. */
#ifdef __AVR__
#include <avr/io.h>
#define MOUSE_PRICES_DIAGONALS (RAMEND > 0x2000)
#else
#define MOUSE_PRICES_DIAGONALS 1
#endif

/* What it needs of the robot. A `turn` is quarter turns to the right: -1, 0, 1 or 2. */
bool robot_sees_wall(int turn);
/* While it explores: a turn on the spot, and one move. */
void robot_step(int turn);
/* In the speed run. */
void robot_perform(const ratmaze_motion *motion);
/* One tick of the control loop passes while it thinks. */
void robot_tick(void);

/* From the start, and knowing no wall, it explores until no wall that it has yet to see could give a
   faster route. Then it goes back and runs that, whose `cost` is in milliseconds.
   Returns RATMAZE_DONE, RATMAZE_NO_PATH or an error. */
ratmaze_status mouse_race(const ratmaze_cell *goals, size_t goal_count, uint32_t *cost);

#endif
