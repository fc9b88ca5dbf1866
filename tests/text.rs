//! Reading mazes as people type and save them.

use ratmaze::text::{Cause, Text};
use ratmaze::{Cell, Error, Move};

/// The maze in a form that is easy to compare: its cells or passages, its start and its goals.
fn read(text: &str) -> String {
    let parsed = Text::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let (mut cells, mut goals) = (
        vec![9; parsed.cell_count()],
        vec![Cell::default(); parsed.goal_count()],
    );
    let maze = parsed.to_maze(&mut cells, &mut goals).unwrap();
    let symbol = |cell| match maze.has_wall_bits() {
        false => ['0', '1'][usize::from(maze.is_open(cell))],
        true => {
            let open = |direction| usize::from(maze.step(cell, direction).is_some());
            ['x', 'd', 'r', '+'][open(Move::Down) + 2 * open(Move::Right)]
        }
    };
    let row = |row| {
        (0..maze.columns())
            .map(|column| symbol(Cell::new(row, column)))
            .collect::<String>()
    };
    let ends = [maze.start()].into_iter().chain(maze.goals());
    let ends = ends.map(|Cell { row, column }| format!("{row},{column}"));
    (0..maze.rows())
        .map(row)
        .chain(ends)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn every_spelling_of_a_grid_reads_the_same() {
    let bodies = [
        "1100\n0110\n1011",
        "1 1 0 0\n0 1 1 0\n1 0 1 1\n",
        "1,1,0,0,\n0,1,1,0,\n,,,,\n1,0,1,1,\n",
        ";1;1;0;0\n;0;1;1;0\n;1;0;1;1\n",
        "1\t1\t0\t0\n0\t1\t1\t0\n1\t0\t1\t1\n",
        "\"1\",\"1\",\"0\",\"0\"\n\"0\",\"1\",\"1\",\"0\"\n\"1\",\"0\",\"1\",\"1\"\n",
        "  1,\u{A0}1, 0, 0 \n\n 0, 1, 1, 0\n\n1, 0, 1, 1\n\n",
        "..##\n#..#\n.#..\n",
        "A . # #\n# . . #\n. # . B\n",
        "S100\n0110\n101G\n",
        "[[1,1,0,0],[0,1,1,0],[1,0,1,1]]",
        "[[1 1 0 0]\n [0 1 1 0]\n [1 0 1 1]]",
        "[\n\t[\n\t\t1,\n\t\t1,\n\t\t0,\n\t\t0\n\t],\n\t[0,1,1,0],\n\t[1,0,1,1]\n]",
        "m = ['..##', '#..#', '.#..']",
        "static const uint8_t maze[3][4] = {{1, 1, 0, 0},\n {0, 1, 1, 0},\n {1, 0, 1, 1}};",
        "int maze[] =\n{\n1, 1, 0, 0,\n0, 1, 1, 0,\n1, 0, 1, 1,\n};",
    ];
    let headings = [
        "",
        "\u{FEFF}",
        "\n\n",
        "3 4\n",
        "3x4\n",
        "3,4,,\n",
        "Level 12 (easy)\n\n",
        "Maze 1\n3 4\n",
        "# Room 10\n",
        "Saved 2026-01-01 10:10\n",
        "迷路\n",
        "10x10 was too hard\n",
        "sep=;\n",
    ];
    for heading in headings {
        for body in bodies {
            for line_end in ["\n", "\r\n", "\r"] {
                let text = [heading, body].concat().replace('\n', line_end);
                assert_eq!(read(&text), "1100 0110 1011 0,0 2,3", "{text:?}");
            }
        }
    }
}

#[test]
fn a_line_that_reads_as_a_row_is_one() {
    assert_eq!(read("0\n"), "0 0,0 0,0");
    assert_eq!(read("1\n1"), "1 1 0,0 1,0");
    assert_eq!(read("1 1\n1 1"), "11 11 0,0 1,1");
    assert_eq!(read("10\n11"), "10 11 0,0 1,1");
    assert_eq!(read("AB\n.."), "11 11 0,0 0,1");
    assert!(read(&("10\n".to_owned() + &"11\n".repeat(10))).ends_with(" 10,1"));
    for size in ["10\n", "10 10\n"] {
        assert!(read(&(size.to_owned() + &"1111111111\n".repeat(10))).ends_with(" 9,9"));
    }
}

#[test]
fn drawings() {
    let drawing = "o---o---o---o\n| G     | G |\no   o---o   o\n|     S     |\no---o---o---o\n";
    let want = "+xd rrx 1,1 0,0 0,2";
    assert_eq!(read(drawing), want);
    assert_eq!(
        read(&drawing.replace('o', "+").replace('\n', " \r\n\r\n")),
        want
    );
    assert_eq!(
        read(&format!("Finals\n2 3\n  {}", drawing.replace('\n', "\n  "))),
        want
    );
    assert_eq!(
        read("+  +--+\n|     |\n+  +  +\n|  |\n+--+--+"),
        "+d xx 1,0 1,1"
    );
}

#[test]
fn faults_have_a_line_a_column_and_a_cause() {
    use Cause::*;
    let (wide, tall) = ("1".repeat(1025), "11\n".repeat(1025));
    for (text, line, column, cause) in [
        ("", 1, 1, NoMaze),
        ("just words\n", 2, 1, NoMaze),
        ("[[]]", 1, 1, NoMaze),
        ("o---o\n", 1, 1, NoMaze),
        (
            "110\n11\n011\n",
            2,
            3,
            Ragged {
                expected: 3,
                found: 2,
            },
        ),
        ("1 1\r\n2 1\r\n", 2, 1, Unexpected('2')),
        ("\u{FEFF}1 l 0 0\n0 1 1 0\n", 1, 3, Unexpected('l')),
        ("l O O l\n0 1 1 0\n", 1, 1, Unexpected('l')),
        ("lOOl\n0110\n", 1, 1, Unexpected('l')),
        ("x1xx\n0110\n", 1, 1, Unexpected('x')),
        ("1ab01\n01101\n", 1, 2, Unexpected('a')),
        ("1 1 zero 0\n0 1 1 0\n", 1, 5, Unexpected('z')),
        ("1 one nil nil\n0 1 1 0\n", 1, 3, Unexpected('o')),
        ("NA,NA,NA,0\n0,1,1,0\n", 1, 1, Unexpected('N')),
        ("[[null,null]]", 1, 3, Unexpected('n')),
        ("1100 // the first row\n0110\n", 1, 1, TitleOrRow),
        ("my first maze: 1 1\n0 1\n", 1, 1, TitleOrRow),
        ("11\n11\nthe end\n", 3, 1, Unexpected('t')),
        (
            "5 5\n11\n11\n",
            1,
            1,
            WrongSize {
                rows: 2,
                columns: 2,
            },
        ),
        (
            "int m[2][2] = {1, 1, 0, 1};",
            1,
            1,
            WrongSize {
                rows: 1,
                columns: 4,
            },
        ),
        ("1,,1\n1,1,\n", 1, 4, MissingCell),
        ("1,1,\n,1,1\n", 2, 2, MissingCell),
        ("1.0,1.0\n", 1, 2, MixedSymbols),
        ("1 1 1\n1 11\n", 2, 4, MixedSpacing),
        ("S.\n.A\n", 2, 2, SecondStart),
        ("[[1,1],\n[1,1]\n", 2, 6, Unfinished),
        ("11]\n", 1, 3, Unexpected(']')),
        ("o---o\n|   |\n", 2, 6, Unfinished),
        ("o---o---o\n|       |\no---o\n", 3, 6, Unfinished),
        ("o---o---o\n|  |    |\no---o---o\n", 2, 4, Unexpected('|')),
        ("o---o\n|   |\no- -o\n", 3, 3, Unexpected(' ')),
        ("o---o\n|SG |\no---o\n", 2, 3, Unexpected('G')),
        ("o---o\n| é |\no---o\n", 2, 3, Unexpected('é')),
        (&wide, 1, 1025, TooLarge),
        (&tall, 1025, 1, TooLarge),
    ] {
        let error = Text::parse(text).expect_err(text);
        assert_eq!(
            (error.line, error.column, error.cause),
            (line, column, cause),
            "{text:?}"
        );
    }
}

#[test]
fn no_single_typo_drops_a_row() {
    for clean in [
        "1100\n0110\n1011\n",
        "1 1 0\n0 1 1\n1 0 1\n",
        "S.#\n#..\n.#G\n",
        "10\n11\n11\n",
    ] {
        for at in (0..clean.len()).filter(|&at| !clean[at..].starts_with('\n')) {
            for typo in ' '..='~' {
                let text = format!("{}{typo}{}", &clean[..at], &clean[at + 1..]);
                if Text::parse(&text).is_ok() {
                    assert_eq!(
                        read(&text)
                            .split(' ')
                            .filter(|row| !row.contains(','))
                            .count(),
                        3,
                        "{text:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn short_buffers_are_left_untouched() {
    let text = Text::parse("SG\n.G").unwrap();
    let (mut cells, mut goals) = ([9; 4], [Cell::new(9, 9); 2]);
    assert_eq!(
        text.to_maze(&mut cells[..3], &mut goals).err(),
        Some(Error::BufferTooSmall)
    );
    assert_eq!(
        text.to_maze(&mut cells, &mut goals[..1]).err(),
        Some(Error::BufferTooSmall)
    );
    assert_eq!((cells, goals), ([9; 4], [Cell::new(9, 9); 2]));
}
