//! Tours of furnished rooms: finding one, listing the first, and telling early that there is none.

use std::collections::BTreeSet;

use crate::common::listing::list_erratically;
use crate::common::sample::room;
use crate::common::sample::{Sample, with_junk};
use fastrand::Rng;
use ratmaze::count::{Counter, Obstacle};
use ratmaze::list::{Lister, Options, Step};
use ratmaze::text::Text;
use ratmaze::{Cell, Moves, Rules};

const TOURS: Rules = Rules::new().every_cell(true);

/// Each choice of ends, with whether the path must end on the goal.
fn kinds() -> [(Rules<'static>, bool); 6] {
    let anywhere = TOURS.start_anywhere(true);
    [
        (TOURS, true),
        (anywhere, true),
        (TOURS.end_anywhere(true), false),
        (anywhere.end_anywhere(true), false),
        (TOURS.loops(true), false),
        (anywhere.loops(true), false),
    ]
}

fn assert_is_tour(room: &Sample, path: Moves, ends_on_goal: bool) {
    let (maze, cells) = (room.maze(), Vec::from_iter(path.cells(room.start)));
    assert!(
        cells
            .iter()
            .zip(path.moves())
            .all(|(&cell, way)| maze.step(cell, way).is_some())
    );
    let is_loop = cells.first() == cells.last();
    let mut visited = cells[usize::from(is_loop)..].to_vec();
    visited.sort();
    assert_eq!(visited, room.open_cells());
    assert!(!ends_on_goal || cells.last() == room.goals.first());
}

#[test]
fn find_agrees_with_the_count_in_small_rooms() {
    let (rng, workspace, mut with_none) = (&mut Rng::with_seed(1), &mut vec![0; 1 << 22], 0);
    for round in 0..300 {
        let (mut room, (rules, ends_on_goal)) = (room(rng, 6), kinds()[round % 6]);
        for at in [rng.usize(..36), rng.usize(..36)] {
            room.bytes[at] = 0;
        }
        let maze = room.maze();
        let has_none = Counter::new(&maze, workspace)
            .rules(rules)
            .count_by_length()
            .unwrap()
            .count()
            == 0;
        let mut lister = Lister::new(&maze, Options::new().rules(rules), workspace).unwrap();
        assert_eq!(
            lister.next_path().unwrap().is_none(),
            has_none,
            "{rules:?} {room:?}"
        );
        match Counter::new(&maze, workspace)
            .rules(rules)
            .find(round as u64)
            .unwrap()
        {
            Some(path) => assert_is_tour(&room, path, ends_on_goal),
            None => assert!(has_none, "{rules:?} {room:?}"),
        }
        with_none += usize::from(has_none);
    }
    assert!((50..280).contains(&with_none), "{with_none}");
}

#[test]
fn a_large_room_gets_a_tour_or_an_obstacle_and_a_listing_does_not_stall() {
    let (rng, mut tours) = (&mut Rng::with_seed(2), 0);
    for round in 0..90 {
        let side = [12, 16, 24][round / 30];
        let (room, (rules, ends_on_goal)) = (room(rng, side), kinds()[round % 6]);
        let (maze, cells) = (room.maze(), side * side);
        with_junk(rng, 20 * cells + 256, |workspace| {
            if Counter::new(&maze, workspace).rules(rules).obstacle() != Ok(None) {
                return;
            }
            let found = Counter::new(&maze, workspace)
                .rules(rules)
                .find(round as u64);
            assert_is_tour(&room, found.unwrap().unwrap(), ends_on_goal);
            tours += 1;
            // A small target's own search for tours does not ask the matching.
            if cfg!(roomy) && round % 6 == 0 || [2, 4, 5].contains(&(round % 6)) {
                let mut lister =
                    Lister::new(&maze, Options::new().rules(rules), workspace).unwrap();
                match lister.poll(100 * (cells * cells) as u32).unwrap() {
                    Step::Path(path) => assert_is_tour(&room, path, ends_on_goal),
                    stalled => panic!("{stalled:?} {rules:?} {room:?}"),
                }
            }
        });
    }
    assert!(tours > 45, "{tours}");
}

#[test]
fn the_matching_loses_no_tour() {
    let (rng, workspace, mut tours) = (&mut Rng::with_seed(3), &mut vec![0; 1 << 22], 0);
    for round in 0..60 {
        let (mut room, (rules, _)) = (
            Sample::walled(rng, 4, 22, 0.1, true),
            kinds()[round % 3 * 2],
        );
        room.goals = vec![Cell::new(0, 21)];
        let maze = room.maze();
        // Least moves ask for the same paths, and are not tested by covers.
        let by_length = rules
            .every_cell(false)
            .min_moves(87 + usize::from(round % 3 == 2));
        let count = Counter::new(&maze, workspace)
            .rules(by_length)
            .count()
            .unwrap()
            .to_u64()
            .unwrap();
        assert_eq!(
            Counter::new(&maze, workspace)
                .rules(rules)
                .count()
                .unwrap()
                .to_u64(),
            Ok(count)
        );
        if count < 20_000 {
            let mut lister = Lister::new(&maze, Options::new().rules(rules), workspace).unwrap();
            assert_eq!(
                std::iter::from_fn(|| lister.next_path().unwrap().map(drop)).count() as u64,
                count
            );
            tours += count;
        }
    }
    assert!(tours > 10_000, "{tours}");
}

#[test]
fn a_small_room_in_a_large_maze_has_its_tours_in_any_workspace() {
    let mut room = Sample::open(17, 17);
    room.bytes = Vec::from_iter((0..17 * 17).map(|at| u8::from(at / 17 < 5 && at % 17 < 5)));
    room.goals = vec![Cell::new(4, 4)];
    let (rng, options) = (&mut Rng::with_seed(4), Options::new().rules(TOURS));
    for spare in (0..9000).step_by(37) {
        assert_eq!(
            list_erratically(rng, room.maze(), options, spare).len(),
            104,
            "{spare}"
        );
    }
}

#[test]
fn a_seed_repeats_its_tour_and_others_give_others() {
    let (floor, workspace) = (Sample::open(100, 100), &mut vec![0; 20 * 10_000 + 256]);
    let mut tour = |seed| {
        let path = Counter::new(&floor.maze(), workspace)
            .rules(TOURS.loops(true))
            .find(seed);
        assert_is_tour(&floor, path.unwrap().unwrap(), false);
        path.unwrap().unwrap().to_string()
    };
    assert_eq!(tour(1), tour(1));
    assert_eq!(BTreeSet::from_iter((0..8).map(tour)).len(), 8);
}

#[test]
fn each_obstacle_is_named() {
    let (any, dead_end) = (Rules::new(), [Cell::new(1, 1)]);
    for (text, rules, obstacle) in [
        ("S#\n#G", any, Some(Obstacle::NoWay)),
        ("S.G", any.loops(true), Some(Obstacle::NoWay)),
        (
            "S.G\n#.#",
            any.visit(&dead_end),
            Some(Obstacle::CutOff(dead_end[0])),
        ),
        ("S.G\n#..\n#..", any.visit(&dead_end), None),
        ("S.\n.G", TOURS, Some(Obstacle::Colours)),
        ("S..\n...\n...", TOURS.loops(true), Some(Obstacle::Colours)),
        (
            "S..\n...\n..G",
            any.min_moves(5).max_moves(5),
            Some(Obstacle::Length),
        ),
        (
            "S..##...\n........\n...##..G",
            TOURS.end_anywhere(true),
            Some(Obstacle::NoMatching),
        ),
        (
            "S.#..\n.....\n##...\n##.##",
            TOURS.loops(true),
            Some(Obstacle::CutOff(Cell::new(3, 2))),
        ),
        (
            "S.##..\n......",
            TOURS.loops(true),
            Some(Obstacle::NoMatching),
        ),
    ] {
        let (cells, goals, workspace) = (&mut [0; 40], &mut [Cell::default()], &mut [0; 2000]);
        let maze = Text::parse(text).unwrap().to_maze(cells, goals).unwrap();
        assert_eq!(
            Counter::new(&maze, workspace).rules(rules).obstacle(),
            Ok(obstacle),
            "{text}"
        );
    }
}
