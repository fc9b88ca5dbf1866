//! The `ratmaze` command under its first name, built without the feature `cli`.

#[path = "../../src/bin/ratmaze/command/mod.rs"]
mod command;

fn main() -> std::process::ExitCode {
    command::main()
}
