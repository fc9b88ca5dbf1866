//! The compiled half of the Python package. `python/ratmaze` checks the arguments, and
//! `_native.pyi` there has these signatures.

mod counting;
mod listing;
mod maze;
mod routes;
mod rules;
mod status;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::counting::{Counter, Heat};
    #[pymodule_export]
    use crate::listing::Listing;
    #[pymodule_export]
    use crate::maze::{picture, read, trail};
    #[pymodule_export]
    use crate::routes::{distances, motions, route};
    #[pymodule_export]
    use crate::status::status_message;

    #[pymodule_export]
    const MAX_SIDE: usize = ratmaze::MAX_SIDE;
    #[pymodule_export]
    const MAX_MODULUS: u64 = ratmaze::count::MAX_MODULUS;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
