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

/// A press for the host's own listeners.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Relayed {
    /// Where its move is listened for, which may not be where it was made.
    pub place: Place,
    /// The display must show the newest snapshot first.
    pub catches_up: bool,
}

/// What the viewer has done lately.
#[derive(Debug, Default)]
pub struct Presses {
    /// Opening flips that the server has yet to confirm.
    pub(super) opened: Vec<Position>,
    pub(super) asked_for_deal: bool,
    /// The last press that counted, until a move is sent.
    pressed: Option<Place>,
    /// The press that made the last move, and when that was sent.
    sent: Option<(Place, f64)>,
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
    pub fn allows_click(&self) -> bool {
        !self.queue.awaits_reply() && (!self.queue.is_busy() || self.decision().is_some())
    }

    /// For a host that makes the moves itself: whether this press counts.
    pub fn click(&mut self, place: Option<Place>, now: f64) -> bool {
        self.allows_click() && place.is_none_or(|place| self.admits(place, now))
    }

    /// Notes a press, unless it repeats the one that has only just made a move: a fast reply would let it undo that.
    fn admits(&mut self, place: Place, now: f64) -> bool {
        let within = f64::from(self.settings.timing[Duration::DoubleClick]);
        let is_double =
            self.presses.sent.as_ref().is_some_and(|(sent, at)| *sent == place && now - at < within);
        if !is_double {
            self.presses.pressed = Some(place);
        }
        !is_double
    }

    /// The move that the newest snapshot offers the viewer at this place.
    fn action_at(&self, place: &Place) -> Option<Action> {
        let (newest, viewer) = self.newest().zip(self.viewer())?;
        let actions = newest.view.actions(newest.actor()?);
        actions.into_iter().find(|action| places(action, viewer).contains(place))
    }

    /// For a host whose own listeners make the moves. `None` if they would send a move twice, or a stale one.
    pub fn relay(&mut self, place: Place, now: f64) -> Option<Relayed> {
        if self.queue.awaits_reply() || !self.admits(place.clone(), now) {
            return None;
        }
        let action = self.action_at(&place);
        let catches_up = action.is_some() || self.context.has_unknown_phase;
        let shows_old_turn = self.queue.displayed.as_ref().is_some_and(|displayed| {
            let shown = displayed.actor().and_then(|seat| displayed.view.decision(seat));
            shown.is_some() && shown != self.decision()
        });
        let place = match action {
            Some(action @ (Action::Discard | Action::CancelDraw)) => self.places_of(&action).pop()?,
            _ => place,
        };
        (catches_up || !shows_old_turn).then_some(Relayed { place, catches_up })
    }

    /// What a press means in the newest snapshot. Unless it is nothing, the display must catch up first.
    pub fn press(&mut self, place: Place, now: f64) -> Press {
        let opening_flips = self.journal.view().map_or(0, |view| view.rules.opening_flips);
        match (self.action_at(&place).filter(|_| self.click(Some(place.clone()), now)), place) {
            (Some(Action::FlipInitial { .. }), Place::Slot { position, .. }) => {
                if self.presses.opened.contains(&position) {
                    return Press::Nothing;
                }
                self.presses.opened.push(position);
                let is_last = self.presses.opened.len() >= opening_flips.into();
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
        self.presses.sent = self.presses.pressed.take().map(|place| (place, now));
        self.queue.set_provisional(tasks);
    }

    /// The viewer has been shown this move as a hint.
    pub fn hinted(&mut self, action: Action) {
        if let Some(viewer) = self.viewer().cloned() {
            self.journal.note_hint(viewer, action);
        }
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
        let newest = self.newest().filter(|_| !self.journal.has_unknown_rule)?;
        let recommendation = crate::advice::advise(&newest.view, newest.actor()?)?;
        let mut advice = crate::phrase::advice::Advice::new(&newest.view, recommendation);
        // The server takes the opening flips all at once.
        if let Action::FlipInitial { positions } = &mut advice.action {
            positions.splice(..0, newest.context.previews.iter().map(|(_, turned)| turned.position));
        }
        Some(advice)
    }
}
