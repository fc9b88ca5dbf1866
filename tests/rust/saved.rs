//! Reading mazes as other programs save them.

use crate::common::reading::{built, read, summary};
use ratmaze::picture::Picture;
use ratmaze::text::{Cause, Doubt, Options, Text};
use ratmaze::{Cell, Layout, Maze, Move, WallBits, owned};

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
                // A random maze may look as if its cells were wider.
                let options = match Text::parse_with(&text, options).map_err(|error| error.cause) {
                    Err(Cause::DoubleWidth | Cause::SpacesBetweenCells) => options.cell_width(1),
                    _ => options,
                };
                assert_eq!(read_with(&text, options), summary(maze), "\n{text}");
            }
        }
        let doubled = write(["  ", "██", "S ", " G"], "", ["", ""]);
        for text in [doubled, write([" ", "#", "S", "G"], " ", ["", ""])] {
            assert_eq!(
                read_with(&text, USUAL.cell_width(2)),
                summary(maze),
                "\n{text}"
            );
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
        let mut shuffled = Vec::from_iter(num.lines());
        random.shuffle(&mut shuffled);
        assert_eq!(read(&shuffled.join("\n")), read(&num));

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
        (
            "0,128.0,77\n255,0,0",
            USUAL.open("0,128"),
            "110 011 0,0 1,2",
        ),
        (
            "type octile\nheight 1\nwidth 4\nmap\nGS.W",
            USUAL.open(".W"),
            "0011 0,0 0,3",
        ),
    ] {
        assert_eq!(read_with(text, options), want, "{text:?}");
    }
}

/// Each text is refused, and each of the options that the error names gives one of its readings.
#[test]
fn two_likely_readings_are_refused_and_each_can_be_had() {
    use Cause::*;
    let lone = |mark, is_start| LoneMark {
        mark: Some(mark),
        is_start,
    };
    let open = USUAL.open("0");
    let wide = "##S ##\n##    \n####G ";
    let stated = "{\"maze\": [[1, 1], [0, 1]], \"end\": [0, 1]}";
    type Readings<'r> = &'r [(Options<'r>, &'r str)];
    let cases: [(&str, Options, Cause, &str, Readings); 11] = [
        (
            "S.T.\n.#..",
            USUAL,
            lone('T', false),
            "goals",
            &[
                (USUAL.goals("T"), "1111 1011 0,0 0,2"),
                (USUAL.goals(""), "1101 1011 0,0 1,3"),
            ],
        ),
        (
            "..@\nE#.",
            USUAL,
            lone('@', true),
            "start",
            &[
                (USUAL.start("@"), "111 101 0,2 1,0"),
                (USUAL.start(""), "110 101 0,0 1,0"),
            ],
        ),
        (
            "S011\n00$1",
            open,
            lone('$', false),
            "goals",
            &[(open.goals("$"), "1100 1110 0,0 1,2")],
        ),
        (
            "# #\nA B\n# #",
            USUAL,
            SpacesBetweenCells,
            "cell_width",
            &[
                (USUAL.cell_width(2), "00 11 00 1,0 1,1"),
                (USUAL.cell_width(1), "010 111 010 1,0 1,2"),
            ],
        ),
        (
            "S   #\n#   G",
            USUAL,
            SpacesBetweenCells,
            "cell_width",
            &[
                (USUAL.cell_width(2), "110 011 0,0 1,2"),
                (USUAL.cell_width(1), "11110 01111 0,0 1,4"),
            ],
        ),
        (
            wide,
            USUAL,
            DoubleWidth,
            "cell_width",
            &[
                (USUAL.cell_width(2), "010 011 001 0,1 2,2"),
                (USUAL.cell_width(1), "001100 001111 000011 0,2 2,4"),
            ],
        ),
        (
            stated,
            USUAL,
            StatedEnd { is_start: false },
            "goals",
            &[(USUAL.goals(""), "11 01 0,0 1,1")],
        ),
        (
            "int start_row = 1;\nint m[2][2] = {{1, 1}, {1, 1}};",
            USUAL,
            StatedEnd { is_start: true },
            "start",
            &[(USUAL.start(""), "11 11 0,0 1,1")],
        ),
        (
            "{1, 1, 0, 1}",
            USUAL,
            FlatSquare,
            "columns",
            &[
                (USUAL.columns(2), "11 01 0,0 1,1"),
                (USUAL.columns(4), "1101 0,0 0,3"),
            ],
        ),
        (
            "0,1,2\n0,0,2",
            open,
            Table,
            "columns",
            &[(open.columns(3), "100 110 0,0 1,2")],
        ),
        (
            "2 2\n0 0\n2 0",
            open,
            SizeOrRow,
            "columns",
            &[(open.columns(2), "00 11 01 0,0 2,1")],
        ),
    ];
    for (text, options, cause, choice, readings) in cases {
        let error = Text::parse_with(text, options).expect_err(text);
        assert_eq!(
            (error.cause, error.choice.map(|choice| choice.name)),
            (cause, Some(choice)),
            "{text:?}"
        );
        for &(options, want) in readings {
            assert_eq!(read_with(text, options), want, "{text:?}");
        }
    }
}

