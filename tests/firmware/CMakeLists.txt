# The firmware example, and beside it programs that ask every question.
cmake_minimum_required(VERSION 3.16)
project(firmware_tests C)

add_subdirectory(../../examples/firmware firmware)
add_firmware(library library.c)
add_firmware(guide guide.c)
foreach(part list count sweep)
  add_firmware(${part}_puzzles puzzles.c)
  target_compile_definitions(${part}_puzzles PRIVATE PART=${part})
endforeach()
