//! The API with a heap, against the reference.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell as Local;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use crate::common::sample::Sample;
use fastrand::Rng;
use ratmaze::count::Seed;
use ratmaze::list::Options;
use ratmaze::owned::{Count, Maze, Path, Paths, Sampler};
use ratmaze::route::{Costs, DiagonalCosts};
use ratmaze::text::{self, Text};
use ratmaze::{Cell, Error, Move, Passage, Rules};

thread_local! {
    /// The largest block that this thread may have, and the largest that it has asked for.
    static LIMIT: Local<usize> = const { Local::new(usize::MAX) };
    static LARGEST: Local<usize> = const { Local::new(0) };
}

struct Limited;

#[global_allocator]
static ALLOCATOR: Limited = Limited;

// SAFETY: each call goes to `System` unchanged, or fails.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        LARGEST.set(LARGEST.get().max(layout.size()));
        if layout.size() > LIMIT.get() {
            return std::ptr::null_mut();
        }
        // SAFETY: the caller's promise.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}

fn open(rows: usize, columns: usize) -> Maze {
    Maze::new(vec![vec![1; columns]; rows]).unwrap()
}

#[test]
fn every_answer_is_the_references() -> Result<(), Error> {
    let rng = &mut Rng::with_seed(15);
    let mut with_paths = 0;
    for _ in 0..500 {
        let sample = Sample::random(rng);
        let (maze, all) = (Maze::try_from(sample.maze())?, sample.paths());
        assert!(maze.paths().map(String::from).eq(all.clone()));
        assert_eq!(maze.count()?, all.len() as u128);
        let route = maze.route(Costs::default(), None)?;
        let fewest = all.iter().map(String::len).min();
        assert_eq!(route.map(|(_, cost)| cost as usize), fewest);

        let visit = Vec::from_iter(rng.choice(sample.open_cells()));
        let keeps = |path: &String| visit.iter().all(|at| sample.cells_of(path).contains(at));
        let (rules, kept) = (Rules::new().visit(&visit), all.into_iter().filter(keeps));
        let (mut counter, kept) = (maze.counter().rules(rules), Vec::from_iter(kept));
        let listed = maze.list(Options::new().rules(rules))?;
        assert!(listed.map(String::from).eq(kept.clone()));
        let mut lengths = BTreeMap::new();
        for path in &kept {
            *lengths.entry(path.len()).or_insert(0) += 1;
        }
        let counted = counter.count_by_length()?.into_iter();
        let counted = counted.map(|(moves, count)| (moves, count.to_u64().unwrap()));
        assert_eq!(BTreeMap::from_iter(counted), lengths);
        let longest = counter.longest()?.map(|path| path.len());
        assert_eq!(longest, lengths.into_keys().max());

        let Some(path) = counter.sampler()?.draw(&mut Seed(rng.u64(..)))? else {
            assert!(kept.is_empty());
            continue;
        };
        with_paths += 1;
        let index = counter.index_of(&path)?;
        assert_eq!(kept[index.to_u64()? as usize], *path);
        assert_eq!(counter.nth(&index)?, path);
        assert!(path.cells().eq(sample.cells_of(&path)));
        assert!(path.moves().map(|step| step.letter()).eq(path.bytes()));
        let rest = maze.list(Options::new().rules(rules).first_path(&path))?;
        assert_eq!(index.to_u64()? as usize + rest.count(), kept.len());
    }
    assert!(with_paths > 100);
    Ok(())
}

#[test]
fn first_lines_compile() -> Result<(), Box<dyn std::error::Error>> {
    fn shout(text: impl AsRef<str>) -> String {
        text.as_ref().to_lowercase()
    }
    fn travels<T: Send + Sync + 'static>() {}
    travels::<(Maze, Path, Paths, Count, Sampler)>();

    let rows: Vec<Vec<u8>> = vec![vec![1, 1], vec![1, 1]];
    let maze = Maze::new(&rows)?.with_start((0, 0))?.with_goals([(1, 1)])?;
    assert_eq!(maze, "11\n11".parse()?);
    assert_eq!(maze.paths().collect::<Vec<_>>(), ["DR", "RD"]);
    assert_eq!(u128::try_from(maze.count()?)?, 2);
    assert_eq!(maze.nth(1)?, maze.nth(rows.len() - 1)?);
    assert_eq!(maze.nth(1u128)?, maze.nth("1")?);
    assert_eq!(shout(maze.nth(0)?), "dr");
    assert_eq!(<(usize, usize)>::from(maze.goals()[0]), (1, 1));

    let small = ratmaze::find_paths(&[[1; 2]; 2])?.next().unwrap();
    let (view, workspace) = (maze.borrowed(), &mut [0; 1000]);
    let lent = ratmaze::count::Counter::new(&view, workspace).nth(0)?;
    assert_eq!([shout(small), shout(lent)], ["dr", "dr"]);
    Ok(())
}

