/* Stands in for the robot and its maze. A real robot brings sensors and motors instead. */
#ifndef WORLD_H
#define WORLD_H

#include "board.h"
#include "mouse.h"

/* walls[x][y] from the bottom left, with north 1, east 2, south 4 and west 8. */
typedef const IN_FLASH uint8_t Walls[SIDE][SIDE];

/* Puts the robot on the start. */
void world_begin(Walls *walls);

/* Whether the robot has never driven into a wall. */
bool world_is_unhurt(void);

/* Gets each move that the robot makes, as a letter, and 0 for a turn on the spot. */
void world_watch(char move);

#endif
