//! What the calls that count have in common: from their arguments to a problem, and from an answer to text.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;
use core::ops::ControlFlow;
use core::ptr;

use super::maze::*;
use super::options::*;
use super::pointers::*;
use super::puzzle::*;
use super::rules::*;
use super::status::*;
use super::threads::{THREADS_FLAG, has_threads, threads_of};
use crate::count::asked::Asked;
use crate::count::{Count, Meter, Progress};
use crate::problem::Problem;
use crate::rules::{PlainRules, PuzzleRules};
use crate::{Error, Moves};

/// The arguments that all these calls share: the maze, the options, the workspace and its size.
pub(super) type Arguments = (
    *const ratmaze_maze,
    *const ratmaze_count_options,
    *mut c_void,
    usize,
);

/// It gets the problem, and the rest of the workspace.
pub(super) type Question<'q> =
    &'q mut dyn FnMut(&mut Problem<'static>, &'static mut [u8], &mut Meter<'_>) -> Outcome<()>;

/// Adds the rules of the options to `rules`. If they are known to be for a puzzle, it gives that.
///
/// # Safety
/// The header's contract.
#[inline(always)]
pub(super) unsafe fn read_options<'a>(
    options: *const ratmaze_count_options,
    has_puzzle: bool,
    rules: &mut PlainRules<'_>,
) -> Outcome<PuzzleRules<'a>> {
    // SAFETY: the caller's promise.
    let Some(c) = (unsafe { options.as_ref() }) else {
        return Ok(PuzzleRules::NONE);
    };
    let [first, second, third] = c.reserved;
    let third = if has_threads(c) { 0 } else { third };
    match has_puzzle {
        true => check_growth(0, 0, &[third; 3])?,
        false => check_growth(c.flags, THREADS_FLAG, &[first, second, third])?,
    }
    // SAFETY: the caller's promise.
    unsafe { read_rules(c.rules, rules) }?;
    if !has_puzzle {
        return Ok(PuzzleRules::NONE);
    }
    let puzzle = ptr::with_exposed_provenance::<ratmaze_puzzle>(c.reserved[0]);
    // SAFETY: the caller's promise.
    unsafe { read_puzzle(puzzle.as_ref().ok_or(RATMAZE_BAD_OPTIONS)?) }
}

/// Checks the arguments, and loads their problem unless it has more than `most_cells`.
///
/// # Safety
/// The header's contract.
#[inline(never)] // Keeps the maze and the rules off the stack during the count.
unsafe fn load<K: Asked<'static>>(
    &(maze, options, workspace, workspace_size): &Arguments,
    most_cells: usize,
) -> Outcome<(Problem<'static>, &'static mut [u8])> {
    let (mut place, mut rules) = (MaybeUninit::uninit(), PlainRules::new());
    // SAFETY: the caller's promise.
    let maze = unsafe { read_maze(maze, &mut place) }?;
    // SAFETY: the caller's promise.
    let mut bytes = unsafe { buffer(workspace, workspace_size) }?;
    // SAFETY: the caller's promise.
    let puzzle = unsafe { read_options(options, K::IS_PUZZLE, &mut rules) }?;
    if maze.rows() * maze.columns() > most_cells {
        return Err(RATMAZE_BUFFER_TOO_SMALL);
    }
    Ok((K::load(maze, (&rules, &puzzle), &mut bytes)?, bytes))
}

/// # Safety
/// `options` is null or valid while the listener is used.
#[inline(always)]
pub(super) unsafe fn listener(
    options: &*const ratmaze_count_options,
) -> impl Fn(Progress) -> ControlFlow<()> {
    |Progress { done, total }| {
        // SAFETY: the caller's promise.
        let call =
            |c: &ratmaze_count_options| Some(unsafe { c.on_progress?(done, total, c.context) });
        // SAFETY: the caller's promise.
        match unsafe { options.as_ref() }.and_then(call) {
            None | Some(0) => ControlFlow::Continue(()),
            Some(_) => ControlFlow::Break(()),
        }
    }
}

