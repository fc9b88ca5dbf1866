//! How the command fails, and how it talks on standard error.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use ratmaze::Error;

/// `ratmaze`, or `solve`.
pub const NAME: &str = env!("CARGO_CRATE_NAME");

const OUTPUT_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
pub const OUT_OF_MEMORY: u8 = 3;

pub enum Failure {
    BadInput(String),
    Memory(String),
    Output(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            // The reader has seen enough.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (OUTPUT_FAILED, format!("cannot write the result: {error}")),
            Self::BadInput(message) => (BAD_INPUT, message),
            Self::Memory(message) => (OUT_OF_MEMORY, message),
        };
        note(&message);
        ExitCode::from(status)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::WorkspaceTooSmall => {
                Self::Memory(format!("{error}; give it more with --memory"))
            }
            Error::FrontierTooWide => {
                Self::Memory(format!("{error}, too many to count in any memory"))
            }
            _ => Self::BadInput(error.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// A file's name may be in it, which must not drive the terminal. This allocates nothing.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{NAME}: {}", Escaped(message));
}

/// Text that shows its control characters, and those that turn the direction of writing, as escapes.
pub struct Escaped<'t>(pub &'t str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns = |symbol| matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        self.0
            .chars()
            .try_for_each(|symbol| match symbol.is_control() || turns(symbol) {
                true => write!(f, "{}", symbol.escape_default()),
                false => write!(f, "{symbol}"),
            })
    }
}
