/* Prints the answer of a job, and its instructions on a Cortex-M0 or its cycles on an AVR. */
#include "meter.h"

#include "board.h"

#ifdef __AVR__
#include <avr/interrupt.h>

static volatile uint16_t overflows;
ISR(TIMER1_OVF_vect) { overflows++; }

/* A tick is 64 cycles, so that the interrupts are too few to matter. */
static void start_clock(void) {
    TIMSK1 = 1 << TOIE1, TCCR1B = 1 << CS11 | 1 << CS10;
    sei();
}

static uint32_t read_clock(void) { return ((uint32_t)overflows << 16 | TCNT1) * 64; }
#else
/* The micro:bit's TIMER0. */
#define TIMER(offset) (*(volatile uint32_t *)(0x40008000 + (offset)))
enum { START = 0, CAPTURE = 0x40, BIT_MODE = 0x508, PRESCALER = 0x510, CAPTURED = 0x540 };

static void start_clock(void) { TIMER(BIT_MODE) = 3, TIMER(PRESCALER) = 0, TIMER(START) = 1; }

/* A tick is 62.5 ns, and an instruction 64. */
static uint32_t read_clock(void) {
    TIMER(CAPTURE) = 1;
    return TIMER(CAPTURED) - TIMER(CAPTURED) * 3 / 128;
}
#endif

static void print_hex(uint32_t number) {
    char digits[] = " 00000000";
    for (int digit = 8; digit > 0; digit--, number >>= 4) digits[digit] = "0123456789abcdef"[number & 15];
    board_print(digits);
}

int main(void) {
    start_clock();
    const uint32_t began = read_clock(), paths = run_job(), ended = read_clock();
    board_print("job");
    print_hex(paths);
    print_hex(ended - began);
    board_print("\n");
    return 0;
}
