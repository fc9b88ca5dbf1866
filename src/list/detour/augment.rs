//! Sends one more unit of flow by a cheapest way, a step at a time.

use super::network::{CUT_OFF, Network};
use crate::heap;

/// A heap entry packs a distance, a tie-breaker and a node, from the high bits down.
const NODE_BITS: u32 = 21;
const TIE_BITS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    /// The unit has been sent, at this cost.
    Sent(i32),
    /// It would cost at least this, which is over the limit.
    TooFar(i32),
    Impossible,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::list) struct Augment {
    source: u32,
    /// Once it has been reached, how far back from there the flow has been sent.
    target: u32,
    /// The cost of a move: 1, or 0 if any way will do.
    unit: i32,
    /// What the potentials take off the cost of any way, and the most that it may cost.
    discount: i32,
    most: i32,
    met: u32,
    heap: u32,
    pushes: u32,
    outcome: Option<Outcome>,
}

impl Augment {
    pub(super) fn new(
        [source, target]: [usize; 2],
        most: Option<i32>,
        network: &mut Network<'_>,
    ) -> Self {
        let mut this = Self {
            source: source as u32,
            target: target as u32,
            unit: most.is_some().into(),
            discount: 0,
            most: most.unwrap_or(0),
            met: 0,
            heap: 0,
            pushes: 0,
            outcome: None,
        };
        if network.nodes[source].potential != CUT_OFF {
            this.discount = network.potential(target) - network.potential(source);
            this.meet(source, source, 0, network);
        }
        this
    }

    /// Takes one step, and after the last tells the outcome. Unless the flow is sent, nothing has changed.
    pub(super) fn step(&mut self, network: &mut Network<'_>) -> Option<Outcome> {
        match self.outcome {
            None => self.outcome = self.search(network),
            Some(Outcome::Sent(_)) if self.target != self.source => {
                let parent = network.nodes[self.target as usize].parent;
                network.send(parent as usize, self.target as usize);
                self.target = parent;
            }
            Some(outcome) if self.met > 0 => {
                self.met -= 1;
                let node = &mut network.nodes[network.met[self.met as usize] as usize];
                // This keeps the cost of every edge at zero or more, including the new edges.
                if let Outcome::Sent(cost) = outcome {
                    let nearer = (node.distance as i32 - 1 - (cost - self.discount)).min(0);
                    node.potential = node.potential.wrapping_add_signed(nearer);
                }
                node.distance = 0;
            }
            outcome => return outcome,
        }
        None
    }

    fn search(&mut self, network: &mut Network<'_>) -> Option<Outcome> {
        let Some(entry) = heap::pop(network.heap, &mut self.heap) else {
            return Some(Outcome::Impossible);
        };
        let (node, distance) = (
            (entry % (1 << NODE_BITS)) as usize,
            (entry >> (NODE_BITS + TIE_BITS)) as i32,
        );
        let cost = distance + self.discount;
        if cost > self.most {
            return Some(Outcome::TooFar(cost));
        } else if node == self.target as usize {
            return Some(Outcome::Sent(cost));
        } else if network.nodes[node].distance == distance as u32 + 1 {
            for (next, moves) in network.edges(node) {
                if network.nodes[next].potential != CUT_OFF {
                    let more =
                        moves * self.unit + network.potential(node) - network.potential(next);
                    debug_assert!(more >= 0);
                    self.meet(next, node, (distance + more) as u32, network);
                }
            }
        }
        None
    }

    fn meet(&mut self, node: usize, parent: usize, distance: u32, network: &mut Network<'_>) {
        let known = &mut network.nodes[node];
        if known.distance == 0 {
            network.met[self.met as usize] = node as u32;
            self.met += 1;
        } else if known.distance <= distance + 1 {
            return;
        }
        known.distance = distance + 1;
        known.parent = parent as u32;
        // Ties go to the newest node if moves have a cost, since it heads straight for the flow. Otherwise they go
        // to the oldest, which is nearest.
        self.pushes += 1;
        let tie = if self.unit == 0 {
            self.pushes
        } else {
            !self.pushes
        } % (1 << TIE_BITS);
        heap::push(
            network.heap,
            &mut self.heap,
            (u64::from(distance) << TIE_BITS | u64::from(tie)) << NODE_BITS | node as u64,
        );
    }
}
