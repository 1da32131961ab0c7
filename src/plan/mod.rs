//! An animation, a layout and the timing table in; keyframes and cues out.
//!
//! ```
//! use golf_director::golf::{Card, Rank, Suit};
//! use golf_director::plan::{Animation, Layout, Manner, Place, Spot};
//! use golf_director::timing::Timing;
//!
//! struct Row;
//! impl Layout for Row {
//!     fn spot(&mut self, place: &Place) -> Option<Spot> {
//!         let x = if *place == Place::Held { 100.0 } else { 300.0 };
//!         Some(Spot { x, y: 200.0, width: 50.0, height: 70.0, angle: 0.0, font_size: 20.0 })
//!     }
//!     fn viewport(&self) -> (f32, f32) {
//!         (400.0, 400.0)
//!     }
//! }
//!
//! let card = Card { rank: Rank::Queen, suit: Suit::Clubs, deck_id: 0 };
//! let discard = Animation::Discard { player: "ada".into(), card };
//! let plan = discard.plan(&mut Row, &Timing::default(), Manner::default());
//! assert_eq!(plan.sprites[0].body[0].x, -200.0);
//! ```

mod data;
mod deal;
mod discard;
mod draft;
mod draw;
mod flight;
mod flip;
mod knock;
mod pair;
mod place;
mod planned_move;
mod swap;
mod tally;

pub use data::{Cue, Effect, Level, Mark, MarkState, Plan, PlanKind, Pose, Sound, Sprite, Subject, Tone};
use draft::Draft;
pub use draft::Manner;
pub use place::{Layout, Place, Spot, Unmeasured};
pub use planned_move::{PlannedMove, TurnedBy};
pub use tally::{CountedHand, CountedLine};

use crate::golf::Turned;
use crate::golf::{Card, Column, PlayerId, Position, Source, View};
use crate::timing::{Duration, Timing};

/// One thing to be shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Animation {
    /// The hole's first view.
    Deal(View),
    /// The opening flips that were made before the deal was seen.
    Openings(Vec<(PlayerId, Vec<Turned>)>),
    /// The known cards under the pile's top card, top last.
    Reshuffle {
        cards: Vec<Card>,
    },
    Draw {
        player: PlayerId,
        source: Source,
        card: Card,
    },
    Swap {
        player: PlayerId,
        position: Position,
        placed: Card,
        discarded: Card,
        face_down: bool,
    },
    /// A put-back looks the same.
    Discard {
        player: PlayerId,
        card: Card,
    },
    Flip {
        player: PlayerId,
        cards: Vec<Turned>,
        stagger: Duration,
    },
    Reveal {
        player: PlayerId,
        cards: Vec<Turned>,
        pause: Option<Duration>,
    },
    LastPlay,
    Pair {
        player: PlayerId,
        column: Column,
    },
    Knock {
        banner: String,
    },
    Tally(Vec<CountedHand>),
}

impl Animation {
    /// If a place cannot be measured, the plan takes no time and has only its essential cues.
    pub fn plan(&self, layout: &mut dyn Layout, timing: &Timing, manner: Manner) -> Plan {
        let Draft { mut plan, blind, .. } = self.draft(layout, timing, manner);
        if blind {
            plan.skip();
        } else if !manner.still {
            plan.shows = PlannedMove::of(self);
        }
        plan
    }

    /// How long the plan would take on any page.
    pub fn length(&self, timing: &Timing, manner: Manner) -> f32 {
        self.draft(&mut Unmeasured, timing, manner).plan.duration
    }

    /// What must be said even when there is no time to show this.
    pub fn essential_cues(&self, timing: &Timing) -> Vec<Cue> {
        let mut plan = self.draft(&mut Unmeasured, timing, Manner::default()).plan;
        plan.skip();
        plan.cues
    }

    fn draft<'a>(&self, layout: &'a mut dyn Layout, timing: &'a Timing, manner: Manner) -> Draft<'a> {
        let mut draft = Draft::new(layout, timing, manner);
        match self {
            Self::Deal(view) => deal::deal(&mut draft, view),
            Self::Openings(hands) => flip::openings(&mut draft, hands),
            Self::LastPlay => flip::last_play(&mut draft),
            Self::Reshuffle { cards } => deal::reshuffle(&mut draft, cards),
            &Self::Draw { source, card, .. } => draw::draw(&mut draft, source, card),
            &Self::Swap { ref player, position, placed, discarded, face_down } => {
                swap::swap(&mut draft, Place::slot(player, position), placed, discarded, face_down);
            }
            &Self::Discard { card, .. } => discard::discard(&mut draft, card),
            Self::Flip { player, cards, stagger } => flip::flip(&mut draft, player, cards, *stagger),
            Self::Reveal { player, cards, pause } => flip::reveal(&mut draft, player, cards, *pause),
            Self::Pair { player, column } => pair::pair(&mut draft, player, *column),
            Self::Knock { banner } => knock::knock(&mut draft, banner),
            Self::Tally(tallies) => tally::tally(&mut draft, tallies),
        }
        if manner.still {
            draft.plan.hold_still(timing[Duration::StillBeat]);
        }
        draft
    }
}
