//! No order is grown.

use crate::Error;

pub(crate) enum Rim {}

impl Rim {
    pub(crate) fn take_if<'w>(
        _: bool,
        _: &mut &'w mut [u8],
    ) -> Result<Option<&'w mut Self>, Error> {
        Ok(None)
    }

    pub(super) fn advance<R, S>(
        &mut self,
        _: (usize, &[u8]),
        _: usize,
        _: R,
        _: &mut S,
    ) -> Option<()> {
        match *self {}
    }
}
