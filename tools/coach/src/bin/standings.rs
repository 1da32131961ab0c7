//! What playing for the game is worth, in games won. Each last hole is played twice on the same deal: by the
//! advice, and by the advice with the standings hidden from it. The opponents are good players.
//!
//! `cargo run --profile fast -p coach --bin standings -- [GAMES]`

use coach::{Company, Table, argument, mean_and_error, result};
use golf_director::advice::advise;
use golf_director::golf::View;
use rayon::prelude::*;

const HOLES: u16 = 9;

/// As the last hole of a game, in which every opponent leads this seat by so much.
fn as_last_hole(view: &View, seat: usize, behind: i32) -> View {
    let mut parts = view.to_parts();
    (parts.hole, parts.holes) = (HOLES, HOLES);
    parts.players[seat].total += behind;
    View::new(parts).expect("the same seats")
}

/// The player's share of the game, in percent.
fn play(table: Table, behind: i32, seed: u32, minds_standings: bool) -> f32 {
    let seated = table.seat(seed);
    let own = seated.own;
    let played = seated.play(|view, seat| match minds_standings {
        true => Some(advise(&as_last_hole(view, seat, behind), seat)?.action),
        false => Some(advise(view, seat)?.action),
    });
    100.0 * result(&as_last_hole(&played.end, own, behind), own).win
}

fn row(table: Table, behind: i32, games: u32) {
    let both_ways = |game| [false, true].map(|minds| play(table, behind, game, minds));
    let wins: Vec<[f32; 2]> = (0..games).into_par_iter().map(both_ways).collect();
    let figure = |of: fn(&[f32; 2]) -> f32| mean_and_error(&wins.iter().map(of).collect::<Vec<_>>());
    let cells = [figure(|won| won[0]), figure(|won| won[1]), figure(|won| won[1] - won[0])];
    println!("| {table} | {behind} | {} |", cells.join(" | "));
}

fn main() -> Result<(), std::num::ParseIntError> {
    let games = argument(1, 6000)?;
    println!(
        "| Opponents | Behind by | Won for the hole, % | Won for the game, % | Gain |\n|---|---|---|---|---|"
    );
    for (seats, behind) in [(2, -8), (2, 8), (2, 16), (4, -4), (4, 4)] {
        row(Table::of(seats, Company::People), behind, games);
    }
    Ok(())
}
