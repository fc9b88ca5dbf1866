/* Runs the example's brain on the first maze of mazes.h, and counts an AVR's cycles. */
#include <avr/interrupt.h>
#include <avr/io.h>

#include "contest.h"

/* Of 2^16 ticks, each of 1,024 cycles. */
static volatile uint8_t overflows;

ISR(TIMER1_OVF_vect) { overflows++; }

void world_watch(char move) { board_print((char[]){move, 0}); }

int main(void) {
    static MouseMemory memory;
    TIMSK1 = 1 << TOIE1, TCCR1B = 1 << CS12 | 1 << CS10;
    sei();
    world_begin(contests->walls);
    mouse_begin(&memory, contests->goals, contests->goal_count);
    const ratmaze_status status = world_race(UINT32_MAX);
    const uint16_t ticks = TCNT1;
    board_print("\n");
    print_number(memory.cost), print_number(MOUSE_PRICES_DIAGONALS), print_number(world_steps()), print_number((uint32_t)overflows << 16 | ticks);
    board_print("\n");
    return status < 0 || world_bumps() || (status == RATMAZE_DONE && !world_has_won(contests->goals, contests->goal_count));
}
