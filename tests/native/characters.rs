//! Each personality plays the same deals, against the advice, and its habits are counted.

use std::sync::LazyLock;

use golf_director::advice::advise;
use golf_director::cpu::Personality::{self, *};
use golf_director::cpu::{Strength, choose};
use golf_director::golf::{Action, Chance, Column, Decision, Phase, Source};

use crate::support::*;

const HOLES: u32 = 300;

#[derive(Clone, Copy, Debug, Default)]
struct Habits {
    finishes: f32,
    pairs: f32,
    score: f32,
    draws: f32,
    deck_draws: f32,
    /// Choices that differ when the same position comes again.
    whims: f32,
    /// Turns begun with one card face down, in plain view of the table.
    warnings: f32,
}

fn habits(who: (Personality, Strength), lead: i32) -> Habits {
    let mut sum = Habits::default();
    let count = |condition: bool| f32::from(u8::from(condition));
    for hole in 0..HOLES {
        let (mut game, mut chance, own) =
            (standard_game(3, hole), Chance::new(hole.into()), hole as usize % 3);
        while let Some(seat) = decider(&game.view()) {
            let view = game.view();
            if seat != own {
                game.play(seat, &advise(&view, seat).unwrap().action).unwrap();
                continue;
            }
            let mut parts = view.to_parts();
            parts.players[own].total = -lead;
            let view = golf_director::golf::View::new(parts).unwrap();
            let action = choose(&view, own, who, &mut chance).unwrap();
            if let Action::Draw { source } = action {
                sum.draws += 1.0;
                sum.deck_draws += count(source == Source::Deck);
                sum.warnings +=
                    count(view.phase == Phase::Playing && view.players[own].hand.hidden_count() == 1);
            } else if view.decision(own) == Some(Decision::Place) {
                sum.whims += count(choose(&view, own, who, &mut chance).as_ref() != Some(&action));
            }
            game.play(own, &action).unwrap();
        }
        let view = game.view();
        sum.finishes += count(view.finisher_seat() == Some(own));
        sum.pairs +=
            Column::ALL.iter().filter_map(|&column| view.players[own].hand.pair(column)).count() as f32;
        sum.score += view.players[own].total as f32;
    }
    sum
}

static EXPERTS: LazyLock<[Habits; 8]> =
    LazyLock::new(|| Personality::ALL.map(|who| habits((who, Strength::Expert), 0)));

/// The personalities with the least and the most of something.
fn extremes(measure: fn(&Habits) -> f32) -> (Personality, Personality) {
    let mut ranked = Personality::ALL.map(|who| (who, measure(&EXPERTS[who as usize])));
    ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
    println!("{ranked:.2?}");
    (ranked[0].0, ranked[7].0)
}

#[test]
#[ignore = "slow"]
fn sofia_goes_out_least_and_maya_most() {
    assert_eq!(extremes(|habits| habits.finishes / HOLES as f32), (Sofia, Maya));
}

#[test]
#[ignore = "slow"]
fn priya_makes_the_most_pairs() {
    assert_eq!(extremes(|habits| habits.pairs / HOLES as f32).1, Priya);
}

#[test]
#[ignore = "slow"]
fn marcus_gambles_on_the_deck_least_and_kenji_most() {
    assert_eq!(extremes(|habits| habits.deck_draws / habits.draws), (Marcus, Kenji));
}

#[test]
#[ignore = "slow"]
fn diego_is_the_least_repeatable() {
    assert_eq!(extremes(|habits| habits.whims / habits.draws).1, Diego);
}

#[test]
#[ignore = "slow"]
fn sage_gives_the_least_warning_of_going_out() {
    assert_eq!(extremes(|habits| habits.warnings / habits.finishes).0, Sage);
}

#[test]
#[ignore = "slow"]
fn river_closes_when_ahead_and_waits_when_behind() {
    let [ahead, behind] =
        [15, -15].map(|lead| habits((River, Strength::Expert), lead).finishes / HOLES as f32);
    println!("River goes out in {ahead:.2} of holes when ahead, and {behind:.2} when behind");
    assert!(ahead > 2.0 * behind);
}

#[test]
#[ignore = "slow"]
fn stronger_cpus_score_lower() {
    let scores = Strength::ALL.map(|strength| habits((Marcus, strength), 0).score / HOLES as f32);
    assert!(scores[0] > scores[1] + 0.5 && scores[1] > scores[2] + 0.5, "{scores:?}");
}
