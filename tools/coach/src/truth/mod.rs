//! Checks a reason as a player would: by reading its English, and looking at the cards. It shares no code with
//! what chose the reason, and asks the advice only what moves are worth.

mod cards;
mod claims;
mod show;

pub use cards::Cards;
use cards::{Outcome, holds, unpaired};
use claims::{Claim, subjects};
use golf_director::advice::{Choice, weigh};
use golf_director::golf::{Action, Move, Rules, Source, View, ViewParts};
pub use show::hands;

/// A sentence, and the decision that it is about.
#[derive(Clone)]
pub struct Statement {
    pub view: View,
    pub seat: usize,
    pub better: Action,
    /// In a review, the move that was played.
    pub played: Option<Action>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Finding {
    False,
    /// It is as true of the one move as of the other.
    Shared,
    /// It names no cause, for a gap of this many points.
    NoCause {
        gap: f32,
    },
    /// With the part of the gap that its cause explains, where that can be measured.
    True {
        share: Option<f32>,
    },
}

impl Statement {
    pub fn check(&self) -> Finding {
        let cards = &Cards::new(&self.view, self.seat);
        let better = &self.outcome(cards, &self.better);
        let actions = self.played.clone().map_or_else(|| self.view.actions(self.seat), |played| vec![played]);
        let others =
            actions.iter().filter(|&action| *action != self.better).flat_map(|it| cards.outcomes(it));
        let others: Vec<Outcome> = others.collect();
        let whole = Claim { cards, text: &self.text };
        let is_comparison = ["would", "wait", "saves less", "does worse"].iter().any(|it| whole.says(it))
            || self.played.is_some();
        let comparisons = others.iter().filter(|_| is_comparison).flat_map(|other| {
            let texts =
                subjects(cards, other).into_iter().filter_map(|it| self.text.strip_prefix(&format!("{it} ")));
            texts.map(|text| self.compare(&Claim { cards, text }, better, other)).collect::<Vec<_>>()
        });
        // "A face-down card" may be any of several.
        let best = comparisons.reduce(|best, next| if next > best { next } else { best });
        best.unwrap_or_else(|| self.describe(&whole, better, &others))
    }

    /// Whether the move that was played, or else the next best that differs, is a point or more behind.
    pub fn gap_is_wide(&self) -> bool {
        let (_, choices) = weigh(&self.view, self.seat, &|_| true).expect("a decision");
        let mut gaps = choices.iter().map(|choice| choices[0].worth - choice.worth);
        self.played.is_some() || gaps.find(|&gap| gap > 1e-4).is_some_and(|gap| gap >= 1.0)
    }

    /// A card from the pile goes where the advice would then put it.
    fn outcome(&self, cards: &Cards, action: &Action) -> Outcome {
        let taken = (*action == Action::Draw { source: Source::Discard }).then(|| {
            let take = Move { seat: self.seat, action: action.clone(), faces: Vec::new(), refill: None };
            let view = self.view.repeat(&take).expect("a legal move").view;
            weigh(&view, self.seat, &|it| *it != Action::CancelDraw).expect("a decision").1.remove(0).action
        });
        Outcome { action: action.clone(), ..cards.outcomes(taken.as_ref().unwrap_or(action)).remove(0) }
    }

    /// A sentence about the better move alone will do only if no other move looks better at a glance.
    fn describe(&self, claim: &Claim, better: &Outcome, others: &[Outcome]) -> Finding {
        let cards = claim.cards;
        let looks_better = |other: &&Outcome| match better.action {
            // A take that helps is judged by its best place, and a put-back is never the obvious move.
            Action::Draw { source: Source::Discard } => false,
            _ => other.action != Action::CancelDraw && cards.saved_by(other) > cards.saved_by(better) + 1e-3,
        };
        match others.iter().find(|other| self.played.is_some() || looks_better(other)) {
            _ if claim.describes(better) != Some(true) => Finding::False,
            Some(other) if claim.describes(other) == Some(true) => Finding::Shared,
            Some(other) if !matches!(other.action, Action::FlipInitial { .. }) => {
                Finding::NoCause { gap: self.gap(other, |_| {}, |choice| choice.worth) }
            }
            _ => Finding::True { share: None },
        }
    }

    fn compare(&self, claim: &Claim, better: &Outcome, other: &Outcome) -> Finding {
        let gap = |of| self.gap(other, |_| {}, of);
        if claim.says("either move is fine") || claim.says("no single reason") {
            let gap = gap(|choice| choice.margin);
            let is_close = gap < 1.0;
            return if is_close == claim.says("either") { Finding::NoCause { gap } } else { Finding::False };
        }
        if claim.says("winning the game") {
            let share = 1.0 - self.gap(other, |view| view.hole = 1, |it| it.worth) / gap(|it| it.worth);
            let is_true = gap(|choice| choice.game.unwrap_or(0.0)) > 0.0;
            return if is_true { Finding::True { share: Some(share) } } else { Finding::False };
        }
        let holds =
            |it, beside| claim.faults_points(it, beside).or_else(|| claim.faults(it, beside)) == Some(true);
        match (holds(other, better), holds(better, other)) {
            (false, _) => Finding::False,
            (true, true) => Finding::Shared,
            (true, false) => Finding::True { share: self.share(claim, better, other) },
        }
    }

    /// The cause is taken away and both moves are valued again, or its points are counted.
    fn share(&self, claim: &Claim, better: &Outcome, other: &Outcome) -> Option<f32> {
        let (cards, gap) = (claim.cards, self.gap(other, |_| {}, |choice| choice.margin));
        let without =
            |change: &dyn Fn(&mut ViewParts)| Some(1.0 - self.gap(other, change, |it| it.margin) / gap);
        if let Some(rule) = claim.rule() {
            let old = self.view.rules;
            let mut rules = Rules::new(old.house_rules().filter(|&other| other != rule));
            rules.flip_mode = old.flip_mode;
            return without(&|view| view.rules = rules);
        }
        if claim.says("could pair it") || claim.says("thrown your way") {
            let (seat, rank) = (claim.seat()?, claim.rank(0)?);
            let hand = self.view.players[seat].hand;
            let (at, card) = unpaired(&hand, rank).and_then(|at| Some((at, hand[at].card()?)))?;
            let is_absent = |rank| [hand, better.hand, other.hand].iter().all(|hand| holds(hand, rank) == 0);
            let strangers = cards.unseen.iter().filter(|it| it.rank != rank && is_absent(it.rank));
            let stranger =
                *strangers.min_by_key(|&&it| (cards.value(it) - cards.value(card)).abs() as i32)?;
            return without(&|view| {
                view.players[seat].hand = hand.with(at, stranger);
                view.memory.gone.push(card);
            });
        }
        claim
            .faults_points(other, better)
            .map(|_| (cards.expected_after(other) - cards.expected_after(better)) / gap)
    }

    /// By how much the better move leads the other, on a table that has been changed so.
    fn gap(&self, other: &Outcome, change: impl Fn(&mut ViewParts), of: fn(&Choice) -> f32) -> f32 {
        let mut parts = self.view.to_parts();
        change(&mut parts);
        let view = View::new(parts).expect("the same seats");
        let (_, choices) = weigh(&view, self.seat, &|_| true).expect("a decision");
        let value =
            |action: &Action| of(choices.iter().find(|it| it.action == *action).expect("a legal move"));
        value(&self.better) - value(&other.action)
    }
}
