//! What the examples share: baseline players, and a way to play a hole.
#![allow(dead_code, reason = "each example uses a part")]

mod baseline;

pub use baseline::Baseline;
use golf_director::golf::{Action, Chance, FlipMode, HouseRule, Rules, View};
use golf_director::table::{Entrant, Game, Setup};

/// Turns each, after which a hole is taken to be stuck.
const STALEMATE: usize = 30;

/// In a full one-deck game only high cards may be left, which nobody would ever keep.
pub fn break_stalemate(view: &View, seat: usize) -> Option<Action> {
    let is_stuck = view.held.is_some() && usize::from(view.memory.draws) > STALEMATE * view.players.len();
    view.players[seat].hand.hidden().next().filter(|_| is_stuck).map(|position| Action::Swap { position })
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

/// Such as "5.40 ± 0.14", with one standard error.
pub fn mean_and_error(values: &[f32]) -> String {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count;
    format!("{mean:.2} ± {:.2}", (variance / count).sqrt())
}
