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
