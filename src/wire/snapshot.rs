use std::ops::RangeInclusive;

use super::{Field, Json, Result, Wanted};
use crate::golf::{
    Card, Deck, Flaw, FlipMode, Hand, Held, HouseRule, Memory, Phase, Player, Position, Rank, Rules, Slot,
    Source, Suit, View, ViewParts,
};

pub const MAX_PLAYERS: usize = 16;
/// Stands for an id that no player has, until the view is checked.
const UNSEATED: usize = usize::MAX;
const MAX_RULES: usize = 64;
const DECK_IDS: RangeInclusive<i32> = 0..=15;
const COUNTS: RangeInclusive<i32> = 0..=10_000;
const CARD_VALUES: RangeInclusive<i32> = -1_000..=1_000;
pub const SCORES: RangeInclusive<i32> = -1_000_000..=1_000_000;

const PHASES: [(&str, Phase); 6] = [
    ("waiting", Phase::Waiting),
    ("initial_flip", Phase::InitialFlip),
    ("playing", Phase::Playing),
    ("final_turn", Phase::FinalTurn),
    ("round_over", Phase::RoundOver),
    ("game_over", Phase::GameOver),
];

/// Checks a `game_state` object.
pub fn read_view<J: Json>(state: &Field<J>) -> Result<View> {
    state.object()?;
    let (_, phase) = state.get("phase").one_of(&PHASES, |(name, _)| name)?;
    let players = read_players(&state.get("players"), phase)?;
    let seat = |field: &Field<J>| {
        let id = field.text()?;
        Ok(players.iter().position(|player| *player.id == *id).unwrap_or(UNSEATED))
    };
    let current = state.get("current_player_id").optional(seat)?;
    let dealer = state.get("dealer_id").optional(seat)?;
    let source = if state.get("can_discard").flag_or(true)? { Source::Deck } else { Source::Discard };
    let mut view = ViewParts {
        phase,
        hole: state.get("current_round").integer_or(1, COUNTS)? as u16,
        holes: state.get("total_rounds").integer_or(1, COUNTS)? as u16,
        players,
        current,
        dealer,
        finisher: state.get("finisher_id").optional(Field::text)?.map(Into::into),
        deck: Deck {
            remaining: state.get("deck_remaining").integer_or(0, COUNTS)? as u16,
            deck_id: read_deck_id(&state.get("deck_top_deck_id"))?,
        },
        pile: state.get("discard_top").optional(read_card)?.map_or(Vec::new(), |top| vec![top]),
        held: state.get("drawn_card").optional(read_card)?.map(|card| Held { card, source }),
        flip_owed: false,
        rules: read_rules(state)?,
        memory: Memory::default(),
    };
    view.memory.decks = count_decks(&view);
    View::new(view).map_err(|flaw| {
        let players = state.get("players");
        match flaw {
            Flaw::SharedId { seat } => players.at(seat).get("id").expected(Wanted::UniqueId),
            Flaw::NoSuchSeat if current != Some(UNSEATED) => {
                state.get("dealer_id").expected(Wanted::SeatedId)
            }
            Flaw::NoSuchSeat | Flaw::StrayFlip => state.get("current_player_id").expected(Wanted::SeatedId),
        }
    })
}

pub fn read_card<J: Json>(card: &Field<J>) -> Result<Card> {
    card.object()?;
    Ok(Card {
        rank: card.get("rank").one_of(&Rank::ALL, Rank::symbol)?,
        suit: card.get("suit").one_of(&Suit::ALL, Suit::key)?,
        deck_id: read_deck_id(&card.get("deck_id"))?,
    })
}

pub fn read_position<J: Json>(position: &Field<J>) -> Result<Position> {
    Ok(Position::ALL[position.integer(0..=5)? as usize])
}

fn read_deck_id<J: Json>(id: &Field<J>) -> Result<u8> {
    Ok(id.integer_or(0, DECK_IDS)? as u8)
}

fn read_players<J: Json>(list: &Field<J>, phase: Phase) -> Result<Vec<Player>> {
    let mut players: Vec<Player> = Vec::new();
    for player in list.items(0..=MAX_PLAYERS)? {
        player.object()?;
        let id = player.get("id").text()?;
        let mut hand = Hand([Slot::Down { deck_id: 0 }; 6]);
        // Before the deal, hands are empty.
        if phase != Phase::Waiting {
            for (slot, card) in hand.0.iter_mut().zip(player.get("cards").items(6..=6)?) {
                *slot = read_slot(&card)?;
            }
        }
        players.push(Player {
            id: id.into(),
            name: player.get("name").optional(Field::text)?.as_deref().unwrap_or("Player").into(),
            hand,
            score: player.get("score").optional(|score| score.integer(SCORES))?,
            total: player.get("total_score").integer_or(0, SCORES)?,
            holes_won: player.get("rounds_won").integer_or(0, COUNTS)?,
        });
    }
    Ok(players)
}

/// The server sends the viewer's face-down cards with their faces. This is where they are left behind.
fn read_slot<J: Json>(card: &Field<J>) -> Result<Slot> {
    if card.get("face_up").flag_or(false)? {
        return read_card(card).map(Slot::Up);
    }
    card.object()?;
    Ok(Slot::Down { deck_id: read_deck_id(&card.get("deck_id"))? })
}

fn read_rules<J: Json>(state: &Field<J>) -> Result<Rules> {
    use HouseRule::*;
    let mut enabled = Vec::new();
    let (names, scoring, values) =
        (state.get("active_rules"), state.get("scoring_rules"), state.get("card_values"));
    if !names.is_null() {
        for name in names.items(0..=MAX_RULES)? {
            let name = name.text()?;
            enabled.extend(HouseRule::ALL.iter().copied().find(|rule| rule.listed_as() == name));
        }
    }
    scoring.optional(Field::object)?;
    for &rule in &[FlipAsAction, KnockEarly, NegativePairs, EagleEye, Wolfpack, FourOfAKind, OneEyedJacks] {
        let holder = if matches!(rule, FlipAsAction | KnockEarly) { state } else { &scoring };
        if holder.get(rule.key()).flag_or(false)? {
            enabled.push(rule);
        }
    }
    // The server leaves "Jokers" out beside these two.
    if enabled.iter().any(|rule| matches!(rule, LuckySwing | EagleEye)) {
        enabled.push(Jokers);
    }
    let mut rules = Rules::new(enabled);
    let mode = state.get("flip_mode").optional(|mode| mode.one_of(&FlipMode::ALL, FlipMode::key))?;
    rules.flip_mode = mode.unwrap_or_default();
    rules.opening_flips = state.get("initial_flips").integer_or(2, 0..=2)? as u8;
    values.optional(Field::object)?;
    for (value, rank) in rules.values.iter_mut().zip(&Rank::ALL) {
        *value = values.get(rank.symbol()).integer_or(*value, CARD_VALUES)?;
    }
    Ok(rules)
}

/// The number of decks is not sent. At the deal the count of cards gives it; later the backs do.
fn count_decks(view: &ViewParts) -> u8 {
    let cards = usize::from(view.deck.remaining) + 6 * view.players.len() + view.pile.len();
    let mut decks = cards.div_ceil(54).min(*DECK_IDS.end() as usize).max(1) as u8;
    for player in &view.players {
        decks = player.hand.0.iter().fold(decks, |decks, slot| decks.max(slot.deck_id() + 1));
    }
    decks
}
