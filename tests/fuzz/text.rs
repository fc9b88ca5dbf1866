//! Any text gives a whole maze or an error inside the text, whatever its line ends and its legend.
#![no_main]

use ratmaze::text::{Options, Text, from_maz};
use ratmaze::{Cell, Via};

fn read(text: &str, options: Options) -> Option<(Vec<u8>, Vec<Cell>, Cell, usize)> {
    let parsed = match Text::parse_with(text, options) {
        Ok(parsed) => parsed,
        Err(error) => {
            assert!(
                error.line <= text.split(['\n', '\r']).count() && error.column <= text.len() + 1
            );
            return None;
        }
    };
    let mut clues = vec![Via::new(Cell::default()); parsed.clue_count()];
    assert!(parsed.rules(&mut clues).is_ok());
    let [mut cells, mut others] = [0, 0xFF].map(|byte| vec![byte; parsed.byte_count()]);
    let mut goals = vec![Cell::new(usize::MAX, 0); parsed.goal_count()];
    assert!(parsed.to_maze(&mut others, &mut goals).is_ok());
    let maze = parsed
        .to_maze(&mut cells, &mut goals)
        .expect("a parsed text is a maze");
    let (start, columns) = (maze.start(), maze.columns());
    assert_eq!(cells, others, "every cell is written");
    Some((cells, goals, start, columns))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(maze) = from_maz(bytes) {
        assert_eq!(maze.rows() * maze.columns(), bytes.len());
        // Its bytes are no line ends.
        return;
    }
    let text = &String::from_utf8_lossy(bytes);
    // A lone CR before an LF would become two line ends.
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let saved_on_windows = format!("\u{FEFF}{}\r\n", text.replace('\n', "\r\n"));
    let usual = Options::new();
    for options in [
        usual,
        usual.open("0"),
        usual.open(" ."),
        usual.open("o,"),
        usual.open("255 ").start("2"),
        usual.arrows(true).goals("F⬜️"),
        usual.costs(true).arrows(true),
        usual.zip(true),
        usual.numbrix(true).columns(3),
        usual.cell_width(2),
    ] {
        assert_eq!(read(text, options), read(&saved_on_windows, options));
    }
});
