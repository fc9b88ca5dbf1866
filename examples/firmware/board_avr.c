/* avr-libc brings the start-up code. Text goes to the serial port, which simavr shows. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdint.h>

#include "board.h"

enum { PAINT = 0xC5 };
extern uint8_t __heap_start[];

void board_print(const char *text) {
    UCSR0B = 1 << TXEN0;
    for (; *text; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*text;
    }
}

__attribute__((constructor)) static void paint_the_stack(void) {
    for (volatile uint8_t *byte = __heap_start; (uintptr_t)byte < SP; byte++) *byte = PAINT;
}

/* simavr has no exit status, so this prints it, with the most RAM that was in use. */
void exit(int status) {
    const uint8_t *byte = __heap_start;
    while (*byte == PAINT) byte++;
    uint16_t used = (uint16_t)(RAMEND + 1 - RAMSTART - (byte - __heap_start));
    char digits[] = "0x0000\n";
    for (int digit = 5; used > 0; used >>= 4) digits[digit--] = (char)(used % 16 + (used % 16 < 10 ? '0' : 'a' - 10));
    board_print(status ? "failed, RAM " : "passed, RAM ");
    board_print(digits);
    cli();
    for (;;) sleep_mode();
}

void abort(void) { exit(1); }
