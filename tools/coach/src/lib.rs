//! What the trainer and the benchmarks share: players, and ways to play a hole and to measure it.

mod audit;
mod baseline;
mod luck;
mod player;
mod playout;
mod rollout;
mod table;
pub mod truth;

pub use audit::{Audit, Careless, SLIPS, account, any_move};
pub use baseline::Baseline;
use golf_director::advice::Outlook;
use golf_director::golf::{Action, Chance, FlipMode, HouseRule, Rules, View};
use golf_director::table::Setup;
pub use luck::{Luck, Step};
pub use player::{Player, break_stalemate};
pub use playout::Playout;
pub use rollout::{Dilemma, Gap, gap_error};
pub use table::{Company, Seated, Table};

/// Each house rule on with this chance.
pub fn random_rules(share: f32, chance: &mut Chance) -> Rules {
    let mut rules = Rules::new(HouseRule::ALL.iter().copied().filter(|_| chance.unit() < share));
    rules.flip_mode =
        [FlipMode::Never, FlipMode::Never, FlipMode::Always, FlipMode::Endgame][chance.below(4)];
    rules.opening_flips = [2, 2, 2, 1, 0][chance.below(5)];
    rules
}

pub fn deal(setup: Setup, players: &[Player], seed: u32) -> Playout {
    Playout::deal(setup, &players.iter().map(Player::skill).collect::<Vec<_>>(), seed)
}

pub struct Played {
    pub end: View,
    luck: Vec<Luck>,
}

impl Played {
    /// A seat's margin with the luck of the cards taken out.
    pub fn merit(&self, seat: usize) -> f32 {
        let luck = self.luck.iter().map(|luck| luck.of_seat(seat, self.end.players.len()).margin);
        result(&self.end, seat).margin - luck.sum::<f32>()
    }
}

/// Plays a hole to its end. `overrule` sees every decision, and may make the move in place of its player.
pub fn play_out(
    mut hole: Playout,
    players: &[Player],
    chance: &mut Chance,
    mut overrule: impl FnMut(&View, usize) -> Option<Action>,
) -> Played {
    let mut luck = Vec::new();
    while let Some(seat) = hole.mover() {
        let (before, player) = (&hole.view.clone(), &players[seat]);
        let search = player.search(before, seat);
        let action = &match overrule(before, seat) {
            Some(action) => break_stalemate(before, seat).unwrap_or(action),
            None => player.choose(before, seat, search.as_ref(), chance),
        };
        hole.play(seat, action);
        luck.extend(Step { before, after: &hole.view, seat, action, search: search.as_ref() }.luck());
    }
    Played { end: hole.view, luck }
}

/// A seat's margin over the others' mean, its score, and its share of the win.
pub fn result(view: &View, seat: usize) -> Outlook {
    let scores: Vec<f32> = view.players.iter().map(|player| player.total as f32).collect();
    let score = scores[seat];
    let others = (scores.iter().sum::<f32>() - score) / (scores.len() - 1) as f32;
    let level = scores.iter().filter(|&&other| other == score).count() as f32;
    let win = if scores.iter().any(|&other| other < score) { 0.0 } else { 1.0 / level };
    Outlook { margin: others - score, score, win, ..Outlook::default() }
}

pub fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// The variance of the values' mean.
pub fn noise(values: &[f32]) -> f32 {
    let (middle, count) = (mean(values), values.len() as f32);
    values.iter().map(|value| (value - middle).powi(2)).sum::<f32>() / (count * (count - 1.0))
}

/// Such as "5.40 ± 0.14", with one standard error.
pub fn mean_and_error(values: &[f32]) -> String {
    format!("{:.2} ± {:.2}", mean(values), noise(values).sqrt())
}

/// The command's argument at this place, from 1.
pub fn argument(index: usize, default: u32) -> Result<u32, std::num::ParseIntError> {
    std::env::args().nth(index).map_or(Ok(default), |text| text.parse())
}
