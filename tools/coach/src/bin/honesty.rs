//! Is the review true? The same deals are played by the advice, and by a worse player. The points
//! that the review says were lost should be those that really were.
//!
//! `cargo run --profile fast -p coach --bin honesty -- [HOLES] [SEED]`

use coach::{Company, SLIPS, Seated, Table, any_move, argument, mean_and_error, play_out};
use golf_director::advice::advise;
use golf_director::cpu::{Personality, choose};
use golf_director::golf::{Chance, Strength};
use golf_director::journal::Journal;
use golf_director::review::{Cause, review};
use rayon::prelude::*;

#[derive(Clone, Copy)]
enum Manner {
    Advised,
    /// Some of the moves are made at random.
    Careless,
    /// The same kind of fault is made every time.
    Like(Personality),
}

struct Outcome {
    /// The margin, less an estimate of luck that owes nothing to the review.
    merit: f32,
    lost: f32,
}

fn play(table: Table, seed: u32, manner: Manner) -> Outcome {
    let Seated { hole, players, own, mut chance } = table.seat(seed);
    let (mut journal, mut whim) = (Journal::default(), Chance::new(!u64::from(seed) >> 1));
    journal.deal(&hole.view);
    let played = play_out(hole, &players, &mut chance, |view, seat| {
        journal.snapshot(view);
        match manner {
            _ if seat != own => None,
            Manner::Careless if whim.unit() < SLIPS => Some(any_move(view, seat, &mut whim)),
            Manner::Like(who) => choose(view, seat, (who, Strength::Expert), &mut whim),
            _ => advise(view, seat).map(|advice| advice.action),
        }
    });
    journal.snapshot(&played.end);
    let hole = review(&journal, &played.end.players[own].id, None).pop().expect("a finished hole");
    Outcome { merit: played.merit(own), lost: -hole.account[Cause::OwnMoves] }
}

fn row(table: Table, manner: Manner, seeds: std::ops::Range<u32>) {
    let pairs: Vec<[Outcome; 2]> =
        seeds.into_par_iter().map(|seed| [Manner::Advised, manner].map(|it| play(table, seed, it))).collect();
    let figure = |of: fn(&[Outcome; 2]) -> f32| mean_and_error(&pairs.iter().map(of).collect::<Vec<_>>());
    let cells = [
        figure(|[sound, sloppy]| sound.merit - sloppy.merit),
        figure(|[_, sloppy]| sloppy.lost),
        figure(|[sound, sloppy]| sloppy.lost - (sound.merit - sloppy.merit)),
    ];
    let player = if let Manner::Like(who) = manner { who.name() } else { "Careless" };
    println!("| {player} | {table} | {} |", cells.join(" | "));
}

fn main() -> Result<(), std::num::ParseIntError> {
    let (holes, first) = (argument(1, 1000)?, argument(2, 1)? * 10_000_000);
    println!("| Player | Opponents | Really lost | Said lost | Difference |");
    println!("|---|---|---|---|---|");
    for table in [
        Table::of(4, Company::Baselines),
        Table::of(2, Company::Baselines),
        Table::of(4, Company::Cpus(Strength::Skilled)),
        Table::of(2, Company::People),
        Table::of(3, Company::Cpus(Strength::Casual)).with_house_rules(),
        Table::of(2, Company::People).with_house_rules(),
    ] {
        row(table, Manner::Careless, first..first + holes);
    }
    for who in [Personality::Sofia, Personality::Maya] {
        row(Table::of(2, Company::People), Manner::Like(who), first..first + holes);
    }
    Ok(())
}
