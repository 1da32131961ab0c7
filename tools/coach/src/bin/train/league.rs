//! Practice holes, at tables of every size, under all house rules, and against every kind of opponent.

use golf_director::advice::Search;
use golf_director::advice::network::Network;
use golf_director::golf::{Action, Chance, Phase, Rules, Strength, View};
use golf_director::table::Setup;

use crate::descent::Sample;
use crate::lesson::Lesson;
use coach::{Company, Luck, Player, Step, break_stalemate, deal, random_rules};

/// How often a learner plays a move other than the best, to find out what that move is worth.
const EXPLORATION: f32 = 0.12;
/// The share of the good opponents who are earlier networks.
const VETERANS: f32 = 0.12;

pub struct League {
    pub latest: Network,
    /// Never empty.
    pub earlier: Vec<Network>,
}

/// A hole against baselines is short and has one learner, so it takes many to give their share of samples.
fn any_company(chance: &mut Chance) -> Company {
    match chance.below(100) {
        ..62 => Company::Baselines,
        62..74 => Company::Cpus(Strength::ALL[chance.below(Strength::ALL.len())]),
        _ => Company::People,
    }
}

impl League {
    /// Plays one hole.
    pub fn practise(&self, seed: u32) -> Vec<Sample> {
        let chance = &mut Chance::new(seed.into());
        let rules = if chance.unit() < 0.65 { Rules::default() } else { random_rules(0.3, chance) };
        let setup = Setup::new(rules, [1, 1, 1, 1, 1, 1, 2, 3][chance.below(8)], 1);
        let players = self.seat_players(chance);
        let seats = players.len();
        let learns =
            |&seat: &usize| matches!(players[seat], Player::Good(its) if std::ptr::eq(its, &self.latest));
        let mut lessons: Vec<_> =
            (0..seats).filter(learns).map(|seat| Lesson::new(&self.latest, seat)).collect();

        let mut hole = deal(setup, &players, seed);
        while let Some(seat) = hole.mover() {
            let before = &hole.view.clone();
            let search = players[seat].search(before, seat);
            let action = &match &search {
                _ if before.phase == Phase::InitialFlip => any_move(before, seat, chance),
                Some(search) if learns(&seat) && chance.unit() < EXPLORATION => {
                    let (action, cost) = explore(search, chance);
                    lessons.iter_mut().for_each(|lesson| lesson.note(&[cost], seats));
                    break_stalemate(before, seat).unwrap_or(action)
                }
                _ => players[seat].choose(before, seat, search.as_ref(), chance),
            };
            hole.play(seat, action);
            let step = Step { before, after: &hole.view, seat, action, search: search.as_ref() };
            let luck = step.luck();
            lessons.iter_mut().for_each(|lesson| lesson.watch(&step, &luck, chance));
        }
        let mut samples = Vec::new();
        lessons.into_iter().for_each(|lesson| lesson.finish(&hole.view, &mut samples));
        samples
    }

    fn seat_players(&self, chance: &mut Chance) -> Vec<Player<'_>> {
        let seats = [2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 5, 6][chance.below(14)];
        let (learner, company, is_mixed) = (chance.below(seats), any_company(chance), chance.unit() < 0.15);
        let player = |seat| match if is_mixed { any_company(chance) } else { company } {
            _ if seat == learner => Player::Good(&self.latest),
            Company::People if chance.unit() < VETERANS => {
                Player::Good(&self.earlier[chance.below(self.earlier.len())])
            }
            company => company.player(&self.latest, chance),
        };
        (0..seats).map(player).collect()
    }
}

fn any_move(view: &View, seat: usize, chance: &mut Chance) -> Action {
    let mut actions = view.actions(seat);
    actions.swap_remove(chance.below(actions.len()))
}

/// A move that is not the best, though likelier to be near it. What it costs counts as bad luck, so that nobody
/// learns to expect such moves.
fn explore(search: &Search, chance: &mut Chance) -> (Action, Luck) {
    let mut ranked = search.ranked();
    ranked.retain(|(action, _)| *action != Action::CancelDraw);
    let rank = 1 + (chance.unit().powi(2) * (ranked.len() - 1) as f32) as usize;
    let (action, outlook) = ranked.get(rank).unwrap_or(&ranked[0]).clone();
    (action, Luck { seat: search.seat, outlook: outlook - ranked[0].1 })
}
