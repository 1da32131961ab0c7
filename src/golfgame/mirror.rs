//! The displayed table in the existing client's own terms. The drop-in copies it into that client's state.

use serde::Serialize;
use tsify::Tsify;

use crate::golf::{Action, Decision, HouseRule, Phase, Player, PlayerId, Position, Source, score};
use crate::phrase::text;
use crate::sequence::{Activity, Director, Displayed};
use crate::wire::WireCard;

/// Private to the drop-in.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mirror {
    /// To be laid over the last snapshot that the client was given.
    pub state: MirrorState,
    /// To be laid over the client itself.
    pub client: MirrorClient,
    pub seats: Vec<MirrorSeat>,
    /// Null in a phase that we do not know.
    pub prompt: Option<MirrorPrompt>,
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

/// Fields of a snapshot. Those of the turn are left out in a phase that we do not know, where the client's word stands.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MirrorState {
    pub players: Vec<MirrorPlayer>,
    pub discard_top: Option<WireCard>,
    pub deck_remaining: u16,
    pub deck_top_deck_id: u8,
    pub drawn_card: Option<WireCard>,
    pub drawn_player_id: Option<PlayerId>,
    pub can_discard: bool,
    /// Also while a flip is owed, which stops the client from offering a draw or a knock.
    pub has_drawn_card: bool,
    pub finisher_id: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<Phase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "PlayerId | null", optional)]
    pub current_player_id: Option<Option<PlayerId>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiting_for_initial_flip: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MirrorPlayer {
    pub id: PlayerId,
    pub cards: Vec<WireCard>,
    /// The client ticks such a player, so it is true only of one who has no more to play in this hole.
    pub all_face_up: bool,
}

/// Fields of the client itself. Those of the flip are left out in a phase that we do not know.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MirrorClient {
    /// Only if the viewer holds it.
    pub drawn_card: Option<WireCard>,
    pub drawn_from_discard: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waiting_for_flip: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flip_is_optional: Option<bool>,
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
    /// The cards that the client marks as clickable while turns are taken.
    pub clickable: Vec<bool>,
    pub figure: String,
    /// The figure is only what the face-up cards score, which the client can work out by its own rules.
    pub is_plain_count: bool,
}

impl Mirror {
    pub fn of(director: &Director) -> Option<Self> {
        let displayed = director.displayed()?;
        let (view, decision) = (&displayed.view, displayed.decision());
        let is_known = !displayed.context.has_unknown_phase;
        let state = state(displayed);
        let is_viewers = state.drawn_player_id.is_some() && state.drawn_player_id == displayed.context.viewer;
        let viewer_holds = if is_known { decision == Some(Decision::Place) } else { is_viewers };
        let is_opening = matches!(decision, Some(Decision::Open { .. }));
        let has_turns = is_known && view.phase.has_turns() && displayed.activity != Activity::Dealing;
        Some(Self {
            client: MirrorClient {
                drawn_card: state.drawn_card.filter(|_| viewer_holds),
                drawn_from_discard: !state.can_discard,
                waiting_for_flip: is_known.then_some(matches!(decision, Some(Decision::Flip { .. }))),
                flip_is_optional: is_known.then_some(decision == Some(Decision::Flip { optional: true })),
            },
            state,
            seats: view.seats_from(0).map(|index| seat(director, displayed, index)).collect(),
            prompt: is_known.then(|| prompt(displayed)),
            forgets_opening: is_known && (!is_opening || director.known.opened().is_empty()),
            withdraws_knock: is_known && decision != Some(Decision::Draw),
            has_unknown_rule: director.known.journal().has_unknown_rule,
            seating: has_turns.then_some(view.players.len()),
            controls: controls(displayed),
        })
    }
}

fn state(displayed: &Displayed) -> MirrorState {
    let (view, decision) = (&displayed.view, displayed.decision());
    let is_known = !displayed.context.has_unknown_phase;
    // Between the last move and the scores, it is nobody's turn and the final turn is over.
    let is_between = view.phase == Phase::FinalTurn && view.turns_left() == 0;
    let current = view.current.filter(|&seat| displayed.is_current(seat));
    let player = |(seat, player): (usize, &Player)| MirrorPlayer {
        id: player.id.clone(),
        cards: WireCard::hand(&player.hand),
        all_face_up: view.finisher_seat() == Some(seat)
            || (!displayed.is_current(seat) && player.hand.hidden_count() == 0),
    };
    MirrorState {
        players: view.players.iter().enumerate().map(player).collect(),
        discard_top: view.pile_top().map(|card| WireCard::new(card, true)),
        deck_remaining: view.deck.remaining,
        deck_top_deck_id: view.deck.deck_id,
        drawn_card: view.held.map(WireCard::held),
        drawn_player_id: view.mover().filter(|_| view.held.is_some()).map(|mover| mover.id.clone()),
        can_discard: view.held.is_none_or(|held| held.source == Source::Deck),
        has_drawn_card: view.held.is_some() || matches!(decision, Some(Decision::Flip { .. })),
        finisher_id: view.finisher.clone(),
        phase: is_known.then_some(if is_between { Phase::Playing } else { view.phase }),
        current_player_id: is_known.then(|| current.map(|seat| view.players[seat].id.clone())),
        waiting_for_initial_flip: is_known.then_some(matches!(decision, Some(Decision::Open { .. }))),
    }
}

fn prompt(displayed: &Displayed) -> MirrorPrompt {
    let is_anothers_turn = displayed.view.current.is_some_and(|seat| displayed.is_current(seat));
    let kind = match displayed.decision() {
        Some(_) => "your-turn",
        None if is_anothers_turn => "opponent-turn",
        None => "",
    };
    MirrorPrompt { text: displayed.prompt(), kind }
}

fn seat(Director { settings, known, .. }: &Director, displayed: &Displayed, seat: usize) -> MirrorSeat {
    let (view, player) = (&displayed.view, &displayed.view.players[seat]);
    let decision = displayed.decision().filter(|_| displayed.actor() == Some(seat));
    let is_clickable = |position: &Position| match decision {
        Some(Decision::Place) => true,
        Some(Decision::Flip { .. }) => player.hand[*position].is_down(),
        _ => false,
    };
    let figure = displayed.figure(seat, settings);
    let is_ours_alone =
        known.journal().has_unknown_rule && !view.phase.is_over() && !displayed.awaits_tally(seat, settings);
    MirrorSeat {
        id: player.id.clone(),
        clickable: Position::ALL.iter().map(is_clickable).collect(),
        is_plain_count: is_ours_alone || figure == text::total(score::showing(&view.rules, &player.hand)),
        figure,
    }
}

/// All that can move the piles in the client's layout. On a last turn its knock button is its own affair.
fn controls(displayed: &Displayed) -> Option<u8> {
    let view = &displayed.view;
    let actions = displayed.actor().map_or(Vec::new(), |seat| view.actions(seat));
    let is_final = view.turns_left() > 0;
    let shown = [is_final, actions.contains(&Action::SkipFlip), actions.contains(&Action::KnockEarly)];
    let is_foreseen = !(is_final && view.rules.has(HouseRule::KnockEarly));
    is_foreseen.then(|| shown.iter().fold(0, |bits, &is_shown| bits << 1 | u8::from(is_shown)))
}
