//! What a cell does to a frontier, where the ends of the paths are not all fixed, or the paths are loops.
//!
//! A cell that a path uses has two *sides*. Each is an end from behind, a passage ahead, or a terminal:
//! the path begins or ends there. The brackets go as for any [path](super::super::path). A key has them,
//! then the terminals that lie behind, then the labels, and last the moves if they matter.

use super::label::{Label, Labels, Stretch};
use crate::Error;
use crate::count::measure::Measure;
use crate::count::spec::frontier::{End, Frontier, Joined};
use crate::count::spec::length::Length;
use crate::count::spec::path::{pass_on, without_gaps};
use crate::count::spec::rule::Spec;
use crate::count::stop::{ENDS_HERE, PLACES_A_WORD, Stop, Taken, bits};
use crate::problem::marks::{GOAL, REQUIRED};
use crate::problem::puzzle::{ANYWHERE, Puzzle, STOP};
use crate::problem::{Region, Ways};

/// Sets of terminals. A loop that has closed has both.
const START: u32 = 1;
const FINISH: u32 = 2;
const BOTH: u32 = START | FINISH;

pub(crate) struct PuzzleStep<'p, 'm, 'w> {
    puzzle: &'p Puzzle<'p>,
    labels: Labels<'p>,
    length: Length<'m, 'w>,
    /// The words of the brackets.
    places: usize,
    goals_ahead: usize,

    /// Of the current cell: whether a path may leave it out, and a bit for each set of terminals that
    /// one may have there.
    may_skip: bool,
    terminals: u8,
    /// For each number of passages ahead, the choices that take that many, as a bit for each choice.
    choices: [u16; 3],
    /// The passages ahead that a path may go out by, and come in by.
    exits: Taken,
    entrances: Taken,
    cell: Option<Stretch>,
}

/// One way for a frontier to leave a stop.
#[derive(Clone, Copy)]
struct Departure<F> {
    /// Without the ends on the passages ahead.
    frontier: F,
    /// The terminals that this stop adds.
    terminals: u32,
    taken: Taken,
    /// What a single passage that is taken carries.
    end: u32,
}

/// A frontier on its way through a stop.
struct Arrival<'k, F> {
    /// The frontier with the ends that lead to the cell, and without them.
    whole: F,
    rest: F,
    /// Those ends, without gaps, and how many they are.
    ends: u32,
    count: usize,
    terminals: u32,
    labels: &'k [u32],
    /// The ends that the rotation has moved to the back.
    turned: usize,
    moves: &'k [u32],
}

#[derive(Clone, Copy)]
enum Side {
    /// The numbers of an end among the frontier's, and of its partner.
    Behind(usize, Option<usize>),
    /// The index of a passage, and the number that its end will have.
    Ahead(usize, usize),
    Terminal,
}

impl<'p, 'm, 'w> PuzzleStep<'p, 'm, 'w> {
    /// For frontiers of at most this `width`.
    pub(crate) fn new(
        puzzle: &'p Puzzle<'p>,
        region: &Region<'_>,
        measure: &'m Measure,
        width: usize,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let is_goal = |at: usize| puzzle.board.is(at, GOAL);
        let is_last =
            |at| is_goal(at) || puzzle.is_loop && (at == puzzle.start || puzzle.start == ANYWHERE);
        Ok(Self {
            puzzle,
            labels: Labels::new(puzzle, width),
            length: Length::new(region, measure, puzzle.start, is_last, scratch)?,
            places: width.div_ceil(PLACES_A_WORD),
            goals_ahead: region.all_cells().filter(|&at| is_goal(at)).count(),
            may_skip: false,
            terminals: 0,
            choices: [0; 3],
            exits: 0,
            entrances: 0,
            cell: None,
        })
    }

    pub(crate) fn key_words(&self) -> usize {
        self.places + 1 + self.labels.words() + self.length.words()
    }

