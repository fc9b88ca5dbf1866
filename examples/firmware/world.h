/* Stands in for the robot and its maze. A real robot brings sensors and motors instead. */
#ifndef WORLD_H
#define WORLD_H

#include "mouse.h"

/* An AVR copies constants to its RAM unless told not to. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#elif !defined(PROGMEM)
#define PROGMEM
#define pgm_read_byte(address) (*(address))
#endif

/* walls[x][y] from the bottom left, with north 1, east 2, south 4 and west 8, in PROGMEM. */
typedef const uint8_t Walls[SIDE][SIDE];

/* Puts the robot on the start. */
void world_begin(Walls *walls);

/* Makes one reading of this run wrong: after this many others of a wall, or of an opening. */
void world_misread(unsigned after, bool of_a_wall);

/* The robot's loop: it asks the mouse for orders and carries them out, for at most this many `ticks`. Returns
   RATMAZE_PAUSED if they run out, or else the mouse's last status. */
ratmaze_status world_race(uint32_t ticks);

/* Whether the speed run has ended on a goal, and has met no wall. */
bool world_has_won(const ratmaze_cell *goals, size_t goal_count);

/* The moves that it has made while exploring, and how many of them bumped into a wall. */
unsigned world_steps(void);
unsigned world_bumps(void);

/* Gets each move of the speed run, as a letter. */
void world_watch(char move);

#endif
