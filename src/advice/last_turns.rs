//! The last turns of a hole, worked out backward through every card that each player could take or draw.

use super::count::{KINDS, PerKind, card_of};
use super::odds::Odds;
use crate::golf::{Card, Hand, Position};

/// What the last turns are expected to take off the player's hand, and off all of the rivals'.
#[derive(Clone, Copy, Debug, Default)]
pub struct Saved {
    pub own: f32,
    pub rivals: f32,
}

/// The turns that remain, for each kind that could lie on the pile as they begin.
pub struct LastTurns {
    by_top: [Saved; KINDS],
    /// What a point of another's counts for in anyone's margin.
    share: f32,
}

impl LastTurns {
    pub fn none(rivals: usize) -> Self {
        Self { by_top: Default::default(), share: 1.0 / rivals.max(1) as f32 }
    }

    /// `top` is `None` for a card that is yet to be seen.
    pub fn saved(&self, odds: &Odds, top: Option<Card>) -> Saved {
        top.map_or_else(|| mean(&odds.hidden, &self.by_top), |card| self.by_top[odds.kind(card)])
    }

    /// Puts a turn before the others. Its player makes the most of their margin, so minds what they leave.
    pub fn precede(&mut self, odds: &Odds, hand: &Hand, is_own: bool) {
        let now = odds.score(hand);
        let later = Position::ALL.map(|position| self.saved(odds, hand[position].card()));
        let turn = |saving: f32, later: Saved| Turn {
            worth: saving - self.share * (later.own + later.rivals),
            saved: match is_own {
                true => Saved { own: later.own + saving, ..later },
                false => Saved { rivals: later.rivals + saving, ..later },
            },
        };
        let kept: [Turn; KINDS] = std::array::from_fn(|kind| {
            let swaps = Position::ALL
                .map(|at| turn(now - odds.score(&hand.with(at, card_of(kind))), later[at.index()]));
            swaps.into_iter().fold(swaps[0], Turn::better)
        });
        let drawn: [Turn; KINDS] =
            std::array::from_fn(|kind| turn(0.0, self.by_top[kind]).better(kept[kind]));
        let from_deck = Turn {
            worth: odds.next.iter().zip(&drawn).map(|(chance, turn)| chance * turn.worth).sum(),
            saved: mean(&odds.next, &drawn.map(|turn| turn.saved)),
        };
        self.by_top = kept.map(|from_pile| from_deck.better(from_pile).saved);
    }
}

/// One way to play a last turn, with all that follows it.
#[derive(Clone, Copy)]
struct Turn {
    /// To the player who takes it.
    worth: f32,
    saved: Saved,
}

impl Turn {
    fn better(self, other: Self) -> Self {
        if other.worth > self.worth { other } else { self }
    }
}

fn mean(chances: &PerKind, outcomes: &[Saved; KINDS]) -> Saved {
    let of = |part: fn(Saved) -> f32| super::odds::mean(chances, &outcomes.map(part));
    Saved { own: of(|saved| saved.own), rivals: of(|saved| saved.rivals) }
}