    /// Moves on to the next stop of a sweep. Returns false if that changes no key.
    pub(crate) fn move_to(&mut self, stop: &Stop, region: &Region<'_>) -> bool {
        let (puzzle, at) = (self.puzzle, stop.at());
        self.length.move_to(stop, region, &mut Default::default());
        let (is_start, is_goal) = (at == puzzle.start, puzzle.board.is(at, GOAL));
        let may_start = !puzzle.is_loop && (is_start || puzzle.start == ANYWHERE);
        let may_pass = !puzzle.stops_at(at);
        let must_start = may_start && is_start;
        self.goals_ahead -= usize::from(is_goal);
        self.terminals = u8::from(may_pass && !must_start)
            | u8::from(may_start && may_pass) << START
            | u8::from(is_goal && !must_start) << FINISH
            | u8::from(may_start && is_goal) << BOTH;
        self.cell = self.labels.cell(at);

        let ahead = |ways: Ways| {
            let bit = |index| Taken::from(ways.has(stop.way(index))) << index;
            (0..stop.ahead.into()).map(bit).sum::<Taken>()
        };
        self.exits = ahead(puzzle.board.exits(at));
        self.entrances = ahead(puzzle.board.entrances(at));
        let (due, usable) = (
            stop.required | ahead(puzzle.crossings(at)),
            self.exits | self.entrances,
        );
        self.may_skip = due == 0 && !is_start && !puzzle.board.is(at, REQUIRED);
        self.choices = [0; 3];
        for taken in (0..1 << stop.ahead).filter(|taken| taken & due == due && taken & !usable == 0)
        {
            if let Some(choices) = self.choices.get_mut(Taken::count_ones(taken) as usize) {
                *choices |= 1 << taken;
            }
        }
        let only_carries =
            (stop.behind, stop.ahead, stop.rotation) == (1, 1, 0) && !region.board.is(at, STOP);
        !(only_carries && self.may_skip && self.length.words() == 0 && !self.labels.has_clocks())
    }

    /// The most keys that one can become.
    pub(crate) fn fan(&self) -> usize {
        let choices = self.choices.map(|choices| choices.count_ones() as usize);
        let may = |terminals: u32| usize::from(self.terminals >> terminals & 1);
        let has_direction = self.cell.is_some_and(|cell| cell.is_directed);
        let turns =
            1 + usize::from(self.puzzle.is_directed && (has_direction || self.puzzle.is_loop));
        let one_terminal = may(START) + may(FINISH);
        let fresh =
            turns * choices[2] + one_terminal * choices[1] + may(BOTH) + usize::from(self.may_skip);
        fresh.max(turns * choices[1] + one_terminal).max(turns)
    }

    /// Calls `emit` with each key that the `old` key becomes, and with the passages that are taken for it.
    /// `ENDS_HERE` is added to those for each end of the path on the cell. `key` is a buffer for the new key.
    #[inline(always)]
    pub(crate) fn successors<F: Frontier>(
        &self,
        stop: &Stop,
        old: &[u32],
        key: &mut [u32],
        emit: &mut impl FnMut(&[u32], Taken) -> Option<()>,
    ) -> Option<()> {
        let Some(arrival) = &self.arrive::<F>(stop, old) else {
            return Some(());
        };
        if arrival.count == 0 && self.may_skip {
            self.copy_labels(arrival, key);
            let departure = Departure {
                frontier: arrival.rest,
                terminals: 0,
                taken: 0,
                end: 0,
            };
            self.leave(stop, arrival, departure, key, emit)?;
        }
        if arrival.terminals == BOTH && arrival.whole.is_empty() {
            return Some(());
        }
        for terminals in bits(self.terminals.into()).map(|terminals| terminals as u32) {
            let sides = arrival.count + terminals.count_ones() as usize;
            if sides > 2 || terminals & arrival.terminals != 0 {
                continue;
            }
            for taken in bits(self.choices[2 - sides].into()) {
                self.use_cell(stop, arrival, terminals, taken as Taken, key, emit)?;
            }
        }
        Some(())
    }

