/* Start-up and output for an emulator. A real board brings its own. */
#ifndef BOARD_H
#define BOARD_H

/* An AVR copies constants to its RAM unless told not to. */
#ifdef __AVR__
#define IN_FLASH __flash
#else
#define IN_FLASH
#endif

/* Runs after start-up. QEMU exits with 0 if it returns 0. */
int main(void);

void board_print(const char *text);

#endif
