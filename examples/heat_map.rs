//! Draws, as SVG, the share of a maze's paths that go through each cell.

use ratmaze::count::Counter;
use ratmaze::text::Text;
use ratmaze::{Cell, Maze, Rules};

const MAZE: &str = "
S........
.........
..###....
....#....
....#..#.
.......#.
.##....#.
.........
........G";

/// The pixels of a cell.
const SIDE: usize = 36;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = Text::parse(MAZE)?;
    let (mut cells, mut goals) = (vec![0; text.cell_count()], [Cell::default()]);
    let maze: Maze = text.to_maze(&mut cells, &mut goals)?;
    let mut workspace = vec![0; 1 << 20];
    let mut paths_through = |cells: &[Cell]| {
        let counter = Counter::new(&maze, &mut workspace);
        counter.rules(Rules::new().visit(cells)).count()?.to_u64()
    };

    let all = paths_through(&[])?;
    let (width, height) = (SIDE * maze.columns(), SIDE * maze.rows());
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="13" text-anchor="middle">"#
    );
    println!(r##"<rect width="{width}" height="{height}" fill="#333"/>"##);
    let places = (0..maze.rows()).flat_map(|row| (0..maze.columns()).map(move |at| (row, at)));
    for cell in places.map(|(row, column)| Cell::new(row, column)) {
        if maze.is_open(cell) {
            let percent = (100 * paths_through(&[cell])? + all / 2) / all;
            let (x, y, light) = (SIDE * cell.column, SIDE * cell.row, 115 - percent * 3 / 5);
            println!(
                r#"<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" fill="hsl(20,90%,{}%)"/><text x="{}" y="{}">{percent}</text>"#,
                light.min(100),
                x + SIDE / 2,
                y + SIDE / 2 + 5
            );
        }
    }
    println!("</svg>");
    Ok(())
}
