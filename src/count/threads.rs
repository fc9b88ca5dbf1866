//! The threads that a caller lends to a count.

/// Runs the jobs of a count side by side. The library starts no thread of its own. `Pool`, behind the
/// feature `threads`, is a ready one.
///
/// Threads change no answer, and need no workspace of their own. A small question makes no use of them,
/// and nor does a microcontroller.
///
/// ```
/// use ratmaze::count::{Counter, Threads};
///
/// struct Two;
///
/// impl Threads for Two {
///     fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
///         std::thread::scope(|scope| {
///             scope.spawn(|| (0..jobs).step_by(2).for_each(job));
///             (1..jobs).step_by(2).for_each(job);
///         });
///     }
/// }
///
/// let (maze, workspace) = (ratmaze::Maze::from_grid(&[[1; 13]; 13])?, &mut vec![0; 4 << 20]);
/// let count = Counter::new(&maze, workspace).threads(&Two).count()?;
/// assert_eq!(count.to_u128()?, 64528039343270018963357185158482118);
/// # Ok::<(), ratmaze::Error>(())
/// ```
pub trait Threads {
    /// Calls `job` once with each number below `jobs`, on any threads and in any order, and returns when
    /// all are done. It is called on the thread that has asked the question, up to thousands of times a
    /// second. Jobs differ in size, so it is best if a thread takes the next whenever it is free.
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync));
}
