#include "board.h"

#include <stdint.h>

extern uint32_t data_image[], data_start[], data_end[], bss_end[], stack_top[];

/* Semihosting: the operations, and the reasons for leaving. */
enum { WRITE_TEXT = 0x04, EXIT = 0x18, FINISHED = 0x20026, FAILED = 0x20023 };

static void ask_host(uintptr_t operation, uintptr_t argument) {
#ifdef __arm__
    register uintptr_t first __asm__("r0") = operation, second __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(first) : "r"(second) : "memory");
#else
    register uintptr_t first __asm__("a0") = operation, second __asm__("a1") = argument;
    __asm__ volatile(".balign 16; .option push; .option norvc\n"
                     "slli zero, zero, 31; ebreak; srai zero, zero, 7; .option pop"
                     : "+r"(first) : "r"(second) : "memory");
#endif
}

void board_print(const char *text) { ask_host(WRITE_TEXT, (uintptr_t)text); }

__attribute__((used, aligned(4))) static void fault(void) {
    board_print("fault\n");
    ask_host(EXIT, FAILED);
}

void reset(void) {
    const uint32_t *from = data_image;
    for (volatile uint32_t *word = data_start; word < bss_end; word++) *word = word < data_end ? *from++ : 0;
#ifdef __ARM_FP
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20; /* CPACR: switch the FPU on */
#endif
    ask_host(EXIT, main() ? FAILED : FINISHED);
}

#ifdef __arm__
__attribute__((used, section(".boot"))) static const struct {
    uint32_t *stack;
    void (*handlers[3])(void);
} vectors = {stack_top, {reset, fault, fault}};
#else
__asm__(".pushsection .boot, \"ax\"; .option push; .option arch, +zicsr\n"
        "la sp, stack_top; la t0, fault; csrw mtvec, t0; j reset\n"
        ".option pop; .popsection");
#endif
