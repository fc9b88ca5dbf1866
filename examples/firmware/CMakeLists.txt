# cmake -B build --toolchain toolchains/cortex-m0.cmake && cmake --build build --target run-firmware
cmake_minimum_required(VERSION 3.16)
project(firmware C)

add_subdirectory(../.. ratmaze)

add_library(board OBJECT board.c)
target_include_directories(board PUBLIC .)
target_compile_options(board PUBLIC -std=c11 -Os -Wall -Wextra -Werror -ffunction-sections -fdata-sections)
list(TRANSFORM BOARD_MEMORY PREPEND LINKER:--defsym= OUTPUT_VARIABLE memory)
target_link_options(board PUBLIC ${memory} -nostartfiles "-T${CMAKE_CURRENT_SOURCE_DIR}/board.ld"
  LINKER:--gc-sections,--fatal-warnings)

# A program, and a target run-<name> that starts it under QEMU.
function(add_firmware name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} board ratmaze::ratmaze)
  add_custom_target(run-${name}
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} -display none -nic none -semihosting -kernel $<TARGET_FILE:${name}>
    DEPENDS ${name})
endfunction()

add_firmware(firmware main.c)
