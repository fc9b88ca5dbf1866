//! What many cores would give: `cargo bench --features alloc --bench serial -- [--max-moves N] FILE`. It times each job of a count
//! on one thread. A round takes at least its longest job, and the work between rounds is serial.

use std::cell::Cell;
use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, fs};

use ratmaze::Rules;
use ratmaze::count::Threads;
use ratmaze::owned::Maze;

const CORES: u32 = 16;

#[derive(Default)]
struct Stopwatch {
    shared: Cell<Duration>,
    on_all_cores: Cell<Duration>,
}

impl Threads for Stopwatch {
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        let (began, mut longest) = (Instant::now(), Duration::ZERO);
        for number in 0..jobs {
            let before = Instant::now();
            job(number);
            longest = longest.max(before.elapsed());
        }
        let all = began.elapsed();
        self.shared.update(|time| time + all);
        self.on_all_cores
            .update(|time| time + longest.max(all / CORES));
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(env::args().skip(1).filter(|word| word != "--bench"));
    let (maze, rules): (Maze, _) = match &words[..] {
        [] => (Maze::new([[1; 17]; 17])?, Rules::new()),
        [file] => (fs::read_to_string(file)?.parse()?, Rules::new()),
        [flag, moves, file] if flag == "--max-moves" => (
            fs::read_to_string(file)?.parse()?,
            Rules::new().max_moves(moves.parse()?),
        ),
        _ => {
            return Err(
                "the arguments are [--max-moves N] FILE, or none for the open 17x17".into(),
            );
        }
    };
    let (watch, began) = (Stopwatch::default(), Instant::now());
    let count = maze.counter().rules(rules).threads(&watch).count()?;
    let all = began.elapsed();
    let serial = all - watch.shared.get();
    println!(
        "{count} paths in {all:.2?}, {:.1}% of it serial. An estimate for {CORES} cores: {:.1}x",
        100.0 * serial.div_duration_f64(all),
        all.div_duration_f64(serial + watch.on_all_cores.get())
    );
    Ok(())
}
