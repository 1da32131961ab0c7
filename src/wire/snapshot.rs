use std::ops::RangeInclusive;

use super::rules::{is_known_rule, read_flip_mode, read_rule_names, read_rules};
use super::{Field, Json, Result};
use crate::golf::{
    Card, Deck, Flaw, FlipMode, Hand, Held, Memory, Phase, Player, Position, Rank, Skill, Slot, Source,
    Strength, Suit, View, ViewParts,
};

pub const MAX_PLAYERS: usize = 16;
/// Stands for an id that no player has, until the view is checked.
const UNSEATED: usize = usize::MAX;
const DECK_IDS: RangeInclusive<i32> = 0..=15;
const COUNTS: RangeInclusive<i32> = 0..=10_000;
pub const SCORES: RangeInclusive<i32> = -1_000_000..=1_000_000;

const PHASES: [(&str, Phase); 6] = [
    ("waiting", Phase::Waiting),
    ("initial_flip", Phase::InitialFlip),
    ("playing", Phase::Playing),
    ("final_turn", Phase::FinalTurn),
    ("round_over", Phase::RoundOver),
    ("game_over", Phase::GameOver),
];

/// What a snapshot has that is newer than we are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unknowns {
    /// A house rule, so our scores and advice cannot be trusted.
    pub rule: bool,
    /// A phase or a flip mode, so we cannot say what anyone may do.
    pub turns: bool,
}

/// Checks a `game_state` object.
pub fn read_view<J: Json>(state: &Field<J>) -> Result<View> {
    state.object()?;
    read_table(state, read_phase(state)?, read_flip_mode(state)?)
}

/// As [`read_view`], for a server that may have grown. A name that we do not know is read as ordinary play.
pub(super) fn read_live_view<J: Json>(state: &Field<J>) -> Result<(View, Unknowns)> {
    state.object()?;
    let (phase, flip_mode) = (read_phase(state), read_flip_mode(state));
    let turns = phase.is_err() || flip_mode.is_err();
    let rule = flip_mode.is_err() || !read_rule_names(state)?.iter().all(|name| is_known_rule(name));
    let ordinary = if state.get("finisher_id").is_null() { Phase::Playing } else { Phase::FinalTurn };
    let phase = phase.or_else(|error| state.get("phase").text().map(|_| ordinary).or(Err(error)))?;
    let flip_mode =
        flip_mode.or_else(|error| state.get("flip_mode").text().map(|_| FlipMode::Never).or(Err(error)))?;
    Ok((read_table(state, phase, flip_mode)?, Unknowns { rule, turns }))
}

fn read_phase<J: Json>(state: &Field<J>) -> Result<Phase> {
    Ok(state.get("phase").one_of(&PHASES, |(name, _)| name)?.1)
}

fn read_table<J: Json>(state: &Field<J>, phase: Phase, flip_mode: FlipMode) -> Result<View> {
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
        rules: read_rules(state, flip_mode)?,
        memory: Memory::default(),
    };
    view.memory.decks = count_decks(&view);
    View::new(view).map_err(|flaw| {
        let players = state.get("players");
        match flaw {
            Flaw::SharedId { seat } => players.at(seat).get("id").expected("an id that no other player has"),
            Flaw::NoSuchSeat if current != Some(UNSEATED) => {
                state.get("dealer_id").expected("the id of a player in this snapshot")
            }
            Flaw::NoSuchSeat | Flaw::StrayFlip => {
                state.get("current_player_id").expected("the id of a player in this snapshot")
            }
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
            skill: read_skill(&player, &id),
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

/// Only the offline table gives a CPU's strength. Any other value of that field is a server's own business.
fn read_skill<J: Json>(player: &Field<J>, id: &str) -> Skill {
    let named = player.get("strength").optional(|strength| strength.one_of(&Strength::ALL, Strength::name));
    match named {
        _ if !is_cpu_id(id) => Skill::Person,
        Ok(Some(strength)) => Skill::Cpu(strength),
        _ => Skill::ServerCpu,
    }
}

/// Both the server and the offline table name their CPUs so.
pub fn is_cpu_id(id: &str) -> bool {
    id.starts_with("cpu_")
}

/// The server sends the viewer's face-down cards with their faces. This is where they are left behind.
fn read_slot<J: Json>(card: &Field<J>) -> Result<Slot> {
    if card.get("face_up").flag_or(false)? {
        return read_card(card).map(Slot::Up);
    }
    card.object()?;
    Ok(Slot::Down { deck_id: read_deck_id(&card.get("deck_id"))? })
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
