// A simulated micromouse: it explores a maze that it cannot see, and then prints its speed run.
//
// mouse.c is its brain. world.c stands in for the sensors and the motors: put your robot's in its place.
#include <ratmaze.h>

extern "C" {
#include "mouse_maze.h"
#include "world.h"

void world_watch(char move) { Serial.print(move); }
}

void setup() {
  Serial.begin(9600);
  while (!Serial) {}

  static MouseMemory memory;
  world_begin(&mouse_walls);
  mouse_begin(&memory, centre, 4);
  const ratmaze_status status = world_race(UINT32_MAX);
  if (status != RATMAZE_DONE) {
    Serial.println((const __FlashStringHelper *)ratmaze_status_message_in_flash(status));
    return;
  }
  Serial.print(F(" costs "));
  Serial.print(memory.cost);
  Serial.print(F(", after exploring for "));
  Serial.print(world_steps());
  Serial.println(F(" moves"));
}

void loop() {}
