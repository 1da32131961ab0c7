//! A plan as plain data. Every time is in milliseconds from the plan's start.

use serde::Serialize;
use tsify::Tsify;

use super::{Place, PlannedMove, Spot};
use crate::decimals::rounded;
use crate::golf::Card;

/// Stands for a plan's last moment, before that is known.
pub(super) const END: f32 = f32::INFINITY;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Plan {
    pub kind: PlanKind,
    /// What it shows, for a host that would rather animate that itself. Null if nothing is to move.
    #[serde(rename = "move")]
    pub shows: Option<PlannedMove>,
    #[serde(serialize_with = "rounded")]
    pub duration: f32,
    /// How long past its end the plan may wait for a frame, before it is ended without one.
    #[serde(serialize_with = "rounded")]
    pub watchdog: f32,
    /// Any click or key ends it.
    #[tsify(optional)]
    pub skippable: bool,
    pub sprites: Vec<Sprite>,
    pub marks: Vec<Mark>,
    pub cues: Vec<Cue>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PlanKind {
    /// Takes no time, and comes with a commit.
    #[default]
    Commit,
    /// A CPU thinks, a reply is awaited, or the viewer is given time to look.
    Wait,
    Deal,
    Reshuffle,
    Draw,
    Swap,
    Discard,
    Flip,
    Reveal,
    Pair,
    Knock,
    Tally,
}

/// Something that moves, from `from` until `until`. Values run straight from one keyframe to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Sprite {
    pub subject: Subject,
    /// Where it ends. It is laid out here, and `body` is relative to here.
    pub spot: Spot,
    #[serde(serialize_with = "rounded")]
    pub from: f32,
    #[serde(serialize_with = "rounded")]
    pub until: f32,
    pub body: Vec<Pose>,
    /// A card's `rotateY`: 180 shows its back and 0 its face.
    pub turn: Vec<Level>,
    /// The opacity of a card's shadow.
    pub shadow: Vec<Level>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Subject {
    /// `card` is null for one that stays face down.
    Card {
        card: Option<Card>,
        deck_id: u8,
    },
    Label {
        text: String,
        tone: Tone,
    },
    /// The page's own table element.
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Total,
}

/// `translate(x, y) rotate(angle) scale(scaleX, scaleY)` and `opacity`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pose {
    #[serde(serialize_with = "rounded")]
    pub at: f32,
    #[serde(serialize_with = "rounded")]
    pub x: f32,
    #[serde(serialize_with = "rounded")]
    pub y: f32,
    #[serde(serialize_with = "rounded")]
    pub angle: f32,
    #[serde(serialize_with = "rounded")]
    pub scale_x: f32,
    #[serde(serialize_with = "rounded")]
    pub scale_y: f32,
    #[serde(serialize_with = "rounded")]
    pub opacity: f32,
}

impl Pose {
    pub const REST: Self =
        Self { at: 0.0, x: 0.0, y: 0.0, angle: 0.0, scale_x: 1.0, scale_y: 1.0, opacity: 1.0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Level {
    #[serde(serialize_with = "rounded")]
    pub at: f32,
    #[serde(serialize_with = "rounded")]
    pub value: f32,
}

/// A state that one of the page's own elements is in for a while.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Mark {
    pub place: Place,
    pub state: MarkState,
    #[serde(serialize_with = "rounded")]
    pub from: f32,
    #[serde(serialize_with = "rounded")]
    pub until: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MarkState {
    /// Invisible, because a sprite stands in for it.
    Covered,
    /// Its turn to be revealed or counted.
    Spotlit,
    /// Pressed, with no reply yet.
    Pending,
    /// The card that the tally has reached.
    Counted,
    /// The hand that won the hole.
    Winning,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Cue {
    #[serde(serialize_with = "rounded")]
    pub at: f32,
    /// It carries information, so it happens even if the plan is cut short.
    pub essential: bool,
    pub effect: Effect,
}

impl Cue {
    pub fn at_once(effect: Effect) -> Self {
        Self { at: 0.0, essential: true, effect }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Effect {
    Sound {
        sound: Sound,
    },
    PilePulse {
        #[serde(serialize_with = "rounded")]
        duration: f32,
    },
    /// Plays the pair's sound too.
    PairGlow {
        top: Place,
        bottom: Place,
        #[serde(serialize_with = "rounded")]
        duration: f32,
    },
    Banner {
        text: String,
        #[serde(serialize_with = "rounded")]
        duration: f32,
    },
    /// A house rule has taken effect.
    Notice {
        title: String,
        text: String,
        #[serde(serialize_with = "rounded")]
        duration: f32,
    },
    Narration {
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Sound {
    Shuffle,
    Deal,
    Flip,
    Slide,
    Slap,
    DrawDeck,
    DrawDiscard,
    Pair,
    Knock,
    Alert,
    YourTurn,
    HoleEnd,
    Win,
}

impl Plan {
    /// Multiplies every time. Banners and notices keep their reading time.
    pub fn scale(&mut self, by: f32) {
        self.each_time(|time| *time *= by);
        for cue in &mut self.cues {
            if let Effect::PilePulse { duration } | Effect::PairGlow { duration, .. } = &mut cue.effect {
                *duration *= by;
            }
        }
    }

    pub fn fit_within(&mut self, limit: f32) {
        if self.duration > limit {
            self.scale(limit / self.duration);
        }
    }

    /// What is left when there is no time, or no place, to play it.
    pub fn skip(&mut self) {
        self.sprites.clear();
        self.marks.clear();
        self.cues.retain(|cue| cue.essential);
        self.scale(0.0);
    }

    /// For reduced motion. Labels still fade and hands are still lit, but nothing travels or grows.
    pub(super) fn hold_still(&mut self, beat: f32) {
        self.sprites.retain(|sprite| matches!(sprite.subject, Subject::Label { .. }));
        for sprite in &mut self.sprites {
            for pose in &mut sprite.body {
                *pose = Pose { at: pose.at, opacity: pose.opacity, ..Pose::REST };
            }
        }
        self.marks.retain(|mark| mark.state != MarkState::Covered);
        let is_deal = self.kind == PlanKind::Deal;
        for cue in &mut self.cues {
            if let Effect::PairGlow { .. } = cue.effect {
                cue.effect = Effect::Sound { sound: Sound::Pair };
            }
        }
        self.cues.retain(|cue| {
            // Dozens of them within one beat would be a buzz.
            let is_flick = is_deal && matches!(cue.effect, Effect::Sound { sound: Sound::Deal });
            !is_flick && !matches!(cue.effect, Effect::PilePulse { .. })
        });
        if self.sprites.is_empty() && self.marks.is_empty() && self.kind != PlanKind::Wait {
            self.fit_within(beat);
        }
    }

    pub(super) fn each_time(&mut self, mut change: impl FnMut(&mut f32)) {
        change(&mut self.duration);
        for sprite in &mut self.sprites {
            change(&mut sprite.from);
            change(&mut sprite.until);
            sprite.body.iter_mut().for_each(|pose| change(&mut pose.at));
            sprite.turn.iter_mut().for_each(|level| change(&mut level.at));
            sprite.shadow.iter_mut().for_each(|level| change(&mut level.at));
        }
        for mark in &mut self.marks {
            change(&mut mark.from);
            change(&mut mark.until);
        }
        self.cues.iter_mut().for_each(|cue| change(&mut cue.at));
    }
}
