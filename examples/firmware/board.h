/* Start-up and output for an emulator. A real board brings its own. */
#ifndef BOARD_H
#define BOARD_H

/* Runs after start-up. QEMU exits with 0 if it returns 0. */
int main(void);

void board_print(const char *text);

#endif
