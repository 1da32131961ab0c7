//! Describes the table between two turns as numbers for the network, from one player's side.
//!
//! They speak of points and chances, never of ranks, so one network serves every set of card values.

mod column;
mod hand;
mod pile;
mod table;

use std::cell::OnceCell;

use hand::{OF_HAND, PER_COLUMN};
use pile::OF_PILE;
pub use table::OF_TABLE;

use super::count::{KINDS, PerKind};
use super::encoding::{flag, joined};
use super::last_turns::LastTurns;
use super::odds::Odds;
use super::rival::{self, Rival};
use super::table_state::TableState;
use crate::golf::{Card, Hand, Turns, score};

/// The inputs that a player's move changes. They come before the table's.
pub const OF_MOVE: usize = 3 * PER_COLUMN + OF_HAND + OF_PILE;
pub const INPUTS: usize = OF_MOVE + OF_TABLE;

pub struct Features {
    pub inputs: [f32; OF_MOVE],
    /// The margin and score after the last turns if someone has gone out, or else if no card moved again.
    /// The network learns the difference from these.
    pub margin: f32,
    pub score: f32,
    /// There is no difference to learn.
    pub is_exact: bool,
}

/// All of a table state but the player's own hand and the pile, which are what their move changes.
pub struct Situation {
    pub odds: Odds,
    /// In the order of their turns.
    pub rivals: Vec<Rival>,
    pub inputs: [f32; OF_TABLE],
    seat: usize,
    rivals_mean: f32,
    rivals_best: f32,
    rivals_gain: f32,
    /// What the player before leaves on the pile for each kind that they draw, and the chance of each result.
    throws: [usize; KINDS],
    offers: PerKind,
    /// What each kind on the pile is worth to the player after.
    gifts: PerKind,
    turns: Turns,
    has_turn: bool,
    went_out: bool,
    moves_next: bool,
    finisher_score: Option<f32>,
    rivals_last_turns: OnceCell<LastTurns>,
}

impl Situation {
    pub fn new(odds: Odds, state: &TableState, seat: usize) -> Self {
        let seats = state.hands.len();
        let others = (0..seats).map(|step| (state.turns.next + step) % seats).filter(|&other| other != seat);
        let rivals: Vec<Rival> = others.map(|other| Rival::new(&odds, state, other)).collect();
        let throws = odds.throws(&state.hands[(seat + seats - 1) % seats]);
        let after = rivals.iter().find(|rival| rival.seat == (seat + 1) % seats);
        Self {
            inputs: table::describe(&odds, state, seat, &rivals),
            seat,
            rivals_mean: rival::mean_score(&rivals),
            rivals_best: rival::best_score(&rivals),
            rivals_gain: rivals.iter().map(|rival| rival.gain).sum::<f32>() / rivals.len().max(1) as f32,
            throws,
            offers: odds.likely_discards(&throws),
            gifts: after.map(Rival::gifts).unwrap_or_default(),
            turns: state.turns,
            has_turn: state.turns.has_turn(seat),
            went_out: state.turns.finisher == Some(seat),
            moves_next: state.turns.next == seat,
            finisher_score: rivals.iter().find(|r| Some(r.seat) == state.turns.finisher).map(|r| r.expected),
            rivals_last_turns: OnceCell::new(),
            odds,
            rivals,
        }
    }

    /// The rival who has first call on the pile.
    pub fn next_rival(&self) -> Option<&Rival> {
        self.rivals.first().filter(|rival| rival.has_turn && !self.moves_next)
    }

    /// Whether the hand would beat each rival's, even after their last turn.
    pub fn is_ahead(&self, hand: &Hand) -> bool {
        self.odds.score(hand) < self.rivals_best
    }

    /// Each rival's final score, given their mean. Those with the most to gain improve the most.
    pub fn rival_scores(&self, mean: f32) -> impl Iterator<Item = (&Rival, f32)> {
        let room = |rival: &Rival| rival.gain + 0.01;
        let all_room: f32 = self.rivals.iter().map(room).sum();
        let change = (mean - self.rivals_mean) * self.rivals.len() as f32;
        self.rivals.iter().map(move |rival| (rival, rival.expected + change * room(rival) / all_room))
    }

    /// `top` is what lies on the pile: `None` for a card that is still face down.
    /// `knocks` ends the hand with cards that have yet to be seen.
    pub fn describe(&self, hand: &Hand, top: Option<Card>, knocks: bool) -> Features {
        let own = self.prospects(hand, knocks);
        let inputs = joined(&[
            own.columns.as_flattened(),
            &self.describe_hand(hand, &own),
            &self.describe_pile(top, &own),
        ]);
        let is_ending = own.finishes || !self.turns.is_open();
        let saved = match is_ending {
            true if own.plays_on => self.last_turns(Some(hand)).saved(&self.odds, top),
            true => self.rivals_last_turns.get_or_init(|| self.last_turns(None)).saved(&self.odds, top),
            false => Default::default(),
        };
        let score =
            own.expected - saved.own + flag(own.finishes) * score::knock_bonus(&self.odds.rules) as f32;
        let margin = self.rivals_mean - saved.rivals / self.rivals.len().max(1) as f32 - score;
        let is_foreseeable = |rival: &Rival| !rival.has_turn || rival.skill.plays_well();
        let is_exact =
            is_ending && self.odds.rules.has_plain_scores() && self.rivals.iter().all(is_foreseeable);
        Features { inputs, margin, score, is_exact }
    }

    /// `own` is the player's hand, if they have a last turn too.
    fn last_turns(&self, own: Option<&Hand>) -> LastTurns {
        let mut turns = LastTurns::none(self.rivals.len());
        let (before, after) = self.rivals.split_at(self.turns.wait(self.seat));
        let to_play = |rival: &&Rival| rival.has_turn;
        after.iter().rev().filter(to_play).for_each(|rival| turns.precede(&self.odds, &rival.hand, false));
        own.into_iter().for_each(|hand| turns.precede(&self.odds, hand, true));
        before.iter().rev().filter(to_play).for_each(|rival| turns.precede(&self.odds, &rival.hand, false));
        turns
    }
}
