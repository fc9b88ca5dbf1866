// Prints every path through a small maze, and then the moves by which a robot would cross it.
#include <ratmaze.h>

const uint8_t cells[4][4] = {  // 1 is open
  {1, 1, 0, 0},
  {0, 1, 1, 0},
  {1, 1, 1, 0},
  {1, 0, 1, 1},
};

int32_t printPath(const char *path, size_t, void *) {
  Serial.println(path);
  return 0;  // Anything else stops the search.
}

// Asks the map for one move at a time. A robot would also call ratmaze_map_cell_changed when it
// sees a wall.
ratmaze_status drive() {
  static uint8_t workspace[RATMAZE_MAP_WORKSPACE(4, 4)];
  static ratmaze_map map;
  ratmaze_maze maze = {};
  maze.cells = &cells[0][0];
  maze.size = sizeof cells;
  maze.rows = maze.columns = 4;

  size_t row = 0, column = 0, distance;
  char heading = 'R';
  ratmaze_status status = ratmaze_map_start(&map, &maze, workspace, sizeof workspace);
  while (status == RATMAZE_OK) {
    status = ratmaze_map_advise(&map, RATMAZE_UNLIMITED, row, column, heading, &heading, &distance);
    if (status != RATMAZE_OK) break;
    Serial.print(heading);
    row += (heading == 'D') - (heading == 'U');
    column += (heading == 'R') - (heading == 'L');
  }
  return status;
}

void setup() {
  Serial.begin(9600);
  while (!Serial) {}
  ratmaze_find_paths(&cells[0][0], 4, printPath, NULL);
  Serial.println(drive() == RATMAZE_DONE ? " reaches the goal" : " is stuck");
}

void loop() {}
