//! Reading mazes as people type and save them.

use crate::common::reading::{built, read, summary};
use ratmaze::text::{Cause, Form, Text, from_maz};
use ratmaze::{Cell, Error};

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
        "s.XX\nX..X\n.X.e\n",
        "s.xx\nx..x\n.x.g\n; the end\n",
        "1|1|0|0\n0|1|1|0\n1|0|1|1\n",
        "a . * *\n* . . *\n. * . b\n",
        "..TT\n@..T\n.@.E\n",
        "  S ██\n  █  █\n   █ G\n",
        "['  ##', '#  #', ' #  ']",
        "[[' ', ' ', 'X', 'X'], ['X', ' ', ' ', 'X'], [' ', 'X', ' ', ' ']]",
        "1. 1.0 0e+00 0.00E-01\n0. 1. 1. 0.\n1.000e+00 0 1 1\n",
        "1,0;1,0;0,0;0,0\n0,0;1,0;1,0;0,0\n1,0;0,0;1,0;1,0\n",
        "TRUE,true,False,false\nFALSE,TRUE,TRUE,FALSE\ntrue,false,true,true\n",
        "maze = [1 1 0 0; 0 1 1 0;\n 1,0,1,1];",
        "[1;1;0;0\n0;1;1;0\n1;0;1;1]",
        "```text\n1100\n0110\n1011\n```\nWhy is this slow?",
    ];
    let headings = [
        "",
        "\u{FEFF}",
        "\n\n",
        "3 4\n",
        "3\n4\n",
        "; 7\n",
        "STAGE 1\n",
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
fn the_one_array_is_the_maze_whatever_surrounds_it() {
    let arrays = [
        "[[1, 1, 0, 0], [0, 1, 1, 0], [1, 0, 1, 1]]",
        "{ // rows\n {1, 1, 0, 0}, /* {9} */\n {0, 1, 1, 0}, // it's [1]\n {1, 0, 1, 1},\n}",
        "[[1, 1, 0, 0],  # top\n [0, 1, 1, 0],\n [1, 0, 1, 1]]",
        "[\"..##\", \"#..#\", \".#..\"]",
    ];
    for (before, after) in [
        ("Input: n = 3, grid = ", "\nOutput: [\"RDRDR\"]"),
        ("{\"base\": 1, \"maze\": ", ", \"start\": [0, 0]}"),
        (
            "#include <stdio.h>\nint main() {\n  int m[9][9] = ",
            ";\n  return m[0][1];\n}",
        ),
        ("// old = {{1}, {0}}\nint[][] maze = new int[][] ", ";"),
        (
            "```python\nseen = [[0] * 4 for _ in m]\nm = np.array(",
            ")\n```",
        ),
    ] {
        for text in arrays.map(|array| [before, array, after].concat()) {
            assert_eq!(read(&text), "1100 0110 1011 0,0 2,3", "{text:?}");
            let named =
                Text::parse_with(&text, ratmaze::text::Options::new().open("0#")).map(built);
            assert_eq!(named.as_deref(), Ok("0011 1001 0100 0,0 2,3"), "{text:?}");
        }
    }
}

#[test]
fn below_a_size_the_cells_may_be_one_line() {
    for text in [
        "2\n1 1 0 1",
        "N = 2\n1101",
        "int m[2][2] = {1, 1, 0, 1};",
        "2 2\n1,1,0,1\n",
    ] {
        assert_eq!(read(text), "11 01 0,0 1,1", "{text:?}");
    }
    assert_eq!(read("{1, 1, 0}"), "110 0,0 0,2");
    assert_eq!(read("2\n3\n1 1 0 0 1 1"), "110 011 0,0 1,2");
    for side in [10, 40] {
        let text = format!("{side}\n{}", "1 ".repeat(side * side));
        assert!(read(&text).ends_with(&format!(" {0},{0}", side - 1)));
    }
}

#[test]
fn a_legend_names_the_open_cells() {
    for (text, open, want) in [
        ("0 2 1\n2 0 0", "0", "100 011 0,0 1,2"),
        ("0020\n2000", "0", "1101 0111 0,0 1,3"),
        ("2\n0.0 1.0\nfalse false", "0", "10 11 0,0 1,1"),
        ("Level one\nSo~\nooG", "o", "110 111 0,0 1,2"),
        ("# #\nA B\n# #", " ", "010 111 010 1,0 1,2"),
        ("0|1|0\n0|0|0", "0", "101 111 0,0 1,2"),
        ("| 0 | 255 |\n| 0 | 0 |", "0", "10 11 0,0 1,1"),
        ("S. %\n%  .", " .", "1110 0111 0,0 1,3"),
        (
            "type octile\nheight 1\nwidth 4\nmap\nGS.W",
            ".GS",
            "1110 0,0 0,3",
        ),
    ] {
        let found = Text::parse_with(text, ratmaze::text::Options::new().open(open)).map(built);
        assert_eq!(found.as_deref(), Ok(want), "{text:?}");
    }
    for (text, cause) in [
        ("0,1,2,3\n0,0,1,0", Cause::Table),
        ("wx~\noo~", Cause::TitleOrRow),
        ("oo~\no\u{FFFD}o", Cause::Unexpected('\u{FFFD}')),
        ("oo~\no\x01o", Cause::NotText),
    ] {
        assert_eq!(
            Text::parse_with(text, ratmaze::text::Options::new().open("o0"))
                .unwrap_err()
                .cause,
            cause
        );
    }
}

#[test]
fn spaces_are_floor_where_they_cannot_be_separators() {
    assert_eq!(read("####\n#S\n####"), "0000 0111 0000 1,1 2,3");
    assert_eq!(read("## #\n    \n#  #"), "0010 1111 0110 0,0 2,3");
    assert_eq!(read("# # # #\nS     #\n#   # G"), "0000 1110 0101 1,0 2,3");
}

#[test]
fn a_title_of_letters_that_are_cells_stays_a_title() {
    for title in ["TEST", "Base", "Test", "EXIT", "Bee"] {
        assert_eq!(read(&format!("{title}\n..##\n#...")), "1100 0111 0,0 1,3");
        assert_eq!(read(&format!("{title}\nS.X\nX..")), "110 011 0,0 1,2");
    }
    assert_eq!(read("XS.X\n...."), "0110 1111 0,1 1,3");
    assert_eq!(read("sg\n.."), "11 11 0,0 0,1");
}

#[test]
fn a_micromouse_list_or_bytes_read_as_the_drawing_does() {
    let drawing = "+-+-+-+\n|   | |\n+ + + +\n| |   |\n+-+-+-+\n# by hand, 2 by 3\n";
    let num = "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 1 0 0\n2 0 0 1 1 0\n2 1 1 1 0 1\n";
    assert_eq!(read(drawing), "+dd xrx 1,0");
    assert_eq!(read(num), read(drawing) + " 0,1 1,1");
    // Six columns of 0 and 1 are a grid, however much they look like such a list.
    let grid = "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n1 1 1 1 0 0\n";
    assert_eq!(read(grid), "000111 011001 100011 111100 0,0 3,5");
    for (text, form) in [
        (num, Form::Num),
        (drawing, Form::Drawing),
        (grid, Form::Digits),
        ("S.\n#G", Form::Symbols),
    ] {
        assert_eq!(Text::parse(text).unwrap().form(), form);
    }

    let maz = [0x0E, 0x09, 0x0E, 0x03];
    assert_eq!(summary(from_maz(&maz).unwrap()), "+d xx 1,0");
    for other in [&[][..], &maz[..3], &[0x1E, 0x09, 0x0E, 0x03], b"\n\n\n\n"] {
        assert!(from_maz(other).is_none(), "{other:?}");
    }
    // Every outer wall must be there.
    let empty = [12, 8, 9, 4, 0, 1, 6, 2, 3];
    assert!(from_maz(&empty).is_some());
    for (at, wall) in (0..9).flat_map(|at| [1, 2, 4, 8].map(|wall| (at, wall))) {
        let mut bytes = empty;
        bytes[at] ^= wall;
        assert_eq!(from_maz(&bytes).is_none(), empty[at] & wall != 0);
    }
    assert!(from_maz(&[12, 8, 9, 4, 16, 1, 6, 2, 3]).is_none());
}

#[test]
fn a_drawing_tells_its_gaps_and_whether_it_has_a_start() {
    let gaps = |text| {
        Text::parse(text)
            .unwrap()
            .gaps()
            .map(|gaps| gaps.map(|gap| (gap.row, gap.column)))
    };
    assert_eq!(gaps("+-+-+\n|   |\n+-+-+"), None);
    assert_eq!(
        gaps("+-+ +\n|   |\n+ + +\n|   |\n+ +-+"),
        Some([(0, 1), (1, 0)])
    );
    assert_eq!(
        gaps("+-+-+\n    |\n+ + +\n|\n+-+-+"),
        Some([(0, 0), (1, 1)])
    );
    assert_eq!(
        Text::parse("+-+-+\n|e s|\n+-+-+").unwrap().start(),
        Some(Cell::new(0, 1))
    );
}

#[test]
fn what_is_not_read_is_refused_by_its_name() {
    use Cause::*;
    let wall_bytes = "int m[] = {0x0E, 0x0A, 0x09, 0x0C, 0x08, 0x03, 0x06, 0x05, 0x01};";
    let with_drawing = format!("/* maze\no---o\n|   |\no---o\n*/\n{wall_bytes}");
    for (text, cause) in [
        ("\u{FFFD}PNG\r\n\x1A\n\0\0", NotText),
        ("P1\n2 2\n0 1\n0 0\n", NotText),
        (",0,1\n0,1,1\n1,0,1\n2,1,1\n", Table),
        ("0,1,2\n1,1,0\n", Table),
        ("id,left,right\n1,1,1\n2,0,1\n3,1,1\n", Table),
        (wall_bytes, WallBytes),
        (&with_drawing, WallBytes),
        ("{{14, 8, 10, 9}, {13, 5, 12, 3}}", WallBytes),
        ("1\n2\n1 1\n0 1\n", SeveralMazes),
        ("2\n1 1\n0 1\n2\n1 0\n1 1\n", SeveralMazes),
        ("[[[1, 1], [0, 1]], [[1, 0], [1, 1]]]", SeveralMazes),
        ("[[1, 1], [0, 1]]\n[[1, 0], [1, 1]]", SeveralMazes),
        ("a = [[1], [1]]; b = [[1], [0]]", SeveralMazes),
        ("```\n11\n```\n```\n10\n```", SeveralMazes),
        ("o---o\n|   |\no---o\n\no---o\n|   |\no---o\n", SeveralMazes),
        ("####\n#S #\n\n#G #\n", BlankRow),
        (
            "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 0 1 1\n2 0 0 1 1 0\n",
            Unfinished,
        ),
        (
            "0 0 0 1 1 1\n0 1 1 0 0 1\n0 2 0 0 1 1\n1 0 0 1 1 0\n1 1 0 1 1 0\n0 1 1 1 0 0\n",
            WrongEntry,
        ),
        (
            "<?xml version=\"1.0\"?>\n<map width=\"2\">\n0,0,\n5,0",
            Tiled,
        ),
        (
            "{\"layers\": [{\"data\": [0, 0, 5, 0]}], \"tilewidth\": 16}",
            Tiled,
        ),
        ("SFF\nFHF\nFFG\n", Letters),
        ("Dear all,\nhere is my maze.\n", NoMaze),
        ("0 0 0 1 1 1\n0 1 0 0 0 1\n0 2 1 0 0 1\n", Unfinished),
    ] {
        assert_eq!(Text::parse(text).expect_err(text).cause, cause, "{text:?}");
    }
}

#[test]
fn a_line_that_reads_as_a_row_is_one() {
    assert_eq!(read("0\n"), "0 0,0 0,0");
    assert_eq!(read("[1; 1; 0]"), "1 1 0 0,0 2,0");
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
        "+d xx 1,0"
    );
}

