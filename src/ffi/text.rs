//! Reading a maze from a file's bytes.

use core::ffi::{c_char, c_void};
use core::{ptr, str};

use super::maze::*;
use super::notes::write_line;
use super::pointers::*;
use super::puzzle::ratmaze_passage;
use super::status::*;
use crate::notes::Subject;
use crate::text::{Options, Text, TextError};
use crate::workspace::{take, take_words};
use crate::{Cell, Rules, WallBits};

/// A flag of ratmaze_text_options: `^`, `v`, `<` and `>` are open cells that a path can leave only that way.
pub const RATMAZE_ARROWS: u32 = 16384u32;

/// How to read a text whose characters are not the usual ones. Each string is UTF-8, or NULL.
#[repr(C)]
pub struct ratmaze_text_options {
    /// RATMAZE_ARROWS or 0.
    pub flags: u32,
    /// The characters that are open cells, or numbers with commas between them. Every other cell but a
    /// mark is then a wall. A space also stands for an empty field.
    pub open: *const c_char,
    /// The character of the start, in place of the usual marks. With "", nothing marks it.
    pub start: *const c_char,
    /// The same for the goals, of which each of these characters marks at least one.
    pub goals: *const c_char,
    /// Must be zero.
    pub reserved: [usize; 4],
}

/// What ratmaze_read_text has made of a text. Its pointers lead into the workspace.
#[repr(C)]
pub struct ratmaze_text {
    /// With the text's start and goals, or else the usual ones: see docs/text.md.
    pub maze: ratmaze_maze,
    /// For a ratmaze_puzzle: the passages that make slopes of the arrows.
    pub one_way: *const ratmaze_passage,
    pub one_way_count: usize,
    /// A workspace that is enough for this text.
    pub workspace_needed: usize,
    /// Where a bad text goes wrong, counted from 1. The column is in characters.
    pub line: usize,
    pub column: usize,
    /// Why it is bad. Of a good one, the first sign that another maze was meant, or "".
    pub message: [c_char; 256],
    /// Set to zero.
    pub reserved: [usize; 4],
}

impl ratmaze_text {
    fn refuse(&mut self, error: TextError) -> ratmaze_status {
        self.line = error.line;
        self.column = error.column;
        write_line(&mut self.message, |writer| {
            writer.say(error.cause.message(), &[]);
            writer.say(error.advice(), &[]);
            writer.choice(error.choice);
        });
        RATMAZE_BAD_TEXT
    }

    /// Builds the maze in the workspace.
    fn build(&mut self, text: &Text<'_>, mut workspace: &mut [u8]) -> Outcome {
        let has_arrows = text.options().arrows;
        let goal_count = text.goal_count().max(text.usual_goals().count());
        if has_arrows {
            text.for_each_one_way(|_| self.one_way_count += 1);
        }
        // A cell is two words, and a passage three. The first may need aligning.
        let words = 2 * goal_count + 3 * self.one_way_count;
        self.workspace_needed = (words + 1) * size_of::<usize>() + text.cell_count();
        if workspace.len() < self.workspace_needed {
            self.one_way_count = 0;
            return Err(RATMAZE_WORKSPACE_TOO_SMALL);
        }
        let words: &mut [usize] = take_words(&mut workspace, words)?;
        words.fill(0);
        let (goals, one_way) = words.split_at_mut(2 * goal_count);
        assert_same_layout!(ratmaze_cell, Cell, row, column);
        const { assert!(size_of::<ratmaze_passage>() == 3 * size_of::<usize>()) };
        // SAFETY: the words are aligned, as many as the cells have, and zeros, which are a cell.
        let goals: &mut [Cell] = unsafe { &mut *array(goals.as_mut_ptr().cast(), goal_count)? };
        let mut next = one_way.as_mut_ptr().cast::<ratmaze_passage>();
        self.one_way = next;
        if has_arrows {
            text.for_each_one_way(|passage| {
                let Cell { row, column } = passage.cell();
                let (cell, letter) = (
                    ratmaze_cell { row, column },
                    passage.direction().letter() as c_char,
                );
                // SAFETY: the same text gives as many passages as there is room for.
                unsafe {
                    next.write(ratmaze_passage { cell, letter });
                    next = next.add(1);
                }
            });
        }

        let cells = take(&mut workspace, text.cell_count())?;
        let maze = text.to_maze(cells, goals)?;
        let subject = Subject {
            maze,
            rules: Rules::new(),
            slopes: 0,
            origin: text.into(),
        };
        write_line(&mut self.message, |writer| {
            subject.doubts(writer);
            if goal_count == 0 {
                writer.say("the drawing marks no goal, so it is the bottom right", &[]);
            }
        });
        let (c, Cell { row, column }) = (&mut self.maze, maze.start());
        c.rows = maze.rows();
        c.columns = maze.columns();
        c.start = ratmaze_cell { row, column };
        if maze.has_wall_bits() {
            let WallBits {
                down,
                left,
                right,
                up,
            } = WallBits::NESW;
            c.wall_down = down;
            c.wall_left = left;
            c.wall_right = right;
            c.wall_up = up;
        }
        goals
            .iter_mut()
            .zip(text.usual_goals())
            .for_each(|(goal, usual)| *goal = usual);
        c.cells = cells.as_ptr();
        c.size = cells.len();
        c.goals = goals.as_ptr().cast();
        c.goal_count = goal_count;

        Ok(RATMAZE_OK)
    }
}

