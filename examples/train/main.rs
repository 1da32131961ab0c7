//! Makes `src/advice/weights.bin` from nothing, by temporal-difference learning. It is seeded.
//!
//! `cargo run --profile fast --example train -- [ROUNDS] [FILE]`

#[path = "../common/mod.rs"]
mod common;
mod descent;
mod lesson;

use common::{Baseline, break_stalemate, play_hole, random_rules, result};
use descent::{Descent, Sample, weights};
use golf_director::advice::network::{Network, SCALE};
use golf_director::advice::odds::Odds;
use golf_director::advice::{Search, Taste};
use golf_director::golf::{Action, Chance, Decision, Rules, View};
use golf_director::table::Setup;
use lesson::Lesson;

const ROUNDS: usize = 450;
const ROUNDS_A_REPORT: usize = 50;
const HOLES_A_ROUND: usize = 1000;
const MEMORY: usize = 1_200_000;
const BATCH: usize = 256;
const BATCHES_A_ROUND: usize = 200;
const EXPLORATION: f32 = 0.06;

/// Plays the best move, or now and then another.
fn learner_move(view: &View, network: &Network, lesson: &mut Lesson, chance: &mut Chance) -> Action {
    let decision = view.decision(lesson.seat);
    if let Some(Decision::Open { .. }) = decision {
        let mut actions = view.actions(lesson.seat);
        return actions.swap_remove(chance.below(actions.len()));
    }
    let mut ranked = Search::new(view, lesson.seat, network, Taste::default()).ranked();
    ranked.retain(|(action, _)| *action != Action::CancelDraw);
    if decision == Some(Decision::Draw) {
        lesson.begin_turn(ranked[0].1);
    }
    let explores = chance.unit() < EXPLORATION;
    ranked.swap_remove(if explores { (chance.unit().powi(2) * ranked.len() as f32) as usize } else { 0 }).0
}

/// Plays a hole at a random table, and gives the first learner's margin.
fn practise(network: &Network, chance: &mut Chance, samples: &mut Vec<Sample>) -> f32 {
    let rules = if chance.unit() < 0.6 { Rules::default() } else { random_rules(0.3, chance) };
    let seats = [2, 2, 2, 3, 3, 4, 4, 4, 4, 5, 6][chance.below(11)];
    let setup = Setup::new(rules, [1, 1, 1, 1, 1, 2, 3][chance.below(7)], 1);
    let first = chance.below(seats);
    let learners = (0..seats).filter(|&seat| seat == first || chance.unit() < 0.04);
    let mut lessons: Vec<Lesson> = learners.map(|seat| Lesson::new(network, seat)).collect();
    let style = if chance.unit() < 0.85 { Baseline::hasty } else { Baseline::casual };
    let baselines: Vec<Baseline> = (0..seats).map(|_| style(chance)).collect();
    let mut sampling = Chance::new(chance.below(u32::MAX as usize) as u64);

    let mut last: Option<(View, usize, Action)> = None;
    let mut watch = |lessons: &mut [Lesson], last: Option<(View, usize, Action)>, after: &View| {
        let Some((before, mover, action)) = last else { return };
        let odds = Odds::new(&before);
        for lesson in lessons {
            lesson.watch([&before, after], &odds, (mover, &action), &mut sampling);
        }
    };
    let end = play_hole(setup, seats, chance.below(u32::MAX as usize) as u32, |view, seat| {
        watch(&mut lessons, last.take(), view);
        let action = match lessons.iter_mut().find(|lesson| lesson.seat == seat) {
            Some(lesson) => learner_move(view, network, lesson, chance),
            None => baselines[seat].choose(view, seat, chance),
        };
        let action = break_stalemate(view, seat).unwrap_or(action);
        last = Some((view.clone(), seat, action.clone()));
        action
    });
    watch(&mut lessons, last, &end);
    lessons.into_iter().for_each(|lesson| lesson.finish(&end, samples));
    result(&end, first)[0]
}

fn main() -> std::io::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let rounds =
        arguments.next().map_or(Ok(ROUNDS), |rounds| rounds.parse()).map_err(std::io::Error::other)?;
    let file = arguments.next().unwrap_or("src/advice/weights.bin".into());
    let mut chance = Chance::new(1);
    let mut descent = Descent::new(&mut chance);
    let (mut memory, mut margin) = (Vec::new(), 0.0);

    for round in 1..=rounds {
        for _ in 0..HOLES_A_ROUND {
            margin += practise(&descent.network, &mut chance, &mut memory);
        }
        // Early samples come from poor play, so the memory grows slowly.
        let keep = MEMORY.min(20_000 + round * 3_500);
        if memory.len() > keep + keep / 10 {
            memory.drain(..memory.len() - keep);
        }
        let remaining = 1.0 - round as f32 / rounds as f32;
        for _ in 0..BATCHES_A_ROUND {
            let batch = (0..BATCH).map(|_| &memory[chance.below(memory.len())]);
            descent.step(batch, 1e-3 * remaining * remaining + 1e-5);
        }
        if round % ROUNDS_A_REPORT == 0 || round == rounds {
            let margin =
                std::mem::take(&mut margin) / (((round - 1) % ROUNDS_A_REPORT + 1) * HOLES_A_ROUND) as f32;
            println!("round {round}: margin {margin:.2} while exploring");
            let stored = weights(&mut descent.network).map(|weight| (*weight * SCALE).round() as i16);
            std::fs::write(&file, stored.flat_map(i16::to_le_bytes).collect::<Vec<u8>>())?;
        }
    }
    Ok(())
}
