/* What fits an ATmega328P with room to spare: the 4x4 example, and a maze explored by the map alone. */
#include "mouse_maze.h"
#include "world.h"

void world_watch(char move) { board_print((char[]){move, 0}); }

static int32_t print_line(const char *path, size_t length, void *context) {
    (void)length, (void)context;
    board_print(path);
    board_print("\n");
    return 0;
}

int main(void) {
    static const uint8_t cells[] = {1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1};
    if (ratmaze_find_paths(cells, 4, print_line, NULL) != RATMAZE_OK) return 1;
    world_begin(&mouse_walls);
    mouse_begin();
    ratmaze_status status = mouse_go_to(centre, 4);
    board_print("\n");
    return status != RATMAZE_DONE || !world_is_unhurt();
}
