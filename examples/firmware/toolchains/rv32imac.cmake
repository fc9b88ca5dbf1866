# RV32IMAC, on QEMU's generic board.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER riscv64-unknown-elf-gcc)
set(CMAKE_C_FLAGS_INIT "-march=rv32imac -mabi=ilp32 --specs=picolibc.specs")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(RATMAZE_RUST_TARGET riscv32imac-unknown-none-elf CACHE STRING "")

set(CMAKE_CROSSCOMPILING_EMULATOR qemu-system-riscv32 -M virt -bios none)
set(BOARD_MEMORY flash_start=0x80000000 ram_start=0x80100000)
