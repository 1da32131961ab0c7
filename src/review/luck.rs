//! A card's luck is the expected result with that card, less its mean over every card that could have come.

use super::meaning::CardMeaning;
use crate::advice::count::{PerKind, card_of, outcomes};
use crate::advice::network::Network;
use crate::advice::odds::Odds;
use crate::advice::{Forecast, Search, TableState, Taste};
use crate::golf::{Action, Card, Event, Move, PlayerId, Position, Source, Transition, Turned, View, score};

/// How a card came to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It started the pile.
    Dealt,
    Drawn,
    /// It lay face down, and was swapped out.
    Replaced,
    TurnedUp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fortune {
    /// Whose card it was. The pile's first card is the first mover's.
    pub player: PlayerId,
    pub card: Card,
    pub arrival: Arrival,
    pub luck: f32,
    /// What it meant, and to whom. `None` where no plain fact about the hands accounts for the luck.
    pub why: Option<(PlayerId, CardMeaning)>,
}

/// The opponents' mean score, less that of `seat`.
pub fn margin(scores: &[i32], seat: usize) -> f32 {
    let own = scores[seat] as f32;
    let all: f32 = scores.iter().map(|&score| score as f32).sum();
    (all - own) / (scores.len() - 1).max(1) as f32 - own
}

/// Watches cards come to light, from one player's side.
pub struct Onlooker<'a> {
    view: &'a View,
    seat: usize,
    odds: Odds,
    state: TableState,
    fortunes: Vec<Fortune>,
}

impl<'a> Onlooker<'a> {
    pub fn new(view: &'a View, seat: usize) -> Self {
        Self { view, seat, odds: Odds::new(view), state: TableState::of(view), fortunes: Vec::new() }
    }

    /// The expected margin as the table stands.
    pub fn outlook(&self) -> f32 {
        self.value(&self.state)
    }

    /// The luck of the card that starts the pile.
    pub fn deal(mut self) -> Vec<Fortune> {
        if let Some(card) = self.state.top {
            self.odds = Odds::counted(self.view.rules, self.odds.count.before_turning_up(card));
            self.turn_up(self.state.turns.next, None, card, Arrival::Dealt);
        }
        self.fortunes
    }

    /// The luck of each card that a move showed.
    pub fn watch(mut self, played: &Move, transitions: &[Transition], after: &View) -> Vec<Fortune> {
        let (mover, held) = (played.seat, self.view.held.map(|held| held.card));
        if !matches!(played.action, Action::FlipInitial { .. } | Action::Draw { .. }) {
            self.state = self.state.after(mover, &played.action, held);
        }
        if after.phase.is_over() {
            self.state.turns.left = Some(0);
        }
        for Transition { event, .. } in transitions {
            match *event {
                Event::Draw { source: Source::Deck, card, .. } => self.draw(mover, card),
                Event::Swap { was_face_up: false, discarded, .. } => {
                    self.turn_up(mover, None, discarded, Arrival::Replaced);
                }
                Event::Flip { position, card, .. } => {
                    self.turn_up(mover, Some(position), card, Arrival::TurnedUp)
                }
                Event::Reveal { ref player, ref cards } => {
                    let owner = self.view.seat_of(player).unwrap_or(mover);
                    for &Turned { position, card } in cards {
                        self.turn_up(owner, Some(position), card, Arrival::TurnedUp);
                    }
                }
                _ => {}
            }
        }
        self.fortunes
    }

    fn draw(&mut self, mover: usize, card: Card) {
        let search = Search::new(self.view, mover, Network::trained(), Taste::default());
        let luck = if mover == self.seat {
            self.surprise(&self.odds.next, card, &|card| search.best_use(card).margin)
        } else {
            // A rival is taken to make the best of a card. What they really do with it is not luck.
            let used = |card| self.state.clone().after(mover, &search.best_play(card).0, Some(card));
            self.surprise(&self.odds.next, card, &|card| self.value(&used(card)))
        };
        self.note(mover, card, Arrival::Drawn, luck, None);
    }

    /// A face-down card turns up in its owner's hand, or with no `position` on the pile.
    fn turn_up(&mut self, owner: usize, position: Option<Position>, card: Card, arrival: Arrival) {
        let with = |card| {
            let mut state = self.state.clone();
            match position {
                Some(position) => state.hands[owner] = state.hands[owner].with(position, card),
                None => state.top = Some(card),
            }
            state
        };
        let luck = self.surprise(&self.odds.hidden, card, &|card| self.value(&with(card)));
        let state = with(card);
        self.note(owner, card, arrival, luck, position);
        self.state = state;
        self.odds = Odds::counted(self.view.rules, self.odds.count.after_turning_up(card));
    }

    fn surprise(&self, chances: &PerKind, card: Card, value: &dyn Fn(Card) -> f32) -> f32 {
        let mean: f32 = outcomes(chances).map(|(card, chance)| chance * value(card)).sum();
        value(card_of(self.odds.kind(card))) - mean
    }

    /// A card on the pile matters to whoever moves next, and any other to its owner.
    fn note(&mut self, owner: usize, card: Card, arrival: Arrival, luck: f32, position: Option<Position>) {
        let (turns, id) = (self.state.turns, |seat: usize| self.view.players[seat].id.clone());
        let is_on_pile = matches!(arrival, Arrival::Dealt | Arrival::Replaced);
        let seat = if is_on_pile { turns.next } else { owner };
        let meaning_to = |seat: usize| CardMeaning::of(card, &self.state.hands[seat], position, &self.odds);
        // If a useless draw would pair the next hand, that may be the larger part of its luck.
        let is_passed_on = arrival == Arrival::Drawn
            && meaning_to(seat) == Some(CardMeaning::Useless)
            && meaning_to(turns.passed_by(seat).next) == Some(CardMeaning::Pairs);
        let meaning = meaning_to(seat)
            .filter(|meaning| meaning.is_welcome() == ((luck > 0.0) == (seat == self.seat)))
            .filter(|_| !is_passed_on && (!is_on_pile || turns.left != Some(0)));
        let why = meaning.map(|meaning| (id(seat), meaning));
        self.fortunes.push(Fortune { player: id(owner), card, arrival, luck, why });
    }

    fn value(&self, state: &TableState) -> f32 {
        self.final_margin(state).unwrap_or_else(|| Forecast::of(state, self.seat, &self.odds).margin)
    }

    /// Once every card is up, the rules give the result.
    fn final_margin(&self, state: &TableState) -> Option<f32> {
        state.hands.iter().all(|hand| hand.hidden_count() == 0).then_some(())?;
        let mut parts = self.view.to_parts();
        parts.players.iter_mut().zip(&state.hands).for_each(|(player, hand)| player.hand = *hand);
        let scores: Vec<i32> =
            score::tally(&View::new(parts).ok()?).iter().map(|tally| tally.score).collect();
        Some(margin(&scores, self.seat))
    }
}
