//! The original problem: `cargo run --example find_paths`.

fn main() -> Result<(), ratmaze::Error> {
    let grid = [[1, 1, 0, 0], [0, 1, 1, 0], [1, 1, 1, 0], [1, 0, 1, 1]];
    for path in ratmaze::find_paths(&grid)? {
        println!("{path}");
    }
    Ok(())
}
