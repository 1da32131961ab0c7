//! A move, as far as the player can foresee it.

use super::glance::Glance;
use super::{Choice, Deed, Search, Target};
use crate::golf::{Action, Card, FlipMode, Hand, Position, Source, Turns};

pub struct Prospect<'a> {
    pub choice: &'a Choice,
    /// The card that is kept, and where it goes.
    pub place: Option<(Position, Card)>,
    pub hand: Hand,
    /// What it leaves on the pile, if that is known.
    pub top: Option<Card>,
    pub hidden: usize,
    pub goes_out: bool,
}

impl<'a> Prospect<'a> {
    pub fn advised(glance: &Glance, choice: &'a Choice) -> Self {
        Self::new(glance, choice, |card| glance.advised_place(card))
    }

    pub fn obvious(glance: &Glance, choice: &'a Choice) -> Self {
        Self::new(glance, choice, |card| glance.obvious_place(card))
    }

    /// `place_for` says where a card from the pile goes.
    fn new(glance: &Glance, choice: &'a Choice, place_for: impl Fn(Card) -> Position) -> Self {
        let search = glance.search;
        let last_move = match (&choice.action, glance.card) {
            (Action::Draw { source: Source::Discard }, Some(card)) => {
                Action::Swap { position: place_for(card) }
            }
            (action, _) => action.clone(),
        };
        let (place, top) = match last_move {
            Action::Swap { position } => {
                (glance.card.map(|card| (position, card)), search.hand[position].card())
            }
            Action::Draw { .. } | Action::CancelDraw => (None, None),
            _ => (None, glance.card),
        };
        let must_flip = last_move == Action::Discard && search.view.rules.flip_mode == FlipMode::Always;
        let hidden = last_move.face_down_after(&search.hand).saturating_sub(usize::from(must_flip));
        Self {
            choice,
            place,
            hand: place.map_or(search.hand, |(position, card)| search.hand.with(position, card)),
            top,
            hidden,
            goes_out: Turns::of(search.view).goes_out(hidden),
        }
    }

    pub fn draws(&self) -> bool {
        matches!(self.choice.action, Action::Draw { source: Source::Deck } | Action::CancelDraw)
    }

    pub fn pairs(&self) -> bool {
        self.place.is_some_and(|(position, _)| self.hand.pair(position.column()).is_some())
    }

    /// The expected margin, as this search sees the table.
    pub fn margin(&self, search: &Search) -> f32 {
        let kept = self.place.map(|(position, card)| search.swap(position, card));
        kept.unwrap_or_else(|| search.outlook(&self.choice.action)).margin
    }

    pub fn deed(&self, glance: &Glance) -> Deed {
        let (hand, action) = (&glance.search.hand, &self.choice.action);
        let Some((position, card)) = self.place else {
            return match (action, glance.card) {
                (Action::Discard, Some(card)) if self.goes_out => Deed::DiscardAndFlip(card),
                (Action::Discard, Some(card)) => Deed::Discard(card),
                (Action::CancelDraw, Some(card)) => Deed::PutBack(card),
                (Action::Draw { .. }, _) => Deed::Draw,
                (Action::SkipFlip, _) => Deed::SkipFlip,
                (Action::KnockEarly, _) => Deed::Knock,
                _ if self.hidden == 0 => Deed::FlipLast,
                _ => Deed::Flip,
            };
        };
        let target = match hand[position].card() {
            Some(old) => Target::FaceUp(old),
            None if hand.hidden_count() == 1 => Target::LastFaceDown,
            None => Target::FaceDown,
        };
        match action {
            Action::Draw { .. } => Deed::Take(card, target),
            _ => Deed::Swap(target),
        }
    }
}
