//! No endings are copied.

#[inline(always)]
pub(super) fn pays<C>(_: C) -> bool {
    false
}

pub(super) fn for_each<S, F, B>(_: S, _: F) -> core::ops::ControlFlow<B> {
    unreachable!("it never pays")
}
