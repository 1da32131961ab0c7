//! Looks to the end of the turn, through every card that could come.

use std::cell::OnceCell;
use std::ops::{Add, Mul};

use super::Taste;
use super::features::{Features, POINTS, Situation};
use super::network::Network;
use super::odds::outcomes;
use crate::golf::{Action, Card, FlipMode, Hand, Held, HouseRule, Phase, Position, Source, View};

/// The points of margin that winning the hole is worth, on top of the margin itself.
const WIN_WORTH: f32 = 4.0;
/// Looking ahead, a swap that costs more than this at once is not worth judging.
const HOPELESS_SWAP: f32 = 3.0;

/// How the hole is expected to end.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    pub margin: f32,
    pub score: f32,
    pub win: f32,
    /// What a personality adds for its own reasons.
    pub liking: f32,
}

impl Outlook {
    pub fn worth(&self) -> f32 {
        self.margin + WIN_WORTH * self.win + self.liking
    }

    fn better(self, other: Self) -> Self {
        if other.worth() > self.worth() { other } else { self }
    }

    fn liked(self, extra: f32) -> Self {
        Self { liking: self.liking + extra, ..self }
    }
}

impl Add for Outlook {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            margin: self.margin + other.margin,
            score: self.score + other.score,
            win: self.win + other.win,
            liking: self.liking + other.liking,
        }
    }
}

impl Mul<f32> for Outlook {
    type Output = Self;

    fn mul(self, by: f32) -> Self {
        Self {
            margin: self.margin * by,
            score: self.score * by,
            win: self.win * by,
            liking: self.liking * by,
        }
    }
}

fn average(outlooks: impl Iterator<Item = (Outlook, f32)>) -> Outlook {
    outlooks.fold(Outlook::default(), |sum, (outlook, chance)| sum + outlook * chance)
}

