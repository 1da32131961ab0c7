//! Seats the advice, and the CPUs built on it, against baseline players. Prints Markdown tables.
//!
//! `cargo run --profile fast --example selfplay -- [HOLES]`

mod common;

use common::{Baseline, break_stalemate, mean_and_error, play_hole, random_rules, result};
use golf_director::advice::advise;
use golf_director::cpu::Personality;
use golf_director::cpu::{Strength, choose};
use golf_director::golf::{Action, Chance, Rules, View};
use golf_director::table::Setup;

type Player<'a> = &'a dyn Fn(&View, usize, &mut Chance) -> Option<Action>;

/// Every row plays the same deals, with the player's seat going round.
fn row(name: &str, player: Player, seats: usize, house_rules: bool, holes: u32) {
    let results: Vec<[f32; 3]> = (0..holes)
        .map(|hole| {
            let mut chance = Chance::new(hole.into());
            let rules = if house_rules { random_rules(0.4, &mut chance) } else { Rules::default() };
            let baselines: Vec<Baseline> = (0..seats).map(|_| Baseline::hasty(&mut chance)).collect();
            let own = hole as usize % seats;
            let end = play_hole(Setup::new(rules, 1, 1), seats, hole, |view, seat| {
                let action = if seat == own { player(view, seat, &mut chance) } else { None };
                let action = break_stalemate(view, seat).or(action);
                action.unwrap_or_else(|| baselines[seat].choose(view, seat, &mut chance))
            });
            result(&end, own)
        })
        .collect();
    let mean = |of: &dyn Fn(&[f32; 3]) -> f32| results.iter().map(of).sum::<f32>() / holes as f32;
    let margin = mean_and_error(&results.iter().map(|result| result[0]).collect::<Vec<_>>());
    let (score, won) = (mean(&|result| result[1]), 100.0 * mean(&|result| result[2]));
    let rules = if house_rules { "random" } else { "standard" };
    println!("| {name} | {seats} | {rules} | {margin} | {score:.1} | {won:.0}% |");
}

fn main() -> Result<(), std::num::ParseIntError> {
    let holes = std::env::args().nth(1).map_or(Ok(4000), |holes| holes.parse())?;
    println!("| Player | Seats | Rules | Margin | Score | Holes won |\n|---|---|---|---|---|---|");
    row("Baseline", &|_, _, _| None, 4, false, holes);
    for (seats, house_rules) in [(2, false), (4, false), (6, false), (3, true)] {
        row("Advice", &|view, seat, _| Some(advise(view, seat)?.action), seats, house_rules, holes);
    }
    let strengths = Strength::ALL.map(|strength| (Personality::Marcus, strength));
    let others = Personality::ALL.into_iter().filter(|&who| who != Personality::Marcus);
    for who in strengths.into_iter().chain(others.map(|who| (who, Strength::Expert))) {
        let name = format!("{}, {}", who.0.name(), who.1.name());
        row(&name, &|view, seat, chance| choose(view, seat, who, chance), 4, false, holes);
    }
    Ok(())
}
