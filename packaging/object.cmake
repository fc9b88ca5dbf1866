# Has Cargo build the crate, and leaves its one object in OBJECT. Every build runs this, because
# Cargo knows whether anything has changed.
#
#   CARGO, ALIAS   the command: an alias of .cargo/config.toml
#   TRIPLE, CPU    Rust's names for the target and, optionally, the processor
#   EXTRA_METHODS  optionally, true for what the feature `extra-methods` gives
#   WORK           a folder for Cargo
#   OBJCOPY        the target's objcopy, on bare metal
#   ASSEMBLY       optionally, a file for the same code as assembly

# `sudo make install` must not run Cargo as root, who seldom has one.
if(NOT "$ENV{SUDO_USER}$ENV{DOAS_USER}" STREQUAL "${CONFIGURED_UNDER_SUDO}" AND EXISTS "${OBJECT}")
  message(STATUS "ratmaze: not running Cargo under sudo; using the object of the last build")
  return()
endif()

set(ENV{CARGO_TARGET_DIR} "${WORK}")
set(ENV{CARGO_BUILD_BUILD_DIR} "${WORK}")
set(ENV{CARGO_BUILD_TARGET} "${TRIPLE}")
if(CPU)
  # `core` needs the flag too where it is built from source, so it cannot go on the command line.
  set(ENV{RUSTFLAGS} "$ENV{RUSTFLAGS} -C target-cpu=${CPU}")
endif()
if(TRIPLE STREQUAL avr-none)
  # Rust ships no `core` for AVR. This has Cargo build it from the rust-src component.
  set(ENV{RUSTC_BOOTSTRAP} 1)
  set(ENV{CARGO_UNSTABLE_BUILD_STD} core)
endif()
set(flags --emit=obj)
if(EXTRA_METHODS)
  # An alias ends in the compiler's flags, so it takes no more features.
  list(APPEND flags --cfg roomy)
endif()
if(ASSEMBLY)
  list(APPEND flags --emit=asm)
endif()

execute_process(COMMAND "${CARGO}" --quiet ${ALIAS} ${flags}
  WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/.." RESULT_VARIABLE failed ERROR_VARIABLE said)
if(said)
  message("${said}")
endif()
if(failed AND said MATCHES "workspace")
  message(FATAL_ERROR "ratmaze lies inside another Cargo workspace. Add its folder to `exclude` under "
    "`[workspace]` in that Cargo.toml.")
elseif(failed)
  message(FATAL_ERROR "Cargo could not build ratmaze")
endif()

# Cargo keeps a build for each set of flags, and of the current one it hands out only an archive.
# That archive's first member has the name of the files that were emitted with it.
set(built "${WORK}/${TRIPLE}/${ALIAS}")
set(archive "${built}/libratmaze.a")
if(TRIPLE MATCHES "-msvc$")
  set(archive "${built}/ratmaze.lib")
endif()
file(STRINGS "${archive}" member REGEX "ratmaze-[0-9a-f]+\\." LIMIT_COUNT 1)
string(REGEX MATCH "ratmaze-[0-9a-f]+" name "${member}")

# Leaves `to` alone if it is the same, so that nothing is linked again.
function(deliver from to)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${from}" "${to}" RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "Cargo did not leave ratmaze in ${from}")
  endif()
endfunction()

file(GLOB_RECURSE object "${built}/${name}.o")
if(ASSEMBLY)
  string(REGEX REPLACE "o$" s assembly "${object}")
  deliver("${assembly}" "${ASSEMBLY}")
endif()
if(OBJCOPY)
  # The note makes a bare-metal linker warn about every C object that lacks one.
  execute_process(COMMAND "${OBJCOPY}" --remove-section .note.GNU-stack "${object}" "${OBJECT}.new"
    RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "${OBJCOPY} failed on ${object}")
  endif()
  set(object "${OBJECT}.new")
endif()
deliver("${object}" "${OBJECT}")
