# What the target ratmaze_shared needs on Windows.

# A DLL exports only what it is told to: the header's functions.
set(header "${PROJECT_SOURCE_DIR}/include/ratmaze.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(STRINGS "${header}" exports REGEX "^[a-z][a-z0-9_ ]* \\*?ratmaze_[a-z0-9_]+\\(")
list(TRANSFORM exports REPLACE "^[^(]*(ratmaze_[a-z0-9_]+)\\(.*" "\\1")
list(JOIN exports "\n" exports)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/ratmaze.def" CONTENT "EXPORTS\n${exports}\n")
target_sources(ratmaze_shared PRIVATE "${PROJECT_BINARY_DIR}/ratmaze.def")
set_target_properties(ratmaze_shared PROPERTIES PREFIX "")

if(MINGW)
  target_link_options(ratmaze_shared PRIVATE -static-libgcc)
else()
  # The static library is ratmaze.lib.
  set_target_properties(ratmaze_shared PROPERTIES IMPORT_SUFFIX .dll.lib)
  # The linker learns which C runtime to use from the C objects, and Rust's names none.
  file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/runtime.c" CONTENT "typedef int ratmaze_unused;\n")
  target_sources(ratmaze_shared PRIVATE "${PROJECT_BINARY_DIR}/runtime.c")
endif()
