//! What training and the self-play benchmark share: a baseline player, and a way to play a hole.

use golf_director::cpu::likely_pile;
use golf_director::golf::{
    Action, Card, Chance, Decision, FlipMode, HouseRule, Position, Rules, Source, View, score,
};
use golf_director::table::{Entrant, Game, Setup};

/// A casual player, who weighs only the card in hand and counts nothing.
pub struct Baseline {
    /// What this player takes an unseen card to be worth.
    unseen: f32,
    /// The highest score that they go out with.
    limit: i32,
}

impl Baseline {
    pub fn new(chance: &mut Chance) -> Self {
        let limit = if chance.unit() < 0.15 { 10 + chance.below(12) as i32 } else { 30 };
        Self { unseen: 7.0 + chance.either_way(), limit }
    }

    pub fn choose(&self, view: &View, seat: usize, chance: &mut Chance) -> Action {
        let mut actions = view.actions(seat);
        let showing = score::showing(&view.rules, &view.players[seat].hand);
        match (view.decision(seat), view.held) {
            (_, Some(held)) => match self.place(view, seat, held.card, chance) {
                (gain, _) if gain <= 0.0 && held.source == Source::Deck => Action::Discard,
                (_, position) => Action::Swap { position },
            },
            (Some(Decision::Draw), _) if actions.contains(&Action::KnockEarly) && showing < 3 => {
                Action::KnockEarly
            }
            (Some(Decision::Draw), _) => Action::Draw { source: likely_pile(view, seat) },
            _ => actions.swap_remove(chance.below(actions.len())),
        }
    }

    fn place(&self, view: &View, seat: usize, card: Card, chance: &mut Chance) -> (f32, Position) {
        let hand = &view.players[seat].hand;
        let gains = Position::ALL.map(|position| {
            let after = hand.with(position, card);
            let showing = score::showing(&view.rules, &after);
            let gain = (score::showing(&view.rules, hand) - showing) as f32 + chance.either_way() * 0.7;
            let finishes = after.hidden_count() == 0 && view.finisher.is_none();
            let gain = match hand[position].is_down() {
                true if finishes && showing > self.limit => gain - self.unseen,
                true if finishes && gain + self.unseen > 0.0 => 2.0 * (gain + self.unseen) + 4.0,
                true => gain + self.unseen,
                false => gain - 1.0,
            };
            (gain, position)
        });
        gains.into_iter().fold(gains[0], |best, next| if next.0 > best.0 { next } else { best })
    }
}

/// Each house rule on with this chance.
pub fn random_rules(share: f32, chance: &mut Chance) -> Rules {
    let mut rules = Rules::new(HouseRule::ALL.iter().copied().filter(|_| chance.unit() < share));
    rules.flip_mode =
        [FlipMode::Never, FlipMode::Never, FlipMode::Always, FlipMode::Endgame][chance.below(4)];
    rules.opening_flips = [2, 2, 2, 1, 0][chance.below(5)];
    rules
}

/// Plays one hole to its end, and gives the last view.
pub fn play_hole(
    setup: Setup,
    seats: usize,
    seed: u32,
    mut choose: impl FnMut(&View, usize) -> Action,
) -> View {
    let entrants = (0..seats).map(|seat| Entrant::person(&seat.to_string(), "Player")).collect();
    let mut game = Game::new(setup, entrants, seed).expect("2 to 6 seats");
    loop {
        let view = game.view();
        let Some(seat) = (0..seats).find(|&seat| view.decision(seat).is_some()) else { return view };
        game.play(seat, &choose(&view, seat)).expect("a legal move");
    }
}

/// A seat's margin over the others' mean, its score, and its share of the win.
pub fn result(view: &View, seat: usize) -> [f32; 3] {
    let scores: Vec<f32> = view.players.iter().map(|player| player.total as f32).collect();
    let own = scores[seat];
    let others = (scores.iter().sum::<f32>() - own) / (scores.len() - 1) as f32;
    let level = scores.iter().filter(|&&score| score == own).count() as f32;
    [others - own, own, if scores.iter().any(|&score| score < own) { 0.0 } else { 1.0 / level }]
}
