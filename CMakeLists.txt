# The C library. Cargo compiles the crate to one object; this makes libraries of it. See docs/c.md.
cmake_minimum_required(VERSION 3.16)

set(bare_metal_triple "-none(-|$)")
if(RATMAZE_RUST_TARGET MATCHES "${bare_metal_triple}")
  # A bare-metal compiler cannot link a test program without a board's start-up code.
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
endif()

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(ratmaze VERSION ${version} LANGUAGES C)

# These come after project(), which reads the toolchain file, so that this file can set them.
set(RATMAZE_RUST_TARGET "" CACHE STRING "Rust target triple of a cross build, such as thumbv6m-none-eabi")
set(RATMAZE_RUST_CPU "" CACHE STRING "Rust's name for the processor. An AVR needs one, such as atmega328p")
option(RATMAZE_EXTRA_METHODS "Give a microcontroller the quicker methods that a host always has" OFF)
option(RATMAZE_FOR_SPEED "Optimise for speed, and not for size, on a microcontroller too" OFF)
set(RATMAZE_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Cargo's folder. Builds that run one after another can share it")
set(bare_metal FALSE)
if(RATMAZE_RUST_TARGET MATCHES "${bare_metal_triple}")
  set(bare_metal TRUE)
endif()

# The first Cargo that is new enough: the one that is named, the one on PATH, then rustup's.
file(STRINGS Cargo.toml least_rust REGEX "^rust-version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" least_rust "${least_rust}")
if(RATMAZE_CARGO)
  set(candidates "${RATMAZE_CARGO}")
else()
  find_program(RATMAZE_CARGO_ON_PATH cargo NO_CMAKE_FIND_ROOT_PATH)
  set(candidates "${RATMAZE_CARGO_ON_PATH}")
  unset(RATMAZE_CARGO_ON_PATH CACHE)
  if(NOT "$ENV{CARGO_HOME}" STREQUAL "")
    list(APPEND candidates "$ENV{CARGO_HOME}/bin/cargo")
  endif()
  list(APPEND candidates "$ENV{HOME}/.cargo/bin/cargo")
endif()
set(cargo "")
set(too_old "")
foreach(candidate IN LISTS candidates)
  execute_process(COMMAND "${candidate}" --version --verbose
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE about ERROR_QUIET)
  if(about MATCHES "^cargo ([0-9.]+)")
    if(CMAKE_MATCH_1 VERSION_GREATER_EQUAL least_rust)
      set(cargo "${candidate}")
      break()
    endif()
    string(APPEND too_old " ${candidate} is ${CMAKE_MATCH_1}.")
  endif()
endforeach()
if(NOT cargo)
  message(FATAL_ERROR "ratmaze needs Rust ${least_rust} or later.${too_old} Install it from https://rustup.rs, "
    "run `rustup update`, or name a Cargo with -DRATMAZE_CARGO=<path>. The bundle needs no Rust: see docs/platforms.md.")
endif()
set(RATMAZE_CARGO "${cargo}" CACHE FILEPATH "The Cargo that builds ratmaze" FORCE)

# Naming the host too keeps a user's default target out of the build.
set(triple "${RATMAZE_RUST_TARGET}")
if(NOT triple AND about MATCHES "host: ([^\n]+)")
  set(triple "${CMAKE_MATCH_1}")
endif()

if(RATMAZE_RUST_TARGET STREQUAL avr-none)
  if(NOT RATMAZE_RUST_CPU)
    message(FATAL_ERROR "An AVR build needs -DRATMAZE_RUST_CPU=<chip>, such as atmega328p")
  endif()
elseif(RATMAZE_RUST_TARGET)
  get_filename_component(rust_bin "${RATMAZE_CARGO}" DIRECTORY)
  execute_process(COMMAND "${rust_bin}/rustc" --print target-libdir --target ${RATMAZE_RUST_TARGET}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE rust_libdir OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(GLOB rust_core "${rust_libdir}/libcore-*")
  if(NOT rust_core AND NOT DEFINED ENV{CARGO_UNSTABLE_BUILD_STD})
    message(FATAL_ERROR "The Rust target ${RATMAZE_RUST_TARGET} is not installed. Run:\n"
      "  rustup target add ${RATMAZE_RUST_TARGET}")
  endif()
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "A cross build needs -DRATMAZE_RUST_TARGET=<triple>, such as thumbv6m-none-eabi. "
    "`rustc --print target-list` shows them all.")
endif()

set(object "${PROJECT_BINARY_DIR}/ratmaze${CMAKE_C_OUTPUT_EXTENSION}")
set(alias c-fast)
set(objcopy "")
if(bare_metal)
  set(objcopy "${CMAKE_OBJCOPY}")
  if(RATMAZE_FOR_SPEED)
    set(alias c-quick)
  else()
    set(alias c-small)
  endif()
endif()
add_custom_target(ratmaze_object
  COMMAND "${CMAKE_COMMAND}" "-DCARGO=${RATMAZE_CARGO}" -DALIAS=${alias} "-DTRIPLE=${triple}" "-DCPU=${RATMAZE_RUST_CPU}"
    "-DWORK=${RATMAZE_CARGO_DIR}" "-DOBJECT=${object}" "-DOBJCOPY=${objcopy}"
    "-DEXTRA_METHODS=${RATMAZE_EXTRA_METHODS}"
    "-DCONFIGURED_UNDER_SUDO=$ENV{SUDO_USER}$ENV{DOAS_USER}" -P "${PROJECT_SOURCE_DIR}/packaging/object.cmake"
  BYPRODUCTS "${object}"
  VERBATIM)

# Unless told otherwise these are the same everywhere, which those of GNUInstallDirs are not.
if(NOT CMAKE_INSTALL_LIBDIR)
  set(CMAKE_INSTALL_LIBDIR lib)
endif()
if(NOT CMAKE_INSTALL_BINDIR)
  set(CMAKE_INSTALL_BINDIR bin)
endif()
if(NOT CMAKE_INSTALL_INCLUDEDIR)
  set(CMAKE_INSTALL_INCLUDEDIR include)
endif()

set(targets "")
function(ratmaze_library target kind export_name)
  add_library(${target} ${kind} "${object}")
  add_library(ratmaze::${export_name} ALIAS ${target})
  add_dependencies(${target} ratmaze_object)
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME ratmaze EXPORT_NAME ${export_name})
  target_include_directories(${target} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
  # It needs none of what a parent's link_libraries() adds.
  set_target_properties(${target} PROPERTIES LINK_LIBRARIES "" INTERFACE_LINK_LIBRARIES "")
  set(targets ${targets} ${target} PARENT_SCOPE)
endfunction()

ratmaze_library(ratmaze STATIC ratmaze)
if(NOT bare_metal)
  ratmaze_library(ratmaze_shared SHARED shared)
  # The ABI only grows, so the SONAME stays.
  set_target_properties(ratmaze_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
  if(WIN32)
    include(packaging/dll.cmake)
  endif()
  if(DEFINED BUILD_SHARED_LIBS AND NOT BUILD_SHARED_LIBS)
    # It is then built only for a parent that links it.
    set_target_properties(ratmaze_shared PROPERTIES EXCLUDE_FROM_ALL TRUE)
    list(REMOVE_ITEM targets ratmaze_shared)
  endif()
endif()

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(RATMAZE_INSTALL "Install ratmaze's libraries, header and package files" ${is_top_level})
if(NOT RATMAZE_INSTALL)
  return()
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/ratmazeConfigVersion.cmake" COMPATIBILITY AnyNewerVersion)

# Paths relative to the file, so that an installed prefix can be moved.
get_filename_component(libdir "${CMAKE_INSTALL_LIBDIR}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
get_filename_component(includedir "${CMAKE_INSTALL_INCLUDEDIR}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH includedir "${libdir}/pkgconfig" "${includedir}")
file(WRITE "${PROJECT_BINARY_DIR}/ratmaze.pc" "libdir=\${pcfiledir}/..
includedir=\${pcfiledir}/${includedir}

Name: ratmaze
Description: List or count the simple paths through a grid maze
Version: ${PROJECT_VERSION}
Cflags: -I\${includedir}
Libs: -L\${libdir} -lratmaze
")

install(TARGETS ${targets} EXPORT ratmaze RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}"
  LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}" ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(FILES include/ratmaze.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES "${PROJECT_BINARY_DIR}/ratmaze.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${PROJECT_BINARY_DIR}/ratmazeConfigVersion.cmake" DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/ratmaze")
install(EXPORT ratmaze NAMESPACE ratmaze:: FILE ratmazeConfig.cmake DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/ratmaze")
