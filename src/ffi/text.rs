//! Reading a maze from a file's bytes.

use core::ffi::{c_char, c_void};
use core::{ptr, str};

use super::maze::*;
use super::notes::write_line;
use super::pointers::*;
use super::puzzle::*;
use super::rules::*;
use super::status::*;
use crate::notes::Subject;
use crate::text::{Options, Text, TextError};
use crate::workspace::{take, take_words};
use crate::{Cell, Rule, Rules, Via, WallBits};

/// A flag of ratmaze_text_options: `^`, `v`, `<` and `>` are open cells that a path can leave only that way.
pub const RATMAZE_ARROWS: u32 = 16384u32;
/// A flag of ratmaze_text_options: each cell is a cost. The maze gets RATMAZE_COSTS_8 or RATMAZE_COSTS_16.
pub const RATMAZE_READ_COSTS: u32 = 131072u32;
/// A flag of ratmaze_text_options: numbers are clues in order. 1 is the start, the highest is the goal, and
/// the path visits every cell.
pub const RATMAZE_ZIP: u32 = 262144u32;
/// Like RATMAZE_ZIP, but number k is reached after k - 1 moves. The path starts anywhere if there is no
/// 1, and ends wherever it has filled the grid.
pub const RATMAZE_NUMBRIX: u32 = 524288u32;

/// How to read a text whose characters are not the usual ones. Each string is UTF-8, or NULL.
#[repr(C)]
pub struct ratmaze_text_options {
    /// RATMAZE_ARROWS, and one of RATMAZE_READ_COSTS, RATMAZE_ZIP and RATMAZE_NUMBRIX; or 0.
    pub flags: u32,
    /// The characters that are open cells, or numbers with commas between them. Every other cell but a
    /// mark is then a wall. A space also stands for an empty field.
    pub open: *const c_char,
    /// The character of the start, in place of the usual marks. With "", nothing marks it.
    pub start: *const c_char,
    /// The same for the goals, of which each of these characters marks at least one.
    pub goals: *const c_char,
    /// How many characters of a row make one cell, or 0 if the text shows that.
    pub cell_width: u16,
    /// How many cells a row has, or 0 if the text shows that.
    pub columns: u16,
    /// Must be zero.
    pub reserved: [usize; 3],
}

/// What ratmaze_read_text has read. The pointers in it point into the workspace.
#[repr(C)]
pub struct ratmaze_text {
    /// The maze. If the text marks no start or goal, it has the usual ones: see docs/text.md.
    pub maze: ratmaze_maze,
    /// The one-way passages that the text's arrows make.
    pub one_way: *const ratmaze_passage,
    pub one_way_count: usize,
    /// The bytes of workspace that are enough for this text.
    pub workspace_needed: usize,
    /// Where a bad text goes wrong, counted from 1. The column is in characters.
    pub line: usize,
    pub column: usize,
    /// For a bad text, what is wrong. For a good text, the first sign that another maze was meant, or "".
    pub message: [c_char; 256],
    /// The rules of a Zip or a Numbrix, and the arrows: give these to ratmaze_list_start_puzzle or
    /// ratmaze_count_use_puzzle. For any other text they are empty.
    pub rules: *const ratmaze_rules,
    pub puzzle: *const ratmaze_puzzle,
    /// The call sets these to zero.
    pub reserved: [usize; 2],
}

impl ratmaze_text {
    fn refuse(&mut self, error: TextError) -> ratmaze_status {
        self.line = error.line;
        self.column = error.column;
        write_line(&mut self.message, |writer| {
            writer.say(error.cause.message(), &[]);
            writer.advice(&error);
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
        // The arrays and the two structs are whole words, of which the first may need aligning.
        let words = [
            goal_count * size_of::<Cell>(),
            self.one_way_count * size_of::<ratmaze_passage>(),
            text.clue_count() * size_of::<Via>(),
            size_of::<ratmaze_rules>(),
            size_of::<ratmaze_puzzle>(),
        ]
        .map(|bytes| bytes.div_ceil(size_of::<usize>()));
        self.workspace_needed =
            (words.iter().sum::<usize>() + 1) * size_of::<usize>() + text.byte_count();
        if workspace.len() < self.workspace_needed {
            self.one_way_count = 0;
            return Err(RATMAZE_WORKSPACE_TOO_SMALL);
        }
        let mut all: &mut [usize] = take_words(&mut workspace, words.iter().sum())?;
        all.fill(0);
        let [goals, one_way, clues, rules, puzzle] =
            words.map(|length| take(&mut all, length).unwrap_or_default());
        assert_same_layout!(ratmaze_cell, Cell, row, column);
        // SAFETY: each part is aligned and long enough for its type, and zeros are a value of each type.
        let (goals, clues, rules, puzzle): (
            &mut [Cell],
            &mut [Via],
            &mut ratmaze_rules,
            &mut ratmaze_puzzle,
        ) = unsafe {
            (
                &mut *array(goals.as_mut_ptr().cast(), goal_count)?,
                &mut *array(clues.as_mut_ptr().cast(), text.clue_count())?,
                &mut *rules.as_mut_ptr().cast(),
                &mut *puzzle.as_mut_ptr().cast(),
            )
        };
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

        let own = text.rules(clues)?;
        let flag = |rule, flag| if own.has(rule) { flag } else { 0 };
        rules.flags = flag(Rule::EveryCell, RATMAZE_EVERY_CELL);
        puzzle.flags = flag(Rule::StartAnywhere, RATMAZE_START_ANYWHERE)
            | flag(Rule::EndAnywhere, RATMAZE_END_ANYWHERE);
        puzzle.via = own.via.as_ptr().cast();
        puzzle.via_count = own.via.len();
        puzzle.one_way = self.one_way;
        puzzle.one_way_count = self.one_way_count;
        self.rules = rules;
        self.puzzle = puzzle;

        let cells = take(&mut workspace, text.byte_count())?;
        let maze = text.to_maze(cells, goals)?;
        let subject = Subject {
            maze,
            rules: Rules::new(),
            slopes: 0,
            has_clues: false,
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
        if maze.has_costs() {
            c.flags = if text.byte_count() > text.cell_count() {
                RATMAZE_COSTS_16
            } else {
                RATMAZE_COSTS_8
            };
        } else if maze.has_wall_bits() {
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
    check_growth(
        c.flags,
        RATMAZE_ARROWS | RATMAZE_READ_COSTS | RATMAZE_ZIP | RATMAZE_NUMBRIX,
        &c.reserved,
    )?;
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
        cell_width: (c.cell_width != 0).then_some(c.cell_width.into()),
        columns: (c.columns != 0).then_some(c.columns.into()),
        arrows: c.flags & RATMAZE_ARROWS != 0,
        costs: c.flags & RATMAZE_READ_COSTS != 0,
        zip: c.flags & RATMAZE_ZIP != 0,
        numbrix: c.flags & RATMAZE_NUMBRIX != 0,
    })
}

/// ==== Reading a maze from a file ====
///
/// Reads a maze from `length` bytes. They are UTF-8 in any format of docs/text.md, or a `.maz` file.
/// `*text` is always set, so you can pass a workspace of (NULL, 0) to ask for the size.
///
/// The workspace must stay in place while you use the maze. The bytes need not. A microcontroller's
/// library has this call only if it is built with RATMAZE_EXTRA_METHODS.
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