    /// `None` if more than two ends lead to the cell.
    #[inline(always)]
    fn arrive<'k, F: Frontier>(&self, stop: &Stop, old: &'k [u32]) -> Option<Arrival<'k, F>> {
        let (brackets, later) = old.split_at(self.places);
        let (labels, moves) = later[1..].split_at(self.labels.words());
        let (mut whole, mut turned) = (F::unpack(brackets), 0);
        for _ in 0..stop.rotation {
            turned += usize::from(whole.get(0) != End::None);
            whole.rotate(stop.width.into());
        }
        let mut rest = whole;
        let ends = without_gaps(
            rest.splice(stop.place.into(), stop.behind.into(), stop.ahead.into()),
            0,
        );
        (ends < 0x10).then_some(Arrival {
            whole,
            rest,
            ends,
            count: usize::from(ends > 0) + usize::from(ends > 3),
            terminals: later[0],
            labels,
            turned,
            moves,
        })
    }

    /// Goes on with a path that has these terminals on the cell, and takes these passages.
    #[inline(always)]
    fn use_cell<F: Frontier>(
        &self,
        stop: &Stop,
        arrival: &Arrival<'_, F>,
        terminals: u32,
        taken: Taken,
        key: &mut [u32],
        emit: &mut impl FnMut(&[u32], Taken) -> Option<()>,
    ) -> Option<()> {
        let anchors = (1 << (2 * terminals.count_ones())) - 1;
        let ends = anchors << (2 * arrival.count) | arrival.ends;
        let (mut frontier, mut end, mut closes) = (arrival.rest, ends, false);
        if ends == 0 {
            end = End::Open as u32;
        } else if taken == 0 {
            let joined = frontier.join(stop.place.into(), ends);
            end = 0;
            closes = joined == Joined::Loop;
            if closes && !self.puzzle.is_loop || joined != Joined::Piece && !frontier.is_empty() {
                return Some(());
            }
        }
        let taken = taken + terminals.count_ones() as Taken * ENDS_HERE;
        let departure = Departure {
            frontier,
            terminals: if closes { BOTH } else { terminals },
            taken,
            end,
        };
        let is_plain = self.cell.is_some_and(|cell| !cell.is_directed)
            && taken & !(self.exits & self.entrances) == 0
            && !self.labels.has_clocks();
        if !self.puzzle.is_directed || is_plain && arrival.count == 1 {
            self.copy_labels(arrival, key);
            return self.leave(stop, arrival, departure, key, emit);
        }

        let (mut sides, first) = self.sides(stop, arrival, taken);
        for is_reversed in [false, true] {
            // A terminal comes last among the sides, and says which way the path goes.
            let is_allowed = terminals == 0 || is_reversed == (terminals == START);
            if is_allowed
                && let Some(is_directed) = self.relabel(stop, arrival, sides, first, closes, key)
            {
                self.leave(stop, arrival, departure, key, emit)?;
                if !is_directed && !closes {
                    break;
                }
            }
            sides.reverse();
        }
        Some(())
    }

    /// The two sides of a cell that is used, and how many ends come before the cell's.
    #[inline(always)]
    fn sides<F: Frontier>(
        &self,
        stop: &Stop,
        arrival: &Arrival<'_, F>,
        taken: Taken,
    ) -> ([Side; 2], usize) {
        let number = |place: usize| {
            arrival
                .whole
                .places()
                .take_while(|&other| other < place)
                .count()
        };
        let (mut sides, first) = ([Side::Terminal; 2], number(stop.place.into()));
        for (index, place) in arrival
            .whole
            .places()
            .skip(first)
            .take(arrival.count)
            .enumerate()
        {
            sides[index] = Side::Behind(first + index, partner(&arrival.whole, place).map(number));
        }
        for (index, passage) in bits((taken % ENDS_HERE).into()).enumerate() {
            sides[arrival.count + index] = Side::Ahead(passage, first + index);
        }
        (sides, first)
    }

    /// Writes the labels for a path that comes from the first of the `sides` and goes on by the second.
    /// Returns whether its piece then has a direction. `None` if it cannot go so.
    #[inline(always)]
    fn relabel<F: Frontier>(
        &self,
        stop: &Stop,
        arrival: &Arrival<'_, F>,
        sides: [Side; 2],
        first: usize,
        closes: bool,
        key: &mut [u32],
    ) -> Option<bool> {
        let ends = arrival.whole.places().count();
        let label = |end: usize| self.old_label(arrival, end, ends);
        let stretch = |side: Side, comes: bool| match side {
            Side::Behind(near, _) if !self.labels.is_in_reach(label(near), stop.at()) => None,
            Side::Behind(near, far) => Stretch::between(label(near), far.map(label), comes),
            Side::Ahead(passage, _) => {
                let ways = if comes { self.entrances } else { self.exits };
                let is_one_way = (self.exits ^ self.entrances) >> passage & 1 != 0;
                (ways >> passage & 1 != 0)
                    .then(|| Stretch::of_moves(stop.moves[passage], is_one_way))
            }
            Side::Terminal => Some(if comes {
                self.labels.start()
            } else {
                self.labels.end()
            }),
        };
        let words = &mut key[self.places + 1..][..self.labels.words()];
        words.fill(0);
        let so_far = stretch(sides[0], true)?.then(self.cell?)?;
        if closes {
            return self.labels.closes(so_far).then_some(true);
        }
        let whole = so_far.then(stretch(sides[1], false)?)?;
        let (mut fars, mut added) = ([None; 2], 0);
        let new_labels = self.labels.of(whole)?;
        for (index, side) in sides.into_iter().enumerate() {
            match side {
                Side::Behind(_, far) => fars[index] = far,
                Side::Ahead(_, end) => {
                    self.labels.put(words, end, new_labels[index]);
                    added += 1;
                }
                Side::Terminal => {}
            }
        }
        let later = first + arrival.count;
        for (old, new) in (0..first)
            .zip(0..)
            .chain((later..ends).zip(first + added..))
        {
            let changed = fars.iter().position(|&far| far == Some(old));
            self.labels.put(
                words,
                new,
                changed.map_or_else(|| label(old), |index| new_labels[index]),
            );
        }
        Some(whole.is_directed)
    }

    /// The label of an `end` of the rotated frontier, which has this many `ends`.
    #[inline(always)]
    fn old_label<F>(&self, arrival: &Arrival<'_, F>, end: usize, ends: usize) -> Label {
        let end = end + arrival.turned;
        self.labels
            .get(arrival.labels, end.checked_sub(ends).unwrap_or(end))
    }

    /// For a frontier whose ends stay the same, and in the same order.
    #[inline(always)]
    fn copy_labels<F: Frontier>(&self, arrival: &Arrival<'_, F>, key: &mut [u32]) {
        let words = &mut key[self.places + 1..][..self.labels.words()];
        if arrival.turned == 0 {
            return words
                .iter_mut()
                .zip(arrival.labels)
                .for_each(|(word, old)| *word = *old);
        }
        let ends = arrival.whole.places().count();
        words.fill(0);
        (0..ends).for_each(|end| {
            self.labels
                .put(words, end, self.old_label(arrival, end, ends))
        });
    }

    /// Puts the `end` on the passages that are `taken`, and emits the key unless no path can follow.
    #[inline(always)]
    fn leave<F: Frontier>(
        &self,
        stop: &Stop,
        arrival: &Arrival<'_, F>,
        departure: Departure<F>,
        key: &mut [u32],
        emit: &mut impl FnMut(&[u32], Taken) -> Option<()>,
    ) -> Option<()> {
        let Departure {
            mut frontier,
            terminals,
            taken,
            end,
        } = departure;
        let (terminals, is_loop) = (terminals | arrival.terminals, self.puzzle.is_loop);
        let twins = F::unpack(&stop.twins[..self.places]);
        let may_go_on = pass_on(stop, taken, end, &twins, &mut frontier) || is_loop;
        let can_finish = match stop.width_after() {
            0 => terminals == BOTH,
            _ => is_loop || self.goals_ahead > 0 || terminals & FINISH != 0,
        };
        let (front, moves) = key.split_at_mut(key.len() - arrival.moves.len());
        moves
            .iter_mut()
            .zip(arrival.moves)
            .for_each(|(word, old)| *word = *old);
        if may_go_on && can_finish && self.length.pass_on(moves, stop, taken, &frontier) {
            frontier.pack(&mut front[..self.places]);
            front[self.places] = terminals;
            emit(key, taken)?;
        }
        Some(())
    }
}

/// The place of the other end of the piece that has one at `place`, unless that is an anchor.
#[inline]
fn partner(frontier: &impl Frontier, mut place: usize) -> Option<usize> {
    // An anchor has both bits, and so changes nothing.
    let depth_of = |place: usize| {
        let end = frontier.get(place as u32) as isize;
        (end & 1) - (end >> 1)
    };
    let step: isize = depth_of(place);
    let mut depth = step;
    while depth != 0 {
        place = place.wrapping_add_signed(step);
        depth += depth_of(place);
    }
    (step != 0).then_some(place)
}
