/* The toolchain file gives the addresses. Unless told otherwise, every board gets the 16 KiB of RAM of the smallest. */
MEMORY {
    flash (rx) : ORIGIN = flash_start, LENGTH = DEFINED(flash_size) ? flash_size : 256K
    ram (rw) : ORIGIN = ram_start, LENGTH = DEFINED(ram_size) ? ram_size : 16K
}
ENTRY(reset)

SECTIONS {
    .text : { KEEP(*(.boot)) *(.text .text.*) *(.rodata .rodata.* .srodata .srodata.*) . = ALIGN(4); } > flash
    .data : { data_start = .; *(.data .data.* .sdata .sdata.*) . = ALIGN(4); data_end = .; } > ram AT > flash
    .bss (NOLOAD) : { *(.bss .bss.* .sbss .sbss.* COMMON) . = ALIGN(4); bss_end = .; } > ram
    data_image = LOADADDR(.data);
    stack_top = ORIGIN(ram) + LENGTH(ram);
    /* Nothing unwinds. */
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab* .eh_frame*) }
}