/// # Safety
/// `options` is null or valid, and so are its strings.
unsafe fn read_options<'a>(options: *const ratmaze_text_options) -> Outcome<Options<'a>> {
    // SAFETY: this function requires `options` to be null or valid.
    let Some(c) = (unsafe { options.as_ref() }) else {
        return Ok(Options::new());
    };
    check_growth(c.flags, RATMAZE_ARROWS, &c.reserved)?;
    let text = |pointer| {
        // SAFETY: this function requires each string to be null or NUL-terminated.
        let bytes = unsafe { optional_text(pointer) };
        bytes
            .map(str::from_utf8)
            .transpose()
            .or(Err(RATMAZE_BAD_OPTIONS))
    };
    Ok(Options {
        open: text(c.open)?,
        start: text(c.start)?,
        goals: text(c.goals)?,
        arrows: c.flags != 0,
    })
}

/// ==== Reading a maze from a file ====
///
/// Reads the maze in `length` bytes: UTF-8 in any format of docs/text.md, or a `.maz` file. `*text` is set
/// whatever happens, so a workspace of (NULL, 0) asks for the size. The maze then needs the workspace to stay
/// in place, and not the bytes. A microcontroller's library has this call only with RATMAZE_EXTRA_METHODS.
///
/// Returns RATMAZE_OK, RATMAZE_BAD_TEXT, RATMAZE_WORKSPACE_TOO_SMALL or RATMAZE_BAD_OPTIONS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ratmaze_read_text(
    bytes: *const c_void,
    length: usize,
    options: *const ratmaze_text_options,
    workspace: *mut c_void,
    workspace_size: usize,
    text: *mut ratmaze_text,
) -> ratmaze_status {
    status_of(|| {
        if text.is_null() {
            return Err(RATMAZE_NULL_ARGUMENT);
        }
        // SAFETY: the header requires each pointer to be NULL or valid for its stated length. Zero bytes are a
        // valid value for every field of `*text`.
        let (out, bytes, options, workspace) = unsafe {
            ptr::write_bytes(text, 0, 1);
            (
                &mut *text,
                input(bytes.cast(), length)?,
                read_options(options)?,
                buffer(workspace, workspace_size)?,
            )
        };
        let source = str::from_utf8(bytes).map_err(|_| out.refuse(TextError::not_utf8(bytes)))?;
        let parsed = Text::parse_with(source, options).map_err(|error| out.refuse(error))?;
        out.build(&parsed, workspace)
    })
}
