# One job with a meter on it, for benches/chips.py, which writes jobs.h and by_hand.c.
cmake_minimum_required(VERSION 3.16)
project(chips C)

if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL avr)
  # The clock then advances by 2^6 ns for each instruction.
  list(APPEND CMAKE_CROSSCOMPILING_EMULATOR -icount shift=6)
endif()
add_subdirectory(../../examples/firmware firmware)
include_directories(. ${CMAKE_BINARY_DIR})
add_firmware(by_library meter.c by_library.c)
foreach(with_costs 0 1)
  add_firmware(warehouse_${with_costs} meter.c warehouse.c)
  target_compile_definitions(warehouse_${with_costs} PRIVATE WITH_COSTS=${with_costs})
endforeach()

if(BASELINE)
  set_source_files_properties(${CMAKE_BINARY_DIR}/by_hand.c PROPERTIES GENERATED TRUE COMPILE_OPTIONS "-O2;-w")
  add_firmware(by_hand meter.c ${CMAKE_BINARY_DIR}/by_hand.c)
endif()
