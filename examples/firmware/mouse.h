/* A micromouse's brain, for a square maze that it enters at the bottom left, facing north.

   It explores until no wall that it has yet to see could give a faster route. Then it goes home and runs that
   route. No call blocks, and none touches the hardware: world_race in world.c shows the loop around it. */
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

enum { MOUSE_NEWEST_WALLS = 8 };

/* All that it knows. Zero it for a new maze. It holds no pointers, so it can be saved between any two calls,
   for instance to an EEPROM. */
typedef struct {
    /* Three sets of sides: the walls, the openings that it is sure of, and those that it has seen once. */
    uint8_t sides[3][(SIDE * SIDE + 3) / 4];
    /* The newest walls, and the place among them for the next. */
    uint16_t newest[MOUSE_NEWEST_WALLS];
    uint8_t next_newest;
    /* How often it has found no way to the goal. */
    uint8_t doubts;
    uint8_t phase;
    /* Its cell from the bottom left, and quarter turns clockwise from north. If you put the robot back on the
       start, zero these three before mouse_begin. */
    uint8_t x, y, facing;
    /* The best route known, in milliseconds. */
    uint32_t cost;
} MouseMemory;

/* What the robot is to do. */
typedef struct {
    bool is_speed_run;
    /* While it explores: quarter turns to the right, -1, 0, 1 or 2, and then one move. */
    int8_t turn;
    /* In the speed run. */
    ratmaze_motion motion;
} MouseOrder;

/* Begins, or goes on from a memory that has been restored. The memory and the goals must stay in place. */
void mouse_begin(MouseMemory *memory, const ratmaze_cell *goals, size_t goal_count);

/* Tells it which sides of its cell have a wall. Call this once after mouse_begin, and once after each
   mouse_moved. A reading may be wrong: the speed run takes only openings that it has driven through or seen twice. */
void mouse_see(bool left, bool ahead, bool right);

/* Thinks for one tick of the control loop. Returns RATMAZE_PAUSED if it needs more, or RATMAZE_OK with an order.
   At the end it returns RATMAZE_DONE after the speed run, RATMAZE_NO_PATH, or an error. */
ratmaze_status mouse_step(MouseOrder *order);

/* Tells it that the robot has made a `turn`, and has then moved one cell or bumped into a wall. */
void mouse_moved(int turn, bool has_bumped);

/* Has it stop exploring, go home, and run the best route that it knows. After a speed run, this orders another. */
void mouse_go_home(void);

#endif
