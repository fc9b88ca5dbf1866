//! The calls that count, for either kind of problem.
//!
//! Those for puzzles are reached only through the second reserved word of the options, so a program that
//! does not set that does not link them. The first leads to the puzzle.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use core::ptr;

use super::ask::*;
use super::options::*;
use super::puzzle::*;
use super::status::*;
use super::threads::THREADS_FLAG;
use crate::Error;
use crate::count::Urn;
use crate::count::asked::Asked;
use crate::count::question::{heat, lengths, longest, total};
use crate::problem::Problem;
use crate::problem::puzzle::Puzzle;
use crate::workspace::{take, take_last};

macro_rules! calls {
    ($($name:ident($($argument:ty),*);)*) => {
        pub(super) struct Calls {$(
            pub(super) $name: unsafe fn(&Arguments, $($argument),*) -> ratmaze_status,
        )*}

        pub(super) static FOR_PUZZLES: Calls = Calls {$(
            $name: $name::<Puzzle<'static>>,
        )*};
    };
}

calls! {
    count(*mut c_char, usize);
    count_u64(*mut u64);
    count_modulo(u64, *mut u64);
    count_bits(*mut usize);
    count_by_length(ratmaze_length_fn, *mut c_void);
    heat(ratmaze_heat_fn, *mut c_void);
    nth_path(*const c_char, *mut c_char, usize);
    path_index(*const c_char, *mut c_char, usize);
    longest_path(*mut c_char, usize);
    fill_urn(&mut MaybeUninit<Urn>);
}

/// Makes one of these calls for the kind of problem that its options have.
macro_rules! call {
    ($name:ident($arguments:expr, $($others:expr),*)) => {{
        let arguments = $arguments;
        match super::calls::for_puzzles(arguments.1) {
            Some(calls) => (calls.$name)(arguments, $($others),*),
            None => super::calls::$name::<crate::count::Plain>(arguments, $($others),*),
        }
    }};
}
pub(super) use call;

/// # Safety
/// Here and below, the header's contract.
#[inline(never)]
pub(super) unsafe fn for_puzzles(options: *const ratmaze_count_options) -> Option<&'static Calls> {
    // SAFETY: the caller's promise.
    let c =
        unsafe { options.as_ref() }.filter(|c| c.flags & !THREADS_FLAG == RATMAZE_HAS_PUZZLE)?;
    // SAFETY: the flag vouches for the word.
    unsafe { ptr::with_exposed_provenance::<Calls>(c.reserved[1]).as_ref() }
}

/// For a call that takes no text. As a C string it would share a section with the status messages, and so
/// bring those into firmware.
static NO_TEXT: c_char = 0;

#[inline(always)]
pub(super) unsafe fn count<K: Asked<'static>>(
    arguments: &Arguments,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    // SAFETY: the caller's promise.
    unsafe {
        text_call::<K, _>(arguments, &NO_TEXT, (out, capacity), |_, p, b, m| {
            total::exact::<K>(p, b, m)
        })
    }
}

#[inline(always)]
pub(super) unsafe fn count_u64<K: Asked<'static>>(
    arguments: &Arguments,
    count: *mut u64,
) -> ratmaze_status {
    // SAFETY: the caller's promise.
    unsafe {
        number_call::<K, _>(arguments, count, |p, b, m| {
            total::exact::<K>(p, b, m)?.to_u64()
        })
    }
}

#[inline(always)]
pub(super) unsafe fn count_modulo<K: Asked<'static>>(
    arguments: &Arguments,
    modulus: u64,
    residue: *mut u64,
) -> ratmaze_status {
    // SAFETY: the caller's promise.
    unsafe {
        number_call::<K, _>(arguments, residue, |p, b, m| {
            total::residue::<K>(modulus, p, b, m)
        })
    }
}

#[inline(always)]
pub(super) unsafe fn count_bits<K: Asked<'static>>(
    arguments: &Arguments,
    bits: *mut usize,
) -> ratmaze_status {
    // SAFETY: the caller's promise.
    unsafe { number_call::<K, _>(arguments, bits, |p, b, _| K::bits(p, b)) }
}

