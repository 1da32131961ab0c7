//! The advice plays seeded holes, and must do about as well as it did when it was trained.

use golf_director::advice::advise;
use golf_director::golf::Decision;

use coach::{Company, Dilemma, Table, gap_error, mean};

const HOLES: u32 = 500;

/// By how many points a hole the advice beats the mean of its opponents, with the cards' luck taken out.
fn mean_margin(table: Table) -> f32 {
    let merits = (0..HOLES).map(|hole| {
        let seated = table.seat(hole);
        let own = seated.own;
        seated.play(|view, seat| Some(advise(view, seat).unwrap().action)).merit(own)
    });
    let margin = mean(&merits.collect::<Vec<_>>());
    println!("{table}: {margin:.2}");
    margin
}

// Each bound is about two standard errors from the figure that the weights give, which `--nocapture` prints.

#[test]
fn the_advice_beats_the_baseline_under_standard_rules() {
    let margin = mean_margin(Table::of(4, Company::Baselines));
    assert!(margin > 5.1, "it wins by only {margin:.2} points a hole");
}

#[test]
fn the_advice_beats_the_baseline_under_house_rules() {
    let margin = mean_margin(Table::of(3, Company::Baselines).with_house_rules());
    assert!(margin > 6.5, "it wins by only {margin:.2} points a hole");
}

#[test]
fn the_gaps_between_moves_hold_up_against_a_good_player() {
    let table = Table::of(2, Company::People);
    let dilemmas = (0..40).filter_map(|seed| Dilemma::pick(table, seed, |it| it == Decision::Place));
    let gaps = dilemmas.zip(0..).flat_map(|(mut dilemma, index)| {
        dilemma.choices.truncate(3);
        dilemma.gaps(index * 24..(index + 1) * 24)
    });
    let error = gap_error(gaps.collect::<Vec<_>>().iter());
    println!("error in the gap: {error:.2}");
    assert!(error < 0.9, "the gaps are out by {error:.2} points");
}
