# The ATmega328P of an Arduino Uno or Nano, under simavr. Rust builds `core` for it from source.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR avr)
set(CMAKE_C_COMPILER avr-gcc)
set(AVR_CHIP atmega328p CACHE STRING "")
set(CMAKE_C_FLAGS_INIT "-mmcu=${AVR_CHIP}")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(RATMAZE_RUST_TARGET avr-none CACHE STRING "")
set(RATMAZE_RUST_CPU ${AVR_CHIP} CACHE STRING "")

set(CMAKE_CROSSCOMPILING_EMULATOR simavr -m ${AVR_CHIP} -f 16000000)
