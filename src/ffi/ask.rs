//! What the calls that count have in common: from their arguments to a `Counter`, and from an answer to text.

use core::ffi::{c_char, c_void};
use core::mem::{MaybeUninit, transmute};
use core::ops::ControlFlow;
use core::ptr;

use super::maze::*;
use super::options::*;
use super::pointers::*;
use super::puzzle::*;
use super::rules::*;
use super::status::*;
use super::threads::{RATMAZE_HAS_THREADS, has_threads, threads_of};
use crate::count::{Context, Count, Counter, Progress, Task};
use crate::{Error, Maze, Moves};

/// The arguments that all these calls share.
pub(super) struct Call {
    maze: *const ratmaze_maze,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
}

pub(super) type Question<'q> = &'q mut dyn FnMut(&mut Task<'static, '_>) -> Outcome<()>;

/// The type of `add_puzzle` and `add_shortest`. Only the calls that use those put one's address in the second reserved
/// word of the options, so a program that calls neither links no code for puzzles.
pub(super) type AddPuzzle = unsafe fn(&ratmaze_count_options, &mut Counter<'_, '_>) -> Outcome<()>;

/// # Safety
/// The first reserved word of `c` is the address of a puzzle whose arrays outlive the counter.
pub(super) unsafe fn add_puzzle(
    c: &ratmaze_count_options,
    counter: &mut Counter<'_, '_>,
) -> Outcome<()> {
    counter.link_puzzles();
    let puzzle = ptr::with_exposed_provenance::<ratmaze_puzzle>(c.reserved[0]);
    // SAFETY: this function requires the puzzle and its arrays to be valid.
    unsafe {
        read_puzzle(
            puzzle.as_ref().ok_or(RATMAZE_BAD_OPTIONS)?,
            &mut counter.rules,
        )
    }
}

/// # Safety
/// As for `add_puzzle`, but that word may be 0. The callback of `c` takes its context.
pub(super) unsafe fn add_shortest(
    c: &ratmaze_count_options,
    counter: &mut Counter<'_, '_>,
) -> Outcome<()> {
    counter.link_puzzles();
    if c.reserved[0] != 0 {
        // SAFETY: this function has the same requirement.
        unsafe { add_puzzle(c, counter) }?;
    }
    counter.rules = counter.rules.shortest(true);
    if cfg!(threaded) {
        // A host's questions settle the rule themselves, with threads and reports. Firmware does it here, so that it
        // links that code only with this function.
        return Ok(());
    }
    // The call's own reports begin after this, and must never fall.
    // SAFETY: this function requires the callback to take its context.
    let listener = &mut |_| unsafe { report(c, Progress::default()) };
    let mut context = Context::default();
    context.listen(listener);
    Ok(counter.settle_shortest(&mut context)?)
}

/// # Safety
/// The callback of `c` takes its context.
#[inline(always)]
unsafe fn report(c: &ratmaze_count_options, Progress { done, total }: Progress) -> ControlFlow<()> {
    match c.on_progress {
        // SAFETY: this function requires the callback to take its context.
        Some(on_progress) if unsafe { on_progress(done, total, c.context) } != 0 => {
            ControlFlow::Break(())
        }
        _ => ControlFlow::Continue(()),
    }
}

/// Adds the rules of the options to `counter`.
///
/// # Safety
/// All that `c` points to is valid, and outlives the counter.
#[inline(always)]
unsafe fn read_options(c: &ratmaze_count_options, counter: &mut Counter<'_, '_>) -> Outcome<()> {
    let [puzzle, add_puzzle, threads] = c.reserved;
    let has_puzzle = c.flags & RATMAZE_HAS_PUZZLE != 0 && add_puzzle != 0;
    // A word that no flag has claimed must be zero.
    let mut known_flags = 0;
    let mut unclaimed = 0;
    match has_puzzle {
        true => known_flags |= RATMAZE_HAS_PUZZLE,
        false => unclaimed |= puzzle | add_puzzle,
    }
    match has_threads(c) {
        true => known_flags |= RATMAZE_HAS_THREADS,
        false => unclaimed |= threads,
    }
    check_growth(c.flags, known_flags, &[unclaimed; 3])?;
    // SAFETY: `c.rules` is null or valid, and so is its array.
    unsafe { read_rules(c.rules, &mut counter.rules) }?;
    if has_puzzle {
        // SAFETY: with this flag, the library has set the two words: the second to the address of an `AddPuzzle`, and the
        // first as that requires.
        unsafe {
            let add_puzzle =
                transmute::<*const (), AddPuzzle>(ptr::with_exposed_provenance(add_puzzle));
            add_puzzle(c, counter)?;
        }
    }
    Ok(())
}

impl Call {
    /// # Safety
    /// While the result is in use, `maze` and `options` are null or valid with all that they point to, and `workspace`
    /// is null or has `workspace_size` bytes that nothing else uses. The header asks that of every C caller.
    #[inline(always)]
    pub(super) unsafe fn new(
        maze: *const ratmaze_maze,
        options: *const ratmaze_count_options,
        workspace: *mut c_void,
        workspace_size: usize,
    ) -> Self {
        Self {
            maze,
            options,
            workspace,
            workspace_size,
        }
    }

