//! The methods: what they declare, what an explanation says of them, and that each can be done without.

use ratmaze::count::Counter;
use ratmaze::list::{Lister, Options};
use ratmaze::method::{Explanation, Method, Verdict};
use ratmaze::{Cell, Error, Maze, Rule, Rules, Via};

use crate::common::jobs::jobs;

#[test]
fn each_method_answers_its_job_and_others_give_the_same_answer() {
    let optional = Method::ALL
        .iter()
        .copied()
        .filter(|method| !method.is_required());
    assert!(optional.eq(jobs().iter().map(|job| job.method)));
    let workspace = &mut vec![0; 1 << 28];
    for job in jobs() {
        let ((answer, with), (other, without)) = (
            job.run(true, workspace).expect(job.about),
            job.run(false, workspace).expect(job.about),
        );
        assert_eq!(
            with.verdict(job.method),
            Some(Verdict::Answered),
            "{}: {with}",
            job.about
        );
        assert_eq!(without.verdict(job.method), Some(Verdict::SwitchedOff));
        assert!(!answer.is_empty() && answer == other, "{:?}", job.method);
    }
}

#[test]
fn an_explanation_says_why_a_method_is_declined() -> Result<(), Error> {
    let maze = Maze::from_grid(&[[1; 10]; 10])?;
    let explain = |rules, bytes: usize| {
        let mut explanation = Explanation::new();
        let _ = Counter::new(&maze, &mut vec![0; bytes])
            .rules(rules)
            .explain(&mut explanation)
            .count();
        explanation
    };
    let plain = explain(Rules::new(), 1 << 20);
    assert_eq!(plain.verdict(Method::Ranked), Some(Verdict::Answered));
    assert_eq!(plain.verdict(Method::Lines), Some(Verdict::Slower));
    assert_eq!(plain.verdict(Method::Blocks), Some(Verdict::Unsuited));
    assert_eq!(
        plain.verdict(Method::ByMoves),
        Some(Verdict::Needs(Rule::MaxMoves))
    );
    assert_eq!(plain.verdict(Method::Faces), None);

    let failed = explain(Rules::new(), 4000);
    assert_eq!(failed.verdict(Method::Ranked), Some(Verdict::NoRoom));
    assert!(
        failed
            .to_string()
            .starts_with("rules in use: none\nno method ran to its end\n")
    );

    let clues = [Via::new(Cell::new(1, 0)), Via::new(Cell::new(2, 0))];
    let puzzle = explain(Rules::new().via(&clues).max_moves(20), 1 << 22);
    assert!(puzzle.rules().eq([Rule::MaxMoves, Rule::Via]));
    assert_eq!(puzzle.verdict(Method::PuzzleSweep), Some(Verdict::Answered));
    assert!(
        puzzle
            .to_string()
            .contains("\nranked: declined, since it does not support via")
    );

    let workspace = &mut [0; 1000];
    let mut lister = Lister::new(&maze, Options::new().shortest_first(true), workspace)?;
    lister.next_path()?;
    assert_eq!(
        lister.explanation().verdict(Method::Bounded),
        Some(Verdict::Answered)
    );
    assert_eq!(
        lister.explanation().verdict(Method::Blocking),
        Some(Verdict::Unsupported(Rule::ShortestFirst))
    );
    Ok(())
}

#[test]
fn the_manual_has_the_table_of_the_declarations() {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let names = Rule::all().map(|rule| rule.name().replace('_', " "));
    let page = include_str!("../../docs/structure.md");
    let header = line(
        ["Method".to_owned(), "Built".to_owned()]
            .into_iter()
            .chain(names)
            .collect(),
    );
    let rows = Method::ALL.iter().map(|&method| {
        let built = match (method.is_required(), method.is_extra()) {
            (true, _) => "required",
            (_, true) => "extra",
            _ => "always",
        };
        let marks = Rule::all().map(|rule| match (method.needs(rule), method.supports(rule)) {
            (true, _) => "needs",
            (_, true) => "✓",
            _ => "",
        });
        line(
            [&format!("`{}`", method.name())[..], built]
                .into_iter()
                .chain(marks)
                .map(String::from)
                .collect(),
        )
    });
    let rule = line(vec!["---".to_owned(); 2 + Rule::all().count()]);
    let table = Vec::from_iter([header, rule].into_iter().chain(rows)).join("\n");
    assert!(
        page.contains(&format!("\n{table}\n\n")),
        "docs/structure.md must have this table:\n{table}"
    );
}
