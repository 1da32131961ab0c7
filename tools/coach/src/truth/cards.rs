//! The arithmetic that a player could do at the table. It uses the rules of scoring, and none of the advice's tables.

use golf_director::golf::score::{self, showing};
use golf_director::golf::{Action, Card, Column, FlipMode, Hand, Phase, Position, Rank, Slot, Source, View};

/// A move, and the table that it leaves.
#[derive(Clone)]
pub struct Outcome {
    pub action: Action,
    pub place: Option<Position>,
    pub hand: Hand,
    /// The card that it replaces, if that is face up.
    pub old: Option<Card>,
    pub hidden: usize,
    pub goes_out: bool,
    pub draws: bool,
}

impl Outcome {
    pub fn pairs(&self) -> Option<Rank> {
        Some(self.hand.pair(self.place?.column())?[0].rank)
    }

    pub fn covers(&self) -> bool {
        self.place.is_some() && self.old.is_none()
    }
}

pub struct Cards<'a> {
    pub view: &'a View,
    pub seat: usize,
    pub hand: Hand,
    /// The card in hand, or else on the pile.
    pub card: Option<Card>,
    /// What a face-down card could be.
    pub unseen: Vec<Card>,
    /// What the deck could give.
    pub deck: Vec<Card>,
}

pub fn mean(cards: &[Card], of: impl Fn(Card) -> f32) -> f32 {
    // `cards` are sorted, and cards of a rank score alike but for the one-eyed jacks.
    let alike = cards.chunk_by(|a, b| (a.rank, a.is_one_eyed_jack()) == (b.rank, b.is_one_eyed_jack()));
    alike.map(|cards| of(cards[0]) * cards.len() as f32).sum::<f32>() / cards.len() as f32
}

pub fn holds(hand: &Hand, rank: Rank) -> usize {
    hand.shown().filter(|(_, card)| card.rank == rank).count()
}

pub fn unpaired(hand: &Hand, rank: Rank) -> Option<Position> {
    hand.shown().find(|(at, card)| card.rank == rank && hand.pair(at.column()).is_none()).map(|it| it.0)
}

impl<'a> Cards<'a> {
    /// `view` must have been followed from the deal.
    pub fn new(view: &'a View, seat: usize) -> Self {
        let held = view.held.map(|held| held.card);
        let shown = view.players.iter().flat_map(|player| player.hand.shown()).map(|(_, card)| card);
        let seen: Vec<Card> =
            shown.chain(view.pile.clone()).chain(view.memory.recycled.clone()).chain(held).collect();
        let mut unseen = view.rules.pack(view.memory.decks);
        unseen.retain(|card| !seen.contains(card));
        unseen.sort();
        let top_is_held = view.held.is_some_and(|held| held.source == Source::Discard);
        let mut deck = match view.deck.remaining {
            0 => view.pile.iter().rev().skip(usize::from(!top_is_held)).copied().collect(),
            _ if view.memory.recycled.is_empty() => unseen.clone(),
            _ => view.memory.recycled.clone(),
        };
        deck.sort();
        Self { view, seat, hand: view.players[seat].hand, card: held.or(view.pile_top()), unseen, deck }
    }

    /// A take has an outcome for each place.
    pub fn outcomes(&self, action: &Action) -> Vec<Outcome> {
        let turned_up = match action {
            Action::KnockEarly => 6,
            Action::FlipCard { .. } | Action::FlipAsAction { .. } => 1,
            Action::Discard if self.view.rules.flip_mode == FlipMode::Always => 1,
            _ => 0,
        };
        let outcome = |place: Option<Position>| {
            let hand = place.zip(self.card).map_or(self.hand, |(at, card)| self.hand.with(at, card));
            let hidden = hand.hidden_count().saturating_sub(turned_up);
            Outcome {
                action: action.clone(),
                place,
                hand,
                old: place.and_then(|at| self.hand[at].card()),
                hidden,
                goes_out: hidden == 0 && self.view.phase == Phase::Playing,
                draws: matches!(action, Action::Draw { source: Source::Deck } | Action::CancelDraw),
            }
        };
        match *action {
            Action::Swap { position } => vec![outcome(Some(position))],
            Action::Draw { source: Source::Discard } => Position::ALL.map(Some).map(outcome).into(),
            _ => vec![outcome(None)],
        }
    }

    /// Each column with its face-down cards filled in every way, and the bonuses that are sure.
    pub fn expected(&self, hand: &Hand) -> f32 {
        let rules = &self.view.rules;
        let column = |column: Column| {
            let [top, bottom] = column.positions();
            let faces = |at: Position| hand[at].card().map_or(self.unseen.clone(), |card| vec![card]);
            let (empty, bottoms) = (Hand([Slot::Down { deck_id: 0 }; 6]), faces(bottom));
            mean(&faces(top), |a| {
                mean(&bottoms, |b| showing(rules, &empty.with(top, a).with(bottom, b)) as f32)
            })
        };
        Column::ALL.map(column).iter().sum::<f32>() + score::bonuses(rules, hand) as f32
    }

    pub fn value(&self, card: Card) -> f32 {
        self.view.rules.value(card) as f32
    }

    pub fn face_down(&self) -> f32 {
        mean(&self.unseen, |card| self.value(card))
    }

    /// What comes off a hand's score, if a face-down card that is replaced is an average one.
    pub fn saving(&self, hand: &Hand, at: Position, card: Card) -> f32 {
        let (rules, after) = (&self.view.rules, hand.with(at, card));
        let score = if score::is_blackjack(rules, &after) { 0 } else { showing(rules, &after) };
        (showing(rules, hand) - score) as f32 + if hand[at].is_down() { self.face_down() } else { 0.0 }
    }

    pub fn best_saving(&self, hand: &Hand, card: Card) -> f32 {
        Position::ALL.map(|at| self.saving(hand, at, card)).into_iter().fold(0.0, f32::max)
    }

    pub fn deck_saving(&self, hand: &Hand) -> f32 {
        mean(&self.deck, |card| self.best_saving(hand, card))
    }

    pub fn saved_by(&self, outcome: &Outcome) -> f32 {
        match outcome.place.zip(self.card) {
            Some((at, card)) => self.saving(&self.hand, at, card),
            None if outcome.draws => self.deck_saving(&self.hand),
            None => 0.0,
        }
    }

    /// The score that a move leaves, on average.
    pub fn expected_after(&self, outcome: &Outcome) -> f32 {
        let now = self.expected(&outcome.hand);
        let with = |card| Position::ALL.map(|at| self.expected(&self.hand.with(at, card)));
        if outcome.draws { mean(&self.deck, |card| with(card).into_iter().fold(now, f32::min)) } else { now }
    }

    /// How many cards of a rank may still come.
    pub fn live(&self, rank: Rank) -> usize {
        let reshuffled = self.deck.iter().filter(|card| !self.unseen.contains(card));
        self.unseen.iter().chain(reshuffled).filter(|card| card.rank == rank).count()
    }

    /// In the order of their turns.
    pub fn rivals(&self) -> Vec<usize> {
        self.view.seats_from(self.seat).skip(1).collect()
    }
}
