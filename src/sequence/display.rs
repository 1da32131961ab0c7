use crate::golf::{Decision, PlayerId, Source, Turned, View};
use crate::phrase::Narrator;
use crate::phrase::prompts::Stall;

/// What the display is in the middle of.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Activity {
    #[default]
    AtRest,
    Dealing,
    /// What led here is still playing.
    Unfolding,
    /// This player's hand has yet to turn up, and the next turn waits for it.
    Revealing(PlayerId),
}

/// All that a board shows beyond the cards.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Context {
    pub viewer: Option<PlayerId>,
    /// Several people take turns at this screen.
    pub is_shared: bool,
    /// Cards turned up ahead of their snapshot: the viewer's opening flips, and a CPU's outgoing card.
    pub previews: Vec<(PlayerId, Turned)>,
    pub announced_pile: Option<Source>,
    pub stall: Option<Stall>,
    /// The server is in a phase that we do not know, so only the host can say what the viewer may do.
    pub has_unknown_phase: bool,
}

impl Context {
    pub fn viewer_seat(&self, view: &View) -> Option<usize> {
        view.seat_of(self.viewer.as_ref()?)
    }

    pub fn decision(&self, view: &View) -> Option<Decision> {
        view.decision(self.viewer_seat(view).filter(|_| self.stall.is_none() && !self.has_unknown_phase)?)
    }

    pub fn narrator<'a>(&'a self, view: &'a View) -> Narrator<'a> {
        Narrator { view, you: self.viewer.as_ref().filter(|_| !self.is_shared) }
    }

    /// Drops the previews of cards that this view has face up.
    pub fn confirm_previews(&mut self, view: &View) {
        self.previews
            .retain(|(id, turned)| view.player(id).is_some_and(|it| it.hand[turned.position].is_down()));
    }

    pub fn display(&self, view: &View, activity: Activity) -> Displayed {
        let mut context = self.clone();
        context.confirm_previews(view);
        let view = context
            .previews
            .iter()
            .fold(view.clone(), |view, (player, turned)| view.showing(player, *turned));
        Displayed { view, activity, context }
    }
}

/// A view as it is displayed, which may be partway between two snapshots.
#[derive(Clone, Debug, PartialEq)]
pub struct Displayed {
    /// With its previews face up.
    pub view: View,
    pub activity: Activity,
    pub context: Context,
}

impl Displayed {
    /// Whether it is anyone's turn to act.
    pub fn is_in_play(&self) -> bool {
        matches!(self.activity, Activity::AtRest | Activity::Unfolding) && self.context.stall.is_none()
    }

    /// The viewer's seat, while they may act.
    pub fn actor(&self) -> Option<usize> {
        self.context.viewer_seat(&self.view).filter(|_| self.is_in_play() && !self.context.has_unknown_phase)
    }

    /// What the viewer has to decide.
    pub fn decision(&self) -> Option<Decision> {
        self.view.decision(self.actor()?)
    }

    pub fn is_current(&self, seat: usize) -> bool {
        self.view.mover().is_some() && self.view.current == Some(seat) && self.is_in_play()
    }

    /// Whether the two differ in no more than their badges.
    pub fn has_same_table(&self, other: &Self) -> bool {
        self.view == other.view && (self.is_in_play(), self.actor()) == (other.is_in_play(), other.actor())
    }
}
