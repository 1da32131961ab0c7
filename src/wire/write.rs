//! The inverse of [`read_view`](super::read_view).

use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::golf::{
    Card, FlipMode, Hand, Held, Phase, PlayerId, Rank, Rules, Slot, Source, Strength, Suit, View,
};

/// A card in a message. One that is face down may have no rank and suit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct WireCard {
    pub face_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suit: Option<Suit>,
    pub deck_id: u8,
}

impl WireCard {
    pub fn new(Card { rank, suit, deck_id }: Card, face_up: bool) -> Self {
        Self { face_up, rank: Some(rank), suit: Some(suit), deck_id }
    }

    /// The server calls a card from the deck face down, although everyone sees it.
    pub fn held(Held { card, source }: Held) -> Self {
        Self::new(card, source == Source::Discard)
    }

    pub fn hand(hand: &Hand) -> Vec<Self> {
        let card = |slot: &Slot| match *slot {
            Slot::Up(card) => Self::new(card, true),
            Slot::Down { deck_id } => Self { face_up: false, rank: None, suit: None, deck_id },
        };
        hand.0.iter().map(card).collect()
    }
}

/// A view as a `game_state` object. It has the fields that we read, and no face-down card's face.
#[derive(Serialize)]
pub struct GameState<'a> {
    phase: Phase,
    players: Vec<Player<'a>>,
    current_player_id: Option<&'a PlayerId>,
    dealer_id: Option<&'a PlayerId>,
    finisher_id: Option<&'a PlayerId>,
    current_round: u16,
    total_rounds: u16,
    deck_remaining: u16,
    deck_top_deck_id: u8,
    discard_top: Option<Card>,
    drawn_card: Option<Card>,
    can_discard: bool,
    active_rules: Vec<&'static str>,
    flip_mode: FlipMode,
    initial_flips: u8,
    card_values: CardValues<'a>,
}

#[derive(Serialize)]
struct Player<'a> {
    id: &'a str,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<&'static str>,
    cards: Vec<StoredCard>,
    score: Option<i32>,
    total_score: i32,
    rounds_won: i32,
}

#[derive(Serialize)]
#[serde(untagged)]
enum StoredCard {
    Up(WireCard),
    Down { deck_id: u8 },
}

struct CardValues<'a>(&'a Rules);

impl Serialize for CardValues<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Rank::ALL.iter().zip(&self.0.values))
    }
}

impl<'a> GameState<'a> {
    pub fn of(view: &'a View) -> Self {
        let id = |seat: Option<usize>| Some(&view.players.get(seat?)?.id);
        let stored = |slot: &Slot| match *slot {
            Slot::Up(card) => StoredCard::Up(WireCard::new(card, true)),
            Slot::Down { deck_id } => StoredCard::Down { deck_id },
        };
        let players = view.players.iter().map(|player| Player {
            id: &player.id,
            name: &player.name,
            strength: player.skill.strength().map(Strength::name),
            cards: player.hand.0.iter().map(stored).collect(),
            score: player.score,
            total_score: player.total,
            rounds_won: player.holes_won,
        });
        Self {
            phase: view.phase,
            players: players.collect(),
            current_player_id: id(view.current),
            dealer_id: id(view.dealer),
            finisher_id: view.finisher.as_ref(),
            current_round: view.hole,
            total_rounds: view.holes,
            deck_remaining: view.deck.remaining,
            deck_top_deck_id: view.deck.deck_id,
            discard_top: view.pile_top(),
            drawn_card: view.held.map(|held| held.card),
            can_discard: view.held.is_none_or(|held| held.source == Source::Deck),
            active_rules: view.rules.house_rules().map(|rule| rule.declaration().listed_as).collect(),
            flip_mode: view.rules.flip_mode,
            initial_flips: view.rules.opening_flips,
            card_values: CardValues(&view.rules),
        }
    }
}
