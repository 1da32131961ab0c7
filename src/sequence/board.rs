//! What a host draws: the displayed state, with everything about it already decided.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::display::{Activity, Displayed};
use super::roster::Roster;
use super::{Known, Part, Settings, input};
use crate::cpu::Personality;
use crate::golf::score::{self, Tally};
use crate::golf::{Card, Column, Decision, Deck, Hand, Held, Phase, PlayerId, Position, Skill, Source};
use crate::phrase::score::UNCOUNTED;
use crate::phrase::{prompts, text};
use crate::plan::Place;
use crate::words::prompt;

const PILE_SHOWN: usize = 3;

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
    /// What the viewer has to decide.
    pub decision: Option<Decision>,
    /// The places where a press would make a move.
    pub offers: Vec<Place>,
    /// The places from which a card can be dragged toward a move.
    pub draggable: Vec<Place>,
    /// What can be done now, or what is going on.
    pub prompt: String,
    pub final_turn: Option<FinalTurn>,
    pub thinking: Option<Thinking>,
    /// Empty until the hole's scores are shown.
    pub tallies: Vec<Tally>,
    /// Of the hole once it is scored, and of the game once that is over.
    pub winners: Vec<PlayerId>,
    /// The hole is scored, and it is for the viewer to send `next_round`.
    pub may_continue: bool,
    /// Several people take turns at this screen.
    pub is_shared: bool,
    /// Why the game cannot go on, if it cannot.
    pub stopped: Option<String>,
    pub names: PileNames,
}

/// What a screen reader calls each pile.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PileNames {
    pub deck: String,
    pub pile: String,
    pub held: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub id: PlayerId,
    pub name: Rc<str>,
    pub is_viewer: bool,
    pub is_cpu: bool,
    pub is_dealer: bool,
    pub is_current: bool,
    pub is_finisher: bool,
    pub slots: Vec<SlotView>,
    pub pairs: Vec<PairMark>,
    /// The hole's score, once it is shown.
    pub score: Option<i32>,
    /// The figure for a name plate: what is showing, then nothing that would give the tally away, then the score.
    pub figure: String,
    /// Such as "Kenji's hand".
    pub hand_name: String,
    pub total: i32,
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
pub struct FinalTurn {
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
    pub personality: Option<Personality>,
    /// The eye goes from pile to pile before it settles on `pile`.
    pub wavers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ThinkingState {
    Waiting,
    Considering,
    Holding,
    Choosing,
}

impl Displayed {
    pub(super) fn board(&self, known: &Known, settings: &Settings) -> Board {
        let (view, actor, context) = (&self.view, self.actor(), &self.context);
        let is_host = known.roster.host().is_none_or(|host| context.viewer.as_ref() == Some(&host.id));
        let (actions, turns_left) = (actor.map_or(Vec::new(), |seat| view.actions(seat)), view.turns_left());
        Board {
            phase: view.phase,
            dealing: self.activity == Activity::Dealing,
            hole: view.hole,
            holes: view.holes,
            seats: (0..view.players.len()).map(|seat| self.seat(seat, known, settings)).collect(),
            deck: view.deck,
            pile: view.pile.iter().rev().take(PILE_SHOWN).copied().collect(),
            held: view.held,
            prompt: self.prompt(),
            decision: self.decision(),
            offers: self.context.viewer.as_ref().map_or(Vec::new(), |viewer| input::offers(&actions, viewer)),
            draggable: input::draggable(&actions),
            final_turn: (turns_left > 0)
                .then(|| FinalTurn { text: prompts::turns_left(turns_left), urgent: turns_left == 1 }),
            thinking: self.thinking(&known.roster),
            tallies: if view.phase.is_over() { score::explain(view) } else { Vec::new() },
            winners: if view.phase.is_over() { score::winners(view) } else { Vec::new() },
            may_continue: view.phase == Phase::RoundOver
                && context.stall.is_none()
                && (is_host || context.is_shared),
            is_shared: context.is_shared,
            stopped: context.stall.map(prompts::stall),
            names: PileNames {
                deck: prompts::deck(view.deck.remaining),
                pile: prompts::pile(view.pile_top()),
                held: prompts::held(view.held.map(|held| held.card)),
            },
        }
    }

