//! Threads for a count, where there is an operating system.

use core::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::threads::Threads;

/// [`Threads`] that start when a question first has use for them, and end when this is dropped. It needs
/// the feature `threads`.
///
/// ```
/// use ratmaze::count::{Counter, Pool};
///
/// let (maze, workspace) = (ratmaze::Maze::from_grid(&[[1; 13]; 13])?, &mut vec![0; 4 << 20]);
/// let count = Counter::new(&maze, workspace).threads(&Pool::default()).count_modulo(1000)?;
/// assert_eq!(count, 118);
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Pool {
    threads: usize,
    /// The threads other than the caller's. `None` if there are none, or if the system will not start them.
    others: OnceLock<Option<ThreadPool>>,
}

impl Pool {
    /// The most threads that a pool has.
    pub const MAX_THREADS: usize = 256;

    /// This many threads in all, with the one that asks. 0, which is the default, means one for each core.
    pub const fn new(threads: usize) -> Self {
        Self {
            threads,
            others: OnceLock::new(),
        }
    }

    fn start(&self) -> Option<ThreadPool> {
        let threads = match self.threads {
            0 => std::thread::available_parallelism().ok()?.get(),
            threads => threads,
        };
        let others = threads.min(Self::MAX_THREADS) - 1;
        let builder = (others > 0).then(ThreadPoolBuilder::new)?;
        builder.num_threads(others).build().ok()
    }
}

impl Threads for Pool {
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        let Some(others) = self.others.get_or_init(|| self.start()) else {
            return (0..jobs).for_each(job);
        };
        // Each thread begins with the same share of the numbers every time, whose data its cache is likely
        // to have. Then it helps the others.
        let threads = others.current_num_threads() + 1;
        let first = |share: usize| share * jobs / threads;
        let next =
            std::vec::Vec::from_iter((0..threads).map(|share| AtomicUsize::new(first(share))));
        let work = |thread: usize| {
            for share in (thread..threads).chain(0..thread) {
                let numbers =
                    core::iter::repeat_with(|| next[share].fetch_add(1, Ordering::Relaxed));
                numbers
                    .take_while(|&number| number < first(share + 1))
                    .for_each(job);
            }
        };
        others.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, thread| work(thread.index() + 1));
            work(0);
        });
    }
}
