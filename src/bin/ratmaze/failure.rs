//! How the command fails, and how it talks on standard error.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use ratmaze::Error;
use ratmaze::method::Explanation;
use ratmaze::owned::Notes;

const OUTPUT_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
pub const OUT_OF_MEMORY: u8 = 3;

pub enum Failure {
    BadInput(String),
    /// The library has refused, after it has tried these methods.
    Refused(Error, Box<Explanation>),
    OutOfMemory(String),
    Output(io::Error),
}

impl Failure {
    pub fn after(self, explanation: &Explanation) -> Self {
        match self {
            Self::Refused(error, _) => Self::Refused(error, Box::new(*explanation)),
            other => other,
        }
    }

    /// Puts a refusal in the words of the `notes`, which name the option that is at fault.
    pub fn worded_by(self, notes: Notes<'_>) -> Self {
        match self {
            Self::Refused(error, explanation) => {
                Self::worded(error, notes.refusal_after(error, &explanation))
            }
            other => other,
        }
    }

    pub fn worded(error: Error, message: String) -> Self {
        match error {
            Error::WorkspaceTooSmall | Error::FrontierTooWide => Self::OutOfMemory(message),
            _ => Self::BadInput(message),
        }
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            // The reader has seen enough.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (OUTPUT_FAILED, format!("cannot write the result: {error}")),
            Self::Refused(error, _) => return Self::worded(error, error.to_string()).report(),
            Self::OutOfMemory(message) => (OUT_OF_MEMORY, message),
            Self::BadInput(message) => (BAD_INPUT, message),
        };
        note(&message);
        ExitCode::from(status)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error, Box::default())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Writes a line to standard error, and allocates nothing. Control characters are escaped, since it may quote a
/// file's name.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "ratmaze: {}", Escaped(message));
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
