//! Turns one player's hole into samples to learn from, by TD(λ) with the luck of the cards taken out.

use golf_director::advice::encoding::{POINTS, joined};
use golf_director::advice::features::{Features, INPUTS, Situation};
use golf_director::advice::network::Network;
use golf_director::advice::odds::Odds;
use golf_director::advice::{Forecast, Outlook, TableState};
use golf_director::golf::{Action, Card, Chance, Hand, Phase, View};

use crate::descent::Sample;
use coach::{Luck, Step, result};

/// How far a target trusts what followed, against the network's own judgement a turn later.
const LAMBDA: f32 = 0.6;
/// Moves are chosen by the table after one's own turn. The review and the deeper search also need the table
/// after others' turns, which is sampled this often in a round.
const WATCHED_A_ROUND: f32 = 0.3;

struct Judged {
    inputs: [f32; INPUTS],
    features: Features,
    forecast: Forecast,
    /// The forecast scores of the rivals with cards face down, by seat.
    rivals: Vec<(usize, f32)>,
}

enum Observation {
    Luck(Outlook),
    /// A turn of the learner's ends here.
    Ending(Judged),
    Watched(Judged),
}

pub struct Lesson<'a> {
    network: &'a Network,
    pub seat: usize,
    observations: Vec<Observation>,
}

impl<'a> Lesson<'a> {
    pub fn new(network: &'a Network, seat: usize) -> Self {
        Self { network, seat, observations: Vec::new() }
    }

    pub fn note(&mut self, luck: &[Luck], seats: usize) {
        self.observations.extend(luck.iter().map(|luck| Observation::Luck(luck.of_seat(self.seat, seats))));
    }

    /// Notes anyone's move, with the luck that came of it.
    pub fn watch(&mut self, step: &Step, luck: &[Luck], chance: &mut Chance) {
        let seats = step.before.players.len();
        let ends_turn = step.after.held.is_none() && !step.after.flip_owed;
        let is_drawing = matches!(step.action, Action::Draw { .. });
        let observed = match step.search {
            _ if !ends_turn || is_drawing => None,
            Some(search) if step.seat == self.seat => Some(self.own_ending(step, &search.situation)),
            _ if chance.unit() < WATCHED_A_ROUND / (seats - 1) as f32 => self.watched(step, chance),
            _ => None,
        };
        match observed {
            Some((observation, Cards::Unturned)) => {
                self.observations.push(observation);
                self.note(luck, seats);
            }
            turned => {
                self.note(luck, seats);
                self.observations.extend(turned.map(|(observation, _)| observation));
            }
        }
    }

    /// The very position that the search judged, which looks through a flip but not through a last turn.
    fn own_ending(&self, step: &Step, situation: &Situation) -> (Observation, Cards) {
        let (ended, knocks) = (step.ending(), *step.action == Action::KnockEarly);
        let is_flip = matches!(
            step.action,
            Action::FlipInitial { .. } | Action::FlipCard { .. } | Action::FlipAsAction { .. }
        );
        let (hand, cards) = match is_flip && step.before.phase != Phase::FinalTurn {
            true => (&step.after.players[self.seat].hand, Cards::Turned),
            false => (&ended.hands[self.seat], Cards::Unturned),
        };
        (Observation::Ending(self.judge(situation, hand, ended.top, knocks)), cards)
    }

    fn watched(&self, step: &Step, chance: &mut Chance) -> Option<(Observation, Cards)> {
        let (state, view, cards) = match step.before.phase.has_turns() && chance.unit() < 0.5 {
            true => (step.ending(), step.before, Cards::Unturned),
            false if step.after.phase.is_over() => return None,
            false => (TableState::of(step.after), step.after, Cards::Turned),
        };
        let situation = Situation::new(Odds::new(view), &state, self.seat);
        Some((Observation::Watched(self.judge(&situation, &state.hands[self.seat], state.top, false)), cards))
    }

    fn judge(&self, situation: &Situation, hand: &Hand, top: Option<Card>, knocks: bool) -> Judged {
        let features = situation.describe(hand, top, knocks);
        let forecast = Forecast::new(&self.network.primed(&situation.inputs), &features);
        let open =
            situation.rival_scores(forecast.margin + forecast.score).filter(|(rival, _)| rival.hidden > 0);
        let rivals = open.map(|(rival, score)| (rival.seat, score)).collect();
        Judged { inputs: joined(&[&features.inputs, &situation.inputs]), features, forecast, rivals }
    }

    /// Works backward from the result.
    pub fn finish(self, end: &View, samples: &mut Vec<Sample>) {
        let mut target = result(end, self.seat);
        for observation in self.observations.iter().rev() {
            match observation {
                Observation::Luck(luck) => target = target - *luck,
                Observation::Watched(judged) => samples.push(self.sample(judged, target, end)),
                Observation::Ending(judged) => {
                    samples.push(self.sample(judged, target, end));
                    target = target * LAMBDA + Outlook::from(judged.forecast) * (1.0 - LAMBDA);
                }
            }
        }
    }

    fn sample(&self, judged: &Judged, target: Outlook, end: &View) -> Sample {
        let Judged { inputs, features, forecast, rivals } = judged;
        let miss = |seat: usize, forecast: f32| (end.players[seat].total as f32 - forecast).abs() / POINTS;
        let misses = rivals.iter().map(|&(seat, score)| miss(seat, score));
        let targets = [
            (target.margin - features.margin) / POINTS,
            (target.score - features.score) / POINTS,
            target.win,
            miss(self.seat, forecast.score),
            misses.sum::<f32>() / rivals.len().max(1) as f32,
        ];
        Sample { inputs: *inputs, targets }
    }
}

/// Whether a position was judged before or after the move's cards turned up.
enum Cards {
    Unturned,
    Turned,
}
