//! The calls that draw random paths.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::ask::Call;
use super::maze::*;
use super::options::*;
use super::pointers::*;
use super::slot::{Slot, SlotKind};
use super::status::*;
use crate::count::{Context, Random, SamplerState, Seed};

/// The state from which random paths are drawn.
#[repr(C)]
pub struct ratmaze_sampler {
    /// Private.
    pub opaque: [u64; 16],
}

#[derive(Clone, Copy)]
struct Sampling {
    state: SamplerState,
    workspace: *mut [u8],
}

/// ==== Random paths ====
///
/// A ready-made ratmaze_random_fn. Its context points to a uint64_t that holds any seed, and each call
/// advances that seed. The same seed gives the same paths for the same build of the library and the same
/// arguments. Do not use it for secrets. With a NULL context it returns all ones, and the draw then
/// fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_random_from_seed(seed: *mut c_void) -> u32 {
    // SAFETY: the header requires the context to be NULL or to point to a `uint64_t`.
    let Some(state) = (unsafe { seed.cast::<u64>().as_mut() }) else {
        return u32::MAX;
    };
    let mut seed = Seed(*state);
    let bits = seed.next_u32();
    *state = seed.0;
    bits
}

/// Prepares for any number of draws. It counts the paths and keeps all its partial results, so it needs
/// more workspace than ratmaze_count.
///
/// If those results do not fit, a host keeps only the count. Each draw then takes as long as
/// ratmaze_nth_path, on one thread and with no progress reports.
///
/// The workspace must stay in place and unchanged while you use the sampler. The maze and the options
/// need not.
///
/// Returns RATMAZE_OK, even if there is no path, or a counting error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_sampler_start(
    sampler: *mut ratmaze_sampler,
    maze: *const ratmaze_maze,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
) -> ratmaze_status {
    let start = |place: &mut MaybeUninit<Sampling>| {
        // SAFETY: the header requires each pointer to be NULL or valid for its stated length.
        let call = unsafe { Call::new(maze, options, workspace, workspace_size) };
        call.ask(usize::MAX, &mut |task| {
            let workspace = array(workspace.cast::<u8>(), workspace_size)?;
            place.write(Sampling {
                state: SamplerState::new(task)?,
                workspace,
            });
            Ok(())
        })?;
        Ok(())
    };
    // SAFETY: the header requires `sampler` to be NULL or valid for writes, and `start` sets the value if it
    // succeeds.
    unsafe { Slot::start(sampler, SlotKind::Sampler, start) }
}

/// Draws a path. Every path has exactly the same chance, whatever was drawn before. `random` must not use
/// `sampler`.
///
/// Returns RATMAZE_PATH, with `*path` pointing at `*length` moves and a NUL. That text is inside the
/// workspace, and is valid until `sampler` is used again. Otherwise it sets NULL and 0, and returns
/// RATMAZE_NO_PATH, RATMAZE_NOT_RANDOM, RATMAZE_NOT_STARTED, or a counting error if the draw has to
/// count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_sampler_draw(
    sampler: *mut ratmaze_sampler,
    random: ratmaze_random_fn,
    context: *mut c_void,
    path: *mut *const c_char,
    length: *mut usize,
) -> ratmaze_status {
    let draw = || {
        // SAFETY: the header requires `sampler` to be NULL, zeroed or started.
        let Sampling { state, workspace } = *unsafe { Slot::get(sampler, SlotKind::Sampler) }?;
        let random = random.ok_or(RATMAZE_NULL_ARGUMENT)?;
        // SAFETY: the header requires `random` to accept `context`.
        let bits = &mut || unsafe { random(context) };
        // SAFETY: the workspace is in place, and the sampler's alone.
        state
            .draw(unsafe { &mut *workspace }, bits, &mut Context::default())?
            .ok_or(RATMAZE_NO_PATH)
    };
    // SAFETY: the header requires each output to be NULL or valid for writes.
    unsafe { lend_path(path, length, draw) }
}
