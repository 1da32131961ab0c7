//! Hasty players, who weigh only the card in hand. They have the habits that golfgame's CPUs show in play.

use golf_director::cpu::likely_pile;
use golf_director::golf::{Action, Card, Chance, Decision, Position, Source, View, score};

/// How much more a saving counts when it turns a card up.
const CURIOSITY: f32 = 1.3;
/// By how many points, at most, one place is misjudged against another.
const SLIP: f32 = 1.5;
/// The highest score that they go out with. Up to it, any card that is worth keeping goes in the last place.
const LIMIT: i32 = 25;

#[derive(Clone, Copy)]
pub struct Baseline {
    /// What this player takes an unseen card to be worth.
    unseen: f32,
}

impl Baseline {
    pub fn new(chance: &mut Chance) -> Self {
        Self { unseen: 6.2 + 0.6 * chance.either_way() }
    }

    pub fn choose(&self, view: &View, seat: usize, chance: &mut Chance) -> Action {
        let mut actions = view.actions(seat);
        let showing = score::showing(&view.rules, &view.players[seat].hand);
        match (view.decision(seat), view.held) {
            (_, Some(held)) => match self.place(view, seat, held.card, chance) {
                (false, _) if held.source == Source::Deck => Action::Discard,
                (_, position) => Action::Swap { position },
            },
            (Some(Decision::Draw), _) if actions.contains(&Action::KnockEarly) && showing < 3 => {
                Action::KnockEarly
            }
            (Some(Decision::Draw), _) => Action::Draw { source: likely_pile(view, seat) },
            _ => actions.swap_remove(chance.below(actions.len())),
        }
    }

    /// Whether the card is worth keeping, and its best place.
    fn place(&self, view: &View, seat: usize, card: Card, chance: &mut Chance) -> (bool, Position) {
        let hand = &view.players[seat].hand;
        let showing = |hand| score::showing(&view.rules, &hand);
        let is_last = hand.hidden_count() == 1;
        let gains = Position::ALL.map(|position| {
            let after = showing(hand.with(position, card));
            let saving = (showing(*hand) - after) as f32;
            match hand[position].is_down() {
                true if is_last && view.finisher.is_none() && after > LIMIT => saving - self.unseen,
                true => CURIOSITY * (saving + self.unseen),
                false => saving,
            }
        });
        let keeps = gains.iter().any(|&gain| gain > 0.0);
        let appeal = Position::ALL.map(|position| {
            let gain = gains[position.index()];
            let goes_out = is_last && hand[position].is_down();
            let eager = showing(hand.with(position, card)) <= LIMIT;
            let bonus = if goes_out && eager && chance.unit() < 0.93 { 20.0 } else { 0.0 };
            let worth = if gain > 0.0 { 2.0 } else { 0.0 };
            (gain + bonus + worth + SLIP * chance.either_way(), position)
        });
        (keeps, appeal.into_iter().fold(appeal[0], |best, next| if next.0 > best.0 { next } else { best }).1)
    }
}