    pub fn prompt(&self) -> String {
        let narrator = self.context.narrator(&self.view);
        match &self.activity {
            _ if self.context.stall.is_some() => prompt::STOPPED.say(),
            Activity::Dealing => prompt::DEALING.say(),
            Activity::Revealing(player) => narrator.revealing(player),
            Activity::AtRest | Activity::Unfolding => narrator.prompt(self.actor()),
        }
    }

    /// A card that is shown on its way out of the hand neither pairs nor scores.
    fn scoring_hand(&self, seat: usize) -> Hand {
        let player = &self.view.players[seat];
        let mut hand = player.hand;
        for (_, turned) in
            self.context.previews.iter().filter(|(id, _)| *id == player.id && self.view.held.is_some())
        {
            hand[turned.position] = hand[turned.position].turned_down();
        }
        hand
    }

    /// Whoever has a last turn to play still needs to know what the finisher shows.
    pub fn awaits_tally(&self, seat: usize, settings: &Settings) -> bool {
        let view = &self.view;
        let is_the_target = view.finisher_seat() == Some(seat) && view.current.is_some();
        let is_all_up = self.scoring_hand(seat).hidden_count() == 0;
        settings.has(Part::Tally) && is_all_up && view.phase.has_turns() && !is_the_target
    }

    pub fn figure(&self, seat: usize, settings: &Settings) -> String {
        match self.view.players[seat].score.filter(|_| self.view.phase.is_over()) {
            _ if self.awaits_tally(seat, settings) => UNCOUNTED.into(),
            Some(score) => text::total(score),
            None => text::total(score::showing(&self.view.rules, &self.scoring_hand(seat))),
        }
    }

    fn seat(&self, seat: usize, known: &Known, settings: &Settings) -> SeatView {
        let (view, player) = (&self.view, &self.view.players[seat]);
        let slot = |&position: &Position| {
            let slot = player.hand[position];
            SlotView {
                card: slot.card(),
                deck_id: slot.deck_id(),
                name: prompts::slot(slot.card(), position),
            }
        };
        let hand = self.scoring_hand(seat);
        let pair = |&column: &Column| {
            let [top, bottom] = column.positions();
            Some(PairMark { top, bottom, points: score::pair_points(&view.rules, hand.pair(column)?) })
        };
        SeatView {
            id: player.id.clone(),
            name: player.name.clone(),
            is_viewer: self.context.viewer.as_ref() == Some(&player.id),
            is_cpu: known.roster.is_cpu(&player.id) || player.skill != Skill::Person,
            is_dealer: view.dealer == Some(seat),
            is_current: self.is_current(seat),
            is_finisher: view.finisher_seat() == Some(seat),
            slots: Position::ALL.iter().map(slot).collect(),
            pairs: Column::ALL.iter().filter(|_| !known.journal.has_unknown_rule).filter_map(pair).collect(),
            score: player.score.filter(|_| view.phase.is_over()),
            figure: self.figure(seat, settings),
            hand_name: self.context.narrator(view).hand(&player.id),
            total: player.total,
        }
    }

    fn thinking(&self, roster: &Roster) -> Option<Thinking> {
        let (view, is_unfolding) = (&self.view, self.activity == Activity::Unfolding);
        let mover =
            view.mover().filter(|_| self.is_in_play() && self.context.viewer_seat(view) != view.current)?;
        let pile = roster.likely_pile(view, self.context.announced_pile).filter(|_| !is_unfolding);
        let state = match view.decision(view.current?)? {
            Decision::Draw if pile.is_some() => ThinkingState::Considering,
            Decision::Draw => ThinkingState::Waiting,
            Decision::Place if is_unfolding => ThinkingState::Holding,
            _ => ThinkingState::Choosing,
        };
        let to_draw = matches!(state, ThinkingState::Waiting | ThinkingState::Considering);
        let personality = roster.personality(mover);
        Some(Thinking {
            player: mover.id.clone(),
            state,
            shows_face: to_draw && roster.is_cpu(&mover.id),
            pile,
            personality,
            wavers: personality.is_some_and(Personality::wavers),
        })
    }
}
