//! Turns one player's hole into samples to learn from.
//!
//! A result is mostly luck, which teaches nothing. So each card's luck is estimated in a way that
//! averages exactly zero, and is taken out of the result: the target is the same, with less noise.

use golf_director::advice::count::PerKind;
use golf_director::advice::encoding::POINTS;
use golf_director::advice::features::{Features, Situation};
use golf_director::advice::network::Network;
use golf_director::advice::odds::{Odds, mean};
use golf_director::advice::{Forecast, Outlook, TableState};
use golf_director::golf::{Action, Card, Chance, Hand, Source, View};

use crate::common::result;
use crate::descent::Sample;

/// How far a target trusts what followed, against the network's own judgement a turn later.
const LAMBDA: f32 = 0.6;
/// The share of a saving that is still there at the end of the hole, if more turns are to come.
const LASTING: f32 = 0.65;
/// Moves are chosen by the table state after one's own turn. The others serve only the review.
const SHARE_OF_OTHERS: f32 = 0.12;

struct Judged {
    features: Features,
    forecast: Forecast,
    /// The forecast scores of the rivals with cards face down, by seat.
    rivals: Vec<(usize, f32)>,
}

enum Observation {
    /// What a card added to the margin and to the score.
    Luck(f32, f32),
    /// A turn of the learner's begins, and the best move promises this.
    Turn(Outlook),
    /// It ends here.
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

    pub fn begin_turn(&mut self, best: Outlook) {
        self.observations.push(Observation::Turn(best));
    }

    /// Notes anyone's move. `odds` are those of `before`.
    pub fn watch(
        &mut self,
        views: [&View; 2],
        odds: &Odds,
        (mover, action): (usize, &Action),
        chance: &mut Chance,
    ) {
        let [before, after] = views;
        let (state, held) = (TableState::of(before), before.held.map(|held| held.card));
        let is_placing = matches!(action, Action::Swap { .. } | Action::Discard);
        let is_sampled = !is_placing && chance.unit() < SHARE_OF_OTHERS;
        if is_sampled && !before.flip_owed {
            // The table that a turn of the learner's began from comes before that turn.
            let at = self.observations.len() - usize::from(mover == self.seat && self.is_new_turn());
            self.observations.insert(at, Observation::Watched(self.judge(&state, odds)));
        }
        match action {
            Action::Draw { source: Source::Deck } if mover != self.seat => {
                after.held.into_iter().for_each(|held| self.rival_draws(&state, odds, mover, held.card));
            }
            Action::Draw { .. } | Action::FlipInitial { .. } => {}
            _ if after.flip_owed => {}
            _ => self.end_turn(state.after(mover, action, held), after, odds, (mover, action), chance),
        }
    }

    fn is_new_turn(&self) -> bool {
        matches!(self.observations.last(), Some(Observation::Turn(_)))
    }

    fn end_turn(
        &mut self,
        mut ended: TableState,
        after: &View,
        odds: &Odds,
        (mover, action): (usize, &Action),
        chance: &mut Chance,
    ) {
        let shown = after.players[mover].hand;
        let flips = matches!(action, Action::FlipCard { .. } | Action::FlipAsAction { .. });
        // The search looks through a flip, so the learner's turn ends with the card up.
        if flips && mover == self.seat && (ended.turns.has_turn(mover) || ended.turns.finisher == Some(mover))
        {
            ended.hands[mover] = shown;
        }
        if mover == self.seat {
            self.observations.push(Observation::Ending(self.judge(&ended, odds)));
        } else if chance.unit() < SHARE_OF_OTHERS {
            self.observations.push(Observation::Watched(self.judge(&ended, odds)));
        }
        let lasting = if ended.turns.has_turn(mover) { LASTING } else { 1.0 };
        self.note_saving(&ended, mover, lasting * (odds.columns(&ended.hands[mover]) - odds.columns(&shown)));
        if let (None, Some(card), true) =
            (ended.top, after.pile_top(), ended.turns.has_turn(ended.turns.next))
        {
            let gifts = gifts(odds, &ended.hands[ended.turns.next]);
            self.note_saving(
                &ended,
                ended.turns.next,
                LASTING * (gifts[odds.kind(card)] - mean(&odds.hidden, &gifts)),
            );
        }
    }

