//! Does the review's luck average zero? It can hold the model's own noise, so only a measurement can say.
//!
//! `cargo run --profile fast -p coach --bin luck -- [HOLES] [SEED]`

use coach::{Careless, Company, Table, account, argument, mean_and_error};
use golf_director::golf::Strength;
use golf_director::review::Cause;
use rayon::prelude::*;

fn main() -> Result<(), std::num::ParseIntError> {
    let (holes, first) = (argument(1, 500)?, argument(2, 7)? * 10_000_000);
    println!("| Opponents | Careless | Luck | Edge | Their moves | Own moves |");
    println!("|---|---|---|---|---|---|");
    let [casual, skilled, expert] = Strength::ALL.map(Company::Cpus);
    let tables = [
        Table::of(2, Company::Baselines),
        Table::of(4, Company::Baselines),
        Table::of(3, casual).with_house_rules(),
        Table::of(4, skilled),
        Table::of(2, expert),
        Table::of(2, Company::People),
        Table::of(3, Company::People).with_house_rules(),
    ];
    let rows = tables.iter().flat_map(|&table| {
        let of_people = matches!(table.company, Company::People).then_some(Careless::Opponents);
        [Careless::Nobody, Careless::Player].into_iter().chain(of_people).map(move |it| (table, it))
    });
    for ((table, careless), first) in rows.zip((first..).step_by(holes as usize)) {
        let accounts: Vec<_> =
            (first..first + holes).into_par_iter().map(|seed| account(table, careless, seed)).collect();
        let figures = [Cause::Cards, Cause::Edge, Cause::Opponents, Cause::OwnMoves]
            .map(|cause| mean_and_error(&accounts.iter().map(|it| it[cause]).collect::<Vec<_>>()));
        println!("| {table} | {careless:?} | {} |", figures.join(" | "));
    }
    Ok(())
}
