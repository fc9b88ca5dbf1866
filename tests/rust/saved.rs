//! Reading mazes as other programs save them.

use crate::common::reading::{built, read, summary};
use ratmaze::picture::Picture;
use ratmaze::text::{Cause, Doubt, Options, Text};
use ratmaze::{Cell, Layout, Maze, Move, WallBits};

const USUAL: Options = Options::new();

fn read_with(text: &str, options: Options) -> String {
    built(Text::parse_with(text, options).unwrap_or_else(|error| panic!("{text}\n{error}")))
}

fn random_ends(random: &mut fastrand::Rng, rows: usize, columns: usize) -> [Cell; 2] {
    let start = random.usize(..rows * columns);
    let goal = (start + random.usize(1..rows * columns)) % (rows * columns);
    [start, goal].map(|at| Cell::new(at / columns, at % columns))
}

/// How a program writes floor, a wall, the start and the goal; what stands between cells and round a row; and how to read it.
type Style = (
    [&'static str; 4],
    &'static str,
    [&'static str; 2],
    Options<'static>,
);

const STYLES: [Style; 16] = [
    (["1", "0", "S", "G"], "", ["", ""], USUAL),
    ([".", "#", "A", "B"], " ", ["", ""], USUAL),
    (["1.0", "0.0", "S", "E"], ";", ["", ""], USUAL),
    (["1", "0", "S", "G"], ", ", ["{", "},"], USUAL),
    ([" ", "█", "S", "G"], "", ["", ""], USUAL),
    ([" ", "#", "S", "G"], "", ["\"", "\","], USUAL),
    (["", "X", "S", "G"], ",", ["", ""], USUAL),
    (["", "X", "S", "G"], "\t", ["", ""], USUAL),
    (["\" \"", "X", "S", "G"], ",", ["", ""], USUAL),
    (["", "1", "S", "G"], ";", ["", ""], USUAL.open(" ")),
    (
        [" ", "%", "P", "."],
        "",
        ["", ""],
        USUAL.open(" ").start("P").goals("."),
    ),
    (
        ["0", "1", "2", "3"],
        "",
        ["", ""],
        USUAL.open("0").start("2").goals("3"),
    ),
    (
        ["0", "255", "S", "F"],
        ",",
        ["", ""],
        USUAL.open("0").goals("F"),
    ),
    (
        ["0", "255", "2", "5"],
        "\t",
        ["", ""],
        USUAL.open("0").start("2").goals("5"),
    ),
    (["255", "-1", "S", "G"], " ", ["[", "]"], USUAL.open("255")),
    (
        ["⬜️", "⬛️", "🏃🏽‍♀️", "🧀"],
        "",
        ["", ""],
        USUAL.open("⬜️").start("🏃🏽‍♀️").goals("🧀"),
    ),
];

#[test]
fn a_random_grid_reads_back_in_every_style() {
    let random = &mut fastrand::Rng::with_seed(24);
    for _ in 0..400 {
        let (rows, columns) = (random.usize(3..9), random.usize(4..9));
        let walls = random.u8(..8);
        let mut cells =
            Vec::from_iter((0..rows * columns).map(|_| u8::from(random.u8(..10) >= walls)));
        // Spaces at the side of every row would be a margin, and a grid needs some floor.
        for row in [0, rows - 1] {
            (cells[row * columns], cells[row * columns + columns - 1]) = (0, 0);
        }
        let [start, goal] = random_ends(random, rows, columns);
        for at in [
            start,
            goal,
            Cell::new(1, 0),
            Cell::new(1, 1),
            Cell::new(1, 2),
            Cell::new(1, 3),
        ] {
            cells[at.row * columns + at.column] = 1;
        }
        let (goals, maze) = (
            [goal],
            Maze::from_cells(&cells, Layout::by_rows(rows, columns)).unwrap(),
        );
        let maze = maze.with_start(start).unwrap().with_goals(&goals).unwrap();

        let write = |symbols: [&str; 4], between: &str, [before, after]: [&str; 2]| {
            let symbol = |cell| match [start, goal].iter().position(|&end| end == cell) {
                Some(end) => symbols[2 + end],
                None => symbols[usize::from(!maze.is_open(cell))],
            };
            let row =
                |row| Vec::from_iter((0..columns).map(|column| symbol(Cell::new(row, column))));
            String::from_iter(
                (0..rows).map(|at| format!("{before}{}{after}\n", row(at).join(between))),
            )
        };
        for (symbols, between, round, options) in STYLES {
            let text = write(symbols, between, round);
            for text in [format!("Level 12\r\n{}", text.replace('\n', "\r\n")), text] {
                assert_eq!(read_with(&text, options), summary(maze), "\n{text}");
            }
        }
        let terrain = write(
            [".", ["@", "T", "W", "O"][rows % 4], "S", "G"],
            "",
            ["", ""],
        );
        let map = format!("type octile\nheight {rows}\nwidth {columns}\nmap\n{terrain}");
        let corner = &[Cell::new(rows - 1, columns - 1)];
        let unmarked = maze
            .with_start(Cell::new(0, 0))
            .unwrap()
            .with_goals(corner)
            .unwrap();
        assert_eq!(read(&map), summary(unmarked), "\n{map}");
    }
}

/// By the strokes up, right, down and left, as bits.
const LIGHT: &str = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";
const DOUBLE: &str = " ╨╞╚╥║╔╠╡╝═╩╗╣╦╬";

/// With cells of this `width`, and perhaps a line of them between the lines of posts.
fn box_drawing(maze: &Maze, strokes: &str, width: usize, has_cell_lines: bool) -> String {
    let (rows, columns) = (maze.rows(), maze.columns());
    let stroke = |bits: usize| strokes.chars().nth(bits).unwrap();
    let is_shut = |row, column, way| maze.step(Cell::new(row, column), way).is_none();
    let across = |y, x| x < columns && is_shut(y, x, Move::Up);
    let upright = |y, x| y < rows && is_shut(y, x, Move::Left);
    let mut text = String::new();
    for y in 0..=rows {
        let mut cells = String::new();
        for x in 0..=columns {
            let arms = [
                y > 0 && upright(y - 1, x),
                across(y, x),
                upright(y, x),
                x > 0 && across(y, x - 1),
            ];
            text.push(stroke(
                (0..4).map(|arm| usize::from(arms[arm]) << arm).sum(),
            ));
            text.extend((1..width).map(|_| stroke(10 * usize::from(across(y, x)))));
            let is_goal = maze.goals().any(|goal| goal == Cell::new(y, x));
            let mark = if maze.start() == Cell::new(y, x) {
                "S"
            } else {
                ["", "G"][usize::from(is_goal)]
            };
            cells += &format!(
                "{}{mark:^1$}",
                stroke(5 * usize::from(upright(y, x))),
                width - 1
            );
        }
        text += &format!("\n{cells}\n")[..if has_cell_lines { cells.len() + 2 } else { 1 }];
    }
    text
}

#[test]
fn random_walls_read_back_in_every_format() {
    let random = &mut fastrand::Rng::with_seed(24);
    for _ in 0..400 {
        let (rows, columns) = (random.usize(3..9), random.usize(3..9));
        let mut bytes =
            Vec::from_iter((0..rows * columns).map(|_| random.u8(..16) & random.u8(..16)));
        // A junction on the first post shows how large the cells are.
        bytes[0] = 15;
        let [start, goal] = random_ends(random, rows, columns);
        let plain =
            Maze::from_walls(&bytes, Layout::by_rows(rows, columns), WallBits::NESW).unwrap();
        let from = |row, column| plain.with_start(Cell::new(row, column)).unwrap();
        let goals = [goal];
        let marked = from(start.row, start.column).with_goals(&goals).unwrap();

        let drawn = Picture::new(&marked, &mut [0; 64]).unwrap().to_string();
        let styles = [(LIGHT, 4), (LIGHT, 2), (DOUBLE, 3)];
        for text in styles
            .map(|(strokes, width)| box_drawing(&marked, strokes, width, true))
            .iter()
            .chain([&drawn])
        {
            assert_eq!(read(text), summary(marked), "\n{text}");
            let text = format!(
                "Finals\r\n\r\n  {}\r\nby hand",
                text.replace('\n', "\r\n  ")
            );
            assert_eq!(
                read_with(&text.replace('S', "P"), USUAL.start("P")),
                summary(marked),
                "\n{text}"
            );
        }
        let compact = box_drawing(&plain, LIGHT, 2, false);
        assert_eq!(
            read(&compact),
            summary(from(rows - 1, 0).with_goals(&[]).unwrap()),
            "\n{compact}"
        );

        let sides = |row, column, ways: [Move; 4]| {
            ways.map(|way| u8::from(plain.step(Cell::new(row, column), way).is_some()))
        };
        let (mut table, mut num, mut maz) = (
            "  cell  ,E,W,N,S\n".to_owned(),
            String::new(),
            String::new(),
        );
        for (column, y) in (0..columns).flat_map(|column| (0..rows).map(move |y| (column, y))) {
            let [e, w, n, s] = sides(y, column, [Move::Right, Move::Left, Move::Up, Move::Down]);
            table += &format!("\"({}, {})\",{e},{w},{n},{s}\n", y + 1, column + 1);
            let [n, e, s, w] = sides(
                rows - 1 - y,
                column,
                [Move::Up, Move::Right, Move::Down, Move::Left],
            )
            .map(|open| 1 - open);
            num += &format!("{column} {y} {n} {e} {s} {w}\n");
            maz.push(char::from(n + 2 * e + 4 * s + 8 * w));
        }
        let centre = Vec::from_iter(plain.centre());
        let top_left = [Cell::new(0, 0)];
        assert_eq!(
            read(&table),
            summary(from(rows - 1, columns - 1).with_goals(&top_left).unwrap())
        );
        assert_eq!(
            read(&num),
            summary(from(rows - 1, 0).with_goals(&centre).unwrap())
        );
        assert!(rows != columns || read(&maz) == read(&num));

        // No line may get lost in silence.
        for text in [table, box_drawing(&marked, LIGHT, 4, true)] {
            let mut lines = Vec::from_iter(text.trim_end().lines());
            lines.remove(random.usize(1..lines.len()));
            let damaged = lines.join("\n");
            assert!(Text::parse(&damaged).is_err(), "\n{damaged}");
        }
    }
}

#[test]
fn spaces_and_empty_fields_are_floor_where_there_is_no_other() {
    for (text, want) in [
        ("###\n   \n###", "000 111 000 0,0 2,2"),
        ("   \n#S#\n   \n", "111 010 111 1,1 2,2"),
        ("\n  ###\n  S G\n  ", "000 111 1,0 1,2"),
        ("S  #\n#  G", "1110 0111 0,0 1,3"),
        (" S#\n## \n #G", "110 001 101 0,1 2,2"),
        ("S,X\n,\nX,G", "10 11 01 0,0 2,1"),
        ("S, ,X\nX, ,G", "110 011 0,0 1,2"),
        // These have other floor.
        (".#\n  \n..", "10 11 0,0 1,1"),
        ("S,.,\n,,\nX,G,", "11 01 0,0 1,1"),
    ] {
        assert_eq!(read(text), want, "{text:?}");
    }
    assert_eq!(
        read_with("2,3,\n,M,\n,,", USUAL.open(" ")),
        "101 111 0,0 1,2"
    );
}

#[test]
fn options_name_the_cells_and_replace_the_marks() {
    for (text, options, want) in [
        (
            "Level 1,,\n,,\nS,X,G\n,,",
            USUAL.open(" "),
            "111 101 111 1,0 1,2",
        ),
        ("111\t\n11\t", USUAL.open(" "), "000 001 0,0 1,2"),
        ("０,１\n0,0", USUAL.open("0"), "10 11 0,0 1,1"),
        (
            "```\ntype octile\nheight 1\nwidth 2\nmap\n.T\n```",
            USUAL,
            "10 0,0 0,1",
        ),
        ("SP\nGF", USUAL.start("P").goals("F"), "11 11 0,1 1,1"),
        ("SS\nF!", USUAL.start("").goals("F!"), "11 11 0,0 1,0 1,1"),
        (".P\n..", USUAL.start("P").goals("P"), "11 11 0,1 0,1"),
        (
            "0,25,2\n0,0,0",
            USUAL.open("0").goals("2"),
            "101 111 0,0 0,2",
        ),
        ("0,128.0,7\n255,0,0", USUAL.open("0,128"), "110 011 0,0 1,2"),
        (
            "type octile\nheight 1\nwidth 4\nmap\nGS.W",
            USUAL.open(".W"),
            "0011 0,0 0,3",
        ),
    ] {
        assert_eq!(read_with(text, options), want, "{text:?}");
    }
}

#[test]
fn a_second_reading_is_a_doubt() {
    use Doubt::*;
    let open = USUAL.open("0");
    for (text, options, want) in [
        (
            "2 0 1\n1 0 3",
            open,
            &[LikelyStart('2'), LikelyGoal('3')][..],
        ),
        (
            "%%%\n%.P",
            USUAL.open(" "),
            &[LikelyStart('P'), LikelyGoal('.')],
        ),
        ("S011\n00$1", open, &[LikelyGoal('$')]),
        ("S01\n00F", open.goals(""), &[]),
        ("0 1\n0 0", open, &[]),
        ("0,255,0\n1,1,0", open, &[]),
        ("######\nS   ##\n##   G", USUAL, &[DoubleWidth]),
        ("......\n..##..\n......", USUAL, &[]),
        ("# #\nA B\n# #", USUAL, &[NoFloor]),
        ("S#\n\n#G", USUAL, &[NoFloor]),
        ("S#\n#G", USUAL, &[]),
        (",S,\n,X,G", USUAL.open(" "), &[EmptyEdge]),
        ("S,G\n,", USUAL, &[NoFloor]),
        ("S,,\n,X,G", USUAL, &[]),
        ("#S#\n   ", USUAL, &[EmptyEdge]),
    ] {
        let doubts = Vec::from_iter(Text::parse_with(text, options).unwrap().doubts());
        assert_eq!(doubts, want, "{text:?}");
    }
}

#[test]
fn what_is_refused_has_its_name_and_its_way_forward() {
    use Cause::*;
    let (open, pyamaze) = (USUAL.open("0"), "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n");
    let one_cell = "┌─┐\n│ │\n└─┘\n";
    for (text, options, cause, choice) in [
        ("B93\nC2A\nD46\n\n0,0\n2,2\nSESE", USUAL, WallDigits, None),
        ("6,14,12,10\n3,5,9,11\n1,7,13,8", open, WallBytes, None),
        ("A,B,C\n0,1,0\n0,0,0", open, Table, None),
        ("a;b;c;d\n1;1;0;0\n0;1;1;1", USUAL, Table, None),
        ("####\n#10#\n####", USUAL, FramedDigits, Some("open")),
        ("P0\n0P", open.start("P"), SecondStart, Some("start")),
        (
            "0,255\n0,0",
            open.goals("2"),
            NoSuchMark('2'),
            Some("goals"),
        ),
        (
            "0,2,255\n0,0,0",
            USUAL.open("02"),
            UnlistedNumbers,
            Some("open"),
        ),
        (
            "0,255,0\n0,0",
            open,
            Ragged {
                expected: 3,
                found: 2,
            },
            None,
        ),
        ("Level 1,,\n,,\nS,,G", USUAL, EmptyEdge, Some("open")),
        ("S,,X,\nX,,G,", USUAL, EmptyEdge, Some("open")),
        ("cell,L,R,U,D\n\"(1, 1)\",0,0,0,0", USUAL, WrongCell, None),
        ("1,,1\n1,1,1", USUAL, MissingCell, Some("open")),
        ("+--+\n|M |\n+--+", USUAL, Unexpected('M'), Some("goals")),
        ("+-+\n|G|\n+-+", open, WallsBetweenCells, Some("open")),
        ("┌───────┐\n│       │\n└───────┘", USUAL, UnclearCells, None),
        (&one_cell.repeat(2), USUAL, SeveralMazes, None),
        (pyamaze, USUAL, Unfinished, None),
        (
            &format!("{pyamaze}\"(1, 3)\",0,1,0,0"),
            USUAL,
            WrongCell,
            None,
        ),
        (
            "type octile\nheight 3\nwidth 2\nmap\n..\n..",
            USUAL,
            WrongSize {
                rows: 2,
                columns: 2,
            },
            None,
        ),
    ] {
        let error = Text::parse_with(text, options).expect_err(text);
        assert_eq!(
            (error.cause, error.choice.map(|choice| choice.name)),
            (cause, choice),
            "{text:?}"
        );
    }
}