    fn rival_draws(&mut self, state: &TableState, odds: &Odds, mover: usize, card: Card) {
        let surprise = |of: &PerKind| of[odds.kind(card)] - mean(&odds.next, of);
        let (savings, ended) = (odds.uses(&state.hands[mover]).1, state.clone().passed_by(mover));
        let lasting = if ended.turns.has_turn(mover) { LASTING } else { 1.0 };
        self.note_saving(state, mover, lasting * surprise(&savings));
        if ended.turns.has_turn(ended.turns.next) {
            let gifts = gifts(odds, &ended.hands[ended.turns.next]);
            let passed_on = std::array::from_fn(|kind| if savings[kind] > 0.0 { 0.0 } else { gifts[kind] });
            self.note_saving(state, ended.turns.next, LASTING * surprise(&passed_on));
        }
    }

    fn note_saving(&mut self, state: &TableState, seat: usize, points: f32) {
        let rivals = (state.hands.len() - 1) as f32;
        self.observations.push(if seat == self.seat {
            Observation::Luck(points, -points)
        } else {
            Observation::Luck(-points / rivals, 0.0)
        });
    }

    fn judge(&self, state: &TableState, odds: &Odds) -> Judged {
        let situation = Situation::new(odds.clone(), state, self.seat);
        let features = situation.describe(&state.hands[self.seat], state.top, false);
        let forecast = Forecast::new(self.network, &features);
        let open =
            situation.rival_scores(forecast.margin + forecast.score).filter(|(rival, _)| rival.hidden > 0);
        Judged { features, forecast, rivals: open.map(|(rival, score)| (rival.seat, score)).collect() }
    }

    /// λ-returns. A turn's own luck and exploration cancel, since its ending's value is taken back out.
    pub fn finish(self, end: &View, samples: &mut Vec<Sample>) {
        let mut target = result(end, self.seat);
        let miss = |seat: usize, forecast: f32| (end.players[seat].total as f32 - forecast).abs() / POINTS;
        let mut ending = None;
        for observation in self.observations.iter().rev() {
            match observation {
                Observation::Luck(margin, score) => {
                    target = [target[0] - margin, target[1] - score, target[2]]
                }
                Observation::Turn(best) => {
                    let Some(Forecast { margin, score, win, .. }) = ending.take() else { continue };
                    let (best, judged) = ([best.margin, best.score, best.win], [margin, score, win]);
                    target = std::array::from_fn(|at| best[at] + LAMBDA * (target[at] - judged[at]));
                }
                Observation::Ending(judged) | Observation::Watched(judged) => {
                    let Judged { features, forecast, rivals } = judged;
                    let misses = rivals.iter().map(|&(seat, score)| miss(seat, score));
                    let targets = [
                        (target[0] - features.margin) / POINTS,
                        (target[1] - features.score) / POINTS,
                        target[2],
                        miss(self.seat, forecast.score),
                        misses.sum::<f32>() / rivals.len().max(1) as f32,
                    ];
                    samples.push(Sample { inputs: features.inputs, targets });
                    ending = matches!(observation, Observation::Ending(_)).then_some(*forecast).or(ending);
                }
            }
        }
    }
}

/// What each kind on the pile is worth to a hand, beyond a draw from the deck.
fn gifts(odds: &Odds, hand: &Hand) -> PerKind {
    let savings = odds.uses(hand).1;
    let from_deck = mean(&odds.drawn, &savings);
    savings.map(|saving| (saving - from_deck).max(0.0))
}
