# Cortex-M0, on QEMU's BBC micro:bit with its 16 KiB of RAM.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m0 -mthumb --specs=nano.specs")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(RATMAZE_RUST_TARGET thumbv6m-none-eabi CACHE STRING "")

set(CMAKE_CROSSCOMPILING_EMULATOR qemu-system-arm -M microbit)
set(BOARD_MEMORY flash_start=0 ram_start=0x20000000)
