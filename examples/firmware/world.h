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

/* Whether the robot has never driven into a wall. */
bool world_is_unhurt(void);

/* The moves that it has made while exploring. */
unsigned world_steps(void);

/* Gets each move of the speed run, as a letter. */
void world_watch(char move);

#endif
