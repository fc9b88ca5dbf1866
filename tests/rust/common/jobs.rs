//! For each method that can be switched off, a job that it answers. `benches/switched_off.rs` times the same jobs.

use std::ops::ControlFlow::{Break, Continue};

use fastrand::Rng;
use ratmaze::count::Counter;
use ratmaze::list::{Lister, Options, UNLIMITED};
use ratmaze::method::{Explanation, Method};
use ratmaze::{Cell, Error, Rules, Via, owned};

use super::sample::{Sample, room};

#[derive(Clone, Copy, Debug)]
pub enum Question {
    Count,
    /// The moves of a longest path.
    Longest,
    /// The path with an index of so many digits.
    Nth(usize),
    /// The paths through the middle cell, in a workspace of so many bytes. Without the method it gets all there is.
    Heat(usize),
    /// The moves of any path.
    Find,
    /// The last of so many paths, in a workspace with so many spare bytes.
    List {
        paths: usize,
        spare: usize,
    },
    /// The last of so many paths of an `owned::Maze`.
    ListWithHeap(usize),
}

#[derive(Clone, Debug)]
pub struct Job {
    pub method: Method,
    pub about: &'static str,
    sample: Sample,
    rules: Rules<'static>,
    pub question: Question,
}

/// Open rooms in a row, each with one door to the next.
fn rooms(count: usize, side: usize) -> Sample {
    let columns = count * (side + 1) - 1;
    let mut sample = Sample::open(side, columns);
    for (room, row) in (1..count).flat_map(|room| (0..side).map(move |row| (room, row))) {
        sample.bytes[row * columns + room * (side + 1) - 1] =
            u8::from(row == room % 2 * (side - 1));
    }
    sample
}

pub fn jobs() -> Vec<Job> {
    use Method::*;
    use Question::*;
    const MIDDLE: &[Cell] = &[Cell::new(3, 100)];
    const CLUES: &[Via] = &[Via::new(Cell::new(1, 6)), Via::new(Cell::new(6, 1))];
    let (open, any) = (Sample::open, Rules::new());
    let braided =
        |rows, columns, loops| Sample::braided(&mut Rng::with_seed(1), rows, columns, loops);
    let list = |paths, spare| List { paths, spare };
    // The wavefront wins only where a count takes seconds, so a test gives it a smaller job.
    let (side, moves) = if cfg!(debug_assertions) {
        (16, 42)
    } else {
        (18, 48)
    };
    let furnished = room(&mut Rng::with_seed(4), 10);
    [
        (
            Acyclic,
            "open 9x9, down and right",
            Sample {
                down_right: true,
                ..open(9, 9)
            },
            any,
            Count,
        ),
        (
            LoopsAsPaths,
            "loops through a corner of the open 11x11",
            open(11, 11),
            any.loops(true),
            Count,
        ),
        (
            Walks,
            "walks of 7 moves from the middle of the open 15x15",
            Sample {
                start: Cell::new(7, 7),
                ..open(15, 15)
            },
            any.end_anywhere(true).max_moves(7),
            Count,
        ),
        (Blocks, "60 rooms of 8x8", rooms(60, 8), any, Count),
        (Ranked, "open 11x11", open(11, 11), any, Count),
        (
            RankedLoops,
            "all loops of the open 10x10",
            open(10, 10),
            any.loops(true).start_anywhere(true),
            Count,
        ),
        (
            Greedy,
            "a winding 8x1000 with 300 loops",
            braided(8, 1000, 300),
            any,
            Count,
        ),
        (
            Beam,
            "a winding 40x40 with 55 loops",
            braided(40, 40, 55),
            any,
            Count,
        ),
        (
            Wavefront,
            "open 18x18 in 48 moves",
            open(side, side),
            any.max_moves(moves),
            Count,
        ),
        (
            ByMoves,
            "open 30x30 in 62 moves",
            open(30, 30),
            any.max_moves(62),
            Count,
        ),
        (
            LongestByDiagram,
            "5x1000 with 3% walls",
            Sample::walled(&mut Rng::with_seed(1), 5, 1000, 0.03, true),
            any,
            Longest,
        ),
        (LongestByBound, "open 12x12", open(12, 12), any, Longest),
        (
            ByCounts,
            "open 9x9 in 256 KiB",
            open(9, 9),
            any,
            Heat(1 << 18),
        ),
        (IndexByListing, "open 12x12", open(12, 12), any, Nth(2)),
        (
            IndexByBlocks,
            "80 rooms of 7x7",
            rooms(80, 7),
            any,
            Nth(600),
        ),
        (IndexByDiagram, "open 4x100", open(4, 100), any, Nth(40)),
        (
            Weave,
            "a round trip of the open 40x40",
            open(40, 40),
            any.loops(true).every_cell(true),
            Find,
        ),
        (
            Legs,
            "100 moves across the open 14x14",
            open(14, 14),
            any.min_moves(100).max_moves(100).via(&CLUES[..1]),
            Find,
        ),
        (
            Tours,
            "a tour of the open 31x31",
            open(31, 31),
            any.every_cell(true),
            list(1, 0),
        ),
        (
            Matching,
            "a tour of a furnished 10x10",
            furnished,
            any.every_cell(true),
            list(1, 1 << 14),
        ),
        (
            Blocking,
            "a winding 30x30 with 200 loops",
            Sample {
                start: Cell::new(15, 15),
                ..braided(30, 30, 200)
            },
            any,
            list(20_000, 0),
        ),
        (Faces, "open 8x8", open(8, 8), any, list(200_000, 4000)),
        (
            FacesOnStack,
            "open 8x8 in the least workspace",
            open(8, 8),
            any,
            list(200_000, 0),
        ),
        (
            Junctions,
            "open 8x8",
            open(8, 8),
            any,
            list(200_000, 1 << 20),
        ),
        (
            Bounded,
            "open 8x8 in 20 moves",
            open(8, 8),
            any.max_moves(20),
            list(100_000, 0),
        ),
        (
            Flow,
            "open 12x120 by one cell",
            open(12, 120),
            any.visit(MIDDLE),
            list(1, 1 << 18),
        ),
        (
            Owed,
            "open 8x8 by two clues in 24 moves",
            open(8, 8),
            any.via(CLUES).max_moves(24),
            list(100, 1 << 16),
        ),
        (
            SweepAtStall,
            "open 8x8 by two clues",
            open(8, 8),
            any.via(CLUES),
            ListWithHeap(3),
        ),
    ]
    .into_iter()
    .map(|(method, about, sample, rules, question)| Job {
        method,
        about,
        sample,
        rules,
        question,
    })
    .collect()
}

