//! Lists, counts and draws the paths through a maze in a file: `ratmaze --help`.

mod command;

fn main() -> std::process::ExitCode {
    command::main()
}