#[test]
fn faults_have_a_line_a_column_and_a_cause() {
    use Cause::*;
    let (wide, tall) = ("1".repeat(1025), "11\n".repeat(1025));
    let tall_list = String::from_iter((0..1025).map(|y| format!("0 {y} 1 1 1 1\n")));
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
        ("x1xx\n0110\n", 1, 2, MixedSymbols),
        ("1yz01\n01101\n", 1, 2, Unexpected('y')),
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
            "int m[2][3] = {1, 1, 0, 1};",
            1,
            1,
            WrongSize {
                rows: 1,
                columns: 4,
            },
        ),
        ("1,,1\n1,1,\n", 1, 4, MissingCell),
        ("1,1,\n,1,1\n", 2, 2, MissingCell),
        ("1.01,1.0\n", 1, 2, MixedSymbols),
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
        (&tall_list, 1025, 1, TooLarge),
        ("  o---o\n |    |\n  o---o\n", 2, 2, Unexpected('|')),
        ("f([[1, 1], [0, 1]})", 1, 18, Unexpected('}')),
        ("1 1 1\n1 2\n1 1 1 1\n", 2, 3, Unexpected('2')),
        ("1 1 1\n2 2 2\n1 1 1 1\n", 2, 1, Unexpected('2')),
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
        "XS.X\nX..X\nX.eX\n",
        "TT.s\n@..T\n..g.\n",
        "****\n*S *\n* G*\n",
        "true,false\ntrue,true\nfalse,true\n",
        "f([[1,0],[1,1],[0,1]])",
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
