//! The compiled half of the Python package: a thin layer over `ratmaze::owned`. `python/ratmaze` checks the
//! arguments, and `_native.pyi` there has these signatures.

mod counting;
mod listing;
mod maze;
mod reading;
mod routes;
mod status;
mod watch;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::counting::{Counter, Heat};
    #[pymodule_export]
    use crate::listing::Listing;
    #[pymodule_export]
    use crate::maze::{Maze, rule_forms};
    #[pymodule_export]
    use crate::reading::{is_character, read};
    #[pymodule_export]
    use crate::routes::motions;
    #[pymodule_export]
    use crate::status::status_message;

    #[pymodule_export]
    const MAX_SIDE: usize = ratmaze::MAX_SIDE;
    #[pymodule_export]
    const MAX_THREADS: usize = ratmaze::count::Pool::MAX_THREADS;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
