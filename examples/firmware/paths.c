/* Lists the paths of the 4x4 example. */
#include <ratmaze.h>

#include "board.h"

static int32_t print_line(const char *path, size_t length, void *context) {
    (void)length, (void)context;
    board_print(path);
    board_print("\n");
    return 0;
}

int main(void) {
    static const uint8_t cells[] = {1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1};
    return ratmaze_find_paths(cells, 4, print_line, NULL) != RATMAZE_OK;
}
