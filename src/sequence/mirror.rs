//! The displayed table in the existing client's own terms. The drop-in copies it into that client's state.

use serde::Serialize;
use tsify::Tsify;

use super::display::{Activity, Displayed};
use super::{Director, Settings};
use crate::golf::{Action, Card, Decision, Hand, HouseRule, Phase, PlayerId, Position, Source, score};
use crate::phrase::text;

/// Private to the drop-in.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mirror {
    pub table: MirrorTable,
    pub seats: Vec<MirrorSeat>,
    /// These three are null in a phase that we do not know, where the client's own word stands.
    pub turn: Option<MirrorTurn>,
    pub flip: Option<MirrorFlip>,
    pub prompt: Option<MirrorPrompt>,
    pub viewer_holds: bool,
    /// No opening card is chosen and still to be confirmed.
    pub forgets_opening: bool,
    /// A question about knocking can no longer be answered.
    pub withdraws_knock: bool,
    pub has_unknown_rule: bool,
    /// Two tables with the same number here differ only in their cards and their turn.
    pub seating: Option<usize>,
    /// Two tables with the same number here have their piles in the same places.
    pub controls: Option<u8>,
}

/// Fields of a snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MirrorTable {
    pub discard_top: Option<MirrorCard>,
    pub deck_remaining: u16,
    pub deck_top_deck_id: u8,
    pub drawn_card: Option<MirrorCard>,
    pub drawn_player_id: Option<PlayerId>,
    pub can_discard: bool,
    /// Also while a flip is owed, which stops the client from offering a draw or a knock.
    pub has_drawn_card: bool,
    pub finisher_id: Option<PlayerId>,
}

/// More fields of a snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MirrorTurn {
    pub phase: Phase,
    pub current_player_id: Option<PlayerId>,
    pub waiting_for_initial_flip: bool,
}

