//! All that golfgame's server or the offline table may send, as types for a page. `docs/messages.md` shows each.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use crate::golf::{FlipMode, Phase, PlayerId, Position, Rank, Source, Strength, Suit};
use crate::wire::WireCard;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    RoomCreated {
        room_code: String,
        player_id: PlayerId,
    },
    RoomJoined {
        room_code: String,
        player_id: PlayerId,
    },
    PlayerJoined {
        players: Vec<RosterPlayer>,
    },
    PlayerLeft {
        player_id: PlayerId,
        player_name: String,
        players: Vec<RosterPlayer>,
    },
    CpuProfiles {
        profiles: Vec<CpuProfile>,
    },
    GameStarted {
        game_state: Box<GameState>,
    },
    RoundStarted {
        game_state: Box<GameState>,
    },
    GameState {
        game_state: Box<GameState>,
    },
    CardDrawn {
        card: WireCard,
        source: Source,
    },
    CardRevealed {
        player_id: PlayerId,
        position: Position,
        card: Face,
    },
    YourTurn,
    CanFlip {
        optional: bool,
    },
    ViewerChanged {
        player_id: PlayerId,
    },
    RoundOver {
        scores: Vec<ScoreRow>,
        finisher_id: Option<PlayerId>,
        round: u16,
        total_rounds: u16,
        rankings: Rankings,
    },
    GameOver {
        final_scores: Vec<ScoreRow>,
        rankings: Rankings,
    },
    GameEnded {
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    RoomExpired {
        message: String,
    },
    Error {
        message: String,
    },
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct RosterPlayer {
    pub id: PlayerId,
    pub name: Rc<str>,
    pub is_host: bool,
    pub is_cpu: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<String>,
    /// Only the offline table sends it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct CpuProfile {
    pub name: &'static str,
    pub style: String,
}

/// A snapshot of the whole table, as one player is shown it.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct GameState {
    pub phase: Phase,
    pub players: Vec<PlayerState>,
    pub current_player_id: Option<PlayerId>,
    pub dealer_id: Option<PlayerId>,
    pub dealer_idx: Option<usize>,
    pub finisher_id: Option<PlayerId>,
    pub current_round: u16,
    pub total_rounds: u16,
    pub deck_remaining: u16,
    pub deck_top_deck_id: Option<u8>,
    pub deck_colors: Vec<String>,
    pub discard_top: Option<WireCard>,
    pub has_drawn_card: bool,
    pub drawn_card: Option<WireCard>,
    pub drawn_player_id: Option<PlayerId>,
    /// False while the held card is one from the pile.
    pub can_discard: bool,
    pub waiting_for_initial_flip: bool,
    pub initial_flips: u8,
    pub flip_mode: FlipMode,
    pub flip_on_discard: bool,
    pub flip_is_optional: bool,
    #[serde(flatten)]
    #[tsify(type = "Pick<RuleOptions, 'flip_as_action' | 'knock_early'>")]
    pub flags: BTreeMap<&'static str, bool>,
    #[tsify(type = "RuleOptions")]
    pub scoring_rules: BTreeMap<&'static str, bool>,
    pub active_rules: Vec<&'static str>,
    pub is_standard_rules: bool,
    #[tsify(type = "Record<Rank, number>")]
    pub card_values: BTreeMap<Rank, i32>,
    /// Only the offline table sends it: the pile that a CPU has in mind.
    #[tsify(type = "Source | null", optional)]
    pub considering: Option<Source>,
    /// Only the offline table sends it: several people take turns at this device.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub shared_screen: bool,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct PlayerState {
    pub id: PlayerId,
    pub name: Rc<str>,
    /// The top row, then the bottom row.
    pub cards: Vec<WireCard>,
    /// Null until the hole is over.
    pub score: Option<i32>,
    pub total_score: i32,
    pub rounds_won: i32,
    pub all_face_up: bool,
    /// Only the offline table sends it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
}

#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct Face {
    pub rank: Rank,
    pub suit: Suit,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Rankings {
    pub by_points: Vec<ScoreRow>,
    pub by_holes_won: Vec<ScoreRow>,
}

/// golfgame's server leaves `id` and `score` out of `game_over`.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ScoreRow {
    #[tsify(optional)]
    pub id: PlayerId,
    pub name: Rc<str>,
    #[tsify(optional)]
    pub score: Option<i32>,
    pub total: i32,
    pub rounds_won: i32,
}
