/* A simulated micromouse: it explores a maze that it cannot see, and prints its speed run. */
#include "board.h"
#include "mouse_maze.h"
#include "world.h"

void world_watch(char move) { board_print((char[]){move, 0}); }

int main(void) {
    static MouseMemory memory;
    world_begin(&mouse_walls);
    mouse_begin(&memory, centre, 4);
    const ratmaze_status status = world_race(UINT32_MAX);
    if (status != RATMAZE_DONE)
        for (const char *text = ratmaze_status_message_in_flash(status); pgm_read_byte(text); text++) world_watch((char)pgm_read_byte(text));
    board_print("\n");
    return status != RATMAZE_DONE || !world_has_won(centre, 4);
}
