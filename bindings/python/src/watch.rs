//! Long work runs without the GIL, and takes it now and then for signals and progress.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Taking the GIL can mean a wait of milliseconds, so it is not taken more often than this.
const INTERVAL: Duration = Duration::from_millis(100);

pub struct Watch {
    last_look: Instant,
    raised: PyResult<()>,
}

impl Watch {
    /// Runs `work`. Fails with whatever Python has raised in a [look](Self::look).
    pub fn during<T: Send>(
        py: Python<'_>,
        work: impl FnOnce(&mut Self) -> T + Send,
    ) -> PyResult<T> {
        let mut watch = Self {
            last_look: Instant::now(),
            raised: Ok(()),
        };
        let answer = py.detach(|| work(&mut watch));
        watch.raised.map(|()| answer)
    }

    /// If it is time, runs the signal handlers and `report`. Breaks if either raises.
    pub fn look(&mut self, report: impl FnOnce(Python<'_>) -> PyResult<()>) -> ControlFlow<()> {
        if self.raised.is_ok() && self.last_look.elapsed() >= INTERVAL {
            self.raised = Python::attach(|py| py.check_signals().and_then(|()| report(py)));
            self.last_look = Instant::now();
        }
        if self.raised.is_ok() {
            Continue(())
        } else {
            Break(())
        }
    }
}
