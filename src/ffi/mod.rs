//! The C ABI: check the arguments, convert them, call the safe core.
//!
//! The comments on public items become include/ratmaze.h, so they are written for a C reader. The
//! contract that every `unsafe` block here relies on opens that header (see cbindgen.toml). A suffix
//! such as `4u32` makes a constant unsigned there.

#![allow(non_camel_case_types)]

#[cfg(ratmaze_standalone)]
mod panic;
mod status;

mod pointers;
mod slot;

mod small;

mod grid;

mod maze;

mod rules;

mod list;

mod puzzle;

mod options;

mod ask;
mod count;

mod sample;

mod threads;

mod map;

mod route;

mod diagonal;

mod costs;

#[cfg(roomy)]
mod notes;

// Its constants would share linker sections with those of other calls, so every firmware would pay for them in
// flash.
#[cfg(roomy)]
mod text;

mod messages;
