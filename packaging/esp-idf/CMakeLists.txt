# ratmaze as an ESP-IDF component.
idf_build_get_property(target IDF_TARGET)
if(target STREQUAL linux)
  idf_component_register(INCLUDE_DIRS include)
  target_link_libraries(${COMPONENT_LIB} INTERFACE "${COMPONENT_DIR}/@HOST@/libratmaze.a")
else()
  # As assembly it takes the chip's own float ABI.
  idf_component_register(SRCS ratmaze_rv32.S INCLUDE_DIRS include)
  if(NOT CONFIG_IDF_TARGET_ARCH_RISCV)
    message(FATAL_ERROR "ratmaze is for the RISC-V chips: stock Rust cannot build for the Xtensa of ${target}")
  endif()
endif()
