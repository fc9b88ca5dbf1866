# Makes rustc's assembly fit any board of a family, and GNU's assembler.
#
# The attributes name one core. The debug information comes with rustup's `core`, and only LLVM can
# read it. The note makes a bare-metal linker warn about every C object that lacks one.
$1 == ".section" { is_dropped = $2 ~ /^"?\.(debug_|note\.GNU-stack)/ }
!is_dropped && $1 !~ /^\.((eabi_)?attribute|file|loc)$/

# An AVR's debug information has 16 bits for a line's number, and the assembler warns about each line past those.
NR % 50000 == 0 { print "#line 1" }
