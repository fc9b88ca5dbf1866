# Has Cargo build the crate, and leaves its one object in OBJECT. CMakeLists.txt runs this in each
# build, because Cargo knows whether anything has changed.
#
# The object is taken out of Cargo's ARCHIVE. Cargo does not track a file from `--emit=obj`, which
# would be stale after a return to earlier flags. OBJCOPY is set on bare metal.

# `sudo make install` must not run Cargo as root, who seldom has one.
if(NOT "$ENV{SUDO_USER}$ENV{DOAS_USER}" STREQUAL "${CONFIGURED_UNDER_SUDO}" AND EXISTS "${OBJECT}")
  message(STATUS "ratmaze: not running Cargo under sudo; using the object of the last build")
  return()
endif()

execute_process(COMMAND "${CARGO}" --quiet ${ALIAS} RESULT_VARIABLE failed ERROR_VARIABLE said)
if(said)
  message("${said}")
endif()
if(failed AND said MATCHES "workspace")
  message(FATAL_ERROR "ratmaze lies inside another Cargo workspace. Add its folder to `exclude` under "
    "`[workspace]` in that Cargo.toml.")
elseif(failed)
  message(FATAL_ERROR "Cargo could not build ratmaze")
endif()

set(members "${OBJECT}.members")
file(REMOVE_RECURSE "${members}")
file(MAKE_DIRECTORY "${members}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar xf "${ARCHIVE}" "ratmaze-*"
  WORKING_DIRECTORY "${members}" RESULT_VARIABLE failed)
file(GLOB member "${members}/*")
list(LENGTH member count)
if(failed OR NOT count EQUAL 1)
  message(FATAL_ERROR "${ARCHIVE} does not hold ratmaze as one object")
endif()
if(OBJCOPY)
  # The note makes a bare-metal linker warn about every C object that lacks one.
  execute_process(COMMAND "${OBJCOPY}" --remove-section .note.GNU-stack "${member}" RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "${OBJCOPY} failed on ${member}")
  endif()
endif()
# The archive keeps no times, and an unchanged object must not cause a new link.
execute_process(COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${member}" "${OBJECT}")
