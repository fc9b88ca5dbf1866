//! A workspace as words of 16 bits where those will do, and of 32 where not.

use crate::workspace::{Word, recast, words};

/// Either kind of word. A hot loop is compiled once for each.
pub(super) trait Width: Word + From<u8> + Into<u32> + core::ops::BitXorAssign {
    const IS_WIDE: bool;
    const MOST: u32;

    /// The low bits of `value`.
    fn cut(value: u32) -> Self;

    /// The array of this kind.
    fn among<'a>(words: &'a mut Words<'_>) -> &'a mut [Self];
}

impl Width for u16 {
    const IS_WIDE: bool = false;
    const MOST: u32 = Self::MAX as u32;

    #[inline(always)]
    fn cut(value: u32) -> Self {
        value as Self
    }

    #[inline(always)]
    fn among<'a>(words: &'a mut Words<'_>) -> &'a mut [Self] {
        words.narrow
    }
}

impl Width for u32 {
    const IS_WIDE: bool = true;
    const MOST: u32 = Self::MAX;

    #[inline(always)]
    fn cut(value: u32) -> Self {
        value
    }

    #[inline(always)]
    fn among<'a>(words: &'a mut Words<'_>) -> &'a mut [Self] {
        words.wide
    }
}

/// One of the two arrays is empty.
pub(super) struct Words<'w> {
    pub(super) narrow: &'w mut [u16],
    pub(super) wide: &'w mut [u32],
}

impl<'w> Words<'w> {
    #[inline(always)]
    pub(super) fn new(bytes: &'w mut [u8], is_wide: bool) -> Self {
        let (narrow, wide): (&mut [_], &mut [_]) = match is_wide {
            true => (&mut [], words(bytes)),
            false => (words(bytes), &mut []),
        };
        Self { narrow, wide }
    }

    /// Takes the same bytes as wide words.
    pub(super) fn widen(&mut self) {
        self.wide = recast(core::mem::take(&mut self.narrow));
    }

    #[inline(always)]
    pub(super) fn is_wide(&self) -> bool {
        self.narrow.is_empty()
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.narrow.len() + self.wide.len()
    }

    /// The highest value of a word.
    #[inline(always)]
    pub(super) fn most(&self) -> u32 {
        match self.is_wide() {
            true => u32::MAX,
            false => u16::MAX.into(),
        }
    }

    #[inline]
    pub(super) fn get(&self, at: usize) -> u32 {
        match self.narrow.get(at) {
            Some(&word) => word.into(),
            None => self.wide[at],
        }
    }

    /// Keeps as many of the low bits as fit.
    #[inline]
    pub(super) fn set(&mut self, at: usize, value: u32) {
        match self.narrow.get_mut(at) {
            Some(word) => *word = value as u16,
            None => self.wide[at] = value,
        }
    }

    #[inline(always)]
    pub(super) fn get_as<W: Width>(&self, at: usize) -> u32 {
        match W::IS_WIDE {
            true => self.wide[at],
            false => self.narrow[at].into(),
        }
    }

    #[inline(always)]
    pub(super) fn set_as<W: Width>(&mut self, at: usize, value: u32) {
        W::among(self)[at] = W::cut(value);
    }

    /// The bytes of the words from `first` to before `end`.
    pub(super) fn bytes(&mut self, first: usize, end: usize) -> &mut [u8] {
        match self.is_wide() {
            true => recast(&mut self.wide[first..end]),
            false => recast(&mut self.narrow[first..end]),
        }
    }
}
