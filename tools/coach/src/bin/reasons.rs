//! Are the reasons true? The hints and the graded mistakes of seeded holes are checked against the cards.
//! With `--list`, those that fall short are printed with their tables.
//!
//! `cargo run --profile fast -p coach --bin reasons -- [HINTS] [SEED] [--list]`

use coach::truth::{Finding, Statement};
use coach::{Audit, argument};

fn row(name: &str, statements: impl Iterator<Item = Statement>) {
    let is_listed = std::env::args().any(|it| it == "--list");
    let mut counts = [0; 6];
    for statement in statements {
        let finding = statement.check();
        let share = if let Finding::True { share } = finding { share } else { None };
        let is_untrue = matches!(finding, Finding::False | Finding::Shared);
        let is_bare = matches!(finding, Finding::NoCause { gap } if gap >= 1.0);
        let is_slight = share.is_some_and(|share| share < 0.5);
        if is_listed && (is_untrue || is_bare || is_slight) {
            eprintln!("{finding:.2?} {statement}");
        }
        let facts = [true, is_untrue, statement.gap_is_wide(), is_bare, share.is_some(), is_slight];
        counts.iter_mut().zip(facts).for_each(|(count, fact)| *count += u32::from(fact));
    }
    let [all, untrue, wide, bare, measured, slight] = counts;
    println!("| {name} | {untrue} of {all} | {bare} of {wide} | {slight} of {measured} |");
}

fn main() -> Result<(), std::num::ParseIntError> {
    let (hints, first) = (argument(1, 2000)? as usize, argument(2, 6)? * 10_000_000);
    println!(
        "| Reasons | False, or as true of the other move | No cause for a gap of a point | Cause explains under half |"
    );
    println!("|---|---|---|---|");
    let audits = || (first..).map(Audit::of);
    row("Hints", audits().flat_map(|audit| audit.hints).take(hints));
    row("Mistakes", audits().flat_map(|audit| audit.mistakes).take(hints / 2));
    Ok(())
}