pub struct Search<'a> {
    pub situation: Situation<'a>,
    pub seat: usize,
    pub hand: Hand,
    network: &'a Network,
    taste: Taste,
    recounts: bool,
    flip_gain: OnceCell<Outlook>,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a View, seat: usize, network: &'a Network, taste: Taste) -> Self {
        let (situation, hand) = (Situation::new(view, seat), view.players[seat].hand);
        Self {
            situation,
            seat,
            hand,
            network,
            taste: taste.hurried(view),
            recounts: false,
            flip_gain: OnceCell::new(),
        }
    }

    /// Counts the cards afresh for each card that the deck could give, which then cannot come again.
    /// It is truer, most of all with a short deck, and takes about twice as long.
    #[must_use]
    pub fn recounting(self) -> Self {
        Self { recounts: true, ..self }
    }

    /// Every legal move, best first. Equal moves keep their order, so a put-back never wins a tie.
    pub fn ranked(&self) -> Vec<(Action, Outlook)> {
        let openings = [OnceCell::new(), OnceCell::new()];
        let judge = |action: &Action| match action {
            // Before any card is seen, all that matters is whether two flips share a column.
            Action::FlipInitial { positions } => {
                let stacked = matches!(positions[..], [a, b] if a.partner() == b);
                *openings[usize::from(stacked)].get_or_init(|| self.flips(&self.hand, positions, None))
            }
            action => self.outlook(action),
        };
        let actions = self.situation.view.actions(self.seat).into_iter();
        let mut ranked: Vec<_> = actions.map(|action| (action.clone(), judge(&action))).collect();
        ranked.sort_by(|(_, a), (_, b)| b.worth().total_cmp(&a.worth()));
        ranked
    }

    pub fn judge(&self, features: &Features) -> Outlook {
        let [margin, score, win] = self.network.judge(&features.inputs);
        Outlook {
            margin: features.margin + margin * POINTS,
            score: features.score + score * POINTS,
            win,
            liking: 0.0,
        }
    }

    fn outlook(&self, action: &Action) -> Outlook {
        let view = self.situation.view;
        let (top, held) = (view.pile_top(), view.held.map(|held| held.card));
        match (action, held) {
            (Action::Draw { source: Source::Deck } | Action::CancelDraw, _) => self.deck_draw(),
            (Action::Draw { .. }, _) => top.map(|top| self.best_swap(top).1).unwrap_or_default(),
            (&Action::Swap { position }, Some(card)) => self.swap(position, card),
            (Action::Discard, Some(card)) => self.discard(card),
            (&Action::FlipCard { position } | &Action::FlipAsAction { position }, _) => {
                self.flips(&self.hand, &[position], top)
            }
            (Action::KnockEarly, _) => self.leaf(&self.hand, top, true),
            _ => self.leaf(&self.hand, top, false),
        }
    }

    pub fn best_swap(&self, card: Card) -> (Position, Outlook) {
        let swaps = Position::ALL.map(|position| (position, self.swap(position, card)));
        swaps
            .into_iter()
            .fold(swaps[0], |best, next| if next.1.worth() > best.1.worth() { next } else { best })
    }

    fn leaf(&self, hand: &Hand, top: Option<Card>, knocks: bool) -> Outlook {
        let outlook = self.judge(&self.situation.describe(hand, top, knocks));
        outlook.liked(self.taste.liking(self.situation.view, hand, knocks))
    }

    pub fn swap(&self, position: Position, card: Card) -> Outlook {
        let leaving = self.hand[position].card();
        let blind = if leaving.is_none() { self.taste.gamble } else { 0.0 };
        self.leaf(&self.hand.with(position, card), leaving, false).liked(blind)
    }

    fn deck_draw(&self) -> Outlook {
        let outlook = |card| if self.recounts { self.recounted(card) } else { self.best_use(card) };
        let draws = outcomes(&self.situation.odds.next).map(|(card, chance)| (outlook(card), chance));
        average(draws).liked(self.taste.gamble)
    }

    fn recounted(&self, card: Card) -> Outlook {
        let (mut view, odds) = (self.situation.view.to_parts(), &self.situation.odds);
        // A card that is held from the pile would be put back first.
        view.pile.extend(view.held.take().map(|held| held.card));
        let known = if view.deck.remaining == 0 { &mut view.pile } else { &mut view.memory.recycled };
        if let Some(index) = known.iter().position(|&other| odds.kind(other) == odds.kind(card)) {
            known.remove(index);
        }
        view.held = Some(Held { card, source: Source::Deck });
        let Ok(view) = View::new(view) else { return self.best_use(card) };
        let (situation, flip_gain) = (Situation::new(&view, self.seat), OnceCell::from(self.flip_gain()));
        Search { situation, flip_gain, ..*self }.best_use(card)
    }

    fn best_use(&self, card: Card) -> Outlook {
        let now = self.situation.expected(&self.hand);
        let rules = &self.situation.view.rules;
        let builds_sets = rules.has(HouseRule::FourOfAKind) || rules.has(HouseRule::Wolfpack);
        let hopeful = |&position: &Position| {
            let cost = self.situation.expected(&self.hand.with(position, card)) - now;
            cost <= HOPELESS_SWAP || self.hand[position].is_down() || builds_sets
        };
        let swaps = Position::ALL.into_iter().filter(hopeful).map(|position| self.swap(position, card));
        swaps.fold(self.discard(card), Outlook::better)
    }

    fn discard(&self, card: Card) -> Outlook {
        self.leaf(&self.hand, Some(card), false) + self.flip_gain()
    }

    /// What the flip after a discard adds. It is much the same whatever was discarded, so it is judged once.
    fn flip_gain(&self) -> Outlook {
        *self.flip_gain.get_or_init(|| {
            let view = self.situation.view;
            if !view.flips_on_discard() || view.phase == Phase::FinalTurn {
                return Outlook::default();
            }
            let unflipped = self.leaf(&self.hand, None, false);
            let skip = (view.rules.flip_mode == FlipMode::Endgame).then_some(unflipped);
            let flips = self.hand.hidden().map(|position| self.flips(&self.hand, &[position], None));
            skip.into_iter().chain(flips).reduce(Outlook::better).unwrap_or(unflipped) + unflipped * -1.0
        })
    }

    fn flips(&self, hand: &Hand, positions: &[Position], top: Option<Card>) -> Outlook {
        let Some((&position, rest)) = positions.split_first() else { return self.leaf(hand, top, false) };
        let faces = outcomes(&self.situation.odds.hidden);
        average(faces.map(|(card, chance)| (self.flips(&hand.with(position, card), rest, top), chance)))
    }
}
