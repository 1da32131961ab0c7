//! The advice plays seeded holes against the baseline players, and must beat them by about as much as it did.

#[path = "../../examples/common/mod.rs"]
mod common;

use common::{Baseline, break_stalemate, play_hole, random_rules, result};
use golf_director::advice::advise;
use golf_director::golf::{Chance, Rules};
use golf_director::table::Setup;

const HOLES: u32 = 1000;

/// By how many points a hole the advice beats the mean of its opponents.
fn mean_margin(seats: usize, rules: impl Fn(&mut Chance) -> Rules) -> f32 {
    let margins = (0..HOLES).map(|hole| {
        let (mut chance, own) = (Chance::new(hole.into()), hole as usize % seats);
        let setup = Setup::new(rules(&mut chance), 1, 1);
        let baselines: Vec<Baseline> = (0..seats).map(|_| Baseline::hasty(&mut chance)).collect();
        let end = play_hole(setup, seats, hole, |view, seat| match break_stalemate(view, seat) {
            Some(action) => action,
            None if seat == own => advise(view, seat).unwrap().action,
            None => baselines[seat].choose(view, seat, &mut chance),
        });
        result(&end, own)[0]
    });
    let margin = margins.sum::<f32>() / HOLES as f32;
    println!("{seats} seats: {margin:.2}");
    margin
}

// Each floor is about two standard errors under the margin that the weights give, which `--nocapture` prints.

#[test]
fn the_advice_beats_the_baseline_under_standard_rules() {
    let margin = mean_margin(4, |_| Rules::default());
    assert!(margin > 4.8, "it wins by only {margin:.2} points a hole");
}

#[test]
fn the_advice_beats_the_baseline_under_house_rules() {
    let margin = mean_margin(3, |chance| random_rules(0.4, chance));
    assert!(margin > 6.5, "it wins by only {margin:.2} points a hole");
}
