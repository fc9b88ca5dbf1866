//! Errors, under the numbers of `ratmaze.h`.

use std::ffi::{CStr, c_char};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use ratmaze::Error;

pyo3::import_exception!(ratmaze._error, RatmazeError);

unsafe extern "C" {
    safe fn ratmaze_status_message(status: i32) -> *const c_char;
}

#[pyfunction]
pub fn status_message(status: i32) -> String {
    // SAFETY: for any number, `ratmaze_status_message` returns a static string that ends in a NUL.
    let text = unsafe { CStr::from_ptr(ratmaze_status_message(status)) };
    text.to_string_lossy().into()
}

/// The errors that only an owned maze has are in no header, and are faults of an argument.
pub fn raise(error: Error, message: String) -> PyErr {
    match error {
        Error::NoGoal | Error::OneWayWithDiagonals | Error::HasClues => {
            PyValueError::new_err(message)
        }
        _ => RatmazeError::new_err((i32::from(error), message)),
    }
}
