/* Three jobs on bare metal, one after another in the same static workspace. */
#include <ratmaze.h>
#include <string.h>

#include "board.h"
#include "mouse_maze.h"

static uint8_t workspace[12 * 1024];

static int32_t print_line(const char *text, size_t length, void *context) {
    (void)length, (void)context;
    board_print(text);
    board_print("\n");
    return 0;
}

static ratmaze_status solve_4x4(void) {
    static const uint8_t cells[] = {1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1, 1};
    return ratmaze_find_paths(cells, 4, print_line, NULL);
}

static ratmaze_status five_shortest_routes(void) {
    static const ratmaze_list_options options = {.flags = RATMAZE_SHORTEST_FIRST};
    static ratmaze_list list;
    ratmaze_status status = ratmaze_list_start(&list, &mouse_maze, &options, workspace, RATMAZE_SHORTEST_WORKSPACE(16, 16));

    for (int routes = 0; routes < 5 && status >= 0 && status != RATMAZE_DONE;) {
        /* One tick of the control loop: sensors and motors would go here. */
        const char *route;
        size_t length;
        status = ratmaze_list_next(&list, 100, &route, &length);
        if (status == RATMAZE_PATH) print_line(route, length, NULL), routes++;
    }
    return status;
}

static ratmaze_status count_open_7x7(void) {
    uint8_t cells[7 * 7];
    ratmaze_maze maze = {.cells = memset(cells, 1, sizeof cells), .size = sizeof cells, .rows = 7, .columns = 7};
    char count[RATMAZE_COUNT_BYTES(7, 7)];
    ratmaze_status status = ratmaze_count(&maze, NULL, workspace, sizeof workspace, count, sizeof count);
    if (status == RATMAZE_OK) print_line(count, 0, NULL);
    return status;
}

int main(void) {
    ratmaze_status status = solve_4x4();
    if (status >= 0) status = five_shortest_routes();
    if (status >= 0) status = count_open_7x7();
    if (status < 0) print_line(ratmaze_status_message(status), 0, NULL);
    return status < 0;
}
