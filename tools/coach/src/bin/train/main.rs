//! Makes `src/advice/weights.bin` from nothing, by self-play. It is seeded, and gives the same weights on any
//! number of cores.
//!
//! `cargo run --profile fast -p coach --bin train -- [ROUNDS] [FILE]`

mod descent;
mod league;
mod lesson;

use std::collections::VecDeque;
use std::error::Error;

use coach::{Baseline, Player, argument, deal, mean_and_error, play_out};
use descent::{Descent, Sample, weights};
use golf_director::advice::network::{Network, SCALE};
use golf_director::golf::{Chance, Rules};
use golf_director::table::Setup;
use league::League;
use rayon::prelude::*;

const ROUNDS: u32 = 1000;
const ROUNDS_A_CHECKPOINT: u32 = 50;
const HOLES_A_ROUND: u32 = 1000;
/// How many of the last checkpoints stay in the league.
const EARLIER_NETWORKS: usize = 4;
const MEMORY: usize = 2_000_000;
const BATCH: usize = 256;
const BATCHES_A_ROUND: usize = 400;

fn main() -> Result<(), Box<dyn Error>> {
    let rounds = argument(1, ROUNDS)?;
    let file = std::env::args().nth(2).unwrap_or("src/advice/weights.bin".into());
    let mut chance = Chance::new(1);
    let mut descent = Descent::new(&mut chance);
    let mut league = League { latest: descent.network.clone(), earlier: vec![descent.network.clone()] };
    let mut memory = VecDeque::new();

    for round in 1..=rounds {
        let seeds = (round * HOLES_A_ROUND..(round + 1) * HOLES_A_ROUND).into_par_iter();
        let rate = 1e-3 * (1.0 - round as f32 / rounds as f32).powi(2) + 1e-5;
        let (fresh, ()): (Vec<Sample>, ()) = rayon::join(
            || seeds.flat_map_iter(|seed| league.practise(seed)).collect(),
            || study(&mut descent, &memory, rate, &mut chance),
        );
        memory.extend(fresh);
        // Early samples come from poor play, so the memory grows slowly.
        memory.drain(..memory.len().saturating_sub(MEMORY.min(30_000 + round as usize * 3_500)));
        league.latest = descent.network.clone();

        if round % ROUNDS_A_CHECKPOINT == 0 || round == rounds {
            println!("round {round}: {}", report(&league));
            let stored = weights(&mut descent.network).map(|weight| (*weight * SCALE).round() as i16);
            std::fs::write(&file, stored.flat_map(i16::to_le_bytes).collect::<Vec<u8>>())?;
            league.earlier.insert(0, league.latest.clone());
            league.earlier.truncate(EARLIER_NETWORKS.min((round / ROUNDS_A_CHECKPOINT).max(1) as usize));
        }
    }
    Ok(())
}

fn study(descent: &mut Descent, memory: &VecDeque<Sample>, rate: f32, chance: &mut Chance) {
    for _ in 0..BATCHES_A_ROUND.min(memory.len()) {
        descent.step((0..BATCH).map(|_| &memory[chance.below(memory.len())]), rate);
    }
}

/// The latest network's margins, on deals that it does not train on.
fn report(League { latest, earlier }: &League) -> String {
    let against_baselines = margin(latest, 4, |chance| Player::Baseline(Baseline::new(chance)));
    let against_last = margin(latest, 2, |_| Player::Good(&earlier[0]));
    format!("{against_baselines} against three baselines, {against_last} against the last checkpoint")
}

fn margin<'a>(
    network: &'a Network,
    seats: usize,
    rival: impl Fn(&mut Chance) -> Player<'a> + Sync,
) -> String {
    let merits = (0..HOLES_A_ROUND).into_par_iter().map(|seed| {
        let (chance, own) = (&mut Chance::new(seed.into()), seed as usize % seats);
        let mut players: Vec<Player> = (0..seats).map(|_| rival(chance)).collect();
        players[own] = Player::Good(network);
        let hole = deal(Setup::new(Rules::default(), 1, 1), &players, seed);
        play_out(hole, &players, chance, |_, _| None).merit(own)
    });
    mean_and_error(&merits.collect::<Vec<_>>())
}
