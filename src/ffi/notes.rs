//! The notes, as C text.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use super::ask::Call;
use super::maze::*;
use super::options::*;
use super::pointers::*;
use super::status::*;
use crate::Cell;
use crate::notes::{Blame, Origin, Spelling, Subject, Writer};
use crate::workspace::recast;

/// A buffer for ratmaze_maze_note that holds any note.
#[allow(dead_code)] // For the header.
pub const RATMAZE_NOTE_BYTES: usize = 256;

/// Keeps the first line that `write` writes, as far as it fits before a NUL. `out` must not be empty.
pub(super) fn write_line<T>(out: &mut [c_char], write: impl FnOnce(&mut Writer<'_>) -> T) -> T {
    let (mut length, mut is_over) = (0, false);
    let mut keep = |piece: &str| {
        for byte in piece.bytes() {
            is_over |= byte == b'\n' || length + 1 == out.len();
            if !is_over {
                out[length] = byte as c_char;
                length += 1;
            }
        }
    };
    let result = write(&mut Writer {
        spelling: Spelling::Plain,
        out: &mut keep,
    });
    out[length] = 0;
    result
}

/// ==== Why there is no path ====
///
/// Writes a NUL-terminated sentence for the user to `out`. If it can see without a search that there is
/// no path under `options`, the sentence says why. Otherwise the sentence may point out that another maze
/// was probably meant, such as one in which 0 is open. If there is nothing to say, `out` is the empty
/// string.
///
/// `capacity` must be at least RATMAZE_NOTE_BYTES. A workspace of RATMAZE_FIND_WORKSPACE bytes is enough.
/// A microcontroller's library has this call only if it is built with RATMAZE_EXTRA_METHODS.
///
/// Returns RATMAZE_NO_PATH if `out` has a reason. RATMAZE_OK does not prove that there is a path. The
/// errors are RATMAZE_BUFFER_TOO_SMALL and the counting errors, and they leave `out` empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_maze_note(
    maze: *const ratmaze_maze,
    options: *const ratmaze_count_options,
    workspace: *mut c_void,
    workspace_size: usize,
    out: *mut c_char,
    capacity: usize,
) -> ratmaze_status {
    status_of(|| {
        // SAFETY: the header requires each pointer to be NULL or valid for its stated length, and the outputs not to overlap.
        let (call, out) = unsafe {
            (
                Call::new(maze, options, workspace, workspace_size),
                empty_text(out, capacity)?,
            )
        };
        let out = recast(
            out.get_mut(..RATMAZE_NOTE_BYTES)
                .ok_or(RATMAZE_BUFFER_TOO_SMALL)?,
        );
        let place = &mut MaybeUninit::uninit();
        let counter = call.counter(usize::MAX, place)?;
        let maze = *counter.maze;
        // A zeroed struct has the usual ends, so any others were chosen.
        let origin = Origin {
            has_start: maze.start() != Cell::default(),
            has_goal: !maze.goals.is_empty() || maze.goal_bits != 0,
            ..Origin::default()
        };
        let subject = Subject {
            maze,
            rules: counter.rules,
            slopes: 0,
            has_clues: false,
            origin,
        };
        write_line(out, |writer| {
            if subject.why_no_path(Blame::Obstacle, counter.scratch, writer)? {
                return Ok(RATMAZE_NO_PATH);
            }
            subject.doubts(writer);
            Ok(RATMAZE_OK)
        })
    })
}
