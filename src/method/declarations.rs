//! What each method supports. `docs/structure.md` has the same table, with each method's source.
//!
//! A method lists what it supports, and never what it does not. So a new rule is declined by every method but the
//! general ones, until someone teaches it to a method and adds it here.

use crate::Rule::{self, *};
use crate::rules::RuleSet;

/// Which builds have a method.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// Every build has it, and it cannot be switched off.
    Required,
    /// Every build has it.
    Optional,
    /// A microcontroller has it only with the extra methods.
    Extra,
}

macro_rules! methods {
    ($($(#[$about:meta])* $method:ident $name:literal, $role:ident, supports $supports:expr $(, needs $needs:expr)?;)*) => {
        /// One algorithm. Later releases may add or remove some.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Method {
            $($(#[$about])* $method,)*
        }

        impl Method {
            /// Every method.
            pub const ALL: &[Self] = &[$(Self::$method),*];

            /// Its name in an explanation.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$method => $name,)*
                }
            }

            #[inline(always)]
            const fn role(self) -> Role {
                match self {
                    $(Self::$method => Role::$role,)*
                }
            }

            #[inline(always)]
            pub(crate) const fn supported(self) -> RuleSet {
                match self {
                    $(Self::$method => const { $supports },)*
                }
            }

            #[inline(always)]
            pub(crate) const fn needed(self) -> RuleSet {
                match self {
                    $(Self::$method => const { RuleSet::NONE $(.and(&$needs))? },)*
                }
            }
        }
    };
}

const CELLS: RuleSet = RuleSet::of(&[Visit, EveryCell]);
const CELLS_AND_BOUNDS: RuleSet = CELLS.and(&[MinMoves, MaxMoves]);
const ENDS: RuleSet = CELLS_AND_BOUNDS.and(&[PassGoals, EndAnywhere, StartAnywhere, Loop]);
/// All of today's conditions on paths.
const PATHS: RuleSet = ENDS.and(&[DownRight, Via, Cross, OneWay]);

methods! {
    /// Takes away the moves that no shortest path makes, which leaves a problem without cycles.
    Trim "trim", Required, supports RuleSet::of(&[DownRight, OneWay, Shortest]), needs [Shortest];
    /// Finds the length of the shortest paths under other rules, by finding paths under ever tighter bounds.
    Bisection "bisection", Required, supports PATHS.and(&[Shortest]), needs [Shortest];
    /// Adds up the ways to each cell, where no walk can come back to a cell. Any width will do. A microcontroller has
    /// it only for moves down and right in a plain problem.
    Acyclic "acyclic", Optional, supports PATHS;
    /// Counts the loops through one cell as plain paths between its neighbours.
    LoopsAsPaths "loops_as_paths", Extra, supports CELLS_AND_BOUNDS.and(&[Loop, StartAnywhere]), needs [Loop];
    /// Counts the short paths of a puzzle one by one.
    Walks "walks", Extra, supports PATHS, needs [MaxMoves];
    /// Cuts the maze at the cells that every path passes, and sweeps each block by itself.
    Blocks "blocks", Optional, supports CELLS;
    /// Sweeps an open room with a fixed place for each frontier, and so with no hash table.
    Ranked "ranked", Extra, supports CELLS_AND_BOUNDS;
    /// The same for all the loops of a room.
    RankedLoops "ranked_loops", Extra, supports RuleSet::of(&[Loop, StartAnywhere]), needs [Loop, StartAnywhere];
    /// The hashed sweep for paths from the start to the first goal.
    PlainSweep "plain_sweep", Required, supports CELLS_AND_BOUNDS;
    /// The hashed sweep for any rules.
    PuzzleSweep "puzzle_sweep", Required, supports RuleSet::ALL;
    /// An order for a hashed sweep: cell by cell, in straight lines.
    Lines "lines", Required, supports RuleSet::ALL;
    /// An order: junction by junction, always taking the one that leaves the narrowest frontier.
    Greedy "greedy", Extra, supports RuleSet::ALL;
    /// An order: junction by junction, as a beam search finds it.
    Beam "beam", Extra, supports RuleSet::ALL;
    /// An order for a tight bound: the junctions by how far they are along the way.
    Wavefront "wavefront", Extra, supports CELLS_AND_BOUNDS, needs [MaxMoves];
    /// An order for a very tight bound: move by move. Any width will do.
    ByMoves "by_moves", Extra, supports CELLS_AND_BOUNDS, needs [MaxMoves];
    /// Reads a longest path off a stored sweep, so that the sweep need not carry paths along.
    LongestByDiagram "longest_by_diagram", Extra, supports RuleSet::ALL;
    /// Builds a path that is as long as the colours and the matching allow.
    LongestByBound "longest_by_bound", Extra, supports PATHS.with(DownRight, false);
    /// Gives heat and random paths by many counts, where their sweep does not fit.
    ByCounts "by_counts", Extra, supports PATHS;
    /// Lists the paths up to an early index.
    IndexByListing "index_by_listing", Extra, supports PATHS;
    /// Finds a path's index block by block.
    IndexByBlocks "index_by_blocks", Extra, supports CELLS;
    /// Gets the counts at all the forks of a path from one stored sweep.
    IndexByDiagram "index_by_diagram", Extra, supports CELLS_AND_BOUNDS;
    /// Counts afresh at each fork of a path.
    Recount "recount", Required, supports RuleSet::ALL;
    /// Builds a tour from a matching, without a search.
    Weave "weave", Optional, supports ENDS.and(&[Via, Cross, OneWay]);
    /// Builds any other path from short legs, and bends it until its length fits.
    Legs "legs", Extra, supports PATHS;
    /// Lists tours, and judges each move by the cells beside it.
    Tours "tours", Optional, supports CELLS.and(&[MinMoves]), needs [EveryCell];
    /// Lets that search give up a path whose remaining cells have no matching.
    Matching "matching", Extra, supports CELLS.and(&[MinMoves]), needs [EveryCell];
    /// Lists depth first, and blocks the dead ends that it meets.
    Blocking "blocking", Optional, supports CELLS.and(&[DownRight, MinMoves, FirstPath]);
    /// Lists by choosing the side on which a path passes each island of walls.
    Faces "faces", Optional, supports RuleSet::NONE;
    /// The same with its tables on the stack, where the workspace has no room for them.
    FacesOnStack "faces_on_stack", Extra, supports RuleSet::NONE;
    /// Lists from junction to junction, and remembers endings.
    Junctions "junctions", Extra, supports CELLS.and(&[MinMoves, FirstPath]);
    /// Lists depth first, within a bound on the moves.
    Bounded "bounded", Optional, supports CELLS_AND_BOUNDS.and(&[DownRight, ShortestFirst, FirstPath]);
    /// Lets a listing look ahead exactly for a sole required cell, by a flow.
    Flow "flow", Extra, supports RuleSet::of(&[Visit, MinMoves, MaxMoves, DownRight, ShortestFirst, FirstPath]), needs [Visit];
    /// Lists depth first, within a bound on the cost.
    Cheapest "cheapest", Required, supports RuleSet::of(&[DownRight, OneWay, Shortest, ShortestFirst, FirstPath]);
    /// Lists depth first under any rules.
    PuzzleSearch "puzzle_search", Required, supports RuleSet::ALL;
    /// Lets that search bound a path by the distances through the cells that it still owes.
    Owed "owed", Extra, supports PATHS.with(EveryCell, false).and(&[ShortestFirst, FirstPath]);
    /// Lets that search, where it has a heap, ask a sweep whether the path so far leads anywhere.
    SweepAtStall "sweep_at_stall", Extra, supports PATHS.and(&[ShortestFirst, FirstPath]);
}

impl Method {
    /// Whether it can answer a request with this rule.
    pub const fn supports(self, rule: Rule) -> bool {
        self.supported().has(rule)
    }

    /// Whether it answers only requests with this rule.
    pub const fn needs(self, rule: Rule) -> bool {
        self.needed().has(rule)
    }

    /// Whether it cannot be switched off, because no other method could stand in.
    pub const fn is_required(self) -> bool {
        matches!(self.role(), Role::Required)
    }

    /// Whether a microcontroller has it only with the feature `extra-methods`.
    #[inline(always)]
    pub const fn is_extra(self) -> bool {
        matches!(self.role(), Role::Extra)
    }

    /// Whether this build has it, and its declaration fits the `rules` in use. For an extra method this is a
    /// constant in a small build, so the linker drops the method's code.
    #[inline(always)]
    pub(crate) const fn fits(self, rules: RuleSet) -> bool {
        (cfg!(roomy) || !self.is_extra())
            && rules.is_within(self.supported())
            && self.needed().is_within(rules)
    }
}
