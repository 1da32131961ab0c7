//! What a director knows of the game, however far behind its display is.

use super::display::{Activity, Context, Displayed};
use super::roster::Roster;
use crate::golf::{Action, Card, Decision, PlayerId, Position, Source, Turned, View};
use crate::journal::{Entry, Journal};

#[derive(Debug, Default)]
pub struct Known {
    pub(super) journal: Journal,
    /// As it will be once the display has caught up.
    pub(super) context: Context,
    pub(super) roster: Roster,
    /// The viewer's opening flips that the server has yet to confirm.
    pub(super) opened: Vec<Position>,
    /// The viewer has asked for the next hole, so they are done with the scores.
    pub(super) asked_for_deal: bool,
}

impl Known {
    pub(super) fn resuming(journal: Journal) -> Self {
        let context = Context { viewer: journal.viewer.clone(), ..Context::default() };
        Self { journal, context, ..Self::default() }
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn viewer(&self) -> Option<&PlayerId> {
        self.context.viewer.as_ref()
    }

    pub fn opened(&self) -> &[Position] {
        &self.opened
    }

    pub fn turns_left(&self) -> usize {
        self.journal.view().map_or(0, View::turns_left)
    }

    pub fn likely_pile(&self) -> Option<Source> {
        self.roster.likely_pile(self.journal.view()?, self.context.announced_pile)
    }

    /// The game turns out to be scored in a way that we do not know.
    pub fn note_unknown_rule(&mut self) {
        self.journal.has_unknown_rule = true;
    }

    /// The viewer has been shown this move as a hint.
    pub fn note_hint(&mut self, action: Action) {
        if let Some(viewer) = self.viewer().cloned() {
            self.journal.note_hint(viewer, action);
        }
    }

    /// What will be displayed once the queue is empty.
    pub fn newest(&self) -> Option<Displayed> {
        Some(self.context.display(self.journal.view()?, Activity::AtRest))
    }

    /// What the viewer has to decide in the newest snapshot.
    pub(super) fn decision(&self) -> Option<Decision> {
        self.context.decision(&self.newest()?.view)
    }

    pub(super) fn seat_viewer(&mut self, viewer: PlayerId) {
        self.journal.viewer = Some(viewer.clone());
        self.context.viewer = Some(viewer);
    }

    pub(super) fn forget_unconfirmed(&mut self) {
        self.context.previews.clear();
        self.opened.clear();
    }

    /// The table is unknown until the next snapshot. The record stays, until another game begins.
    pub(super) fn lose_track(&mut self) {
        self.journal.lose_track();
        self.forget_unconfirmed();
        self.context.stall = None;
    }

    /// Turns up a card ahead of its snapshot. `None` if it is up already.
    pub(super) fn preview(&mut self, player: &PlayerId, position: Position, card: Card) -> Option<Turned> {
        let slot = Some(self.newest()?.view.player(player)?.hand[position]).filter(|slot| slot.is_down())?;
        let turned = Turned { position, card: Card { deck_id: slot.deck_id(), ..card } };
        self.context.previews.push((player.clone(), turned));
        Some(turned)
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
