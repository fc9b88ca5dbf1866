//! What each status means, in words.

use core::ffi::{CStr, c_char};

use super::status::*;
use crate::storage::read_flash;

const fn message_of(status: ratmaze_status) -> &'static CStr {
    match status {
        RATMAZE_OK => c"success",
        RATMAZE_PATH => c"found a path",
        RATMAZE_DONE => c"no paths are left",
        RATMAZE_PAUSED => c"paused: the step budget is spent",
        RATMAZE_BUFFER_FULL => c"the buffer is full and more paths follow",
        RATMAZE_NO_PATH => c"there is no path",
        RATMAZE_NULL_ARGUMENT => c"a required pointer is NULL",
        RATMAZE_BAD_OPTIONS => {
            c"unknown flag, non-zero reserved word, or max_moves without its flag"
        }
        RATMAZE_NOT_STARTED => c"the search has not been started",
        RATMAZE_BAD_LENGTH => c"a buffer length is above PTRDIFF_MAX bytes",
        RATMAZE_BAD_HEADING => c"a heading must be D, L, R, U or 0",
        RATMAZE_BAD_MOVE => c"a move must be D, L, R or U",
        RATMAZE_BAD_TEXT => c"the text is no maze",
        _ => match error_of(status) {
            Some(error) => error.message(),
            None => c"unknown status",
        },
    }
}

/// The statuses that have a message in `MESSAGES`. The last stands for all that are unknown.
const FIRST: ratmaze_status = RATMAZE_HAS_COSTS;
const LAST: ratmaze_status = RATMAZE_NO_PATH + 1;

/// Writes as many bytes of the messages as fit, and counts them all.
const fn spell<const N: usize>() -> ([u8; N], usize) {
    let (mut bytes, mut length, mut status) = ([0; N], 0, FIRST);
    while status <= LAST {
        let mut rest = message_of(status).to_bytes_with_nul();
        while let [byte, more @ ..] = rest {
            if length < N {
                bytes[length] = *byte;
            }
            length += 1;
            rest = more;
        }
        status += 1;
    }
    (bytes, length)
}

/// Back to back, since a table of where each begins would lie in an AVR's RAM.
#[cfg_attr(
    target_arch = "avr",
    unsafe(link_section = ".progmem.ratmaze_messages")
)]
static MESSAGES: [u8; spell::<0>().1] = spell().0;

/// ==== Version and messages ====
///
/// Returns the version of the library, in the form of RATMAZE_VERSION.
#[unsafe(no_mangle)]
pub extern "C" fn ratmaze_version() -> u32 {
    const fn number(text: &str) -> u32 {
        match u32::from_str_radix(text, 10) {
            Ok(number) => number,
            Err(_) => panic!("Cargo gives a number"),
        }
    }
    const {
        number(env!("CARGO_PKG_VERSION_MAJOR")) * 10000
            + number(env!("CARGO_PKG_VERSION_MINOR")) * 100
            + number(env!("CARGO_PKG_VERSION_PATCH"))
    }
}

/// Returns a short English explanation of any status. The text is static, and is never NULL. On an AVR,
/// calling this puts all the messages in RAM: call ratmaze_status_message_in_flash there.
#[unsafe(no_mangle)]
pub extern "C" fn ratmaze_status_message(status: ratmaze_status) -> *const c_char {
    message_of(status).as_ptr()
}

/// Like ratmaze_status_message, but on an AVR the text is in program memory and takes no RAM. Print it
/// with `puts_P`, or in Arduino as a `const __FlashStringHelper *`. On other targets it is an ordinary
/// string.
#[unsafe(no_mangle)]
pub extern "C" fn ratmaze_status_message_in_flash(status: ratmaze_status) -> *const c_char {
    let is_known = (FIRST..LAST).contains(&status);
    let mut before = (if is_known { status } else { LAST } - FIRST) as u8;
    let mut bytes = MESSAGES.iter();
    while before > 0
        && let Some(byte) = bytes.next()
    {
        before -= u8::from(read_flash(byte) == 0);
    }
    bytes.as_slice().as_ptr().cast()
}
