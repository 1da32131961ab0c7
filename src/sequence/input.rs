//! From a press or a key to a move.

use serde::Serialize;
use tsify::Tsify;

use super::queue::{Queue, Task};
use super::{Known, Settings};
use crate::golf::{Action, Card, Decision, PlayerId, Position, Source};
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

/// The viewer's presses, with what they are judged against.
pub struct Input<'a> {
    pub(super) settings: &'a Settings,
    pub(super) known: &'a mut Known,
    pub(super) queue: &'a mut Queue,
}

impl Input<'_> {
    /// The place that a key presses. `key` is as a keyboard event gives it.
    pub fn place_of_key(&self, key: &str) -> Option<Place> {
        Some(match key.as_bytes().first().filter(|_| key.len() == 1)?.to_ascii_lowercase() {
            digit @ b'1'..=b'6' => {
                Place::slot(self.known.viewer()?, Position::ALL[usize::from(digit - b'1')])
            }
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
        let mut places = self.known.viewer().map_or(Vec::new(), |viewer| places(action, viewer));
        match action {
            Action::FlipInitial { .. } => {
                places.retain(
                    |it| !matches!(it, Place::Slot { position, .. } if self.known.opened.contains(position)),
                );
            }
            _ => places.truncate(1),
        }
        places
    }

    /// The move that the newest snapshot offers the viewer at this place.
    fn action_at(&self, place: &Place) -> Option<Action> {
        let (newest, viewer) = self.known.newest().zip(self.known.viewer())?;
        let actions = newest.view.actions(newest.actor()?);
        actions.into_iter().find(|action| places(action, viewer).contains(place))
    }

    /// For a host whose own listeners make the moves. `None` if they would send a move twice, or a stale one.
    pub fn relay(&self, place: Place) -> Option<Relayed> {
        if self.queue.awaits_reply() {
            return None;
        }
        let action = self.action_at(&place);
        let catches_up = action.is_some() || self.known.context.has_unknown_phase;
        let shows_old_turn = self.queue.displayed.as_ref().is_some_and(|displayed| {
            let shown = displayed.decision();
            shown.is_some() && shown != self.known.decision()
        });
        let place = match action {
            Some(action @ (Action::Discard | Action::CancelDraw)) => self.places_of(&action).pop()?,
            _ => place,
        };
        (catches_up || !shows_old_turn).then_some(Relayed { place, catches_up })
    }

    /// What a press means in the newest snapshot. Unless it is nothing, the display must catch up first.
    pub fn press(&mut self, place: Place) -> Press {
        let opening_flips = self.known.journal.view().map_or(0, |view| view.rules.opening_flips);
        match (self.action_at(&place).filter(|_| self.is_deciding()), place) {
            (Some(Action::FlipInitial { .. }), Place::Slot { position, .. }) => {
                if self.known.opened.contains(&position) {
                    return Press::Nothing;
                }
                self.known.opened.push(position);
                let is_last = self.known.opened.len() >= opening_flips.into();
                let action = is_last.then(|| Action::FlipInitial { positions: self.known.opened.clone() });
                Press::Open { position, action }
            }
            (Some(action @ Action::KnockEarly), _) => Press::Confirm { action },
            (Some(action), _) => Press::Send { action },
            (None, _) => Press::Nothing,
        }
    }

    /// The viewer has chosen an opening flip, which their client shows before it tells the server.
    pub fn open_early(&mut self, position: Position, card: Card) {
        if let (Some(Decision::Open { .. }), Some(viewer)) =
            (self.known.decision(), self.known.viewer().cloned())
        {
            self.known.opened.retain(|&opened| opened != position);
            self.known.opened.push(position);
            if let Some(turned) = self.known.preview(&viewer, position, card) {
                self.queue.show_preview(self.known, viewer, turned);
            }
        }
    }

    /// The viewer has sent this move. What they pressed is marked until the reply or a time-out.
    pub fn sent(&mut self, action: &Action, now: f64) {
        let Some(view) = self.known.journal.view().filter(|_| self.known.viewer().is_some()).cloned() else {
            return;
        };
        let until = now + f64::from(self.settings.timing[Duration::ReplyTimeout]);
        let tasks = Task::awaiting_reply(self.places_of(action), until, &view, self.known);
        self.queue.set_provisional(tasks);
    }

    pub fn asked_for_deal(&mut self) {
        self.known.asked_for_deal = true;
    }

    /// Whether the viewer has a decision, and has not sent it.
    pub fn is_deciding(&self) -> bool {
        self.known.decision().is_some() && !self.queue.awaits_reply()
    }
}
