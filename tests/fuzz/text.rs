//! Any text gives a whole maze or an error inside the text, whatever its line ends.
#![no_main]

use ratmaze::Cell;
use ratmaze::text::Text;

fn read(text: &str) -> Option<(Vec<u8>, Vec<Cell>, Cell, usize)> {
    let parsed = match Text::parse(text) {
        Ok(parsed) => parsed,
        Err(error) => {
            assert!(
                error.line <= text.split(['\n', '\r']).count() && error.column <= text.len() + 1
            );
            return None;
        }
    };
    let mut cells = vec![0xFF; parsed.cell_count()];
    let mut goals = vec![Cell::new(usize::MAX, 0); parsed.goal_count()];
    let maze = parsed
        .to_maze(&mut cells, &mut goals)
        .expect("a parsed text is a maze");
    let (start, columns) = (maze.start(), maze.columns());
    assert!(!cells.contains(&0xFF), "every cell is written");
    Some((cells, goals, start, columns))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let saved_on_windows = format!("\u{FEFF}{}\r\n", text.replace('\n', "\r\n"));
    assert_eq!(read(text), read(&saved_on_windows));
});
