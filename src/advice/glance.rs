//! The table as a beginner sizes it up: by the points that a move takes off the hand at once.

use super::Search;
use super::count::outcomes;
use super::odds::mean;
use crate::golf::{Action, Card, Hand, Position, Source, score};

/// The obvious move is advised unless another is better by more than this many points.
const AS_GOOD: f32 = 0.15;

pub struct Glance<'a> {
    pub search: &'a Search<'a>,
    /// The card in hand, or else the one that could be taken.
    pub card: Option<Card>,
    /// What a face-down card counts on average.
    pub face_down: f32,
    /// The most that `card` saves anywhere.
    pub saving: f32,
}

impl<'a> Glance<'a> {
    pub fn new(search: &'a Search<'a>) -> Self {
        let (view, odds) = (search.view, &search.situation.odds);
        let card = view.held.map(|held| held.card).or(view.pile_top());
        let glance = Self { search, card, face_down: mean(&odds.hidden, &odds.values), saving: 0.0 };
        Self { saving: card.map_or(0.0, |card| glance.best_saving(&search.hand, card)), ..glance }
    }

    pub fn saving_at(&self, hand: &Hand, position: Position, card: Card) -> f32 {
        let rules = &self.search.view.rules;
        let shown = |hand| if score::is_blackjack(rules, hand) { 0 } else { score::showing(rules, hand) };
        let unseen = if hand[position].is_down() { self.face_down } else { 0.0 };
        (shown(hand) - shown(&hand.with(position, card))) as f32 + unseen
    }

    pub fn best_saving(&self, hand: &Hand, card: Card) -> f32 {
        Position::ALL
            .map(|position| self.saving_at(hand, position, card))
            .into_iter()
            .fold(f32::MIN, f32::max)
    }

    /// What a card from the deck saves on average.
    pub fn deck_saving(&self, hand: &Hand) -> f32 {
        let draws = outcomes(&self.search.situation.odds.next);
        draws.map(|(card, chance)| chance * self.best_saving(hand, card).max(0.0)).sum()
    }

    /// Whether a beginner would see the point of this move. Several moves can be obvious at once.
    pub fn is_obvious(&self, action: &Action) -> bool {
        let hand = &self.search.hand;
        match *action {
            Action::FlipInitial { ref positions } => positions.iter().all(|position| {
                hand[position.partner()].is_down() && !positions.contains(&position.partner())
            }),
            Action::Swap { position } => {
                self.saving > 0.0
                    && self.card.is_some_and(|card| self.saving_at(hand, position, card) == self.saving)
            }
            Action::Discard => self.saving <= 0.0,
            Action::Draw { source: Source::Discard } => self.saving > 0.0,
            Action::Draw { .. } | Action::CancelDraw => self.deck_saving(hand) >= self.saving,
            Action::FlipCard { .. } => true,
            Action::SkipFlip | Action::FlipAsAction { .. } | Action::KnockEarly => false,
        }
    }

    /// Which of these moves to advise. They come best first, each with its worth.
    pub fn preferred(&self, moves: &[(Action, f32)]) -> usize {
        let as_good = (0..moves.len()).filter(|&index| moves[0].1 - moves[index].1 <= AS_GOOD);
        as_good.min_by_key(|&index| self.strangeness(&moves[index].0)).unwrap_or(0)
    }

    fn strangeness(&self, action: &Action) -> u8 {
        match (action, self.card) {
            (Action::CancelDraw, _) => 3,
            (Action::Draw { source: Source::Discard }, Some(card))
                if self.saving_at(&self.search.hand, self.advised_place(card), card) <= 0.0 =>
            {
                2
            }
            _ if self.is_obvious(action) => 0,
            (Action::Discard | Action::Draw { .. }, _) => 1,
            _ => 2,
        }
    }

    /// Where the next hint will put the pile's card, once it is taken.
    pub fn advised_place(&self, card: Card) -> Position {
        let places = self.places(card);
        let swaps = places.map(|(position, worth)| (Action::Swap { position }, worth));
        places[self.preferred(&swaps)].0
    }

    /// Where a beginner would put it.
    pub fn obvious_place(&self, card: Card) -> Position {
        let places = self.places(card).map(|(position, _)| position);
        places.into_iter().find(|&position| self.is_obvious(&Action::Swap { position })).unwrap_or(places[0])
    }

    /// Best first, each with its worth.
    fn places(&self, card: Card) -> [(Position, f32); 6] {
        let mut places = Position::ALL.map(|position| (position, self.search.swap(position, card).worth()));
        places.sort_by(|a, b| b.1.total_cmp(&a.1));
        places
    }
}
