/* A robot cleans any room by always going to the nearest dirty cell. It starts at the top left.
   The room comes on standard input, a row to a line, with # for furniture. It prints the robot's moves. */
#include <ratmaze.h>
#include <stdio.h>
#include <string.h>

enum { MOST_SIDE = 100, FURNITURE = 1, DIRTY = 2 };

int main(void) {
    static uint8_t room[MOST_SIDE][MOST_SIDE], workspace[RATMAZE_MAP_WORKSPACE(MOST_SIDE, MOST_SIDE)];
    ratmaze_maze maze = {.cells = &room[0][0], .size = sizeof room, .row_stride = MOST_SIDE, .column_stride = 1,
                         .blocked_bits = FURNITURE, .goal_bits = DIRTY};
    for (char line[MOST_SIDE + 2]; scanf("%101s", line) == 1; maze.rows++) {
        if (maze.rows == 0) maze.columns = strlen(line);
        if (maze.rows == MOST_SIDE || maze.columns > MOST_SIDE || strlen(line) != maze.columns)
            return fputs("a room has up to 100 rows of one length, up to 100\n", stderr), 2;
        for (size_t column = 0; line[column]; column++) room[maze.rows][column] = line[column] == '#' ? FURNITURE : DIRTY;
    }

    ratmaze_map map;
    size_t row = 0, column = 0, distance;
    char heading = 'R';
    ratmaze_status status = ratmaze_map_start(&map, &maze, workspace, sizeof workspace);
    while (status == RATMAZE_OK) {
        room[row][column] &= (uint8_t)~DIRTY;
        ratmaze_map_cell_changed(&map, row, column);
        /* The advice is straight on wherever that is as short as any way, which keeps the turns few. */
        status = ratmaze_map_advise(&map, RATMAZE_UNLIMITED, row, column, heading, &heading, &distance);
        if (status != RATMAZE_OK) break;
        putchar(heading);
        row += (size_t)((heading == 'D') - (heading == 'U'));
        column += (size_t)((heading == 'R') - (heading == 'L'));
    }
    /* No dirty cell is left that it can reach. */
    if (status == RATMAZE_NO_PATH) return puts("") < 0;
    return fprintf(stderr, "%s\n", ratmaze_status_message(status)), 2;
}
