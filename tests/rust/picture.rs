//! Pictures, beside the text reader and the reference.

use crate::common::sample::Sample;
use fastrand::Rng;
use ratmaze::picture::Picture;
use ratmaze::text::Text;
use ratmaze::{Cell, Error, Maze, Move};

#[test]
fn a_drawing_reads_back_and_holds_any_path() {
    let (mut rng, workspace) = (Rng::with_seed(1), &mut [0xA5; 64]);
    for _ in 0..100 {
        let (rows, columns) = (rng.usize(3..8), rng.usize(3..8));
        let sample = Sample::braided(&mut rng, rows, columns, 3);
        let maze = sample.maze();
        let text = Picture::new(&maze, workspace).unwrap().to_string();
        let (cells, goals) = (&mut [0; 64], &mut [Cell::default()]);
        let read = Text::parse(&text).unwrap().to_maze(cells, goals).unwrap();
        for cell in sample.open_cells() {
            let steps = |maze: Maze| Move::ALL.map(|way| maze.step(cell, way));
            assert_eq!(steps(read), steps(maze), "{text}");
        }
        let path = rng.choice(sample.paths()).unwrap();
        let (first, rest) = path.split_at(rng.usize(..path.len()));
        let picture = Picture::new(&maze, workspace).unwrap().with_path(first);
        let picture = picture.unwrap().with_path(rest).unwrap();
        assert_eq!(Vec::from_iter(picture.path()), sample.cells_of(&path));
    }
}

#[test]
fn what_is_wrong_is_named() {
    let (maze, workspace) = (Maze::from_grid(&[[1; 2]; 2]).unwrap(), &mut [0; 4]);
    for (path, message) in [
        ("Dé", "move 2 of the path, 'é', is not D, L, R or U"),
        ("U", "move 1 of the path, 'U', is blocked"),
        ("DU", "move 2 of the path, 'U', repeats a cell"),
        ("DRU", "move 3 of the path, 'U', goes on past a goal"),
    ] {
        let picture = Picture::new(&maze, workspace).unwrap().with_path(path);
        assert_eq!(picture.unwrap_err().to_string(), message);
    }
    let picture = Picture::new(&maze, workspace).unwrap().without_goals();
    assert_eq!(picture.with_path("DRU").unwrap().to_string(), "S.\n>^\n");
    let error = Picture::new(&maze, &mut workspace[..3]).unwrap_err();
    assert_eq!(error, Error::WorkspaceTooSmall);
}

#[test]
fn a_path_with_diagonals_is_cut_through_the_sides_and_may_cross_itself() {
    let (maze, workspace) = (Maze::from_grid(&[[1; 4]; 4]).unwrap(), &mut [0; 16]);
    let picture = Picture::new(&maze, workspace)
        .unwrap()
        .with_path("DD")
        .unwrap();
    let picture = picture.with_diagonal_path("RDR").unwrap();
    assert_eq!(picture.to_string(), "S\\..\n.\\..\n....\n...G\n");
    assert!(
        picture
            .svg()
            .to_string()
            .contains(r#"points="12,12 24,12 36,24 48,36 60,36 ""#)
    );

    let picture = picture
        .with_diagonal_path("RRDDLLUR")
        .unwrap()
        .with_path("")
        .unwrap();
    let crossing = picture.with_diagonal_path("RRDDLLURR").unwrap();
    assert_eq!(
        crossing
            .path()
            .filter(|&cell| cell == Cell::new(1, 2))
            .count(),
        2
    );
    assert!(
        crossing
            .with_path("R")
            .unwrap_err()
            .to_string()
            .contains("cannot be added")
    );
}
