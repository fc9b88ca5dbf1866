# The C library. Cargo compiles the crate to one object; this makes libraries of it. See docs/c.md.
cmake_minimum_required(VERSION 3.16)

set(RATMAZE_RUST_TARGET "" CACHE STRING "Rust target triple of a cross build, such as thumbv6m-none-eabi")
set(RATMAZE_RUST_CPU "" CACHE STRING "Rust's name for the processor. An AVR needs one, such as atmega328p")
set(bare_metal FALSE)
if(RATMAZE_RUST_TARGET MATCHES "-none(-|$)")
  set(bare_metal TRUE)
  # A bare-metal compiler cannot link a test program without a board's start-up code.
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
endif()

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(ratmaze VERSION ${version} LANGUAGES C)

find_program(RATMAZE_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT RATMAZE_CARGO)
  message(FATAL_ERROR "ratmaze needs Rust 1.88 or later: install it from https://rustup.rs")
endif()

set(cargo_env "CARGO_TARGET_DIR=${PROJECT_BINARY_DIR}/cargo")
if(RATMAZE_RUST_CPU)
  # `core` needs the flag too where it is built from source, so it cannot go on the command line.
  list(APPEND cargo_env "RUSTFLAGS=$ENV{RUSTFLAGS} -C target-cpu=${RATMAZE_RUST_CPU}")
endif()
if(RATMAZE_RUST_TARGET STREQUAL avr-none)
  if(NOT RATMAZE_RUST_CPU)
    message(FATAL_ERROR "An AVR build needs -DRATMAZE_RUST_CPU=<chip>, such as atmega328p")
  endif()
  # Rust ships no `core` for AVR. This has Cargo build it from the rust-src component.
  list(APPEND cargo_env CARGO_BUILD_TARGET=avr-none RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core)
elseif(RATMAZE_RUST_TARGET)
  list(APPEND cargo_env "CARGO_BUILD_TARGET=${RATMAZE_RUST_TARGET}")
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

set(compiled "${PROJECT_BINARY_DIR}/cargo/ratmaze.o")
set(object "${PROJECT_BINARY_DIR}/ratmaze.o")
if(bare_metal)
  set(alias c-small)
  # The note makes a bare-metal linker warn about every C object that lacks one.
  set(finish "${CMAKE_OBJCOPY}" --remove-section .note.GNU-stack "${compiled}" "${object}.new"
    COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${object}.new" "${object}")
else()
  set(alias c-fast)
  set(finish "${CMAKE_COMMAND}" -E copy_if_different "${compiled}" "${object}")
endif()
# Always run: Cargo knows whether anything changed. Its object is not a byproduct, because Cargo
# would not notice that `clean` had removed it.
add_custom_target(ratmaze_object
  COMMAND "${CMAKE_COMMAND}" -E env ${cargo_env} "${RATMAZE_CARGO}" --quiet ${alias} "--emit=obj=${compiled}"
  COMMAND ${finish}
  BYPRODUCTS "${object}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  VERBATIM)

if(NOT DEFINED CMAKE_INSTALL_LIBDIR)
  set(CMAKE_INSTALL_LIBDIR lib)
endif()

function(ratmaze_library target kind export_name)
  add_library(${target} ${kind} "${object}")
  add_library(ratmaze::${export_name} ALIAS ${target})
  add_dependencies(${target} ratmaze_object)
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME ratmaze EXPORT_NAME ${export_name})
  target_include_directories(${target} INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:include>")
  install(TARGETS ${target} EXPORT ratmaze DESTINATION "${CMAKE_INSTALL_LIBDIR}")
endfunction()

ratmaze_library(ratmaze STATIC ratmaze)
if(NOT bare_metal)
  ratmaze_library(ratmaze_shared SHARED shared)
  # The ABI only grows, so the SONAME stays.
  set_target_properties(ratmaze_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/ratmazeConfigVersion.cmake" COMPATIBILITY AnyNewerVersion)

# Paths relative to the file, so that an installed prefix can be moved.
get_filename_component(libdir "${CMAKE_INSTALL_LIBDIR}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
get_filename_component(includedir include ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
file(RELATIVE_PATH includedir "${libdir}/pkgconfig" "${includedir}")
file(WRITE "${PROJECT_BINARY_DIR}/ratmaze.pc" "libdir=\${pcfiledir}/..
includedir=\${pcfiledir}/${includedir}

Name: ratmaze
Description: List or count the simple paths through a grid maze
Version: ${PROJECT_VERSION}
Cflags: -I\${includedir}
Libs: -L\${libdir} -lratmaze
")

install(FILES include/ratmaze.h DESTINATION include)
install(FILES "${PROJECT_BINARY_DIR}/ratmaze.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${PROJECT_BINARY_DIR}/ratmazeConfigVersion.cmake" DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/ratmaze")
install(EXPORT ratmaze NAMESPACE ratmaze:: FILE ratmazeConfig.cmake DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/ratmaze")
