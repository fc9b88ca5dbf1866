/* A whole micromouse: it explores a maze that it cannot see, and prints its speed run. */
#include "mouse_maze.h"
#include "world.h"

static bool is_racing;

/* The speed run begins with the only turn on the spot. */
void world_watch(char move) {
    if (is_racing) board_print((char[]){move, 0});
    is_racing |= !move;
}

int main(void) {
    uint32_t cost;
    world_begin(&mouse_walls);
    ratmaze_status status = mouse_begin();
    if (status == RATMAZE_OK) status = mouse_race(centre, 4, &cost);
    if (status != RATMAZE_DONE) board_print(ratmaze_status_message(status));
    board_print("\n");
    return status != RATMAZE_DONE || !world_is_unhurt();
}
