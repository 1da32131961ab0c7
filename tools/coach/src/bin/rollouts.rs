//! Is the advice right? Each move of many seeded decisions is played out on the same cards, and the gaps
//! between the moves are compared with the gaps that the advice gives.
//!
//! `cargo run --profile fast -p coach --bin rollouts -- [HOLES] [ROLLOUTS]`

use coach::{Company, Dilemma, Gap, Table, argument, gap_error, mean, mean_and_error};
use golf_director::golf::Decision;
use rayon::prelude::*;

/// The review finds no fault with a move that loses less than this.
const BLAMED: f32 = 1.2;
/// How many times the usual number of rollouts a move gets when its blame is in doubt.
const SECOND_LOOK: u64 = 6;
/// Training uses none of the deals from here on.
const FIRST_SEED: u32 = 50_000_000;

struct Kind {
    name: &'static str,
    is_it: fn(Decision) -> bool,
    /// Openings are all alike, so a few tell enough.
    one_hole_in: usize,
    needs_house_rules: bool,
}

const KINDS: [Kind; 4] = [
    Kind {
        name: "Open",
        is_it: |it| matches!(it, Decision::Open { .. }),
        one_hole_in: 5,
        needs_house_rules: false,
    },
    Kind { name: "Draw", is_it: |it| it == Decision::Draw, one_hole_in: 1, needs_house_rules: false },
    Kind { name: "Place", is_it: |it| it == Decision::Place, one_hole_in: 1, needs_house_rules: false },
    Kind {
        name: "Flip",
        is_it: |it| matches!(it, Decision::Flip { .. }),
        one_hole_in: 1,
        needs_house_rules: true,
    },
];

struct Finding {
    /// In the advice's order.
    gaps: Vec<Gap>,
    overblamed: usize,
}

fn examine(dilemma: &Dilemma, first_layout: u64, rollouts: u64) -> Finding {
    let gaps = dilemma.gaps(first_layout..first_layout + rollouts);
    // Among many moves some look cheap by chance, so each suspect is tried again on other cards.
    let fresh = first_layout + rollouts..first_layout + (1 + SECOND_LOOK) * rollouts;
    let merit = |index: usize| mean(&dilemma.roll_out(&dilemma.choices[index].action, fresh.clone()));
    let suspects =
        (1..).zip(&gaps).filter(|(_, gap)| gap.said >= BLAMED && mean(&gap.found) < 0.6 * gap.said);
    let overblamed = suspects.filter(|(index, gap)| 2.0 * (merit(0) - merit(*index)) <= gap.said).count();
    Finding { gaps, overblamed }
}

/// What is gained by heeding the rollouts as much as the advice. Half of them choose the move, and the other
/// half judge it, so that noise cannot pass for a gain.
fn left_to_gain(gaps: &[Gap]) -> f32 {
    let half = |gap: &Gap, which: usize| {
        mean(gap.found.chunks(gap.found.len().div_ceil(2)).nth(which).unwrap_or(&[]))
    };
    let gain = |choosing: usize| {
        let belief = |gap: &Gap| gap.said + half(gap, choosing);
        let better =
            gaps.iter().filter(|gap| belief(gap) < 0.0).min_by(|a, b| belief(a).total_cmp(&belief(b)));
        better.map_or(0.0, |gap| -half(gap, 1 - choosing))
    };
    (gain(0) + gain(1)) / 2.0
}

fn row(table: Table, kind: &Kind, holes: u32, rollouts: u64) {
    let table = if kind.needs_house_rules { table.with_house_rules() } else { table };
    let seeds = (FIRST_SEED..FIRST_SEED + holes).into_par_iter().step_by(kind.one_hole_in);
    let finding =
        |seed| Some(examine(&Dilemma::pick(table, seed, kind.is_it)?, u64::from(seed) << 20, rollouts));
    let findings: Vec<Finding> = seeds.filter_map(finding).collect();

    let gaps = |most| findings.iter().flat_map(move |finding| finding.gaps.iter().take(most));
    let gains: Vec<f32> = findings.iter().map(|finding| left_to_gain(&finding.gaps)).collect();
    println!(
        "| {table} | {} | {} | {:.2} | {:.2} | {} | {} of {} |",
        kind.name,
        findings.len(),
        gap_error(gaps(2)),
        gap_error(gaps(usize::MAX)),
        mean_and_error(&gains),
        findings.iter().map(|finding| finding.overblamed).sum::<usize>(),
        gaps(usize::MAX).filter(|gap| gap.said >= BLAMED).count(),
    );
}

fn main() -> Result<(), std::num::ParseIntError> {
    let (holes, rollouts) = (argument(1, 100)?, argument(2, 64)?.max(2));
    println!(
        "| Opponents | Decision | Positions | Error, best three | Error, all | Left to gain | Blamed double |"
    );
    println!("|---|---|---|---|---|---|---|");
    for table in
        [Table::of(2, Company::People), Table::of(4, Company::People), Table::of(4, Company::Baselines)]
    {
        KINDS.iter().for_each(|kind| row(table, kind, holes, rollouts.into()));
    }
    Ok(())
}