    /// A counter for the maze, the rules and the workspace. The maze is put in `place`. If it has more than
    /// `most_cells`, the caller's buffer might not hold the answer.
    #[inline(always)]
    pub(super) fn counter<'c>(
        &self,
        most_cells: usize,
        place: &'c mut MaybeUninit<Maze<'c>>,
    ) -> Outcome<Counter<'c, 'static>> {
        // SAFETY: `new` requires the maze to be null or valid.
        let maze = unsafe { read_maze(self.maze, place) }?;
        // SAFETY: `new` requires the workspace to be null or ours alone.
        let mut counter = Counter::new(maze, unsafe {
            buffer(self.workspace, self.workspace_size)
        }?);
        // SAFETY: `new` requires the options to be null or valid, with all that they point to.
        unsafe {
            self.options
                .as_ref()
                .map_or(Ok(()), |c| read_options(c, &mut counter))
        }?;
        if maze.rows() * maze.columns() > most_cells {
            return Err(RATMAZE_BUFFER_TOO_SMALL);
        }
        Ok(counter)
    }

    /// A context with the caller's threads, which reports to `listener`.
    #[inline(always)]
    pub(super) fn context<'c>(
        &self,
        listener: &'c mut impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Context<'c> {
        let mut context = Context::default();
        context.listen(listener);
        // SAFETY: `new` requires the options to be null or valid, with all that they point to.
        context.lend(unsafe { self.options.as_ref().and_then(|c| threads_of(c)) });
        context
    }

    /// Asks a question, unless the maze has more than `most_cells`.
    pub(super) fn ask(&self, most_cells: usize, question: Question<'_>) -> Outcome {
        let listener = &mut |progress| self.report(progress);
        if cfg!(roomy) {
            let place = &mut MaybeUninit::uninit();
            let mut counter = self.counter(most_cells, place)?;
            let mut context = self.context(listener);
            if cfg!(threaded) {
                counter.settle_shortest(&mut context)?;
            }
            return counter
                .ask_settled(context, |task| Ok(question(task)))?
                .map(|()| RATMAZE_OK);
        }
        // With `?`, a small core would keep a second copy of the task on its stack.
        match self.load(most_cells, listener) {
            Ok(ref mut task) => question(task).map(|()| RATMAZE_OK),
            Err(status) => Err(status),
        }
    }

    #[inline(never)] // Keeps the maze and the rules off the stack during the count.
    fn load<'c>(
        &self,
        most_cells: usize,
        listener: &'c mut impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Outcome<Task<'static, 'c>> {
        let place = &mut MaybeUninit::uninit();
        let mut counter = self.counter(most_cells, place)?;
        Ok(counter.load(self.context(listener))?)
    }

    pub(super) fn report(&self, progress: Progress) -> ControlFlow<()> {
        // SAFETY: `new` requires the options to be null or valid, and so their callback to take their context.
        unsafe {
            match self.options.as_ref() {
                Some(c) => report(c, progress),
                None => ControlFlow::Continue(()),
            }
        }
    }

    /// Asks a question whose answer is a number. `*out` is 0 until there is one.
    ///
    /// # Safety
    /// `out` is null or valid for writes.
    #[inline(always)]
    pub(super) unsafe fn number<T: Default>(
        &self,
        out: *mut T,
        question: impl Fn(&mut Task<'static, '_>) -> Result<T, Error>,
    ) -> ratmaze_status {
        status_of(|| {
            // SAFETY: `out` is null or valid for writes.
            let out = unsafe { output(out, T::default())? };
            self.ask(usize::MAX, &mut |task| {
                Ok(question(task).map(|number| *out = number)?)
            })
        })
    }

    /// Asks a question whose answer is text. `out` is the empty string until there is an answer, and the question is
    /// not asked unless any answer for the maze would fit.
    ///
    /// # Safety
    /// `out` is null, or has `capacity` bytes that nothing else uses.
    #[inline(always)]
    pub(super) unsafe fn text<T: Answer>(
        &self,
        out: *mut c_char,
        capacity: usize,
        question: impl Fn(&mut Task<'static, '_>) -> Outcome<T>,
    ) -> ratmaze_status {
        status_of(|| {
            // SAFETY: `out` is null or ours alone.
            let out = unsafe { empty_text(out, capacity) }?;
            self.ask(T::most_cells(capacity), &mut |task| {
                question(task)?.write(out)
            })
        })
    }
}

/// An answer that C gets as NUL-terminated text.
pub(super) trait Answer {
    /// The most cells of a maze whose answers all fit this capacity, which is not 0.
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

    #[inline(never)] // Keeps its frame off the stack during the count.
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
    #[inline(never)] // Keeps its frame off the stack during the count.
    fn write(self, out: &mut [u8]) -> Outcome<()> {
        let text = self.as_bytes_with_nul();
        let room = out.get_mut(..text.len()).ok_or(RATMAZE_BUFFER_TOO_SMALL)?;
        room.copy_from_slice(text);
        Ok(())
    }
}

impl Answer for Option<Moves<'_>> {
    #[inline(never)] // Keeps its frame off the stack during the count.
    fn write(self, out: &mut [u8]) -> Outcome<()> {
        self.ok_or(RATMAZE_NO_PATH)?.write(out)
    }
}