#[test]
fn one_clear_reading_is_taken_with_no_doubt() {
    let open = USUAL.open("0");
    for (text, options, want) in [
        ("..X\n...", USUAL, "110 111 0,0 1,2"),
        ("S.T\n#.G", USUAL, "110 011 0,0 1,2"),
        ("0 1\n0 0", open, "10 11 0,0 1,1"),
        ("0,255,0\n1,1,0", open, "101 001 0,0 1,2"),
        ("S#\n#G", USUAL, "10 01 0,0 1,1"),
        (",S,\n,X,G", USUAL.open(" "), "111 101 0,1 1,2"),
        ("S,\t,X\nX,\t,G", USUAL, "110 011 0,0 1,2"),
        (
            "m = [[1, 1], [0, 1]]\nstart = (0, 0)\nend = (1, 1)\nexit(2)",
            USUAL,
            "11 01 0,0 1,1",
        ),
        ("🐈🐈‍⬛\n🐈🐈", USUAL.open("🐈"), "10 11 0,0 1,1"),
        ("⬜️🇩🇪\n⬜⬜", USUAL.open("⬜"), "10 11 0,0 1,1"),
        (
            "⬜🧑‍🚀\n🧑‍🌾⬜",
            USUAL.open("⬜").start("🧑‍🚀").goals("🧑‍🌾"),
            "11 11 0,1 1,0",
        ),
    ] {
        assert_eq!(read_with(text, options), want, "{text:?}");
        assert_eq!(Text::parse_with(text, options).unwrap().doubts().count(), 0);
    }
}

#[test]
fn whatever_a_picture_writes_reads_back() {
    let random = &mut fastrand::Rng::with_seed(35);
    let mut doubts = 0;
    for round in 0..4000 {
        let (rows, columns, pairs) = (random.usize(1..6), 2 * random.usize(1..5), round % 2);
        let (walls, layout) = (random.u8(..11), Layout::by_rows(rows, columns));
        let drawn = Vec::from_iter((0..rows * columns).map(|_| {
            u16::from(random.u8(..10) >= walls) * random.u16(1..=[1, 9, 65535][round % 3])
        }));
        let mut costs = Vec::from_iter((0..rows * columns).map(|at| drawn[at >> pairs]));
        let [start, goal] = random_ends(random, rows, columns);
        for end in [start, goal] {
            costs[end.row * columns + end.column] |= 1;
        }
        let (cells, goals) = (
            Vec::from_iter(costs.iter().map(|&cost| u8::from(cost > 0))),
            [goal],
        );
        for maze in [
            Maze::from_cells(&cells, layout),
            Maze::from_wide_costs(&costs, layout),
        ] {
            let maze = maze
                .unwrap()
                .with_start(start)
                .unwrap()
                .with_goals(&goals)
                .unwrap();
            let text = Picture::new(&maze, &mut [0; 64]).unwrap().to_string();
            let parsed = Text::parse_with(&text, USUAL.costs(maze.has_costs()))
                .unwrap_or_else(|error| panic!("{text}{error}"));
            assert_eq!(
                owned::Maze::from(parsed),
                maze.try_into().unwrap(),
                "\n{text}"
            );
            doubts += parsed
                .doubts()
                .filter(|&doubt| doubt == Doubt::DoubleWidth)
                .count();
        }
    }
    assert!(doubts > 10);
}

