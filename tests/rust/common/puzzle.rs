//! Random rules of every kind, and their paths by brute force.

use fastrand::Rng;
use ratmaze::{Cell, Move, Passage, Rules, Via};

use super::sample::Sample;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Visit,
    EveryCell,
    MinMoves,
    MaxMoves,
    PassGoals,
    EndAnywhere,
    StartAnywhere,
    Loop,
    Via,
    TimedVia,
    Cross,
    OneWay,
    Shortest,
}

pub const RULES: [Rule; 13] = {
    use Rule::*;
    [
        Visit,
        EveryCell,
        MinMoves,
        MaxMoves,
        PassGoals,
        EndAnywhere,
        StartAnywhere,
        Loop,
        Via,
        TimedVia,
        Cross,
        OneWay,
        Shortest,
    ]
};

/// Whether the library takes these rules together.
pub fn combine(rules: &[Rule]) -> bool {
    let has = |rule| rules.contains(&rule);
    let has_order = has(Rule::Via) || has(Rule::TimedVia);
    !(has(Rule::Loop)
        && (has(Rule::PassGoals)
            || has(Rule::EndAnywhere)
            || has(Rule::StartAnywhere) && has_order))
}

/// A path as the library writes it, and its cells. A loop has its start twice.
#[derive(Clone, Debug)]
pub struct Walked {
    pub text: String,
    pub cells: Vec<Cell>,
}

impl Walked {
    pub fn moves(&self) -> usize {
        self.cells.len() - 1
    }

    fn takes(&self, from: Cell, to: Option<Cell>) -> bool {
        self.cells
            .windows(2)
            .any(|pair| (pair[0], Some(pair[1])) == (from, to))
    }

    fn takes_back(&self, passage: &Passage) -> bool {
        self.takes(passage.to().unwrap(), Some(passage.cell()))
    }
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub sample: Sample,
    kinds: Vec<Rule>,
    visit: Vec<Cell>,
    moves: (usize, usize),
    via: Vec<Via>,
    cross: Vec<Passage>,
    one_way: Vec<Passage>,
}

impl Puzzle {
    /// The rules are mostly those of one of the paths, so that some keep them.
    pub fn around(rng: &mut Rng, sample: Sample, kinds: &[Rule]) -> Self {
        let mut this = Self {
            sample,
            kinds: kinds
                .iter()
                .copied()
                .filter(|&kind| kind != Rule::Shortest)
                .collect(),
            visit: Vec::new(),
            moves: (0, usize::MAX),
            via: Vec::new(),
            cross: Vec::new(),
            one_way: Vec::new(),
        };
        let (rows, columns) = (this.sample.layout.rows, this.sample.layout.columns);
        let mut model = rng
            .choice(this.paths())
            .map_or(vec![this.sample.start], |path| path.cells);
        if this.has(Rule::Loop) && rng.bool() {
            model.reverse();
        }
        let anywhere = |rng: &mut Rng| Cell::new(rng.usize(..rows), rng.usize(..columns));
        let on_model = |rng: &mut Rng| {
            let mut places = Vec::from_iter((0..rng.usize(1..5)).map(|_| rng.usize(..model.len())));
            places.sort_unstable();
            if rng.u8(..20) > 0 {
                places.dedup();
            }
            let cell = |place: usize| {
                (
                    place,
                    if rng.u8(..20) == 0 {
                        anywhere(rng)
                    } else {
                        model[place]
                    },
                )
            };
            Vec::from_iter(places.into_iter().map(cell))
        };
        let passages = |rng: &mut Rng| {
            let (mut found, strays) = (Vec::new(), rng.u8(2..12));
            for (place, cell) in on_model(rng) {
                let mut all = Vec::from(Move::ALL.map(|way| Passage::new(cell, way)));
                all.retain(|passage| {
                    passage
                        .to()
                        .is_some_and(|to| to.row < rows && to.column < columns)
                });
                let own = all
                    .iter()
                    .copied()
                    .find(|passage| passage.to() == model.get(place + 1).copied());
                found.extend(own.filter(|_| rng.u8(..strays) > 0).or(rng.choice(all)));
            }
            found
        };
        for kind in kinds {
            match kind {
                Rule::Visit => {
                    this.visit = on_model(rng).into_iter().map(|place| place.1).collect()
                }
                Rule::MinMoves => this.moves.0 = (model.len() - 1).saturating_sub(rng.usize(..4)),
                Rule::MaxMoves => this.moves.1 = model.len() - 1 + rng.usize(..4),
                Rule::Via | Rule::TimedVia => {
                    let (is_timed, is_mixed) =
                        (kinds.contains(&Rule::TimedVia), kinds.contains(&Rule::Via));
                    let places = on_model(rng);
                    let via = |(moves, cell)| match is_timed && !(is_mixed && rng.bool()) {
                        true => Via::new(cell).after_moves(moves + usize::from(rng.u8(..30) == 0)),
                        false => Via::new(cell),
                    };
                    this.via = places.into_iter().map(via).collect();
                }
                Rule::Cross => this.cross = passages(rng),
                Rule::OneWay => this.one_way = passages(rng),
                _ => {}
            }
        }
        this.kinds = kinds.to_vec();
        this
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.kinds.contains(&rule)
    }

