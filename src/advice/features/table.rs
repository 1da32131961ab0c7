//! The inputs that no move of the player's changes: the rivals, the rules and the state of the hole.

use super::column::{self, OF_COLUMN};
use crate::advice::encoding::{POINTS, flag, joined};
use crate::advice::odds::{Odds, mean};
use crate::advice::rival::{Rival, best_score, mean_score};
use crate::advice::table_state::TableState;
use crate::advice::taste::LONG_HOLE;
use crate::golf::{Column, FlipMode, HouseRule, Skill, Strength};

const OF_ALL: usize = 51;
const OF_SKILL: usize = 4;
const OF_NEIGHBOUR: usize = 7;
pub const OF_TABLE: usize = OF_ALL + 3 * OF_SKILL + 2 * OF_NEIGHBOUR + 3 * OF_COLUMN;

/// `rivals` are in the order of their turns.
pub fn describe(odds: &Odds, state: &TableState, seat: usize, rivals: &[Rival]) -> [f32; OF_TABLE] {
    let (Some(next), Some(last)) = (rivals.first(), rivals.last()) else { return [0.0; OF_TABLE] };
    let mean_skill: [f32; OF_SKILL] = std::array::from_fn(|index| {
        rivals.iter().map(|rival| describe_skill(rival.skill)[index]).sum::<f32>() / rivals.len() as f32
    });
    let next_columns = Column::ALL.map(|column| match next.has_turn {
        true => column::describe(odds, &next.hand, column, &odds.savings(odds.stack(&next.hand, column)).1),
        false => [0.0; OF_COLUMN],
    });
    joined(&[
        &describe_all(odds, state, seat, rivals),
        &mean_skill,
        &describe_skill(next.skill),
        &describe_skill(last.skill),
        &describe_neighbour(odds, next),
        &describe_neighbour(odds, last),
        column::sorted(next_columns).as_flattened(),
    ])
}

/// A person is all zeros.
fn describe_skill(skill: Skill) -> [f32; OF_SKILL] {
    let [casual, skilled, expert] = Strength::ALL.map(Skill::Cpu);
    [Skill::ServerCpu, casual, skilled, expert].map(|other| flag(skill == other))
}

fn describe_neighbour(odds: &Odds, rival: &Rival) -> [f32; OF_NEIGHBOUR] {
    let finishes = rival.finishes.unwrap_or_default();
    [
        rival.expected / POINTS - 1.5,
        rival.gain / 3.0,
        rival.promise / POINTS,
        rival.hidden as f32 / 3.0,
        flag(rival.has_turn) * mean(&odds.drawn, &odds.uses(&rival.hand).0) / 3.0,
        mean(&odds.drawn, &finishes.map(|saving| saving.max(0.0))) / 3.0,
        mean(&odds.drawn, &rival.gifts()) / 2.0,
    ]
}

fn describe_all(odds: &Odds, state: &TableState, seat: usize, rivals: &[Rival]) -> [f32; OF_ALL] {
    let (first, last) = (&rivals[0], &rivals[rivals.len() - 1]);
    let (rules, count) = (&odds.rules, rivals.len() as f32);
    let with_hidden = |hidden| rivals.iter().filter(move |rival| rival.has_turn && rival.hidden == hidden);
    let average = |of: fn(&Rival) -> f32| rivals.iter().map(of).sum::<f32>() / count;
    // A rival with one card down and a low score is about to go out.
    let eagerness = |rival: &Rival| ((22.0 - rival.expected) / 16.0).clamp(0.0, 1.0);
    let is_open = flag(state.turns.is_open());
    let fewest = rivals.iter().map(|rival| rival.hidden).min().unwrap_or(0);
    let best = best_score(rivals);
    let waited = 1.0 - state.turns.wait(seat) as f32 / count;
    [
        1.0 / count,
        count.min(5.0) / 5.0,
        is_open * flag(fewest == 1),
        is_open * flag(fewest == 2),
        is_open * flag(fewest == 3),
        is_open * flag(fewest == 4),
        with_hidden(1).count() as f32 / 2.0,
        with_hidden(2).count() as f32 / 2.0,
        with_hidden(3).count() as f32 / 2.0,
        with_hidden(1).map(eagerness).fold(0.0, f32::max),
        with_hidden(1).map(eagerness).sum::<f32>() / 2.0,
        with_hidden(2).map(eagerness).fold(0.0, f32::max),
        is_open * (1.0 - with_hidden(1).map(|rival| 1.0 - rival.hope).product::<f32>()),
        is_open * (1.0 - with_hidden(2).map(|rival| 1.0 - rival.hope / 2.0).product::<f32>()),
        average(|rival| rival.hidden as f32) / 3.0,
        average(|rival| flag(!rival.has_turn)),
        average(|rival| rival.gain) / 3.0,
        average(|rival| rival.promise) / POINTS,
        average(|rival| rival.finishes.map_or(0.0, |_| rival.gain)) / 3.0,
        flag(first.hidden == 1),
        flag(first.hidden == 2),
        flag(first.has_turn),
        flag(last.hidden == 1),
        last.hope,
        rivals.iter().filter(|rival| rival.expected - rival.gain < best + 4.0).count() as f32 / 3.0,
        mean_score(rivals) / POINTS - 1.5,
        best / POINTS - 1.0,
        mean(&odds.hidden, &odds.values) / 2.0 - 2.7,
        mean(&odds.drawn, &odds.values) / 2.0 - 2.7,
        flag(rules.flip_mode == FlipMode::Always),
        flag(rules.flip_mode == FlipMode::Endgame),
        flag(rules.has(HouseRule::FlipAsAction)),
        flag(rules.has(HouseRule::KnockEarly)),
        flag(rules.has(HouseRule::KnockPenalty)),
        flag(rules.has(HouseRule::KnockBonus)),
        flag(rules.has(HouseRule::Underdog)),
        flag(rules.has(HouseRule::Blackjack)),
        (1.0 - is_open) * flag(state.turns.finisher != Some(seat)),
        waited,
        flag(state.turns.next == seat),
        flag(state.opening),
        flag(rules.has(HouseRule::FourOfAKind)),
        flag(rules.has(HouseRule::TiedShame)),
        state.rounds.min(2.0 * LONG_HOLE) / LONG_HOLE,
        (state.rounds / LONG_HOLE - 1.0).clamp(0.0, 1.0),
        (1.0 - f32::from(state.deck_size) / 20.0).max(0.0),
        with_hidden(1).filter(|rival| !rival.skill.plays_well()).map(eagerness).sum::<f32>() / 2.0,
        with_hidden(1).filter(|rival| rival.skill == Skill::ServerCpu).count() as f32 / 2.0,
        with_hidden(2).filter(|rival| rival.skill == Skill::ServerCpu).count() as f32 / 2.0,
        with_hidden(1).map(|rival| ((mean_score(rivals) - rival.expected) / POINTS).clamp(0.0, 1.0)).sum(),
        average(|rival| flag(rival.skill == Skill::ServerCpu) * rival.promise) / POINTS,
    ]
}