/// Fields of the client itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MirrorFlip {
    pub waiting_for_flip: bool,
    pub flip_is_optional: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MirrorPrompt {
    pub text: String,
    /// The class that colours the client's status line.
    pub kind: &'static str,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MirrorSeat {
    pub id: PlayerId,
    /// Null where a card is face down.
    pub cards: Vec<Option<MirrorCard>>,
    /// The cards that the client marks as clickable while turns are taken.
    pub clickable: Vec<bool>,
    /// The player has no more to play in this hole.
    pub is_done: bool,
    pub figure: String,
    /// The figure is only what the face-up cards score, which the client can work out by its own rules.
    pub is_plain_count: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct MirrorCard {
    pub rank: crate::golf::Rank,
    pub suit: crate::golf::Suit,
    pub deck_id: u8,
    pub face_up: bool,
}

impl MirrorCard {
    fn new(Card { rank, suit, deck_id }: Card, face_up: bool) -> Self {
        Self { rank, suit, deck_id, face_up }
    }
}

/// A hand's cards, with `None` for those that are face down.
pub fn mirror_hand(hand: &Hand) -> Vec<Option<MirrorCard>> {
    hand.0.iter().map(|slot| Some(MirrorCard::new(slot.card()?, true))).collect()
}

impl Director {
    pub fn mirror(&self) -> Option<Mirror> {
        let displayed = self.queue.displayed.as_deref()?;
        let (view, actor) = (&displayed.view, displayed.actor());
        let decision = actor.and_then(|seat| view.decision(seat));
        let is_known = !displayed.context.has_unknown_phase;
        let (is_opening, owes_flip) = (
            matches!(decision, Some(Decision::Open { .. })),
            matches!(decision, Some(Decision::Flip { .. })),
        );
        let holder = view.mover().filter(|_| view.held.is_some()).map(|mover| mover.id.clone());
        let viewer_holds = match is_known {
            true => decision == Some(Decision::Place),
            false => holder.is_some() && holder == displayed.context.viewer,
        };
        let has_turns = is_known && view.phase.has_turns() && displayed.activity != Activity::Dealing;
        Some(Mirror {
            table: MirrorTable {
                discard_top: view.pile_top().map(|card| MirrorCard::new(card, true)),
                deck_remaining: view.deck.remaining,
                deck_top_deck_id: view.deck.deck_id,
                drawn_card: view.held.map(|held| MirrorCard::new(held.card, held.source == Source::Discard)),
                drawn_player_id: holder,
                can_discard: view.held.is_none_or(|held| held.source == Source::Deck),
                has_drawn_card: view.held.is_some() || owes_flip,
                finisher_id: view.finisher.clone(),
            },
            seats: (0..view.players.len())
                .map(|seat| displayed.mirror_seat(seat, &self.settings, self.journal.has_unknown_rule))
                .collect(),
            turn: is_known.then(|| displayed.mirror_turn(is_opening)),
            flip: is_known.then_some(MirrorFlip {
                waiting_for_flip: owes_flip,
                flip_is_optional: decision == Some(Decision::Flip { optional: true }),
            }),
            prompt: is_known.then(|| displayed.mirror_prompt(decision)),
            viewer_holds,
            forgets_opening: is_known && (!is_opening || self.presses.opened.is_empty()),
            withdraws_knock: is_known && decision != Some(Decision::Draw),
            has_unknown_rule: self.journal.has_unknown_rule,
            seating: has_turns.then_some(view.players.len()),
            controls: displayed.controls(),
        })
    }
}

impl Displayed {
    fn mirror_turn(&self, waiting_for_initial_flip: bool) -> MirrorTurn {
        let view = &self.view;
        // Between the last move and the scores, it is nobody's turn and the final turn is over.
        let is_between = view.phase == Phase::FinalTurn && view.turns_left() == 0;
        let current = view.current.filter(|&seat| self.is_current(seat) || view.phase.is_over());
        MirrorTurn {
            phase: if is_between { Phase::Playing } else { view.phase },
            current_player_id: current.map(|seat| view.players[seat].id.clone()),
            waiting_for_initial_flip,
        }
    }

    fn mirror_prompt(&self, decision: Option<Decision>) -> MirrorPrompt {
        let is_anothers_turn = self.view.current.is_some_and(|seat| self.is_current(seat));
        let kind = match decision {
            Some(_) => "your-turn",
            None if is_anothers_turn => "opponent-turn",
            None => "",
        };
        MirrorPrompt { text: self.prompt(), kind }
    }

    fn mirror_seat(&self, seat: usize, settings: &Settings, has_unknown_rule: bool) -> MirrorSeat {
        let (view, player) = (&self.view, &self.view.players[seat]);
        let decision = view.decision(seat).filter(|_| self.actor() == Some(seat));
        let is_clickable = |position: &Position| match decision {
            Some(Decision::Place) => true,
            Some(Decision::Flip { .. }) => player.hand[*position].is_down(),
            _ => false,
        };
        let figure = self.figure(seat, settings);
        let is_ours_alone = has_unknown_rule && !view.phase.is_over() && !self.awaits_tally(seat, settings);
        let is_finisher = view.finisher.as_ref() == Some(&player.id);
        MirrorSeat {
            id: player.id.clone(),
            cards: mirror_hand(&player.hand),
            clickable: Position::ALL.iter().map(is_clickable).collect(),
            is_done: is_finisher || (!self.is_current(seat) && player.hand.hidden_count() == 0),
            is_plain_count: is_ours_alone || figure == text::total(score::showing(&view.rules, &player.hand)),
            figure,
        }
    }

    /// All that can move the piles in the client's layout. On a last turn its knock button is its own affair.
    fn controls(&self) -> Option<u8> {
        let actions = self.actor().map_or(Vec::new(), |seat| self.view.actions(seat));
        let is_final = self.view.turns_left() > 0;
        let shown = [is_final, actions.contains(&Action::SkipFlip), actions.contains(&Action::KnockEarly)];
        let is_foreseen = !(is_final && self.view.rules.has(HouseRule::KnockEarly));
        is_foreseen.then(|| shown.iter().fold(0, |bits, &is_shown| bits << 1 | u8::from(is_shown)))
    }
}
