//! A robot's firmware in RTIC, for QEMU: `cargo run --release`. The maze and the costs are statics in
//! flash. The solvers are resources of a timer's task, which gives each a few steps in every tick.

#![no_main]
#![no_std]

use cortex_m_semihosting::debug;
use defmt_semihosting as _;
use ratmaze::route::DiagonalCosts;
use ratmaze::{Cell, Layout, Maze, WallBits};

const SIDE: usize = 8;

/// Two bits a cell, row by row: 1 for a wall below it, and 2 for one on its right.
const WALLS: [u8; SIDE * SIDE / 4] = [
    0x48, 0x14, 0x23, 0x25, 0x8C, 0x09, 0x31, 0x22, 0xC4, 0x84, 0x11, 0x23, 0x44, 0x4C, 0x00, 0x00,
];

/// A mistake in either of these stops the build.
static MAZE: Maze = {
    let bits = WallBits {
        down: 1,
        right: 2,
        left: 0,
        up: 0,
    };
    let Ok(maze) = Maze::from_packed_walls(&WALLS, Layout::by_rows(SIDE, SIDE), bits) else {
        panic!("the walls do not fit the layout")
    };
    maze
};

static COSTS: DiagonalCosts = {
    let bends = ratmaze::route::Bends {
        turn_45: 210,
        turn_90: 280,
        turn_135: 400,
        turn_180: 520,
        v90: 330,
    };
    let Ok(costs) = DiagonalCosts::new(&[180, 300, 390, 460], &[130, 225, 300], bends, 300) else {
        panic!("a table falls")
    };
    costs
};

#[rtic::app(device = lm3s6965)]
mod app {
    use core::mem::MaybeUninit;

    use ratmaze::route::{Advice, DiagonalRouter, DistanceMap, Motions, Route};
    use ratmaze::{Move, init_workspace};

    use super::*;

    const MAP_BYTES: usize = DistanceMap::workspace_size(SIDE, SIDE).unwrap();
    const ROUTE_BYTES: usize = DiagonalRouter::compact_workspace_size(SIDE, SIDE).unwrap();
    const HEADING: Option<Move> = Some(Move::Right);
    const STEPS_A_TICK: u32 = 25;

    #[shared]
    struct Shared {}

    #[local]
    struct Local {
        map: DistanceMap<'static>,
        router: DiagonalRouter<'static, 'static>,
    }

    #[init(local = [
        map_bytes: [MaybeUninit<u8>; MAP_BYTES] = [MaybeUninit::uninit(); MAP_BYTES],
        route_bytes: [MaybeUninit<u8>; ROUTE_BYTES] = [MaybeUninit::uninit(); ROUTE_BYTES],
    ])]
    fn init(context: init::Context) -> (Shared, Local) {
        let mut timer = context.core.SYST;
        timer.set_reload(12_000);
        timer.enable_interrupt();
        timer.enable_counter();

        let map = DistanceMap::new(&MAZE, init_workspace(context.local.map_bytes));
        let router = DiagonalRouter::new(
            &MAZE,
            COSTS,
            HEADING,
            init_workspace(context.local.route_bytes),
        );
        let local = Local {
            map: defmt::unwrap!(map),
            router: defmt::unwrap!(router),
        };
        (Shared {}, local)
    }

    #[task(binds = SysTick, local = [map, router])]
    fn tick(context: tick::Context) {
        let advice = context
            .local
            .map
            .advise(&MAZE, Cell::new(0, 0), HEADING, STEPS_A_TICK);
        let route = context.local.router.poll(&MAZE, STEPS_A_TICK);
        match (defmt::unwrap!(advice), defmt::unwrap!(route)) {
            (Advice::Paused, _) | (_, Route::Paused) => {}
            (advice, route) => {
                defmt::println!("{}", advice);
                defmt::println!("{}", route);
                if let Route::Found { path, .. } = route {
                    for motion in defmt::unwrap!(Motions::new(&path, HEADING)) {
                        defmt::println!("{}", motion);
                    }
                }
                debug::exit(debug::EXIT_SUCCESS);
            }
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        debug::exit(debug::EXIT_FAILURE);
    }
}
