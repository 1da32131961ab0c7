//! What the card count means for each column that a hand could have.

use super::count::{Count, KINDS, PerKind, card_of, outcomes};
use crate::golf::{Card, Column, Hand, HouseRule, Rules, Slot, View, score};

/// A slot holds a kind, or this.
pub const HIDDEN: usize = KINDS;

type PerColumn = [[f32; KINDS + 1]; KINDS + 1];

/// A column, by what its two slots hold.
#[derive(Clone, Copy)]
pub struct Stack(usize, usize);

#[derive(Clone)]
pub struct Odds {
    pub rules: Rules,
    pub count: Count,
    /// The chance that a face-down card is of each kind.
    pub hidden: PerKind,
    /// The same for the deck's top card. It differs after a reshuffle, when the deck's cards are known.
    pub next: PerKind,
    /// The same for the draws of later turns.
    pub drawn: PerKind,
    pub values: PerKind,
    /// A column's expected score if it were left alone.
    expected: PerColumn,
    /// The same, if it had the next three draws to itself.
    patient: PerColumn,
}

impl Odds {
    pub fn new(view: &View) -> Self {
        Self::counted(view.rules, Count::new(view))
    }

    pub fn counted(rules: Rules, count: Count) -> Self {
        let mut odds = Self {
            rules,
            hidden: count.hidden(),
            next: count.next(),
            drawn: count.later(),
            count,
            values: std::array::from_fn(|kind| rules.value(card_of(kind)) as f32),
            expected: Default::default(),
            patient: Default::default(),
        };
        odds.expected = odds.expected_scores();
        odds.patient = (0..3).fold(odds.expected, |table, _| odds.after_a_draw(&table));
        odds
    }

    pub fn kind(&self, card: Card) -> usize {
        self.count.kind(card)
    }

    /// What a hand's columns are expected to score if they are left as they are.
    pub fn columns(&self, hand: &Hand) -> f32 {
        Column::ALL.iter().map(|&column| self.expected(self.stack(hand, column))).sum()
    }

    /// The same, with the bonuses that the hand has already made sure of.
    pub fn score(&self, hand: &Hand) -> f32 {
        self.columns(hand) + score::bonuses(&self.rules, hand) as f32
    }

    /// Under Blackjack, the chance that a hand's one hidden card makes it exactly 21.
    pub fn blackjack_chance(&self, hand: &Hand) -> f32 {
        let is_near = self.rules.has(HouseRule::Blackjack) && hand.hidden_count() == 1;
        let Some(last) = hand.hidden().next().filter(|_| is_near) else { return 0.0 };
        let makes_21 = |card| score::is_blackjack(&self.rules, &hand.with(last, card));
        outcomes(&self.hidden).filter(|&(card, _)| makes_21(card)).map(|(_, chance)| chance).sum()
    }

    /// The most that each kind would take off a hand: over a face-up card, and over any.
    pub fn uses(&self, hand: &Hand) -> (PerKind, PerKind) {
        let columns = Column::ALL.into_iter().map(|column| self.savings(self.stack(hand, column)));
        columns.fold(Default::default(), |best, next| (larger(best.0, next.0), larger(best.1, next.1)))
    }

    /// What each kind would take off a hand in place of its one face-down card. `None` unless it has just one.
    pub fn finishes(&self, hand: &Hand) -> Option<PerKind> {
        let last = hand.hidden().next().filter(|_| hand.hidden_count() == 1)?;
        let beside = &self.expected[self.kind(hand[last.partner()].card()?)];
        Some(std::array::from_fn(|kind| beside[HIDDEN] - beside[kind]))
    }

    pub fn stack(&self, hand: &Hand, column: Column) -> Stack {
        let content = |slot: Slot| slot.card().map_or(HIDDEN, |card| self.kind(card));
        let [top, bottom] = column.positions();
        Stack(content(hand[top]), content(hand[bottom]))
    }

    pub fn expected(&self, Stack(a, b): Stack) -> f32 {
        self.expected[a][b]
    }

    /// What three draws would take off this column.
    pub fn promise(&self, Stack(a, b): Stack) -> f32 {
        self.expected[a][b] - self.patient[a][b]
    }

    /// The most that each kind would take off this column: over a face-up card, and over any.
    pub fn savings(&self, Stack(a, b): Stack) -> (PerKind, PerKind) {
        let (mut over_shown, mut over_any) = ([0.0f32; KINDS], [0.0f32; KINDS]);
        for (replaced, kept) in [(a, b), (b, a)] {
            for kind in 0..KINDS {
                let saving = self.expected[a][b] - self.expected[kept][kind];
                over_any[kind] = over_any[kind].max(saving);
                if replaced != HIDDEN {
                    over_shown[kind] = over_shown[kind].max(saving);
                }
            }
        }
        (over_shown, over_any)
    }

    /// For each kind drawn, what a player with this hand leaves on the pile, if they keep any draw that helps.
    pub fn throws(&self, hand: &Hand) -> [usize; KINDS] {
        let stacks = Column::ALL.map(|column| self.stack(hand, column));
        std::array::from_fn(|kind| {
            let slots = stacks.into_iter().flat_map(|Stack(a, b)| [(a, b), (b, a)]);
            let uses = slots.map(|(out, kept)| (self.expected[out][kept] - self.expected[kind][kept], out));
            uses.fold((0.0, kind), |best, next| if next.0 > best.0 { next } else { best }).1
        })
    }

    /// The chance that a player who [`throws`](Self::throws) so leaves each kind after a draw from the deck.
    pub fn likely_discards(&self, throws: &[usize; KINDS]) -> PerKind {
        let mut discards = [0.0; KINDS];
        for (&thrown, chance) in throws.iter().zip(self.drawn) {
            match thrown {
                HIDDEN => {
                    discards.iter_mut().zip(self.hidden).for_each(|(sum, share)| *sum += chance * share)
                }
                out => discards[out] += chance,
            }
        }
        discards
    }

    fn expected_scores(&self) -> PerColumn {
        let mut table = PerColumn::default();
        let unseen = self.count.unseen.iter().sum::<f32>().max(2.0);
        for a in 0..KINDS {
            let scores: PerKind = std::array::from_fn(|b| match [card_of(a), card_of(b)] {
                pair if pair[0].rank == pair[1].rank => score::pair_points(&self.rules, pair) as f32,
                _ => self.values[a] + self.values[b],
            });
            let beside_hidden = mean(&self.hidden, &scores);
            table[a][..KINDS].copy_from_slice(&scores);
            table[a][HIDDEN] = beside_hidden;
            table[HIDDEN][a] = beside_hidden;
            // One card cannot lie in both slots.
            let beside_another = (unseen * beside_hidden - scores[a]) / (unseen - 1.0);
            table[HIDDEN][HIDDEN] += self.hidden[a] * beside_another;
        }
        table
    }

    fn after_a_draw(&self, table: &PerColumn) -> PerColumn {
        std::array::from_fn(|a| {
            std::array::from_fn(|b| {
                let best = std::array::from_fn(|kind| table[a][b].min(table[a][kind]).min(table[b][kind]));
                mean(&self.drawn, &best)
            })
        })
    }
}

pub fn mean(chances: &PerKind, values: &PerKind) -> f32 {
    chances.iter().zip(values).map(|(chance, value)| chance * value).sum()
}

pub fn larger(a: PerKind, b: PerKind) -> PerKind {
    std::array::from_fn(|kind| if b[kind] > a[kind] { b[kind] } else { a[kind] })
}
