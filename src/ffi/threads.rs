//! The threads that a C caller lends to a count.

use core::ffi::c_void;
use core::ptr;

use super::maze::check_growth;
use super::options::*;
use super::status::*;
use crate::count::Threads;

/// A flag of ratmaze_count_options that only ratmaze_count_use_threads may set.
pub const RATMAZE_HAS_THREADS: u32 = 1024u32;

/// The library's function that does one job. You may call it on any thread that has 64 KiB of stack.
pub type ratmaze_job_fn = Option<unsafe extern "C" fn(number: usize, work: *mut c_void)>;

/// Your function that runs jobs. It must call `job(number, work)` once for each number below `jobs`, on
/// any threads and in any order, and return when all are done.
///
/// The library calls it on the thread that started the count, up to thousands of times a second. Jobs
/// differ in size, so let each thread take the next job whenever it is free.
pub type ratmaze_run_fn = Option<
    unsafe extern "C" fn(jobs: usize, job: ratmaze_job_fn, work: *mut c_void, context: *mut c_void),
>;

/// Threads for the calls that count. Zero it, fill it in, and give it to ratmaze_count_use_threads.
#[repr(C)]
pub struct ratmaze_threads {
    /// Must be zero.
    pub flags: u32,
    pub run: ratmaze_run_fn,
    /// Passed to `run`.
    pub context: *mut c_void,
    /// Must be zero.
    pub reserved: [usize; 4],
}

/// ==== Threads ====
///
/// Lets the calls that take `options` use your threads. The library starts no thread of its own. Set the
/// other fields of `options` first. `*threads` must stay in place and unchanged while you use the
/// options.
///
/// Threads change no answer, and need no extra workspace. `on_progress` is still called on the thread
/// that started the call. Small counts and microcontrollers do not use the threads.
///
/// Returns RATMAZE_OK or RATMAZE_BAD_OPTIONS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_count_use_threads(
    options: *mut ratmaze_count_options,
    threads: *const ratmaze_threads,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires `options` and `threads` to be NULL or valid.
        let (c, lent) =
            unsafe { options.as_mut().zip(threads.as_ref()) }.ok_or(RATMAZE_NULL_ARGUMENT)?;
        lent.run.ok_or(RATMAZE_NULL_ARGUMENT)?;
        check_growth(lent.flags, 0, &lent.reserved)?;
        if cfg!(threaded) {
            c.flags |= RATMAZE_HAS_THREADS;
            c.reserved[2] = threads.expose_provenance();
        }
        Ok(RATMAZE_OK)
    })
}

/// A build without threads never sets the flag, and refuses it as unknown.
#[inline(always)]
pub(super) fn has_threads(c: &ratmaze_count_options) -> bool {
    cfg!(threaded) && c.flags & RATMAZE_HAS_THREADS != 0
}

/// # Safety
/// Any threads that have been lent to these options are still in place.
#[inline(always)]
pub(super) unsafe fn threads_of<'t>(c: &ratmaze_count_options) -> Option<&'t dyn Threads> {
    let threads = has_threads(c).then_some(c.reserved[2])?;
    // SAFETY: with this flag, ratmaze_count_use_threads has set the word to the address of the threads.
    Some(unsafe { ptr::with_exposed_provenance::<ratmaze_threads>(threads).as_ref() }?)
}

type Job<'j> = &'j (dyn Fn(usize) + Sync);

impl Threads for ratmaze_threads {
    fn run(&self, jobs: usize, job: Job<'_>) {
        unsafe extern "C" fn call(number: usize, work: *mut c_void) {
            // SAFETY: the header requires `run` to pass on the `work` below, and to call this only before it
            // returns.
            unsafe { (*work.cast::<Job<'_>>())(number) }
        }
        if let Some(run) = self.run {
            // SAFETY: the header requires `run` to accept its `context`.
            unsafe {
                run(
                    jobs,
                    Some(call),
                    ptr::from_ref(&job).cast_mut().cast(),
                    self.context,
                )
            }
        }
    }
}