/// # Safety
/// The header's contract.
#[inline(always)]
pub(super) unsafe fn meter<'m>(
    options: *const ratmaze_count_options,
    listener: &'m mut impl FnMut(Progress) -> ControlFlow<()>,
) -> Meter<'m> {
    let mut meter = Meter::default();
    meter.listen(listener);
    // SAFETY: the caller's promise.
    meter.lend(unsafe { threads_of(options) });
    meter
}

/// Puts a question about a maze of at most so many cells.
///
/// # Safety
/// The header's contract.
pub(super) unsafe fn ask<K: Asked<'static>>(
    arguments: &Arguments,
    most_cells: usize,
    question: Question<'_>,
) -> Outcome {
    // SAFETY: the caller's promise.
    let listener = &mut unsafe { listener(&arguments.1) };
    // SAFETY: the caller's promise.
    match unsafe { load::<K>(arguments, most_cells) } {
        Ok((ref mut problem, bytes)) => {
            // SAFETY: the caller's promise.
            question(problem, bytes, &mut unsafe { meter(arguments.1, listener) })?;
        }
        Err(status) => return Err(status),
    }
    Ok(RATMAZE_OK)
}

/// A call whose answer is a number. That is 0 until there is one.
///
/// # Safety
/// The header's contract.
#[inline(always)]
pub(super) unsafe fn number_call<K: Asked<'static>, T: Default>(
    arguments: &Arguments,
    out: *mut T,
    find: impl Fn(&mut Problem<'static>, &'static mut [u8], &mut Meter<'_>) -> Result<T, Error>,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the caller's promise.
        let out = unsafe { output(out, T::default())? };
        let question: Question<'_> = &mut |problem, bytes, meter| {
            Ok(find(problem, bytes, meter).map(|number| *out = number)?)
        };
        // SAFETY: the caller's promise.
        unsafe { ask::<K>(arguments, usize::MAX, question) }
    })
}

/// A call whose answer is text, and that takes the text `from`. It is the empty string until there
/// is an answer, and there is none unless any answer for the maze would fit.
///
/// # Safety
/// The header's contract.
#[inline(always)]
pub(super) unsafe fn text_call<K: Asked<'static>, T: Answer>(
    arguments: &Arguments,
    from: *const c_char,
    (out, capacity): (*mut c_char, usize),
    find: impl Fn(&[u8], &mut Problem<'static>, &'static mut [u8], &mut Meter<'_>) -> Result<T, Error>,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the caller's promise.
        let out = unsafe { buffer(out, capacity) }?;
        *out.first_mut().ok_or(RATMAZE_BUFFER_TOO_SMALL)? = 0;
        // SAFETY: the caller's promise.
        let from = unsafe { optional_text(from) }.ok_or(RATMAZE_NULL_ARGUMENT)?;
        let question: Question<'_> =
            &mut |problem, bytes, meter| find(from, problem, bytes, meter)?.write(out);
        // SAFETY: the caller's promise.
        unsafe { ask::<K>(arguments, T::most_cells(capacity), question) }
    })
}

/// What is given as NUL-terminated text.
pub(super) trait Answer {
    /// Of a maze whose answers all fit this capacity, which is not 0.
    fn most_cells(capacity: usize) -> usize {
        capacity
    }

    fn write(self, out: &mut [u8]) -> Outcome<()>;
}

impl Answer for Count<'_> {
    /// As RATMAZE_COUNT_BYTES: a count is at most 2^cells, and a digit is worth over three bits.
    fn most_cells(capacity: usize) -> usize {
        (capacity.min(usize::MAX / 3) * 3).saturating_sub(4)
    }

    fn write(self, out: &mut [u8]) -> Outcome<()> {
        let mut length = 0;
        for digit in self.digits() {
            out[length] = digit;
            length += 1;
        }
        out[length] = 0;
        Ok(())
    }
}

impl Answer for Moves<'_> {
    fn write(self, out: &mut [u8]) -> Outcome<()> {
        let text = self.as_bytes_with_nul();
        let room = out.get_mut(..text.len()).ok_or(RATMAZE_BUFFER_TOO_SMALL)?;
        room.copy_from_slice(text);
        Ok(())
    }
}

impl Answer for Option<Moves<'_>> {
    fn write(self, out: &mut [u8]) -> Outcome<()> {
        self.ok_or(RATMAZE_NO_PATH)?.write(out)
    }
}
