//! The flags that put conditions on paths. The library reads their values.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};
use ratmaze::Rule;
use ratmaze::owned::Rules;

/// The rules that a drawing of a path needs to know too, each with the flags that it conflicts with and its help.
const ENDS: [(Rule, &[&str], &str); 3] = [
    (
        Rule::PassGoals,
        &[],
        "A path may go on past a goal, and still ends on one",
    ),
    (
        Rule::EndAnywhere,
        &["goals"],
        "Every open cell is a goal that may be passed",
    ),
    (
        Rule::Loop,
        &["goals", "pass_goals", "end_anywhere"],
        "A path returns to its start, after at least four moves",
    ),
];

const OTHERS: [(Rule, &[&str], &str); 9] = [
    (
        Rule::Visit,
        &[],
        "A cell that a path must visit; may be repeated",
    ),
    (Rule::EveryCell, &[], "A path must visit every open cell"),
    (Rule::MinMoves, &[], "Leave out shorter paths"),
    (Rule::MaxMoves, &[], "Leave out longer paths"),
    (
        Rule::StartAnywhere,
        &["start"],
        "Any open cell may be the start; a path is then printed as R,C MOVES",
    ),
    (
        Rule::Via,
        &[],
        "A cell that a path must visit in the order given, and with @N after exactly N moves; may be repeated",
    ),
    (
        Rule::Cross,
        &[],
        "A passage that a path must use, in either direction; may be repeated",
    ),
    (
        Rule::OneWay,
        &[],
        "A passage that a path may use only in this direction; may be repeated",
    ),
    (
        Rule::Shortest,
        &[],
        "Of the paths that keep the other rules, only the shortest, or with --costs the cheapest",
    ),
];

/// Which rules a question takes.
pub const ALL: u8 = 0;
pub const FOR_DRAWING: u8 = 1;
pub const FOR_ROBOT: u8 = 2;

pub struct RuleFlags<const WHICH: u8>(pub Rules);

impl<const WHICH: u8> RuleFlags<WHICH> {
    fn table() -> impl Iterator<Item = (Rule, &'static [&'static str], &'static str)> {
        let others = OTHERS
            .into_iter()
            .filter(|&(rule, ..)| WHICH == ALL || WHICH == FOR_ROBOT && rule == Rule::OneWay);
        others.chain(ENDS.into_iter().filter(|_| WHICH != FOR_ROBOT))
    }
}

impl<const WHICH: u8> Args for RuleFlags<WHICH> {
    fn augment_args(command: Command) -> Command {
        let flags = Self::table().map(|(rule, conflicts, help)| {
            let flag = Arg::new(rule.name())
                .long(rule.name().replace('_', "-"))
                .conflicts_with_all(conflicts)
                .value_parser(move |value: &str| {
                    Rules::default().add(rule, value).map(|()| value.to_owned())
                })
                .help(help);
            match Rules::form(rule).unwrap_or_default() {
                "" => flag
                    .action(ArgAction::Set)
                    .num_args(0)
                    .default_missing_value(""),
                "N" => flag.value_name("N"),
                form => flag.value_name(form).action(ArgAction::Append),
            }
        });
        command.args(flags.map(|flag| flag.help_heading("Rules")))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const WHICH: u8> FromArgMatches for RuleFlags<WHICH> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let mut rules = Rules::default();
        for (rule, ..) in Self::table() {
            for value in matches.get_many::<String>(rule.name()).unwrap_or_default() {
                rules
                    .add(rule, value)
                    .expect("the flag's parser has tried it");
            }
        }
        Ok(Self(rules))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
