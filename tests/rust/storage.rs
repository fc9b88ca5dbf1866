//! Packed walls, and walls with a set of the sides that have been seen, against a byte for each cell.

use fastrand::Rng;
use ratmaze::count::Counter;
use ratmaze::list::{Lister, Options};
use ratmaze::picture::Picture;
use ratmaze::route::{Costs, DistanceMap, Router, UNLIMITED};
use ratmaze::{Cell, Error, Layout, Maze, Move, WallBits};

const NORTH_EAST: WallBits = WallBits {
    up: 1,
    right: 2,
    down: 0,
    left: 0,
};

fn packed(cells: &[u8]) -> Vec<u8> {
    let byte = |four: &[u8]| four.iter().rev().fold(0, |byte, cell| byte << 2 | cell);
    cells.chunks(4).map(byte).collect()
}

/// What each reader of a maze makes of it.
fn answers(maze: &Maze<'_>) -> String {
    let workspace = &mut vec![0; 1 << 16];
    let mut text = Picture::new(maze, workspace).unwrap().to_string();
    text += &format!("{:?}", Counter::new(maze, workspace).count());
    text += &format!(
        "{:?}",
        Lister::new(maze, Options::new(), workspace)
            .unwrap()
            .next_path()
    );
    let mut router = Router::new(maze, Costs::default(), None, workspace).unwrap();
    text += &format!("{:?}", router.poll(maze, UNLIMITED));
    let mut map = DistanceMap::new(maze, workspace).unwrap();
    let first = map.advise(maze, maze.start(), None, UNLIMITED);
    map.cell_changed(maze, maze.start()).unwrap();
    assert_eq!(map.advise(maze, maze.start(), None, 0), first);
    text + &format!("{first:?}")
}

#[test]
fn every_form_gives_the_answers_of_plain_bytes() {
    let rng = &mut Rng::with_seed(31);
    for _ in 0..500 {
        let (rows, columns, offset) = (rng.usize(1..7), rng.usize(1..7), rng.usize(..5));
        let mut layout =
            [Layout::by_rows, Layout::by_columns_from_bottom][rng.usize(..2)](rows, columns);
        layout.offset += offset;
        let mut set = || {
            Vec::from_iter(
                (0..offset + rows * columns).map(|_| rng.u8(..4) & rng.u8(..4) & rng.u8(..4)),
            )
        };
        let (walls, unseen) = (set(), set());
        let seen = Vec::from_iter(unseen.iter().map(|sides| sides ^ 3));
        let sure = Vec::from_iter(
            walls
                .iter()
                .zip(&unseen)
                .map(|(walls, unseen)| walls | unseen),
        );
        let bits = [
            NORTH_EAST,
            WallBits {
                left: 1,
                down: 2,
                up: 0,
                right: 0,
            },
        ][rng.usize(..2)];

        let (bytes, small) = (
            [&walls[..], &seen].concat(),
            [packed(&walls), packed(&seen)].concat(),
        );
        for maze in [
            Maze::from_walls(&bytes, layout, bits),
            Maze::from_packed_walls(&small, layout, bits),
        ] {
            for (only, plain) in [(false, &walls), (true, &sure)] {
                let expected = answers(&Maze::from_walls(plain, layout, bits).unwrap());
                let maze = maze
                    .and_then(|maze| maze.with_seen_only(true)?.with_seen_only(only))
                    .unwrap();
                assert_eq!(answers(&maze), expected);
                assert_eq!(
                    answers(&ratmaze::owned::Maze::try_from(maze).unwrap().borrowed()),
                    expected
                );
            }
        }
    }
}

#[test]
fn bytes_and_bits_that_do_not_suit_a_form_are_refused() {
    let layout = Layout::by_rows(3, 3);
    let made = |bytes, bits, only| {
        Maze::from_packed_walls(&[0; 6][..bytes], layout, bits)?
            .with_seen_only(only)
            .map(drop)
    };
    assert_eq!(
        (made(3, NORTH_EAST, false), made(6, NORTH_EAST, true)),
        (Ok(()), Ok(()))
    );
    assert_eq!(made(2, NORTH_EAST, false), Err(Error::BadLayout));
    assert_eq!(made(5, NORTH_EAST, true), Err(Error::BadLayout));
    assert_eq!(made(6, WallBits::NESW, false), Err(Error::BadWallBits));
    assert_eq!(
        made(
            6,
            WallBits {
                up: 0,
                right: 0,
                ..NORTH_EAST
            },
            false
        ),
        Err(Error::BadWallBits)
    );
    let cells = Maze::from_cells(&[1; 18], layout).unwrap();
    assert_eq!(cells.with_seen_only(true).unwrap_err(), Error::BadWallBits);
}

#[test]
fn mazes_and_costs_can_be_statics() {
    const fn made<T: Copy>(result: Result<T, Error>) -> T {
        let Ok(value) = result else { panic!() };
        value
    }
    const OPEN: Maze = made(Maze::from_grid(&[[1; 3]; 2]));
    static MAZE: Maze = made(made(OPEN.with_start(Cell::new(1, 0))).with_goals(&[Cell::new(0, 2)]));
    static WALLED: Maze = made(Maze::from_walls(&[2, 0], Layout::by_rows(1, 2), NORTH_EAST));
    static SMALL: ratmaze::small::Maze = made(ratmaze::small::Maze::new(&[[1; 3]; 3]));
    static COSTS: Costs = made(Costs::new(&[2, 3], 1));

    let workspace = &mut [std::mem::MaybeUninit::uninit(); 100];
    let mut router = Router::new(
        &MAZE,
        COSTS,
        Some(Move::Up),
        ratmaze::init_workspace(workspace),
    )
    .unwrap();
    let route = format!("{:?}", router.poll(&MAZE, UNLIMITED).unwrap());
    assert_eq!(route, r#"Found { path: "URR", cost: 6 }"#);
    assert_eq!(
        (
            WALLED.step(WALLED.start(), Move::Right),
            SMALL.paths().count()
        ),
        (None, 12)
    );
}
