//! Card counting, and what the counts mean for each column that a hand could have.

use crate::golf::{Card, Column, Hand, Rank, Slot, Suit, View, score};

/// Cards that play alike are one kind: a rank, but for the one-eyed jacks.
pub const KINDS: usize = Rank::COUNT + 1;
const ONE_EYED: usize = Rank::COUNT;
/// A slot holds a kind, or this.
const HIDDEN: usize = KINDS;

/// How many cards of the whole pack are imagined among the deck's, when judging later draws.
const STIRRED_IN: f32 = 6.0;

pub type PerKind = [f32; KINDS];
type PerColumn = [[f32; KINDS + 1]; KINDS + 1];

/// A column, by what its two slots hold.
#[derive(Clone, Copy)]
pub struct Stack(usize, usize);

pub struct Odds {
    /// The chance that a face-down card is of each kind.
    pub hidden: PerKind,
    /// The same for the deck's top card. It differs after a reshuffle, when the deck's cards are known.
    pub next: PerKind,
    /// The same for the draws of later turns.
    pub drawn: PerKind,
    pub values: PerKind,
    one_eyed_differ: bool,
    /// A column's expected score if it were left alone.
    expected: PerColumn,
    /// The same, if it had the next three draws to itself.
    patient: PerColumn,
}

impl Odds {
    pub fn new(view: &View) -> Self {
        let rules = &view.rules;
        let values = std::array::from_fn(|kind| rules.value(card_of(kind)) as f32);
        let mut odds = Self {
            hidden: [0.0; KINDS],
            next: [0.0; KINDS],
            drawn: [0.0; KINDS],
            values,
            one_eyed_differ: values[ONE_EYED] != values[Rank::Jack as usize],
            expected: Default::default(),
            patient: Default::default(),
        };
        odds.count_cards(view);
        odds.expected = odds.expected_scores(view);
        odds.patient = (0..3).fold(odds.expected, |table, _| odds.after_a_draw(&table));
        odds
    }

    pub fn kind(&self, card: Card) -> usize {
        if self.one_eyed_differ && card.is_one_eyed_jack() { ONE_EYED } else { card.rank as usize }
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

    /// What a player with this hand is likely to leave on the pile, if they keep any draw that helps.
    pub fn likely_discards(&self, hand: &Hand) -> PerKind {
        let mut discards = [0.0; KINDS];
        let stacks = Column::ALL.map(|column| self.stack(hand, column));
        for (kind, chance) in self.drawn.into_iter().enumerate() {
            let slots = stacks.into_iter().flat_map(|Stack(a, b)| [(a, b), (b, a)]);
            let uses = slots.map(|(out, kept)| (self.expected[out][kept] - self.expected[kind][kept], out));
            match uses.fold((0.0, kind), |best, next| if next.0 > best.0 { next } else { best }).1 {
                HIDDEN => {
                    discards.iter_mut().zip(self.hidden).for_each(|(sum, share)| *sum += chance * share)
                }
                out => discards[out] += chance,
            }
        }
        discards
    }

    fn count_cards(&mut self, view: &View) {
        let pack = self.count(view.rules.pack(view.memory.decks.max(1)));
        let in_hands = view.players.iter().flat_map(|player| player.hand.shown()).map(|(_, card)| card);
        let remembered = view.pile.iter().chain(&view.memory.recycled).chain(&view.memory.gone).copied();
        let seen = self.count(in_hands.chain(remembered).chain(view.held.map(|held| held.card)));
        let unseen = std::array::from_fn(|kind| (pack[kind] - seen[kind]).max(0.0));
        self.hidden = shares(unseen).or(shares(pack)).unwrap_or_default();

        // An empty deck is about to be refilled from under the pile's top card.
        let under_top = &view.pile[..view.pile.len().saturating_sub(1)];
        let known = if view.deck.remaining == 0 { under_top } else { &view.memory.recycled };
        let in_deck = if known.is_empty() { unseen } else { self.count(known.iter().copied()) };
        self.next = shares(in_deck).unwrap_or(self.hidden);

        // A short deck runs out, and the discards come round again. So later draws lean toward any card.
        let any_card = shares(pack).unwrap_or_default();
        let stirred = std::array::from_fn(|kind| in_deck[kind] + STIRRED_IN * any_card[kind]);
        self.drawn = shares(stirred).unwrap_or_default();
    }

    fn count(&self, cards: impl IntoIterator<Item = Card>) -> PerKind {
        let mut counts = [0.0; KINDS];
        for card in cards {
            counts[self.kind(card)] += 1.0;
        }
        counts
    }

    fn expected_scores(&self, view: &View) -> PerColumn {
        let mut table = PerColumn::default();
        for a in 0..KINDS {
            let scores: PerKind = std::array::from_fn(|b| match [card_of(a), card_of(b)] {
                pair if pair[0].rank == pair[1].rank => score::pair_points(&view.rules, pair) as f32,
                _ => self.values[a] + self.values[b],
            });
            let beside_hidden = mean(&self.hidden, &scores);
            table[a][..KINDS].copy_from_slice(&scores);
            table[a][HIDDEN] = beside_hidden;
            table[HIDDEN][a] = beside_hidden;
            table[HIDDEN][HIDDEN] += self.hidden[a] * beside_hidden;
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

/// A card that stands for all of its kind.
pub fn card_of(kind: usize) -> Card {
    match Rank::ALL.get(kind) {
        Some(&rank) => Card { rank, suit: Suit::Clubs, deck_id: 0 },
        None => Card { rank: Rank::Jack, suit: Suit::Hearts, deck_id: 0 },
    }
}

/// The cards that could come, each with its chance.
pub fn outcomes(chances: &PerKind) -> impl Iterator<Item = (Card, f32)> {
    chances
        .iter()
        .enumerate()
        .filter(|&(_, &chance)| chance > 0.0)
        .map(|(kind, &chance)| (card_of(kind), chance))
}

pub fn mean(chances: &PerKind, values: &PerKind) -> f32 {
    chances.iter().zip(values).map(|(chance, value)| chance * value).sum()
}

fn shares(counts: PerKind) -> Option<PerKind> {
    let total: f32 = counts.iter().sum();
    (total > 0.0).then(|| counts.map(|count| count / total))
}
