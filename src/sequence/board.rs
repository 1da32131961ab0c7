//! What a host draws: the displayed state, with everything about it already decided.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::roster::Roster;
use super::words;
use crate::golf::score::{self, Tally};
use crate::golf::{Action, Card, Column, Decision, Deck, Held, Phase, PlayerId, Position, Source, View};

const PILE_SHOWN: usize = 3;

/// A view as it is displayed, which may be partway between two snapshots.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    pub view: View,
    /// Cards shown face up ahead of the snapshot that will confirm them.
    pub previews: Vec<(PlayerId, Position)>,
    pub dealing: bool,
    /// What led here is still playing.
    pub unfolding: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    pub phase: Phase,
    /// The cards are on their way to the hands.
    pub dealing: bool,
    pub hole: u16,
    pub holes: u16,
    pub seats: Vec<SeatView>,
    pub deck: Deck,
    /// The top card, then up to two under it.
    pub pile: Vec<Card>,
    pub held: Option<Held>,
    /// What the viewer has to decide, and the moves open to them.
    pub decision: Option<Decision>,
    pub actions: Vec<Action>,
    /// What can be done now, or what is going on.
    pub prompt: String,
    pub final_turn: Option<FinalTurn>,
    pub thinking: Option<Thinking>,
    /// Empty until the hole's scores are shown.
    pub tallies: Vec<Tally>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub id: PlayerId,
    pub name: Rc<str>,
    pub is_viewer: bool,
    pub is_dealer: bool,
    pub is_current: bool,
    pub is_finisher: bool,
    pub slots: Vec<SlotView>,
    pub pairs: Vec<PairMark>,
    /// What the face-up cards score.
    pub showing: i32,
    pub total: i32,
    pub holes_won: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SlotView {
    /// Null while it is face down.
    pub card: Option<Card>,
    pub deck_id: u8,
    /// Such as "7 of hearts, top left".
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct PairMark {
    pub top: Position,
    pub bottom: Position,
    pub points: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FinalTurn {
    pub turns_left: usize,
    pub text: String,
    pub urgent: bool,
}

/// What the opponent whose turn it is appears to be doing.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Thinking {
    pub player: PlayerId,
    pub state: ThinkingState,
    pub shows_face: bool,
    pub pile: Option<Source>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ThinkingState {
    Waiting,
    Considering,
    Holding,
    Choosing,
}

impl Shown {
    pub fn at_rest(view: View) -> Self {
        Self { view, previews: Vec::new(), dealing: false, unfolding: false }
    }

    pub fn board(&self, roster: &Roster) -> Board {
        let view = &self.view;
        let viewer = roster.viewer_seat(view).filter(|_| !self.dealing);
        let actions = viewer.map_or(Vec::new(), |seat| view.actions(seat));
        let decision = viewer.and_then(|seat| view.decision(seat));
        let turns_left = view.turns_left();
        Board {
            phase: view.phase,
            dealing: self.dealing,
            hole: view.hole,
            holes: view.holes,
            seats: (0..view.players.len()).map(|seat| self.seat(seat, roster)).collect(),
            deck: view.deck,
            pile: view.pile.iter().rev().take(PILE_SHOWN).copied().collect(),
            held: view.held,
            prompt: if self.dealing { "Dealing…".into() } else { words::prompt(view, decision, &actions) },
            decision,
            actions,
            final_turn: (turns_left > 0).then(|| FinalTurn {
                turns_left,
                text: words::turns_left(turns_left),
                urgent: turns_left == 1,
            }),
            thinking: self.thinking(roster),
            tallies: if view.phase.is_over() { score::explain(view) } else { Vec::new() },
        }
    }

    fn seat(&self, seat: usize, roster: &Roster) -> SeatView {
        let (view, player) = (&self.view, &self.view.players[seat]);
        let slot = |&position: &Position| SlotView {
            card: player.hand[position].card(),
            deck_id: player.hand[position].deck_id(),
            name: match player.hand[position].card() {
                Some(card) => format!("{card}, {}", position.name()),
                None => format!("face down, {}", position.name()),
            },
        };
        // A card that is shown on its way out of the hand neither pairs nor scores.
        let mut hand = player.hand;
        for &(_, position) in self.previews.iter().filter(|(id, _)| *id == player.id) {
            hand[position] = hand[position].turned_down();
        }
        let pair = |&column: &Column| {
            let [top, bottom] = column.positions();
            Some(PairMark { top, bottom, points: score::pair_points(&view.rules, hand.pair(column)?) })
        };
        SeatView {
            id: player.id.clone(),
            name: player.name.clone(),
            is_viewer: roster.is_viewer(&player.id),
            is_dealer: view.dealer == Some(seat),
            is_current: view.mover().is_some() && view.current == Some(seat) && !self.dealing,
            is_finisher: view.finisher.as_ref() == Some(&player.id),
            slots: Position::ALL.iter().map(slot).collect(),
            pairs: Column::ALL.iter().filter_map(pair).collect(),
            showing: score::showing(&view.rules, &hand),
            total: player.total,
            holes_won: player.holes_won,
        }
    }

    fn thinking(&self, roster: &Roster) -> Option<Thinking> {
        let view = &self.view;
        let player =
            view.mover().map(|mover| &mover.id).filter(|id| !roster.is_viewer(id) && !self.dealing)?;
        let pile = if self.unfolding { None } else { roster.likely_pile(view) };
        let state = match view.decision(view.current?)? {
            Decision::Draw if pile.is_some() => ThinkingState::Considering,
            Decision::Draw => ThinkingState::Waiting,
            Decision::Place if self.unfolding => ThinkingState::Holding,
            _ => ThinkingState::Choosing,
        };
        let to_draw = matches!(state, ThinkingState::Waiting | ThinkingState::Considering);
        Some(Thinking { player: player.clone(), state, shows_face: to_draw && roster.is_cpu(player), pile })
    }
}
