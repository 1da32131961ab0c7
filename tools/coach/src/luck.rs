//! Estimates what each card did for the players, in a way that averages exactly zero.
//!
//! A hole's result is mostly luck. With these estimates taken out, it has the same mean and far less noise.

use golf_director::advice::count::PerKind;
use golf_director::advice::odds::{Odds, mean};
use golf_director::advice::{Outlook, Search, TableState};
use golf_director::golf::{Action, Card, Source, View};

/// The share of a saving that is still there at the end of the hole, if more turns are to come.
const LASTING: f32 = 0.6;

/// What something added to the expected result of the player in `seat`.
#[derive(Clone, Copy)]
pub struct Luck {
    pub seat: usize,
    pub outlook: Outlook,
}

impl Luck {
    fn saving(seat: usize, points: f32) -> Self {
        Self { seat, outlook: Outlook { margin: points, score: -points, ..Outlook::default() } }
    }

    /// What it added for anyone. Margins add up to zero, so the others share the loss.
    pub fn of_seat(&self, seat: usize, seats: usize) -> Outlook {
        let Outlook { margin, score, .. } = self.outlook;
        match seat == self.seat {
            true => self.outlook,
            false => Outlook { score: margin + score, ..self.outlook * (-1.0 / (seats - 1) as f32) },
        }
    }
}

/// A move that has been played.
pub struct Step<'a> {
    pub before: &'a View,
    pub after: &'a View,
    pub seat: usize,
    pub action: &'a Action,
    /// The mover's, if they searched.
    pub search: Option<&'a Search<'a>>,
}

impl Step<'_> {
    /// The table as the move left it, before any card turned up.
    pub fn ending(&self) -> TableState {
        TableState::of(self.before).after(self.seat, self.action, self.before.held.map(|held| held.card))
    }

    pub fn luck(&self) -> Vec<Luck> {
        let counted = || Odds::new(self.before);
        match (self.action, self.after.held, self.search) {
            (Action::Draw { source: Source::Deck }, Some(held), Some(search)) => {
                vec![Luck { seat: self.seat, outlook: search.luck_of(held.card) }]
            }
            (Action::Draw { source: Source::Deck }, Some(held), None) => self.drawn(&counted(), held.card),
            (Action::Draw { .. }, ..) => Vec::new(),
            (.., Some(search)) => self.turned_up(&search.situation.odds),
            (.., None) => self.turned_up(&counted()),
        }
    }

    /// A card is taken to be kept if it saves anything, and else to be left for the next player.
    fn drawn(&self, odds: &Odds, card: Card) -> Vec<Luck> {
        let surprise = |of: &PerKind| of[odds.kind(card)] - mean(&odds.next, of);
        let ended = TableState::of(self.before).passed_by(self.seat);
        let savings = odds.uses(&ended.hands[self.seat]).1;
        let gifts = gifts(odds, &ended);
        let passed_on = std::array::from_fn(|kind| if savings[kind] > 0.0 { 0.0 } else { gifts[kind] });
        vec![
            Luck::saving(self.seat, lasting(&ended, self.seat) * surprise(&savings)),
            Luck::saving(ended.turns.next, LASTING * surprise(&passed_on)),
        ]
    }

    fn turned_up(&self, odds: &Odds) -> Vec<Luck> {
        let (ended, shown) = (self.ending(), &self.after.players[self.seat].hand);
        let saving = odds.columns(&ended.hands[self.seat]) - odds.columns(shown);
        let mut luck = vec![Luck::saving(self.seat, lasting(&ended, self.seat) * saving)];
        if let (None, Some(card)) = (ended.top, self.after.pile_top()) {
            let gifts = gifts(odds, &ended);
            let surprise = gifts[odds.kind(card)] - mean(&odds.hidden, &gifts);
            luck.push(Luck::saving(ended.turns.next, LASTING * surprise));
        }
        luck
    }
}

fn lasting(ended: &TableState, seat: usize) -> f32 {
    if ended.turns.has_turn(seat) { LASTING } else { 1.0 }
}

/// What each kind on the pile is worth to the next player, beyond a draw from the deck.
fn gifts(odds: &Odds, ended: &TableState) -> PerKind {
    let next = ended.turns.next;
    let savings =
        if ended.turns.has_turn(next) { odds.uses(&ended.hands[next]).1 } else { PerKind::default() };
    let from_deck = mean(&odds.drawn, &savings);
    savings.map(|saving| (saving - from_deck).max(0.0))
}
