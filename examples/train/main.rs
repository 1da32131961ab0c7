//! Makes `src/advice/weights.bin` from nothing, by temporal-difference learning. It is seeded.
//!
//! `cargo run --profile fast --example train -- [ROUNDS] [FILE]`

#[path = "../common/mod.rs"]
mod common;
mod descent;

use common::{Baseline, play_hole, random_rules, result};
use descent::{Descent, Sample, weights};
use golf_director::advice::features::{Features, POINTS};
use golf_director::advice::network::Network;
use golf_director::advice::{Outlook, Search, Taste};
use golf_director::golf::{Action, Chance, Decision, Rules, View};
use golf_director::table::Setup;

const ROUNDS: usize = 1000;
const HOLES_A_ROUND: usize = 1000;
const MEMORY: usize = 1_500_000;
const BATCH: usize = 256;
const BATCHES_A_ROUND: usize = 160;
const LAMBDA: f32 = 0.6;
const EXPLORATION: f32 = 0.06;

/// One of a learner's turns: how the hole looked before its draw, and how the turn ended.
struct Turn {
    before: [f32; 3],
    ending: Option<(Features, [f32; 3])>,
}

fn numbers(outlook: Outlook) -> [f32; 3] {
    [outlook.margin, outlook.score, outlook.win]
}

/// Plays the best move, or now and then another, and notes how the last turn ended.
fn learner_move(
    view: &View,
    seat: usize,
    network: &Network,
    turns: &mut Vec<Turn>,
    chance: &mut Chance,
) -> Action {
    let decision = view.decision(seat);
    let mut actions = view.actions(seat);
    if let Some(Decision::Open { .. }) = decision {
        return actions.swap_remove(chance.below(actions.len()));
    }
    let search = Search::new(view, seat, network, Taste::default());
    let mut ranked = search.ranked();
    ranked.retain(|(action, _)| *action != Action::CancelDraw);
    if decision == Some(Decision::Draw) {
        turns.push(Turn { before: numbers(ranked[0].1), ending: None });
    }
    let pick =
        if chance.unit() < EXPLORATION { (chance.unit().powi(2) * ranked.len() as f32) as usize } else { 0 };
    let action = ranked.swap_remove(pick).0;

    let (hand, held) = (&search.hand, view.held.map(|held| held.card));
    let ending = match (&action, held) {
        (&Action::Swap { position }, Some(card)) => Some((hand.with(position, card), hand[position].card())),
        (Action::Discard, _) if !view.flips_on_discard() => Some((*hand, held)),
        (Action::SkipFlip | Action::KnockEarly, _) => Some((*hand, view.pile_top())),
        _ => None,
    };
    if let (Some((hand, top)), Some(turn)) = (ending, turns.last_mut()) {
        let features = search.situation.describe(&hand, top, action == Action::KnockEarly);
        let judged = numbers(search.judge(&features));
        turn.ending = Some((features, judged));
    }
    action
}

/// A flip's ending is known only once the card is up. `before` is the view in which it was chosen.
fn note_flip(before: &View, after: &View, seat: usize, network: &Network, turn: &mut Turn) {
    let search = Search::new(before, seat, network, Taste::default());
    let hand = if before.finisher.is_some() { search.hand } else { after.players[seat].hand };
    let features = search.situation.describe(&hand, before.pile_top(), false);
    let judged = numbers(search.judge(&features));
    turn.ending = Some((features, judged));
}

/// λ-returns. Each turn's luck and exploration cancel, since its ending's value is taken back out.
fn samples(turns: Vec<Turn>, mut outcome: [f32; 3], into: &mut Vec<Sample>) {
    for Turn { before, ending } in turns.into_iter().rev() {
        let Some((features, judged)) = ending else { continue };
        let [margin, score, win] = outcome;
        let targets = [(margin - features.margin) / POINTS, (score - features.score) / POINTS, win];
        into.push(Sample { inputs: features.inputs, targets });
        outcome = std::array::from_fn(|index| before[index] + LAMBDA * (outcome[index] - judged[index]));
    }
}

/// Plays a hole at a random table, and gives the learner's margin.
fn practise(network: &Network, chance: &mut Chance, into: &mut Vec<Sample>) -> f32 {
    let rules = if chance.unit() < 0.55 { Rules::default() } else { random_rules(0.3, chance) };
    let seats = [2, 2, 2, 3, 3, 4, 4, 4, 5, 6][chance.below(10)];
    let setup = Setup::new(rules, [1, 1, 1, 1, 2, 3][chance.below(6)], 1);
    let learner = chance.below(seats);
    let learns: Vec<bool> = (0..seats).map(|seat| seat == learner || chance.unit() < 0.06).collect();
    let baselines: Vec<Baseline> = (0..seats).map(|_| Baseline::new(chance)).collect();
    let mut turns: Vec<Vec<Turn>> = (0..seats).map(|_| Vec::new()).collect();
    let mut flipped: Option<(View, usize)> = None;

    let end = play_hole(setup, seats, chance.below(u32::MAX as usize) as u32, |view, seat| {
        if let Some((before, seat)) = flipped.take() {
            turns[seat].last_mut().into_iter().for_each(|turn| note_flip(&before, view, seat, network, turn));
        }
        if !learns[seat] {
            return baselines[seat].choose(view, seat, chance);
        }
        let action = learner_move(view, seat, network, &mut turns[seat], chance);
        if let Action::FlipCard { .. } | Action::FlipAsAction { .. } = action {
            flipped = Some((view.clone(), seat));
        }
        action
    });
    for (seat, turns) in turns.into_iter().enumerate() {
        samples(turns, result(&end, seat), into);
    }
    result(&end, learner)[0]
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
        let keep = MEMORY.min(20_000 + round * 2_500);
        if memory.len() > keep + keep / 10 {
            memory.drain(..memory.len() - keep);
        }
        let remaining = 1.0 - round as f32 / rounds as f32;
        for _ in 0..BATCHES_A_ROUND {
            let batch = (0..BATCH).map(|_| &memory[chance.below(memory.len())]);
            descent.step(batch, 1e-3 * remaining * remaining + 1e-5);
        }
        if round % 50 == 0 || round == rounds {
            println!(
                "round {round}: margin {:.2} while exploring",
                std::mem::take(&mut margin) / (50 * HOLES_A_ROUND) as f32
            );
            let bytes: Vec<u8> =
                weights(&mut descent.network).flat_map(|weight| weight.to_le_bytes()).collect();
            std::fs::write(&file, bytes)?;
        }
    }
    Ok(())
}
