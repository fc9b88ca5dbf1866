/* The compiled library, as assembly: unlike an archive, every Arduino builder takes it. */
#if defined(__AVR__) && (__AVR_ARCH__ == 5 || __AVR_ARCH__ == 51)
#include "ratmaze_avr.inc"
#elif defined(__arm__) && __ARM_ARCH_PROFILE == 77 /* M */
#include "ratmaze_cortex-m.inc"
#elif defined(__arm__) && __ARM_ARCH == 4 && defined(ARDUINO) && !defined(__linux__)
/* Some cores name no processor to the assembler, which then takes its oldest. */
    .cpu cortex-m0
    .thumb
#include "ratmaze_cortex-m.inc"
#elif defined(__riscv) && __riscv_xlen == 32 && defined(__riscv_mul) && !defined(__riscv_32e)
#include "ratmaze_rv32.inc"
#else
#error "ratmaze is for classic ATmega chips with 16 to 128 KiB of flash, Cortex-M, and RV32IM or more"
#endif
