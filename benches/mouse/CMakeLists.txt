# The example's brain with a meter on each call, for benches/mouse.py.
cmake_minimum_required(VERSION 3.16)
project(mouse C)

# The clock then advances by 2^6 ns for each instruction.
list(APPEND CMAKE_CROSSCOMPILING_EMULATOR -icount shift=6)
add_subdirectory(../../examples/firmware firmware)
add_firmware(meter meter.c)
target_link_libraries(meter mouse)
target_include_directories(meter PRIVATE ${CMAKE_BINARY_DIR})
foreach(call map_start map_set_goals map_cell_changed map_advise route_start route_find)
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
