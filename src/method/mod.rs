//! Which algorithm answers a question, and why.
//!
//! Each [`Method`] declares the rules that it supports. A question's chooser takes the first or the cheapest method
//! that accepts the request, and another if that runs out of workspace. An [`Explanation`] records those choices.
//!
//! ```
//! use ratmaze::count::Counter;
//! use ratmaze::method::{Explanation, Method, Verdict};
//!
//! let maze = ratmaze::Maze::from_grid(&[[1; 5]; 5])?.with_down_right(true);
//! let mut explanation = Explanation::new();
//! Counter::new(&maze, &mut [0; 1000]).explain(&mut explanation).count()?;
//! assert_eq!(explanation.verdict(Method::Acyclic), Some(Verdict::Answered));
//! assert_eq!(explanation.to_string(), "rules in use: down_right\nacyclic: answered");
//! # Ok::<(), ratmaze::Error>(())
//! ```

#![forbid(unsafe_code)]

mod declarations;
mod explanation;

pub use declarations::Method;
pub use explanation::{Explanation, Verdict};
