//! Is the review true? The same deals are played by the advice, and with a quarter of the moves made at random.
//! The points that the review says were lost should be those that really were, and luck should average zero.
//!
//! `cargo run --profile fast --example honesty -- [HOLES] [SEED]`

mod common;

use common::{Baseline, break_stalemate, mean_and_error, play_hole, random_rules, result};
use golf_director::advice::advise;
use golf_director::cpu::{Personality, Strength, choose};
use golf_director::golf::{Action, Chance, Rules, View};
use golf_director::journal::Journal;
use golf_director::review::{Hole, review};
use golf_director::table::Setup;

const SLIPS: f32 = 0.25;

struct Company {
    name: &'static str,
    seats: usize,
    /// `None` for baseline players.
    strength: Option<Strength>,
    house_rules: bool,
}

fn play(company: &Company, seed: u32, slips: f32) -> Hole {
    let mut chance = Chance::new(seed.into());
    let rules = if company.house_rules { random_rules(0.4, &mut chance) } else { Rules::default() };
    let baselines: Vec<Baseline> = (0..company.seats).map(|_| Baseline::hasty(&mut chance)).collect();
    let (own, mut journal) = (seed as usize % company.seats, Journal::default());
    let mut note = |view: &View| match journal.view() {
        Some(_) => journal.snapshot(view),
        None => journal.deal(view),
    };
    let end = play_hole(Setup::new(rules, 1, 1), company.seats, seed, |view, seat| {
        note(view);
        let action = match company.strength {
            _ if seat == own && chance.unit() < slips => {
                let mut actions = view.actions(seat);
                actions.retain(|action| *action != Action::CancelDraw);
                Some(actions.swap_remove(chance.below(actions.len())))
            }
            _ if seat == own => advise(view, seat).map(|recommendation| recommendation.action),
            Some(strength) => {
                choose(view, seat, (Personality::ALL[(seat + seed as usize) % 8], strength), &mut chance)
            }
            None => None,
        };
        let action = break_stalemate(view, seat).or(action);
        action.unwrap_or_else(|| baselines[seat].choose(view, seat, &mut chance))
    });
    note(&end);
    let hole = review(&journal, &end.players[own].id, None).pop().expect("a finished hole");
    assert!((hole.margin - result(&end, own)[0]).abs() < 1e-3);
    hole
}

fn row(company: &Company, seeds: std::ops::Range<u32>) {
    let pairs: Vec<[[f32; 4]; 2]> = seeds
        .map(|seed| {
            let holes = [0.0, SLIPS].map(|slips| play(company, seed, slips));
            holes.map(|hole| [hole.margin, hole.lost(), hole.luck(), hole.expected()])
        })
        .collect();
    let figure = |of: fn(&[[f32; 4]; 2]) -> f32| mean_and_error(&pairs.iter().map(of).collect::<Vec<_>>());
    let cells = [
        figure(|[sound, sloppy]| sound[0] - sloppy[0]),
        // Luck averages zero, so taking it out changes only the error.
        figure(|[sound, sloppy]| (sound[0] - sound[2]) - (sloppy[0] - sloppy[2])),
        figure(|[_, sloppy]| sloppy[1]),
        figure(|[sound, _]| sound[1]),
        figure(|[sound, sloppy]| (sound[2] + sloppy[2]) / 2.0),
        figure(|[sound, _]| sound[3]),
    ];
    println!("| {} | {} |", company.name, cells.join(" | "));
}

fn main() -> Result<(), std::num::ParseIntError> {
    let argument = |index, default| std::env::args().nth(index).map_or(Ok(default), |text| text.parse());
    let (holes, first) = (argument(1, 1000)?, argument(2, 1)? * 1_000_000);
    println!(
        "| Opponents | Really lost | The same, less luck | Said lost | Said of the advice | Luck | Expected |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (name, seats, strength, house_rules) in [
        ("3 baseline", 4, None, false),
        ("1 baseline", 2, None, false),
        ("3 skilled", 4, Some(Strength::Skilled), false),
        ("1 expert", 2, Some(Strength::Expert), false),
        ("2 casual, random rules", 3, Some(Strength::Casual), true),
    ] {
        row(&Company { name, seats, strength, house_rules }, first..first + holes);
    }
    Ok(())
}
