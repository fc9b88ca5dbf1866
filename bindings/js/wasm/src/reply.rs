//! What goes back: `{"Ok": value}` or `{"Err": failure}`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use ratmaze::Error;
use serde::Serialize;

pub type Answer = Result<Reply, Failure>;

pub struct Reply {
    pub json: Vec<u8>,
    pub bytes: Vec<u8>,
}

impl Reply {
    pub fn of(value: impl Serialize) -> Self {
        Self::write(Ok(value))
    }

    fn write(result: Result<impl Serialize, Failure>) -> Self {
        Self {
            json: serde_json::to_vec(&result).expect("plain values"),
            bytes: Vec::new(),
        }
    }
}

impl From<Failure> for Reply {
    fn from(failure: Failure) -> Self {
        Self::write(Err::<(), _>(failure))
    }
}

#[derive(Serialize)]
pub struct Failure {
    code: String,
    message: String,
}

impl Failure {
    pub fn bad_text(message: String) -> Self {
        let code = "BadText".into();
        Self { code, message }
    }
}

impl From<(Error, String)> for Failure {
    fn from((error, message): (Error, String)) -> Self {
        Self {
            code: format!("{error:?}"),
            message,
        }
    }
}
