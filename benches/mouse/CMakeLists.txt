# The example's brain with a meter on each call, for benches/mouse.py.
cmake_minimum_required(VERSION 3.16)
project(mouse C)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL avr)
  add_subdirectory(../../examples/firmware firmware)
  add_firmware(meter on_avr.c)
  target_link_libraries(meter mouse)
  target_include_directories(meter PRIVATE ${CMAKE_BINARY_DIR})
  return()
endif()

# The clock then advances by 2^6 ns for each instruction. The baselines need more RAM than a micro:bit has.
list(APPEND CMAKE_CROSSCOMPILING_EMULATOR -icount shift=6 -global nrf51-soc.sram-size=32768)
add_link_options(LINKER:--defsym=ram_size=32K)
add_subdirectory(../../examples/firmware firmware)
add_firmware(meter meter.c)
target_link_libraries(meter mouse)
target_include_directories(meter PRIVATE ${CMAKE_BINARY_DIR})
foreach(call map_start map_set_goals map_cell_changed map_advise diagonal_start diagonal_find)
  target_link_options(meter PRIVATE LINKER:--wrap=ratmaze_${call})
endforeach()

# One copy for each level of optimisation.
if(BASELINE)
  target_compile_definitions(meter PRIVATE HAS_BASELINE)
  foreach(level Os O2 O3)
    add_library(baseline_${level} OBJECT ${BASELINE})
    target_compile_options(baseline_${level} PRIVATE -${level})
    target_compile_definitions(baseline_${level} PRIVATE baseline_flood=flood_${level} baseline_fastest=fastest_${level})
    target_link_libraries(meter baseline_${level})
  endforeach()
endif()
