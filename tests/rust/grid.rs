//! `grid_paths` on rectangles and on large grids. `small` runs it on every square up to 5x5.

use std::ops::ControlFlow::{Break, Continue};

use crate::common::sample::{Sample, with_junk};
use fastrand::Rng;
use ratmaze::list::{Lister, Options};
use ratmaze::{Error, Layout, grid_paths, grid_workspace_size};

fn first_paths(sample: &Sample, workspace: &mut [u8], limit: usize) -> Vec<String> {
    let (Layout { rows, columns, .. }, mut paths) = (sample.layout, Vec::new());
    let outcome = grid_paths(&sample.bytes, rows, columns, workspace, |path| {
        paths.push(path.to_string());
        if paths.len() < limit {
            Continue(())
        } else {
            Break(())
        }
    });
    assert_eq!(outcome.unwrap().is_break(), paths.len() == limit);
    paths
}

#[test]
fn every_rectangle_up_to_5x5_agrees_with_the_reference() {
    let workspace = &mut [0xA5; grid_workspace_size(5, 5).unwrap()];
    for (rows, columns) in (1..=5).flat_map(|rows| (1..=5).map(move |columns| (rows, columns))) {
        let (mut sample, cells) = (Sample::open(rows, columns), rows * columns);
        for open in (0..1u32 << cells).take_while(|_| rows != columns || rows == 1) {
            for (at, byte) in sample.bytes.iter_mut().enumerate() {
                *byte = (open >> at & 1) as u8;
            }
            assert_eq!(
                first_paths(&sample, workspace, usize::MAX),
                sample.paths(),
                "{sample:?}"
            );
        }
    }
}

#[test]
fn seeded_grids_up_to_16x16_agree_with_the_reference() {
    let (rng, mut total) = (&mut Rng::with_seed(33), 0);
    for round in 0..3000 {
        let (rows, columns) = if round < 9 {
            (16, 16)
        } else {
            (rng.usize(1..=16), rng.usize(1..=16))
        };
        let chance = if round == 0 { 0.0 } else { rng.f64() * 0.45 };
        let sample = Sample::walled(rng, rows, columns, chance, false);
        let size = grid_workspace_size(rows, columns).unwrap();
        let got = with_junk(rng, size, |workspace| first_paths(&sample, workspace, 300));
        // The reference can wander for ever in a large open grid. A listing with no room for the faces cannot.
        let want = if sample.open_cells().len() < 28 {
            Vec::from_iter(sample.paths().into_iter().take(300))
        } else {
            let workspace = &mut vec![0; 2 * rows * columns];
            let options = Options::new().without(ratmaze::method::Method::FacesOnStack);
            let mut lister = Lister::new(&sample.maze(), options, workspace).unwrap();
            Vec::from_iter((0..300).map_while(|_| Some(lister.next_path().unwrap()?.to_string())))
        };
        assert_eq!(got, want, "{sample:?}");
        total += got.len();
    }
    assert!(total > 200_000, "the samples have only {total} paths");
}

#[test]
fn bad_input_is_refused_before_any_path() {
    let size = grid_workspace_size(8, 8).unwrap();
    assert!(size <= 768);
    let error = |cells: &[u8], rows, columns, size| {
        grid_paths(cells, rows, columns, &mut vec![0; size], |_| Break(())).err()
    };
    assert_eq!(error(&[1; 64], 8, 8, size), None);
    assert_eq!(
        error(&[1; 64], 8, 8, size - 1),
        Some(Error::WorkspaceTooSmall)
    );
    assert_eq!(error(&[1; 63], 8, 8, size), Some(Error::BadSize));
    assert_eq!(error(&[1; 17], 17, 1, size), Some(Error::BadSize));
    assert_eq!(error(&[], 0, usize::MAX, size), Some(Error::BadSize));
    assert_eq!(error(&[1, 1, 1, 2], 2, 2, size), Some(Error::BadCell));
}
