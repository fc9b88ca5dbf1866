//! How a maze's cells are kept in its bytes: one or four to a byte, with or without a second set that
//! says what has been seen; or as costs; and in RAM or in an AVR's flash.

/// A set of the forms below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Storage(u8);

impl Storage {
    /// A byte for each cell.
    pub(crate) const PLAIN: Self = Self(0);
    /// Two bits for each cell, from the low bits of a byte up.
    pub(crate) const PACKED: Self = Self(1);
    /// The second half of the bytes is like the first, with a bit set for each side that has been seen.
    pub(crate) const SEEN_ONLY: Self = Self(2);
    /// The bytes are in program memory, which only an AVR keeps apart.
    pub(crate) const IN_FLASH: Self = Self(4);
    /// A byte for each cell, which is its cost.
    pub(crate) const COSTS_8: Self = Self(16);
    /// The same with two bytes, in the target's own order.
    pub(crate) const COSTS_16: Self = Self(32);
    /// Either of those two.
    pub(crate) const COSTS: Self = Self::COSTS_8.with(Self::COSTS_16, true);

    #[cfg(feature = "ffi")]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    #[inline(always)]
    pub(crate) const fn has(self, form: Self) -> bool {
        self.0 & form.0 != 0
    }

    pub(crate) const fn with(self, form: Self, is_wanted: bool) -> Self {
        Self(if is_wanted {
            self.0 | form.0
        } else {
            self.0 & !form.0
        })
    }

    /// Whether `length` bytes reach to the cell at this `offset`.
    #[inline(always)]
    pub(crate) const fn reaches(self, length: usize, offset: usize) -> bool {
        let set = if self.has(Self::SEEN_ONLY.with(Self::COSTS_16, true)) {
            length / 2
        } else {
            length
        };
        (if self.has(Self::PACKED) {
            offset / 4
        } else {
            offset
        }) < set
    }

    /// The cell at `offset`, in the low bits. A side that has not been seen has a wall, and a cell with a cost is 1.
    #[inline(always)]
    pub(crate) fn cell(self, bytes: &[u8], offset: usize) -> u8 {
        let (mut at, shift) = match self.has(Self::PACKED) {
            true => (offset / 4, 2 * (offset % 4)),
            false => (offset << u8::from(self.has(Self::COSTS_16)), 0),
        };
        let mut byte = self.load(&bytes[at]);
        if self.has(Self::SEEN_ONLY) {
            byte |= !self.load(&bytes[at + bytes.len() / 2]);
        } else if self.has(Self::COSTS) {
            at += usize::from(self.has(Self::COSTS_16));
            byte = u8::from(byte | self.load(&bytes[at]) != 0);
        }
        byte >> shift
    }

    /// The cost of the cell at `offset`, if the cells are costs.
    #[inline(always)]
    pub(crate) fn cost(self, bytes: &[u8], offset: usize) -> u16 {
        let byte = |at| self.load(&bytes[at]);
        match self.has(Self::COSTS_16) {
            true => u16::from_ne_bytes([byte(2 * offset), byte(2 * offset + 1)]),
            false => byte(offset).into(),
        }
    }

    #[inline(always)]
    fn load(self, byte: &u8) -> u8 {
        if self.has(Self::IN_FLASH) {
            read_flash(byte)
        } else {
            *byte
        }
    }
}

/// A byte of program memory.
#[cfg(target_arch = "avr")]
#[inline(always)]
pub(crate) fn read_flash(address: &u8) -> u8 {
    let byte;
    // SAFETY: the instruction only reads, and does so from any address.
    unsafe {
        core::arch::asm!("lpm {}, Z", out(reg) byte, in("Z") address, options(pure, readonly, nostack, preserves_flags));
    }
    byte
}

/// A byte of program memory.
#[cfg(not(target_arch = "avr"))]
#[inline(always)]
pub(crate) fn read_flash(address: &u8) -> u8 {
    *address
}
