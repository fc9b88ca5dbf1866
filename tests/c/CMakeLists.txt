# The C tests for any system that has CMake. `.ci/native` runs them. On Linux, `make -C tests` adds the sanitisers.
cmake_minimum_required(VERSION 3.16)
project(ratmaze_tests C)
set(CMAKE_C_STANDARD 11)
add_subdirectory(../.. ratmaze EXCLUDE_FROM_ALL)
enable_testing()

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE ratmaze::ratmaze)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/..")
endforeach()