#[test]
fn bad_input_is_refused_at_once() {
    assert_eq!(Maze::new([&[1, 1][..], &[1]]), Err(Error::RaggedRows));
    assert_eq!(Maze::new([[1, 2]]), Err(Error::BadCell));
    assert_eq!(Maze::new(Vec::<Vec<u8>>::new()), Err(Error::BadSize));
    assert_eq!(Maze::new(std::iter::repeat([1])), Err(Error::BadSize));
    let maze = open(3, 3);
    assert_eq!(maze.clone().with_start((3, 0)), Err(Error::StartOutside));
    assert_eq!(maze.clone().with_goals([(0, 3)]), Err(Error::GoalOutside));
    assert_eq!(maze.nth(-1), Err(Error::BadNumber));
    assert_eq!(maze.nth(i128::MIN), Err(Error::BadNumber));
    assert_eq!(maze.nth(u128::MAX), Err(Error::NoSuchPath));
    for first in ["", "DD", "DDRX", "DURR", "DDRRU"] {
        for options in [Options::new(), Options::new().shortest_first(true)] {
            let listed = maze.list(options.first_path(first));
            assert_eq!(listed.err(), Some(Error::NotAPath), "{first}");
        }
    }
    let outside = Options::new().rules(Rules::new().visit(&[Cell { row: 3, column: 0 }]));
    assert_eq!(maze.list(outside).err(), Some(Error::VisitOutside));
}

#[test]
fn counts_convert_as_far_as_they_fit() -> Result<(), Error> {
    assert_eq!(open(2, 128).count()?.to_u128()?, 1 << 127);
    assert_eq!(open(2, 129).count()?.to_u128(), Err(Error::CountTooLarge));
    assert!(open(2, 129).count()? > open(2, 128).count()?);
    Ok(())
}

#[test]
fn the_workspace_suits_the_maze_the_limit_and_the_heap() -> Result<(), Error> {
    assert_eq!(open(5, 5).count()?, 8512);
    assert!(LARGEST.get() < 64 << 10);

    // Counts by length outgrow the first workspace here.
    let (strip, mut done) = (open(4, 1000), 0);
    let mut counter = strip.counter().on_progress(|progress| {
        assert!((done..=progress.total).contains(&progress.done));
        done = progress.done;
        ControlFlow::Continue(())
    });
    strip.count()?;
    let for_a_count = LARGEST.get();
    assert_eq!(counter.count_by_length()?[&1002], 1002 * 1001 * 1000 / 6);
    assert!(LARGEST.get() > for_a_count);

    LARGEST.set(0);
    let ten = 41_044_208_702_632_496_804;
    assert_eq!(open(10, 10).counter().memory(100_000).count()?, ten);
    assert_eq!(LARGEST.get(), 100_000);
    assert_eq!(open(10, 10).counter().memory(usize::MAX).count()?, ten);

    LIMIT.set(200_000);
    assert_eq!(open(10, 10).count()?, ten);
    assert_eq!(open(5, 5).paths().count(), 8512);
    assert_eq!(open(16, 16).count(), Err(Error::WorkspaceTooSmall));
    Ok(())
}

#[test]
fn a_file_gives_the_maze_that_the_other_languages_read() -> Result<(), Box<dyn std::error::Error>> {
    // The open 3x3 as a .maz file.
    let maz = "\x0C\x08\x09\x04\x00\x01\x06\x02\x03";
    assert_eq!(maz.parse::<Maze>()?.goals(), [Cell::new(1, 1)]);
    assert_eq!(maz.parse::<Maze>()?.count()?, 8);

    let slopes = Maze::from(Text::parse_with(
        "S<.\n..G",
        text::Options::new().arrows(true),
    )?);
    assert!(slopes.paths().eq(["DRR"]));
    assert_eq!(slopes.count()?, 1);
    let against = [Passage::new(Cell::new(1, 2), Move::Left)];
    assert_eq!(
        slopes
            .counter()
            .rules(Rules::new().one_way(&against))
            .count()?,
        0
    );
    let shortest = slopes
        .list(Options::new().shortest_first(true))
        .unwrap()
        .next();
    assert_eq!(
        slopes.distances().unwrap()[0][0],
        shortest.as_ref().map(|path| path.len())
    );
    assert_eq!(
        slopes
            .route(Costs::default(), None)
            .unwrap()
            .map(|route| route.0),
        shortest
    );

    let drawing: Maze = "+--+--+\n|     |\n+  +  +\n|     |\n+--+--+".parse()?;
    assert_eq!(drawing.count(), Err(Error::NoGoal));
    assert_eq!(drawing.list(Options::new()).err(), Some(Error::NoGoal));
    assert_eq!(drawing.distances(), Err(Error::NoGoal));
    assert_eq!(
        drawing.counter().rules(Rules::new().loops(true)).count()?,
        1
    );
    assert_eq!(drawing.with_goals([(0, 1)])?.count()?, 2);
    Ok(())
}

#[test]
fn with_no_goals_there_is_no_way() -> Result<(), Error> {
    let diagonal = DiagonalCosts::new(&[10], &[7], [0, 7, 7, 14, 7].into(), 0)?;
    for down_right in [false, true] {
        let maze = open(3, 3)
            .with_goals([] as [Cell; 0])?
            .with_down_right(down_right);
        assert_eq!(maze.distances()?, [[None; 3]; 3]);
        assert_eq!(
            (
                maze.route(Costs::default(), None)?,
                maze.diagonal_route(diagonal, None)?
            ),
            (None, None)
        );
        for rules in [
            Rules::new(),
            Rules::new().every_cell(true),
            Rules::new().max_moves(5),
            Rules::new().pass_goals(true),
        ] {
            let mut counter = maze.counter().rules(rules);
            assert_eq!(counter.count()?, 0);
            assert_eq!((counter.find(0)?, counter.longest()?), (None, None));
            assert_eq!(counter.nth(0), Err(Error::NoSuchPath));
            assert_eq!(maze.list(Options::new().rules(rules))?.next(), None);
        }
    }
    Ok(())
}
