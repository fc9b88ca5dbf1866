# cmake -B build --toolchain toolchains/cortex-m0.cmake && cmake --build build --target run-firmware
cmake_minimum_required(VERSION 3.16)
project(firmware C)

# -Dratmaze_DIR=<bundle>/cmake needs no Rust.
if(ratmaze_DIR)
  find_package(ratmaze REQUIRED)
  set_target_properties(ratmaze::ratmaze PROPERTIES IMPORTED_GLOBAL TRUE)
else()
  add_subdirectory(../.. ratmaze)
endif()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL avr)
  add_library(board OBJECT board_avr.c)
  target_link_options(board PUBLIC -mrelax)
else()
  add_library(board OBJECT board.c)
  list(TRANSFORM BOARD_MEMORY PREPEND LINKER:--defsym= OUTPUT_VARIABLE memory)
  target_link_options(board PUBLIC ${memory} -nostartfiles "-T${CMAKE_CURRENT_SOURCE_DIR}/board.ld")
endif()
target_include_directories(board PUBLIC .)
target_compile_options(board PUBLIC -std=gnu11 -Os -Wall -Wextra -Werror -ffunction-sections -fdata-sections)
target_link_options(board PUBLIC LINKER:--gc-sections,--fatal-warnings)

add_library(mouse OBJECT mouse.c world.c)
target_link_libraries(mouse board ratmaze::ratmaze)

# A program, and a target run-<name> that starts it under the emulator.
function(add_firmware name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} board ratmaze::ratmaze)
  if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL avr)
    set(qemu -display none -nic none -semihosting -kernel)
  endif()
  add_custom_target(run-${name} COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${qemu} $<TARGET_FILE:${name}> DEPENDS ${name})
endfunction()

add_firmware(firmware main.c)
target_link_libraries(firmware mouse)
add_firmware(paths paths.c)
