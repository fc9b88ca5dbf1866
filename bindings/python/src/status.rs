//! Errors, under the numbers of `ratmaze.h`.

use std::ffi::{CStr, c_char};

use pyo3::prelude::*;
use ratmaze::Error;

pyo3::import_exception!(ratmaze._error, RatmazeError);

unsafe extern "C" {
    safe fn ratmaze_status_message(status: i32) -> *const c_char;
}

#[pyfunction]
pub fn status_message(status: i32) -> String {
    // SAFETY: the text is static and never NULL.
    let text = unsafe { CStr::from_ptr(ratmaze_status_message(status)) };
    text.to_string_lossy().into()
}

pub fn raise(error: Error) -> PyErr {
    RatmazeError::new_err(i32::from(error))
}
