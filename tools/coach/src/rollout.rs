//! Finds what moves are really worth, by playing each of them out many times on the same cards.

use std::ops::Range;

use golf_director::advice::{Choice, weigh};
use golf_director::golf::{Action, Chance, Decision, View};

use super::{Player, Playout, Table, mean, noise, play_out};

/// A decision, with the advice's opinion of it.
pub struct Dilemma {
    pub view: View,
    pub seat: usize,
    pub players: Vec<Player<'static>>,
    /// Best first. Of moves that differ only by symmetry, one stands for all.
    pub choices: Vec<Choice>,
}

impl Dilemma {
    pub fn new(view: View, seat: usize, players: Vec<Player<'static>>) -> Self {
        // A put-back only leads to the decision before it.
        let weighed = weigh(&view, seat, &|action| *action != Action::CancelDraw);
        let mut choices = weighed.expect("a decision").1;
        choices.dedup_by(|a, b| (a.margin - b.margin).abs() < 1e-4);
        Self { view, seat, players, choices }
    }

    /// One of the decisions of this kind in a well played hole, if it has any with a real choice.
    pub fn pick(table: Table, seed: u32, is_wanted: fn(Decision) -> bool) -> Option<Self> {
        let seated = table.seat(seed);
        let (seat, players) = (seated.own, seated.players.clone());
        let mut views = Vec::new();
        seated.play(|view, seat| {
            views.extend(view.decision(seat).is_some_and(is_wanted).then(|| view.clone()));
            None
        });
        Chance::new(seed.into()).shuffle(&mut views);
        Some(Self::new(views.pop()?, seat, players)).filter(|dilemma| dilemma.choices.len() > 1)
    }

    /// The merit of a move, for each of these ways in which the hidden cards could lie.
    pub fn roll_out(&self, action: &Action, layouts: Range<u64>) -> Vec<f32> {
        let merit = |layout: u64| {
            let (hole, mut first) = (Playout::guess(&self.view, Chance::new(layout)), Some(action.clone()));
            let overrule = |_: &View, seat| first.take_if(|_| seat == self.seat);
            play_out(hole, &self.players, &mut Chance::new(!layout), overrule).merit(self.seat)
        };
        layouts.map(merit).collect()
    }

    /// Every move against the advised one.
    pub fn gaps(&self, layouts: Range<u64>) -> Vec<Gap> {
        let best = self.roll_out(&self.choices[0].action, layouts.clone());
        let gap = |choice: &Choice| {
            let merits = self.roll_out(&choice.action, layouts.clone());
            let found = best.iter().zip(merits).map(|(best, merit)| best - merit).collect();
            Gap { said: self.choices[0].margin - choice.margin, found }
        };
        self.choices[1..].iter().map(gap).collect()
    }
}

/// By how much a move is worse than the advised one.
pub struct Gap {
    pub said: f32,
    /// For each layout of the cards.
    pub found: Vec<f32>,
}

/// The root mean square of the advice's errors, without what the rollouts' own noise adds to it.
pub fn gap_error<'a>(gaps: impl Iterator<Item = &'a Gap>) -> f32 {
    let squares = gaps.map(|gap| (gap.said - mean(&gap.found)).powi(2) - noise(&gap.found));
    mean(&squares.collect::<Vec<_>>()).max(0.0).sqrt()
}