impl Job {
    /// The part of the answer that must not depend on the method, and how it came about.
    pub fn run(
        &self,
        with_its_method: bool,
        workspace: &mut [u8],
    ) -> Result<(String, Explanation), Error> {
        let (maze, switched_off) = (
            self.sample.maze(),
            Some(self.method).filter(|_| !with_its_method),
        );
        let options = switched_off
            .into_iter()
            .fold(Options::new().rules(self.rules), Options::without);
        if let Question::ListWithHeap(count) = self.question {
            let mut paths = owned::Maze::try_from(maze)?.list(options)?;
            return Ok((
                paths.nth(count - 1).unwrap().to_string(),
                *paths.explanation(),
            ));
        } else if let Question::List { mut paths, spare } = self.question {
            let size = options.workspace_size(maze.rows(), maze.columns()).unwrap() + spare;
            let (mut lister, mut last) = (
                Lister::new(&maze, options, &mut workspace[..size])?,
                String::new(),
            );
            lister.for_each(UNLIMITED, |path| {
                paths -= 1;
                if paths > 0 {
                    return Continue(());
                }
                last = path.to_string();
                Break(())
            })?;
            return Ok((last, *lister.explanation()));
        }
        let mut explanation = Explanation::new();
        let size = match self.question {
            Question::Heat(size) if with_its_method => size,
            _ => workspace.len(),
        };
        let counter = Counter::new(&maze, &mut workspace[..size])
            .rules(self.rules)
            .explain(&mut explanation);
        let counter = switched_off.into_iter().fold(counter, Counter::without);
        let answer = match self.question {
            Question::Longest => counter.longest()?.unwrap().len().to_string(),
            Question::Nth(digits) => counter.nth("7".repeat(digits))?.to_string(),
            Question::Heat(_) => counter
                .heat()?
                .get(Cell::new(maze.rows() / 2, maze.columns() / 2))
                .to_string(),
            Question::Find => counter.find(0)?.unwrap().len().to_string(),
            _ => counter.count()?.to_string(),
        };
        Ok((answer, explanation))
    }
}
