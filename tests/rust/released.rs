//! The recorded Rust API, as `tests/integration/abi.c` is the recorded C one. Programs rely on each
//! line compiling: change what is here only with an upgrade step in CHANGELOG.md.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::{ControlFlow, Deref};
use std::panic::{RefUnwindSafe, UnwindSafe};

use ratmaze::count::{self, Count, Counter, Progress};
use ratmaze::list::{self, Halt, Lister, Options, Step};
use ratmaze::route::{Advice, Costs, DistanceMap, Route, Router, Straight, Straights};
use ratmaze::text::{Cause, Text, TextError};
use ratmaze::{Cell, Error, Fill, Layout, Maze, Move, Moves, Rules, WallBits, small};

type Answer<T> = Result<T, Error>;

macro_rules! implement {
    ($($type:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$type>();)+
        };
    };
}

implement!(Cell, Layout, WallBits, Maze, Move, Moves, Fill, Error, Count, Progress, Options, Step,
    Halt, Text, TextError, Cause, small::Maze, small::Path, small::Partial:
    Copy + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
implement!(Layout, WallBits, Fill, Error, Progress, Step, Halt, TextError, Cause, small::Maze: Eq);
implement!(Cell, Move, Moves, Count, small::Path: Ord + Hash);
implement!(Cell, Fill, Progress, Options: Default);
implement!(Error: Hash);
implement!(Error, TextError: std::error::Error);
implement!(Count, Cause: Display);
implement!(Moves, small::Path: Display + AsRef<[u8]> + PartialEq<&'static str>);
implement!(small::Path: Deref<Target = str>);
implement!(small::Paths: Clone + Debug + Send + Sync + FusedIterator<Item = small::Path>);
implement!(small::BreadthFirst: Debug + FusedIterator<Item = Answer<small::Path>>);
implement!(Lister: Debug + Send + Sync + Unpin + RefUnwindSafe);
implement!(Counter: Debug + Unpin);

// What can be done at compile time.
const OPTIONS: Options = Options::new()
    .shortest_first(true)
    .min_moves(1)
    .max_moves(9)
    .first_path("DR");
const WORKSPACE: usize = OPTIONS.workspace_size(2, 2).unwrap();
const _: (Cell, WallBits) = (Cell::new(0, 0), WallBits::NESW);
const _: [Layout; 2] = [Layout::by_rows(1, 1), Layout::by_columns_from_bottom(1, 1)];
const _: (Option<Move>, u8) = (Move::from_letter(b'D'), Move::ALL[0].reverse().letter());
const fn constant(maze: Maze, path: Moves, fill: Fill, text: Text) -> usize {
    let maze = maze.with_down_right(true);
    let flags = path.is_empty() as usize + fill.overflowed() as usize;
    let sizes = path.len() + path.as_bytes_with_nul().len() + text.cell_count() + text.goal_count();
    maze.rows() + maze.columns() + maze.start().row + flags + sizes
}
const _: fn(Maze, Moves, Fill, Text) -> usize = constant;

#[test]
fn constants() {
    let sizes: [usize; 7] = [
        ratmaze::MAX_SIDE,
        count::MAX_FRONTIER,
        small::MIN_SIDE,
        small::MAX_SIDE,
        small::MAX_MOVES,
        small::MAX_BYTES,
        small::MAX_QUEUE,
    ];
    assert_eq!(sizes, [1024, 64, 2, 5, 24, 156_944, 3_868]);
    assert_eq!((list::UNLIMITED, WORKSPACE), (u32::MAX, 24));
    assert_eq!(Move::ALL.map(|way| way as u8), [0, 1, 2, 3]);
    assert_eq!(Move::ALL, [Move::Down, Move::Left, Move::Right, Move::Up]);
    let errors = [
        Error::BadSize,
        Error::BadCell,
        Error::BufferTooSmall,
        Error::WorkspaceTooSmall,
        Error::BadLayout,
        Error::BadWallBits,
        Error::StartOutside,
        Error::GoalOutside,
        Error::BadMoveRange,
        Error::NotAPath,
        Error::BadNumber,
        Error::NoSuchPath,
        Error::CountTooLarge,
        Error::FrontierTooWide,
        Error::Stopped,
    ];
    assert!(errors.into_iter().map(|error| error as u8).eq(0..15));
}

#[test]
fn mazes() -> Answer<()> {
    let layout = Layout {
        rows: 2usize,
        columns: 2usize,
        offset: 0usize,
        row_stride: 2isize,
        column_stride: 1isize,
    };
    let walls = WallBits {
        down: 4u8,
        left: 8u8,
        right: 2u8,
        up: 1u8,
    };
    let cell = Cell {
        row: 1usize,
        column: 0usize,
    };
    let goals = [Cell::new(0, 0)];
    let maze = Maze::from_walls(&[0; 4], layout, walls)?
        .with_start(cell)?
        .with_goals(&goals)?;
    assert!(maze.has_wall_bits() && maze.is_open(cell) && maze.goals().eq(goals));
    assert_eq!(maze.step(cell, Move::Up), Some(goals[0]));
    assert!(!Maze::from_cells(&[1; 4], layout)?.has_wall_bits());
    Ok(())
}

#[test]
fn the_small_solver() -> Answer<()> {
    let maze = small::Maze::new::<2>(&[[1; 2]; 2])?;
    assert_eq!(maze, small::Maze::from_cells(&[1; 4], 2)?);
    let mut paths: small::Paths = ratmaze::find_paths::<2>(&[[1; 2]; 2])?;
    assert_eq!(paths.next_path().map(Moves::as_str), Some("DR"));
    assert_eq!(maze.paths().next().unwrap().as_str(), "DR");
    let first = maze.for_each(|path| ControlFlow::Break(path.as_bytes()[0]));
    assert_eq!(first, ControlFlow::Break(b'D'));
    let fill = Fill {
        paths: 1,
        bytes: 3,
        paths_needed: 2,
        bytes_needed: 6,
    };
    assert_eq!(maze.fill(&mut [0; 4]), fill);
    let mut queue = heapless::Deque::<small::Partial, 9>::new();
    assert_eq!(maze.breadth_first(&mut queue).count(), 2);
    Ok(())
}

#[test]
fn listing() -> Answer<()> {
    let mut workspace = [0; WORKSPACE];
    // Neither the options nor the `Maze` itself need outlive the call.
    let mut lister = {
        let (maze, first) = (Maze::from_grid::<2>(&[[1; 2]; 2])?, String::from("DR"));
        Lister::new(&maze, OPTIONS.first_path(&first), &mut workspace)?
    };
    match lister.poll(0)? {
        Step::Path(_) | Step::Done => unreachable!("no step has been taken"),
        Step::Paused => assert_eq!(lister.next_path()?.unwrap(), "DR"),
    }
    match lister.for_each(999, |_: Moves| ControlFlow::Break(()))? {
        Halt::Done | Halt::Paused | Halt::Full => unreachable!("there is a second path"),
        Halt::Stopped => assert_eq!(lister.fill(999, &mut [])?, (Fill::default(), Halt::Done)),
    }
    Ok(())
}

#[test]
fn counting() -> Answer<()> {
    let workspace = &mut [0; 999];
    // An answer borrows only the workspace.
    let count: Count = {
        let maze = Maze::from_grid(&[[1; 2]; 2])?;
        let mut listener = |Progress { done, total, .. }| {
            assert!(done <= total);
            ControlFlow::Continue(())
        };
        Counter::new(&maze, workspace)
            .on_progress(&mut listener)
            .count()?
    };
    assert!(count.to_u64() == Ok(2) && count.digits().eq(*b"2"));
    let maze = Maze::from_grid(&[[1; 2]; 2])?;
    assert_eq!(Counter::new(&maze, workspace).nth(b"1")?, "RD");
    assert_eq!(Counter::new(&maze, workspace).index_of("RD")?.to_u64()?, 1);
    Ok(())
}

#[test]
fn reading_text() -> Result<(), Box<dyn std::error::Error>> {
    let (cells, goals) = (&mut [0; 2], &mut [Cell::default()]);
    assert_eq!(Text::parse("SG")?.to_maze(cells, goals)?.columns(), 2);
    let TextError {
        line,
        column,
        cause,
        ..
    } = Text::parse("1?").unwrap_err();
    assert_eq!(
        (line, column, cause),
        (1usize, 2usize, Cause::Unexpected('?'))
    );
    let _ = [
        Cause::NoMaze,
        Cause::MixedSymbols,
        Cause::MixedSpacing,
        Cause::MissingCell,
        Cause::Ragged {
            expected: 0,
            found: 0,
        },
        Cause::WrongSize {
            rows: 0,
            columns: 0,
        },
        Cause::TitleOrRow,
        Cause::SecondStart,
        Cause::Unfinished,
        Cause::TooLarge,
    ];
    Ok(())
}

/// More `AsRef`s and more general arguments must not leave a caller's types open.
#[test]
fn types_are_still_inferred() -> Answer<()> {
    struct Spot;
    impl From<Spot> for Cell {
        fn from(_: Spot) -> Self {
            Self::new(0, 0)
        }
    }
    fn nth<'w>(counter: Counter<'_, 'w>, index: impl AsRef<[u8]>) -> Answer<Moves<'w>> {
        counter.nth(index)
    }

    let maze = Maze::from_grid(&[[1; 2]; 2])?.with_start(Spot.into())?;
    let workspace = &mut [0; 1000];
    let path = nth(Counter::new(&maze, workspace), String::from("1"))?;
    assert_eq!(path.as_ref().first(), Some(&b'R'));
    let path = ratmaze::find_paths(&[[1; 2]; 2])?.next().unwrap();
    assert_eq!(path.as_ref().first(), Some(&b'D'));
    Ok(())
}

implement!(Rules, Costs, Advice, Route, Straight: Copy + Debug + Send + Sync);
implement!(DistanceMap, Router, count::Sampler: Debug + Send + Sync);
implement!(count::Lengths<'static>: Clone + FusedIterator<Item = (usize, Count<'static>)>);
implement!(Straights: Clone + Iterator<Item = Straight>);
implement!(count::Seed: count::Random);

#[test]
fn rules_and_the_other_questions() -> Answer<()> {
    const RULES: Rules = Rules::new()
        .visit(&[Cell::new(0, 1)])
        .every_cell(false)
        .min_moves(1usize)
        .max_moves(2usize);
    const OPTIONS: Options = Options::new().rules(RULES);
    let (maze, workspace) = (Maze::from_grid(&[[1; 2]; 2])?, &mut [0; 999]);
    fn counter<'a, 'w>(maze: &'a Maze<'a>, workspace: &'w mut [u8]) -> Counter<'a, 'w> {
        Counter::new(maze, workspace).rules(RULES)
    }
    let count: Count = counter(&maze, workspace).count()?;
    assert_eq!((count.to_u128()?, count.modulo(7u64)?), (1u128, 1u64));
    assert_eq!((u64::try_from(count)?, u128::try_from(count)?), (1, 1));
    assert_eq!(
        counter(&maze, workspace).count_modulo(count::MAX_MODULUS)?,
        1u64
    );
    assert_eq!(counter(&maze, workspace).count_bits()?, 2usize);
    assert_eq!(counter(&maze, workspace).nth(0u128)?, "RD");
    let mut lengths: count::Lengths = counter(&maze, workspace).count_by_length()?;
    assert_eq!(lengths.next().map(|(moves, _)| moves), Some(2));
    let longest: Option<Moves> = counter(&maze, workspace).longest()?;
    assert_eq!(longest.unwrap(), "RD");
    let mut sampler: count::Sampler = counter(&maze, workspace).sampler()?;
    let drawn: Option<Moves> = sampler.draw(&mut count::Seed(7u64))?;
    assert_eq!(drawn.unwrap(), "RD");
    assert_eq!(sampler.draw(&mut || 0u32)?.unwrap(), "RD");
    assert_eq!(
        Lister::new(&maze, OPTIONS, workspace)?
            .next_path()?
            .unwrap(),
        "RD"
    );
    Ok(())
}

#[test]
fn routes() -> Answer<()> {
    const MAP: Option<usize> = DistanceMap::workspace_size(2usize, 2usize);
    const ROUTE: Option<usize> = Router::workspace_size(2usize, 2usize);
    let (workspace, budget) = (&mut [0; 99], ratmaze::route::UNLIMITED);
    // Neither borrows the maze.
    let maze = || Maze::from_grid(&[[1, 1], [0, 1]]);
    let mut map = DistanceMap::new(&maze()?, &mut workspace[..MAP.unwrap()])?;
    let () = map.cell_changed(&maze()?, Cell::new(0, 1))?;
    let () = map.goals_changed();
    match map.advise(&maze()?, Cell::new(0, 0), Some(Move::Up), budget)? {
        Advice::Go {
            direction,
            distance,
        } => assert_eq!((direction, distance), (Move::Right, 2usize)),
        Advice::Arrived | Advice::NoPath | Advice::Paused => panic!(),
    }
    let costs: Costs = Costs::new(&[3u32], 2u32)?;
    let mut router = Router::new(&maze()?, costs, None, &mut workspace[..ROUTE.unwrap()])?;
    let path: Moves = match router.poll(&maze()?, 99u32)? {
        Route::Found { path, cost: 8u32 } => path,
        Route::Found { .. } | Route::NoPath | Route::Paused => panic!(),
    };
    let (turn, direction, moves) = (1i8, Move::Down, 1usize);
    assert_eq!(
        Straights::new(path, None).last(),
        Some(Straight {
            turn,
            direction,
            moves
        })
    );
    Ok(())
}

#[test]
fn more_of_a_text() -> Result<(), TextError> {
    let text = Text::parse_with("S_\nxG", ratmaze::text::Options::new().open("_"))?;
    assert_eq!(
        (text.form(), text.start()),
        (ratmaze::text::Form::Symbols, Some(Cell::new(0, 0)))
    );
    let (gaps, maze): (Option<[Cell; 2]>, Option<Maze>) =
        (text.gaps(), ratmaze::text::from_maz(&[]));
    assert!(gaps.is_none() && maze.is_none());
    Ok(())
}

#[test]
fn with_a_heap() -> Result<(), Box<dyn std::error::Error>> {
    use ratmaze::owned::{Count, Counter, Maze, Path, Paths, Sampler};
    implement!(Maze, Path, Count: Clone + Debug + Send + Sync + 'static);
    implement!(Path, Count: Ord + Hash + Display);
    implement!(Path: Deref<Target = str> + AsRef<str> + AsRef<[u8]> + Into<String>);
    implement!(Paths: FusedIterator<Item = Path> + Send + 'static);
    implement!(Maze: From<Text<'static>> + TryFrom<ratmaze::Maze<'static>, Error = Error>);

    let maze = Maze::new(vec![[1u8; 2]; 2])?
        .with_start((0, 0))?
        .with_goals([(1, 1)])?
        .with_down_right(true);
    let (goals, _): (&[Cell], ratmaze::Maze) = (maze.goals(), maze.borrowed());
    assert_eq!(
        (maze.rows(), maze.columns(), maze.start(), goals.len()),
        (2usize, 2usize, Cell::new(0, 0), 1)
    );
    assert!(maze.paths().eq(maze.list(Options::new())?));
    assert_eq!(maze.paths().poll(0u32), Step::Paused);
    let count: Count = "11\n11".parse::<Maze>()?.count()?;
    assert_eq!(
        (count.to_u64()?, count.to_u128()?, count.modulo(2u64)?),
        (2u64, 2u128, 0u64)
    );
    let (path, cost): (Path, u32) = maze.route(Costs::default(), None)?.unwrap();
    let straights: Straights = path.straights(Some(Move::Up));
    assert_eq!(
        (
            cost,
            straights.count(),
            path.moves().len(),
            path.cells().count()
        ),
        (2, 2, 2, 3)
    );

    let listener = |_: Progress| ControlFlow::Continue(());
    let mut counter: Counter = maze
        .counter()
        .rules(Rules::new())
        .memory(9999usize)
        .on_progress(listener);
    assert_eq!(
        (counter.count_modulo(7u64)?, counter.count_bits()?),
        (2u64, 2usize)
    );
    let lengths: std::collections::BTreeMap<usize, Count> = counter.count_by_length()?;
    assert_eq!(lengths[&2], counter.count()?);
    let index: Count = counter.index_of(&path)?;
    assert_eq!((counter.nth(&index)?, maze.nth(1)?.as_str()), (path, "RD"));
    let mut sampler: Sampler = counter.sampler()?;
    let paths: [Option<Path>; 2] = [counter.longest()?, sampler.draw(&mut count::Seed(1))?];
    assert!(paths.iter().all(Option::is_some));
    Ok(())
}

#[test]
fn costs_and_clues() -> Result<(), Box<dyn std::error::Error>> {
    let layout = Layout::by_rows(1, 2);
    let mazes: [Maze; 2] = [
        Maze::from_costs(&[1u8, 7], layout)?,
        Maze::from_wide_costs(&[1u16, 7], layout)?,
    ];
    for maze in mazes {
        let cell: Option<u16> = maze.cost(Cell::new(0, 1));
        assert_eq!(
            (maze.has_costs(), cell, maze.cost_of("R")?),
            (true, Some(7), 7u64)
        );
    }
    let maze = ratmaze::owned::Maze::from_costs([[1u16, 7]])?;
    assert_eq!(
        maze.counter()
            .rules(Rules::new().shortest(true))
            .nth(0)?
            .as_str(),
        "R"
    );
    let zip = ratmaze::text::Options::new()
        .zip(true)
        .numbrix(false)
        .costs(false);
    let text = Text::parse_with("12", zip.cell_width(1usize).columns(2usize))?;
    assert_eq!((text.clue_count(), text.byte_count()), (2usize, 2usize));
    Ok(())
}
