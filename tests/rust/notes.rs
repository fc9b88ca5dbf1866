//! The table of cases that all five languages run. A slash parts the rows of a maze, and a dash is nothing.

use ratmaze::Rule;
use ratmaze::notes::Spelling;
use ratmaze::owned::{Maze, Rules};
use ratmaze::text::Options;

#[test]
fn the_table_of_cases() {
    for line in include_str!("../cases.tsv").lines().skip(1) {
        let fields = Vec::from_iter(
            line.split('\t')
                .map(|field| Some(field).filter(|&field| field != "-")),
        );
        let [Some(text), open, rule, Some(count), doubt, why] = fields[..] else {
            panic!("{line}");
        };
        let mut options = Options::from_entries(rule.map(|name| (name, ""))).unwrap_or_default();
        options.open = open;
        let maze = Maze::read(&text.replace('/', "\n"), options, Spelling::Plain).expect(line);
        let mut rules = Rules::default();
        if let Some(rule) = rule.and_then(Rule::named) {
            rules.add(rule, "").expect(line);
        }
        assert_eq!(
            maze.counter()
                .rules(rules.borrowed())
                .count()
                .expect(line)
                .to_string(),
            count,
            "{line}"
        );
        let notes = maze.notes(rules.borrowed(), Spelling::Plain);
        for (got, want) in [
            (notes.doubts().into_iter().next(), doubt),
            (notes.why_no_path().expect(line), why),
        ] {
            assert_eq!(got.is_some(), want.is_some(), "{line}: {got:?}");
            assert!(
                got.as_deref()
                    .unwrap_or_default()
                    .contains(want.unwrap_or_default()),
                "{line}: {got:?}"
            );
        }
    }
}

#[test]
fn each_language_has_its_spelling_of_an_option() {
    let maze: Maze = "011\n111".parse().unwrap();
    for (spelling, end) in [
        (
            Spelling::Plain,
            "start = (R, C) gives another; if 0 is open, add open = \"0\"",
        ),
        (
            Spelling::Command,
            "--start R,C gives another; if 0 is open, add --open 0",
        ),
        (
            Spelling::Python,
            "start=(R, C) gives another; if 0 is open, add open='0'",
        ),
        (
            Spelling::JavaScript,
            "`start`: [R, C] gives another; if 0 is open, add `open`: '0'",
        ),
    ] {
        let why = maze
            .notes(ratmaze::Rules::new(), spelling)
            .why_no_path()
            .unwrap()
            .unwrap();
        assert!(why.ends_with(end), "{why}");
    }
}

/// A black cat is a cat and more code points. To show only the cat would name another character.
#[test]
fn an_error_never_shows_a_part_of_a_character() {
    let (black_cat, open) = ("🐈\u{200D}⬛", Options::new().open("."));
    for (text, options, want) in [
        (
            format!("{black_cat}.\n.."),
            Options::new().start("🐈"),
            "this character does not belong here; for any other grid, name its open characters (--open)",
        ),
        (
            "🐈.\n..".into(),
            open.start(black_cat),
            "no cell holds a character that was named as a mark (--start)",
        ),
        (
            format!("{black_cat}.\n.S"),
            open,
            "this character stands once, so it may be a mark or a wall; if it marks the start or a goal, name it (--goal); \
             if it is a wall, give that end's row and column (--goal R,C)",
        ),
    ] {
        let error = Maze::read(&text, options, Spelling::Command).unwrap_err();
        assert_eq!(error, format!("line 1, column 1: {want}"));
    }
}