    pub fn via_count(&self) -> usize {
        self.via.len()
    }

    pub fn rules(&self) -> Rules<'_> {
        Rules::new()
            .visit(&self.visit)
            .every_cell(self.has(Rule::EveryCell))
            .min_moves(self.moves.0)
            .max_moves(self.moves.1)
            .pass_goals(self.has(Rule::PassGoals))
            .end_anywhere(self.has(Rule::EndAnywhere))
            .start_anywhere(self.has(Rule::StartAnywhere))
            .loops(self.has(Rule::Loop))
            .via(&self.via)
            .cross(&self.cross)
            .one_way(&self.one_way)
            .shortest(self.has(Rule::Shortest))
    }

    /// The paths in their order.
    pub fn paths(&self) -> Vec<Walked> {
        let (open, mut paths) = (self.sample.open_cells(), Vec::new());
        let goals = match self.has(Rule::EndAnywhere) {
            true => open.clone(),
            false => self.sample.maze().goals().collect(),
        };
        self.for_each_walk(&mut |walk| {
            if self.has_its_ends(walk, &goals) && self.keeps(walk, &open) {
                paths.push(walk.clone());
            }
        });
        let fewest = paths.iter().map(Walked::moves).min();
        paths.retain(|path| !self.has(Rule::Shortest) || Some(path.moves()) == fewest);
        paths
    }

    /// The texts of the walks that are none of the `paths`.
    pub fn refused(&self, paths: &[Walked]) -> Vec<String> {
        let (mut paths, mut refused) = (paths.iter().peekable(), Vec::new());
        self.for_each_walk(&mut |walk| {
            if paths.next_if(|path| path.text == walk.text).is_none() {
                refused.push(walk.text.clone());
            }
        });
        refused
    }

    /// Every way to walk from a start without repeating a cell, in order.
    fn for_each_walk(&self, on_walk: &mut impl FnMut(&Walked)) {
        for start in self.sample.open_cells() {
            let text = match self.has(Rule::StartAnywhere) {
                true => format!("{},{} ", start.row, start.column),
                false if start == self.sample.start => String::new(),
                false => continue,
            };
            let cells = vec![start];
            self.walk(&mut Walked { text, cells }, on_walk);
        }
    }

    fn walk(&self, so_far: &mut Walked, on_walk: &mut impl FnMut(&Walked)) {
        on_walk(so_far);
        let head = so_far.cells[so_far.moves()];
        if so_far.moves() > 0 && head == so_far.cells[0] {
            return;
        }
        for letter in ['D', 'L', 'R', 'U'] {
            let next = self
                .sample
                .step((head.row, head.column), letter)
                .map(Cell::from);
            if let Some(next) = next.filter(|next| !so_far.cells[1..].contains(next)) {
                so_far.text.push(letter);
                so_far.cells.push(next);
                self.walk(so_far, on_walk);
                so_far.text.pop();
                so_far.cells.pop();
            }
        }
    }

    fn has_its_ends(&self, path: &Walked, goals: &[Cell]) -> bool {
        let (last, earlier) = path.cells.split_last().unwrap();
        if !self.has(Rule::Loop) {
            let may_pass = self.has(Rule::PassGoals) || self.has(Rule::EndAnywhere);
            return goals.contains(last)
                && !earlier.contains(last)
                && (may_pass || !earlier.iter().any(|cell| goals.contains(cell)));
        }
        let letters = &path.text.as_bytes()[path.text.len() - path.moves()..];
        let backwards = letters
            .iter()
            .rev()
            .map(|&letter| Move::from_letter(letter).unwrap().reverse().letter());
        (path.moves() >= 4 && *last == earlier[0])
            && (!self.via.is_empty()
                || !self.one_way.is_empty()
                || letters.iter().copied().lt(backwards))
            && (!self.has(Rule::StartAnywhere) || earlier.iter().min() == Some(last))
    }

    fn keeps(&self, path: &Walked, open: &[Cell]) -> bool {
        let place = |cell| path.cells.iter().position(|&other| other == cell);
        let places = Vec::from_iter(self.via.iter().map(|via| place(via.cell())));
        let required = open.iter().filter(|_| self.has(Rule::EveryCell));
        (self.moves.0..=self.moves.1).contains(&path.moves())
            && required
                .chain(&self.visit)
                .all(|cell| path.cells.contains(cell))
            && places.is_sorted_by(|one, next| one < next)
            && self
                .via
                .iter()
                .zip(places)
                .all(|(via, place)| place.is_some() && via.moves().or(place) == place)
            && self
                .cross
                .iter()
                .all(|passage| path.takes(passage.cell(), passage.to()) || path.takes_back(passage))
            && !self.one_way.iter().any(|passage| path.takes_back(passage))
    }
}
