//! From a press or a key to a move.

use serde::Serialize;
use tsify::Tsify;

use super::Director;
use crate::golf::{Action, Card, Decision, PlayerId, Position, Source};
use crate::journal::Entry;
use crate::plan::Place;
use crate::timing::Duration;

/// What a page is to do about a press.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Press {
    /// It makes no move.
    Nothing,
    Send {
        action: Action,
    },
    /// It cannot be taken back, so the player is asked first.
    Confirm {
        action: Action,
    },
    /// One of the viewer's opening cards turns up now. With the last of them comes the move to send.
    Open {
        position: Position,
        action: Option<Action>,
    },
}

/// What the viewer has done lately.
#[derive(Debug, Default)]
pub struct Presses {
    last_place: Option<Place>,
    last_sent: Option<f64>,
    /// Opening flips that the server has yet to confirm.
    pub(super) opened: Vec<Position>,
    pub(super) asked_for_deal: bool,
}

/// Where a move is made: first its own place, then any other that serves.
pub(super) fn places(action: &Action, player: &PlayerId) -> Vec<Place> {
    match *action {
        Action::FlipInitial { ref positions } => {
            positions.iter().map(|&at| Place::slot(player, at)).collect()
        }
        Action::Discard => vec![Place::DiscardButton, Place::Pile],
        Action::CancelDraw => vec![Place::Pile, Place::DiscardButton],
        _ => vec![match *action {
            Action::Swap { position } | Action::FlipCard { position } | Action::FlipAsAction { position } => {
                Place::slot(player, position)
            }
            Action::Draw { source: Source::Deck } => Place::Deck,
            Action::SkipFlip => Place::SkipButton,
            Action::KnockEarly => Place::KnockButton,
            _ => Place::Pile,
        }],
    }
}

pub(super) fn offers(actions: &[Action], player: &PlayerId) -> Vec<Place> {
    let mut offers = Vec::new();
    for action in actions {
        for place in places(action, player) {
            if !offers.contains(&place) {
                offers.push(place);
            }
        }
    }
    offers
}

/// A pile that may be drawn from, or the held card while it may be placed.
pub(super) fn draggable(actions: &[Action]) -> Vec<Place> {
    let source = |action: &Action| match action {
        Action::Draw { source: Source::Deck } => Some(Place::Deck),
        Action::Draw { source: Source::Discard } => Some(Place::Pile),
        Action::Swap { .. } => Some(Place::Held),
        _ => None,
    };
    let mut sources: Vec<Place> = actions.iter().filter_map(source).collect();
    sources.dedup();
    sources
}

impl Director {
    /// The place that a key presses. `key` is as a keyboard event gives it.
    pub fn place_of_key(&self, key: &str) -> Option<Place> {
        Some(match key.as_bytes().first().filter(|_| key.len() == 1)?.to_ascii_lowercase() {
            digit @ b'1'..=b'6' => Place::slot(self.viewer()?, Position::ALL[usize::from(digit - b'1')]),
            b'd' => Place::Deck,
            b'p' => Place::Pile,
            b'x' => Place::DiscardButton,
            b's' => Place::SkipButton,
            b'k' => Place::KnockButton,
            _ => return None,
        })
    }

    /// What to highlight for a move. An opening card that is up already is left out.
    pub fn places_of(&self, action: &Action) -> Vec<Place> {
        let mut places = self.viewer().map_or(Vec::new(), |viewer| places(action, viewer));
        match action {
            Action::FlipInitial { .. } => {
                places.retain(|it| !matches!(it, Place::Slot { position, .. } if self.presses.opened.contains(position)));
            }
            _ => places.truncate(1),
        }
        places
    }

    /// Whether a press on the cards may count, once the display has been made to catch up.
    pub fn allows_click(&mut self, place: Option<Place>, now: f64) -> bool {
        let since_sent = self.presses.last_sent.map_or(f64::MAX, |sent| now - sent);
        let is_double = place == self.presses.last_place
            && since_sent < self.settings.timing[Duration::DoubleClick].into();
        let allowed =
            !self.queue.awaits_reply() && !is_double && (!self.queue.is_busy() || self.decision().is_some());
        if allowed {
            self.presses.last_place = place;
        }
        allowed
    }

    /// What a press means in the newest snapshot. Unless it is nothing, the display must catch up first.
    pub fn press(&mut self, place: Place, now: f64) -> Press {
        let Some((newest, viewer)) = self.newest().zip(self.viewer()) else { return Press::Nothing };
        let actions = newest.actor().map_or(Vec::new(), |seat| newest.view.actions(seat));
        let action = actions.iter().find(|action| places(action, viewer).contains(&place)).cloned();
        match (action.filter(|_| self.allows_click(Some(place.clone()), now)), place) {
            (Some(Action::FlipInitial { .. }), Place::Slot { position, .. }) => {
                if self.presses.opened.contains(&position) {
                    return Press::Nothing;
                }
                self.presses.opened.push(position);
                let is_last = self.presses.opened.len() >= newest.view.rules.opening_flips.into();
                let action = is_last.then(|| Action::FlipInitial { positions: self.presses.opened.clone() });
                Press::Open { position, action }
            }
            (Some(action @ Action::KnockEarly), _) => Press::Confirm { action },
            (Some(action), _) => Press::Send { action },
            (None, _) => Press::Nothing,
        }
    }

    /// The viewer has chosen an opening flip, which their client shows before it tells the server.
    pub fn open_early(&mut self, position: Position, card: Card) {
        if let (Some(Decision::Open { .. }), Some(viewer)) = (self.decision(), self.viewer().cloned()) {
            self.presses.opened.retain(|&opened| opened != position);
            self.presses.opened.push(position);
            self.preview(viewer, position, card);
        }
    }

    /// The viewer has sent this move. What they pressed is marked until the reply or a time-out.
    pub fn sent(&mut self, action: &Action, now: f64) {
        let Some(view) = self.journal.view().filter(|_| self.viewer().is_some()).cloned() else { return };
        let tasks = self.await_reply(action, &view, now);
        self.presses.last_sent = Some(now);
        self.queue.set_provisional(tasks);
    }

    /// The viewer has asked for the next hole, so they are done with the scores.
    pub fn asked_for_deal(&mut self) {
        self.presses.asked_for_deal = true;
    }

    /// Whether the viewer has a decision, and has not sent it.
    pub fn is_deciding(&self) -> bool {
        self.decision().is_some() && !self.queue.awaits_reply()
    }

    /// What would follow the journal: any opening card that the viewer has turned but not yet sent.
    pub fn unsent_entries(&self) -> Vec<Entry> {
        let newest = self.newest().filter(|newest| !newest.context.previews.is_empty());
        newest.map_or(Vec::new(), |newest| self.journal.sequel(&newest.view))
    }

    #[cfg(feature = "advice")]
    pub fn advise(&self) -> Option<crate::phrase::advice::Advice> {
        let newest = self.newest()?;
        let recommendation = crate::advice::advise(&newest.view, newest.actor()?)?;
        let mut advice = crate::phrase::advice::Advice::new(&newest.view, recommendation);
        // The server takes the opening flips all at once.
        if let Action::FlipInitial { positions } = &mut advice.action {
            positions.splice(..0, newest.context.previews.iter().map(|(_, turned)| turned.position));
        }
        Some(advice)
    }
}
