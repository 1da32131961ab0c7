//! Card counting: what has not been seen this hole, and what is known to be in the deck.

use crate::golf::{Card, Faces, Rank, Scoring, Source, Suit, View};

/// Cards that play alike are one kind: a rank, but for the one-eyed jacks.
pub const KINDS: usize = Rank::COUNT + 1;
const ONE_EYED: usize = Rank::COUNT;

/// How many cards of the whole pack are imagined among the deck's, when judging later draws.
const STIRRED_IN: f32 = 6.0;

pub type PerKind = [f32; KINDS];

#[derive(Clone, Copy, Debug)]
pub struct Count {
    one_eyed_differ: bool,
    pack: PerKind,
    /// Cards that have not been seen this hole.
    pub unseen: PerKind,
    /// Cards that were seen and are in the deck again, or will be at the next draw.
    recycled: PerKind,
    /// How many of the deck's cards are unseen ones.
    strangers: f32,
}

impl Count {
    pub fn new(view: &View) -> Self {
        let mut count = Self {
            one_eyed_differ: view.rules.scorings().any(|(_, scoring)| match scoring {
                Scoring::Override(faces, _) => match faces {
                    Faces::OneEyedJacks => true,
                    Faces::All(_) => false,
                },
                _ => false,
            }),
            pack: [0.0; KINDS],
            unseen: [0.0; KINDS],
            recycled: [0.0; KINDS],
            strangers: 0.0,
        };
        count.pack = count.kinds(view.rules.pack(view.memory.decks.max(1)));
        let in_hands = view.players.iter().flat_map(|player| player.hand.shown()).map(|(_, card)| card);
        let remembered = view.pile.iter().chain(&view.memory.recycled).chain(&view.memory.gone).copied();
        let seen = count.kinds(in_hands.chain(remembered).chain(view.held.map(|held| held.card)));
        count.unseen = std::array::from_fn(|kind| (count.pack[kind] - seen[kind]).max(0.0));

        if view.deck.remaining > 0 {
            count.recycled = count.kinds(view.memory.recycled.iter().copied());
            count.strangers = (f32::from(view.deck.remaining) - total(&count.recycled)).max(0.0);
        } else {
            // The deck is about to be refilled from under the pile's top card. Any unseen card that
            // is not in a hand lies there too, deeper than we have watched.
            let top_is_held = view.held.is_some_and(|held| held.source == Source::Discard);
            count.recycled = count.kinds(view.pile.iter().rev().skip(usize::from(!top_is_held)).copied());
            let face_down: usize = view.players.iter().map(|player| player.hand.hidden_count()).sum();
            count.strangers = (total(&count.unseen) - face_down as f32).max(0.0);
        }
        count
    }

    pub fn kind(&self, card: Card) -> usize {
        if self.one_eyed_differ && card.is_one_eyed_jack() { ONE_EYED } else { card.rank as usize }
    }

    /// How many cards of a rank are unseen, or are known to be in the deck.
    pub fn live(&self, rank: Rank) -> usize {
        let kinds = (0..KINDS).filter(|&kind| card_of(kind).rank == rank);
        kinds.map(|kind| (self.unseen[kind] + self.recycled[kind]) as usize).sum()
    }

    /// The count once this card has come off the deck.
    #[must_use]
    pub fn after_drawing(mut self, card: Card) -> Self {
        let kind = self.kind(card);
        if self.recycled[kind] >= 1.0 {
            self.recycled[kind] -= 1.0;
            return self;
        }
        self.strangers = (self.strangers - 1.0).max(0.0);
        self.after_turning_up(card)
    }

    /// The count once a face-down card has turned out to be this one.
    #[must_use]
    pub fn after_turning_up(mut self, card: Card) -> Self {
        let kind = self.kind(card);
        self.unseen[kind] = (self.unseen[kind] - 1.0).max(0.0);
        self
    }

    /// The count before this card turned up.
    #[must_use]
    pub fn before_turning_up(mut self, card: Card) -> Self {
        self.unseen[self.kind(card)] += 1.0;
        self
    }

    /// The chance that a face-down card is of each kind.
    pub fn hidden(&self) -> PerKind {
        shares(self.unseen).or(shares(self.pack)).unwrap_or_default()
    }

    /// The same for the deck's top card.
    pub fn next(&self) -> PerKind {
        shares(self.deck(self.strangers)).unwrap_or_else(|| self.hidden())
    }

    /// The same for later draws. A short deck runs out and the discards come round again, so these
    /// lean toward any card.
    pub fn later(&self) -> PerKind {
        let is_fresh = total(&self.recycled) == 0.0;
        let deck = self.deck(if is_fresh { total(&self.unseen) } else { self.strangers });
        let any_card = shares(self.pack).unwrap_or_default();
        shares(std::array::from_fn(|kind| deck[kind] + STIRRED_IN * any_card[kind])).unwrap_or_default()
    }

    fn deck(&self, strangers: f32) -> PerKind {
        let hidden = self.hidden();
        std::array::from_fn(|kind| self.recycled[kind] + strangers * hidden[kind])
    }

    fn kinds(&self, cards: impl IntoIterator<Item = Card>) -> PerKind {
        let mut counts = [0.0; KINDS];
        for card in cards {
            counts[self.kind(card)] += 1.0;
        }
        counts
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
pub fn outcomes(chances: &PerKind) -> impl Iterator<Item = (Card, f32)> + use<> {
    let possible = (*chances).into_iter().enumerate().filter(|&(_, chance)| chance > 0.0);
    possible.map(|(kind, chance)| (card_of(kind), chance))
}

fn total(counts: &PerKind) -> f32 {
    counts.iter().sum()
}

fn shares(counts: PerKind) -> Option<PerKind> {
    let total = total(&counts);
    (total > 0.0).then(|| counts.map(|count| count / total))
}
