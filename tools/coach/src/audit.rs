//! Seeded holes, with all that the coach says about them.

use golf_director::advice::advise;
use golf_director::golf::{Action, Chance, Strength, View};
use golf_director::journal::Journal;
use golf_director::phrase::advice::Advice;
use golf_director::phrase::review::Review;
use golf_director::review::{Account, review};

use crate::truth::Statement;
use crate::{Company, Seated, Table, play_out};

const NAMES: [&str; 6] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
/// The share of a careless player's moves that are made at random.
pub const SLIPS: f32 = 0.25;

pub struct Audit {
    /// One for each of the player's decisions.
    pub hints: Vec<Statement>,
    /// One for each move that the review faults.
    pub mistakes: Vec<Statement>,
    pub review: Review,
    pub end: View,
}

pub fn any_move(view: &View, seat: usize, chance: &mut Chance) -> Action {
    let mut actions = view.actions(seat);
    actions.retain(|action| *action != Action::CancelDraw);
    actions.swap_remove(chance.below(actions.len()))
}

impl Audit {
    /// A careless player's hole. A third have house rules, and a fifth are the last of a game.
    pub fn of(seed: u32) -> Self {
        let mut whim = Chance::new(!u64::from(seed) >> 1);
        let company = [Company::Baselines, Company::Cpus(Strength::Skilled), Company::People][whim.below(3)];
        let seats = [2, 2, 3, 4, 4, 6][whim.below(6)];
        let table = Table { company, seats, has_house_rules: seed.is_multiple_of(3) };
        let Seated { mut hole, players, own, mut chance } = table.seat(seed);
        let mut parts = hole.view.to_parts();
        parts.players.iter_mut().zip(NAMES).for_each(|(player, name)| player.name = name.into());
        if seed.is_multiple_of(5) {
            (parts.hole, parts.holes) = (9, 9);
            parts.players.iter_mut().for_each(|player| player.total = 80 + whim.below(20) as i32);
        }
        hole.view = View::new(parts).expect("the same seats");

        let (mut journal, mut hints) = (Journal::default(), Vec::new());
        journal.deal(&hole.view);
        let played = play_out(hole, &players, &mut chance, |view, seat| {
            journal.snapshot(view);
            let Advice { action, reason, .. } =
                Advice::new(view, (seat == own).then(|| advise(view, seat))??);
            hints.push(Statement {
                view: view.clone(),
                seat,
                better: action.clone(),
                played: None,
                text: reason,
            });
            Some(if whim.unit() < SLIPS { any_move(view, seat, &mut whim) } else { action })
        });
        journal.snapshot(&played.end);

        let player = &played.end.players[own];
        let holes = review(&journal, &player.id, None);
        let review = Review::new(player, &holes);
        let verdicts = holes[0].evaluations.iter().filter_map(|it| it.verdict.as_ref());
        let faults = verdicts.zip(&review.holes[0].decisions).filter(|(_, it)| it.grade.is_fault());
        let mistakes = faults.map(|(verdict, it)| Statement {
            view: verdict.view.clone(),
            seat: own,
            better: it.alternatives[0].action.clone(),
            played: Some(it.action.clone()),
            text: it.reason.clone(),
        });
        Self { hints, mistakes: mistakes.collect(), review, end: played.end }
    }
}

/// Who makes some of their moves at random.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Careless {
    Nobody,
    Player,
    Opponents,
}

/// The review's account of a hole, for a player who otherwise follows the advice.
pub fn account(table: Table, careless: Careless, seed: u32) -> Account {
    let Seated { hole, players, own, mut chance } = table.seat(seed);
    let (mut journal, mut whim) = (Journal::default(), Chance::new(!u64::from(seed) >> 1));
    journal.deal(&hole.view);
    let played = play_out(hole, &players, &mut chance, |view, seat| {
        journal.snapshot(view);
        let mover = if seat == own { Careless::Player } else { Careless::Opponents };
        if mover == careless && whim.unit() < SLIPS {
            return Some(any_move(view, seat, &mut whim));
        }
        (seat == own).then(|| Some(advise(view, seat)?.action))?
    });
    journal.snapshot(&played.end);
    review(&journal, &played.end.players[own].id, None).pop().expect("a finished hole").account
}
