//! Seats the advice, and the CPUs built on it, against other players. Prints a Markdown table.
//!
//! `cargo run --profile fast -p coach --bin selfplay -- [HOLES]`

use coach::{Company, Table, argument, mean, mean_and_error, result};
use golf_director::advice::advise;
use golf_director::cpu::{Personality, Strength, choose};
use golf_director::golf::{Action, Chance, View};
use rayon::prelude::*;

/// Training uses none of the deals from here on.
const FIRST_SEED: u32 = 50_000_000;

/// Every row plays the same deals. The margin has the luck of the cards taken out.
fn row(
    name: &str,
    table: Table,
    holes: u32,
    player: impl Fn(&View, usize, &mut Chance) -> Option<Action> + Sync,
) {
    let results = (FIRST_SEED..FIRST_SEED + holes).into_par_iter().map(|seed| {
        let (seated, chance) = (table.seat(seed), &mut Chance::new(!u64::from(seed) >> 1));
        let own = seated.own;
        let played = seated.play(|view, seat| player(view, seat, chance));
        (played.merit(own), 100.0 * result(&played.end, own).win)
    });
    let (merits, wins): (Vec<f32>, Vec<f32>) = results.unzip();
    println!("| {name} | {table} | {} | {:.0}% |", mean_and_error(&merits), mean(&wins));
}

fn main() -> Result<(), std::num::ParseIntError> {
    let holes = argument(1, 2000)?;
    let baselines = |seats| Table::of(seats, Company::Baselines);
    println!("| Player | Opponents | Margin | Holes won |\n|---|---|---|---|");
    for table in [baselines(2), baselines(4), baselines(6), baselines(3).with_house_rules()] {
        row("Advice", table, holes, |view, seat, _| Some(advise(view, seat)?.action));
    }
    let strengths = Strength::ALL.map(|strength| (Personality::Marcus, strength));
    let others = Personality::ALL.into_iter().filter(|&who| who != Personality::Marcus);
    for who in strengths.into_iter().chain(others.map(|who| (who, Strength::Expert))) {
        let name = format!("{}, {}", who.0.name(), who.1.name());
        row(&name, baselines(4), holes, |view, seat, chance| choose(view, seat, who, chance));
    }
    Ok(())
}
