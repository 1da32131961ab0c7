//! Prints hints and reviews from seeded holes beside their tables, to be read. A hand is given column by column.
//!
//! `cargo run --profile fast -p coach --bin sample -- [HOLES] [SEED]`

use coach::truth::hands;
use coach::{Audit, argument};
use golf_director::golf::Chance;

const HINTS_A_HOLE: usize = 2;

fn main() -> Result<(), std::num::ParseIntError> {
    let (holes, first) = (argument(1, 50)?, argument(2, 8)? * 10_000_000);
    for seed in first..first + holes {
        let Audit { mut hints, mistakes, review, end } = Audit::of(seed);
        let hole = &review.holes[0];
        let scores: Vec<_> = end.players.iter().filter_map(|player| player.score).collect();
        println!("\nReview for {}: {}\n  {} {scores:?}", review.name, hole.figures.summary, hands(&end, 0));
        for moment in &hole.moments {
            println!("{:+.1}: {}", moment.points, moment.text);
        }
        mistakes.iter().for_each(|mistake| println!("Mistake: {mistake}"));
        Chance::new(seed.into()).shuffle(&mut hints);
        hints.iter().take(HINTS_A_HOLE).for_each(|hint| println!("Hint: {hint}"));
    }
    Ok(())
}