#[test]
fn costs_read_as_programs_write_them() {
    let want = owned::Maze::from_costs([[1, 0, 3], [4, 5, 6]]).unwrap();
    let read = |text| {
        Text::parse_with(text, USUAL.costs(true))
            .map(owned::Maze::from)
            .map_err(|error| error.cause)
    };
    for text in [
        "103\n456",
        "2 3\n1 # 3\n4 5 6",
        "Terrain 12\r\n1,-1,3\r\n4,5,6\r\n",
        "[[1, 0, 3],  # top\n [4, 5, 6]]",
        "[\"103\", \"456\"]",
        "\"1\",\"0\",\"3\"\n\"4\",\"5\",\"6\"",
        "1.000e+00 inf 3.000e+00\n4.000e+00 5.000e+00 0.600e+01",
        "1,0;0,0;3,0\n4,0;5,0;6,0",
        "S1 X 03\n4 5 G6",
    ] {
        assert_eq!(read(text).as_ref(), Ok(&want), "{text:?}");
    }
    for (text, cause) in [
        ("1 65536", Cause::CostTooLarge),
        ("1 2.5", Cause::Fraction),
        ("1;2,5\n3;4", Cause::Fraction),
        ("2.5\n1.5", Cause::Unexpected('.')),
        ("1,,3\n4,5,6", Cause::MissingCell),
        ("0,1,2\n4,5,6", Cause::Table),
        ("+-+\n|G|\n+-+", Cause::WallsBetweenCells),
    ] {
        assert_eq!(read(text), Err(cause), "{text:?}");
    }
    for text in [
        "1 2 9\n8 1 3",
        "10 20\n11 10",
        "191\n111",
        "[[1, 2, 3], [4, 5, 6], [7, 8, 9]]",
    ] {
        assert_eq!(
            Text::parse(text)
                .unwrap_err()
                .other_choice
                .map(|choice| choice.name),
            Some("costs"),
            "{text:?}"
        );
    }
}

#[test]
fn a_puzzle_has_its_clues_as_rules() {
    let (zip, numbrix) = (USUAL.zip(true), USUAL.numbrix(true));
    let paths = |text, options| {
        let maze = owned::Maze::from(Text::parse_with(text, options).map_err(|error| error.cause)?);
        let paths = Vec::from_iter(maze.paths().map(String::from));
        assert_eq!(maze.count().unwrap(), paths.len() as u128);
        assert_eq!(maze.distances(), Err(ratmaze::Error::HasClues));
        let (bytes, parts) = maze.to_parts();
        assert_eq!(parts.to_maze(&bytes).as_ref(), Ok(&maze));
        Ok(paths.join("|"))
    };
    for (text, options, want) in [
        ("1 . .\n. 2 .\n3 . .", zip, Ok("DRURDDLL|RRDDLULD")),
        ("1..\n.2.\n3..", zip, Ok("DRURDDLL|RRDDLULD")),
        ("1,,4\n,3,\n2,,#", zip, Ok("")),
        ("1,,\n,2,\n,,3", zip, Ok("DDRUURDD|RRDLLDRR")),
        ("1 # 3\n0 2 0", zip, Ok("DRRU")),
        (
            "1 0 0\n0 0 0\n3 0 0",
            numbrix,
            Ok("DDRRULUR|DDRRUULD|DDRUURDD"),
        ),
        (
            "0 0 0\n0 5 0\n0 0 9",
            numbrix,
            Ok("0,0 DDRUURDD|0,0 RRDLLDRR"),
        ),
        ("1 2 .\n. 2 3", zip, Err(Cause::ClueTwice(2))),
        ("1 7\n. .", numbrix, Err(Cause::ClueTooHigh(7))),
        ("2 .\n. 3", zip, Err(Cause::NoEnds)),
        ("1 2", zip.costs(true), Err(Cause::BadOption)),
    ] {
        assert_eq!(paths(text, options), want.map(String::from), "{text:?}");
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
        ("A,B,C\n0,1,0\n0,0,0", open, Table, Some("columns")),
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
            Unfinished,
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
