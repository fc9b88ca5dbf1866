/* For a chip with no RAM for the fastest route: it explores by the map alone, and prints its moves. */
#include "mouse_maze.h"
#include "world.h"

void world_watch(char move) { board_print((char[]){move, 0}); }

int main(void) {
    world_begin(&mouse_walls);
    ratmaze_status status = mouse_begin();
    if (status == RATMAZE_OK) status = mouse_go_to(centre, 4);
    board_print("\n");
    return status != RATMAZE_DONE || !world_is_unhurt();
}
