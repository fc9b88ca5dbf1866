//! How a maze's cells are kept in its bytes: one or four to a byte, with or without a second set that
//! says what has been seen, and in RAM or in an AVR's flash.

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
        let set = if self.has(Self::SEEN_ONLY) {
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

    /// The cell at `offset`, in the low bits. A side that has not been seen has a wall.
    #[inline(always)]
    pub(crate) fn cell(self, bytes: &[u8], offset: usize) -> u8 {
        let (at, shift) = match self.has(Self::PACKED) {
            true => (offset / 4, 2 * (offset % 4)),
            false => (offset, 0),
        };
        let mut byte = self.load(&bytes[at]);
        if self.has(Self::SEEN_ONLY) {
            byte |= !self.load(&bytes[at + bytes.len() / 2]);
        }
        byte >> shift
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
