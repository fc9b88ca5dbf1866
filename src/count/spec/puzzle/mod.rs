//! What a puzzle allows. `step` says what a cell does to a frontier, and a `label` what each end on it
//! must remember for the rules that have a direction.

mod label;
mod step;

pub(crate) use step::PuzzleStep;
