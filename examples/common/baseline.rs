//! Players who weigh only the card in hand, and count nothing.

use golf_director::cpu::likely_pile;
use golf_director::golf::{Action, Card, Chance, Decision, Position, Source, View, score};

pub struct Baseline {
    /// What this player takes an unseen card to be worth.
    unseen: f32,
    /// How much more a saving counts when it turns a card up.
    curiosity: f32,
    /// By how many points, at most, one place is misjudged against another.
    slip: f32,
    /// The highest score that they go out with.
    limit: i32,
    /// With one card face down, any card that is worth keeping goes there.
    rushes: bool,
}

impl Baseline {
    pub fn casual(chance: &mut Chance) -> Self {
        let limit = if chance.unit() < 0.15 { 10 + chance.below(12) as i32 } else { 30 };
        Self { unseen: 7.5 + chance.either_way(), curiosity: 1.0, slip: 0.7, limit, rushes: false }
    }

    /// Has the habits that golfgame's CPUs show in play.
    pub fn hasty(chance: &mut Chance) -> Self {
        Self { unseen: 6.2 + 0.6 * chance.either_way(), curiosity: 1.3, slip: 1.5, limit: 25, rushes: true }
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
                true if is_last && view.finisher.is_none() && after > self.limit => saving - self.unseen,
                true => self.curiosity * (saving + self.unseen),
                false => saving,
            }
        });
        let keeps = gains.iter().any(|&gain| gain > 0.0);
        let appeal = Position::ALL.map(|position| {
            let gain = gains[position.index()];
            let goes_out = is_last && hand[position].is_down();
            let eager =
                if self.rushes { showing(hand.with(position, card)) <= self.limit } else { gain > 0.0 };
            let bonus = if goes_out && eager && chance.unit() < 0.93 { 20.0 } else { 0.0 };
            let worth = if gain > 0.0 { 2.0 } else { 0.0 };
            (gain + bonus + worth + self.slip * chance.either_way(), position)
        });
        (keeps, appeal.into_iter().fold(appeal[0], |best, next| if next.0 > best.0 { next } else { best }).1)
    }
}