#[inline(always)]
pub(super) unsafe fn nth_path<K: Asked<'static>>(
    arguments: &Arguments,
    index: *const c_char,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    // SAFETY: the caller's promise.
    unsafe { text_call::<K, _>(arguments, index, (out, capacity), K::nth) }
}

#[inline(always)]
pub(super) unsafe fn path_index<K: Asked<'static>>(
    arguments: &Arguments,
    path: *const c_char,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    // SAFETY: the caller's promise.
    unsafe { text_call::<K, _>(arguments, path, (out, capacity), K::index_of) }
}

#[inline(always)]
pub(super) unsafe fn longest_path<K: Asked<'static>>(
    arguments: &Arguments,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    // SAFETY: the caller's promise.
    unsafe {
        text_call::<K, _>(arguments, &NO_TEXT, (out, capacity), |_, p, b, m| {
            longest::find::<K>(p, b, m)
        })
    }
}

#[inline(always)]
pub(super) unsafe fn count_by_length<K: Asked<'static>>(
    arguments: &Arguments,
    on_length: ratmaze_length_fn,
    context: *mut c_void,
) -> ratmaze_status {
    let question: Question<'_> = &mut |problem, mut bytes, meter| {
        let on_length = on_length.ok_or(RATMAZE_NULL_ARGUMENT)?;
        let text = take_text::<K>(problem, &mut bytes)?;
        for (moves, count) in lengths::count::<K>(problem, bytes, meter)? {
            count.write(text)?;
            // SAFETY: the caller's promise; the text outlives the call.
            if unsafe { on_length(moves, text.as_ptr().cast(), context) } != 0 {
                return Err(RATMAZE_STOPPED);
            }
        }
        Ok(())
    };
    // SAFETY: the caller's promise.
    status_of(|| unsafe { ask::<K>(arguments, usize::MAX, question) })
}

#[inline(always)]
pub(super) unsafe fn heat<K: Asked<'static>>(
    arguments: &Arguments,
    on_cell: ratmaze_heat_fn,
    context: *mut c_void,
) -> ratmaze_status {
    let question: Question<'_> = &mut |problem, mut bytes, meter| {
        let on_cell = on_cell.ok_or(RATMAZE_NULL_ARGUMENT)?;
        let text = take_text::<K>(problem, &mut bytes)?;
        for (row, counts) in heat::find::<K>(problem, bytes, meter)?.rows().enumerate() {
            for (column, count) in counts.enumerate() {
                count.write(text)?;
                // SAFETY: the caller's promise; the text outlives the call.
                if unsafe { on_cell(row, column, text.as_ptr().cast(), context) } != 0 {
                    return Err(RATMAZE_STOPPED);
                }
            }
        }
        Ok(())
    };
    // SAFETY: the caller's promise.
    status_of(|| unsafe { ask::<K>(arguments, usize::MAX, question) })
}

/// Sets the `urn` if it succeeds.
#[inline(always)]
pub(super) unsafe fn fill_urn<K: Asked<'static>>(
    arguments: &Arguments,
    urn: &mut MaybeUninit<Urn>,
) -> ratmaze_status {
    let question: Question<'_> = &mut |problem, bytes, meter| {
        urn.write(K::urn(problem, bytes, meter)?);
        Ok(())
    };
    // SAFETY: the caller's promise.
    status_of(|| unsafe { ask::<K>(arguments, usize::MAX, question) })
}

/// Room for the digits of any count.
fn take_text<K: Asked<'static>>(
    problem: &Problem<'_>,
    bytes: &mut &'static mut [u8],
) -> Result<&'static mut [u8], Error> {
    let length = problem.board.end() / 3 + 2;
    match K::IS_PUZZLE {
        // A puzzle waits at the front.
        true => take_last(bytes, length),
        false => take(bytes, length),
    }
}
