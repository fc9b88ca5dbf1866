# Cortex-M7 with hard float, on QEMU's MPS2 board.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m7 -mthumb -mfloat-abi=hard -mfpu=fpv5-d16 --specs=nano.specs")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(RATMAZE_RUST_TARGET thumbv7em-none-eabihf CACHE STRING "")

set(CMAKE_CROSSCOMPILING_EMULATOR qemu-system-arm -M mps2-an500)
set(BOARD_MEMORY flash_start=0 ram_start=0x20000000)
