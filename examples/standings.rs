//! What playing for the game is worth, in games won. Each game is played twice on the same deals: by the
//! advice, and by the advice with the standings hidden from it. The two part only on the last holes.
//!
//! `cargo run --profile fast --example standings -- [GAMES]`

mod common;

use common::{Baseline, break_stalemate, mean_and_error, play_hole, result};
use golf_director::advice::advise;
use golf_director::golf::{Chance, Rules, View};
use golf_director::table::Setup;

const HOLES: u16 = 9;
const LAST_HOLES: u16 = 3;

/// Adds a hole's scores to `totals`. Without `advised`, a baseline player has seat 0 too.
fn play(game: u32, hole: u16, totals: &mut [i32], advised: Option<bool>) -> View {
    let (seats, seed) = (totals.len(), game * u32::from(HOLES) + u32::from(hole));
    // Each seat has its own chance, so that one changed move changes no one else's slips.
    let mut chances: Vec<Chance> =
        (0..seats as u64).map(|seat| Chance::new(u64::from(seed) << 8 | seat)).collect();
    let baselines: Vec<Baseline> = chances.iter_mut().map(Baseline::hasty).collect();
    let with_totals = |view: &View, totals: &[i32]| {
        let mut parts = view.to_parts();
        (parts.hole, parts.holes) = (hole, HOLES);
        parts.players.iter_mut().zip(totals).for_each(|(player, total)| player.total += total);
        View::new(parts).expect("the same seats")
    };
    let end = play_hole(Setup::new(Rules::default(), 1, 1), seats, seed, |view, seat| {
        let recommendation = match advised.filter(|_| seat == 0) {
            Some(true) => advise(&with_totals(view, totals), seat),
            Some(false) => advise(view, seat),
            None => None,
        };
        let action =
            break_stalemate(view, seat).or(recommendation.map(|recommendation| recommendation.action));
        action.unwrap_or_else(|| baselines[seat].choose(view, seat, &mut chances[seat]))
    });
    let end = with_totals(&end, totals);
    totals.iter_mut().zip(&end.players).for_each(|(total, player)| *total = player.total);
    end
}

/// The first holes are played by baseline players alone, so that the standings are those of equals.
fn row(seats: usize, games: u32) {
    let wins: Vec<[f32; 2]> = (0..games)
        .map(|game| {
            let mut totals = vec![0; seats];
            (1..=HOLES - LAST_HOLES).for_each(|hole| drop(play(game, hole, &mut totals, None)));
            [false, true].map(|minds| {
                let mut totals = totals.clone();
                let ends =
                    (HOLES - LAST_HOLES + 1..=HOLES).map(|hole| play(game, hole, &mut totals, Some(minds)));
                ends.fold(0.0, |_, end| 100.0 * result(&end, 0)[2])
            })
        })
        .collect();
    let figure = |of: fn(&[f32; 2]) -> f32| mean_and_error(&wins.iter().map(of).collect::<Vec<_>>());
    let cells = [figure(|won| won[0]), figure(|won| won[1]), figure(|won| won[1] - won[0])];
    println!("| {seats} | {} |", cells.join(" | "));
}

fn main() -> Result<(), std::num::ParseIntError> {
    let games = std::env::args().nth(1).map_or(Ok(3000), |games| games.parse())?;
    println!("| Seats | Won for the hole, % | Won for the game, % | Gain |\n|---|---|---|---|");
    [2, 4].into_iter().for_each(|seats| row(seats, games));
    Ok(())
}
