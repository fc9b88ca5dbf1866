# One program for each use of the library, for benches/footprint.py.
cmake_minimum_required(VERSION 3.16)
project(footprint C)

add_subdirectory(../../examples/firmware firmware)
foreach(use empty small_callback small_all grid list list_spare count lengths longest sample heat find round_trip zip_maker list_puzzle count_puzzle own_map map route diagonal cost_route cost_map list_cheapest)
  add_firmware(${use} uses.c)
  target_compile_definitions(${use} PRIVATE USE=use_${use})
endforeach()
