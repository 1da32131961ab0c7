use serde::Serialize;
use tsify::Tsify;

use crate::plan::{Animation, Effect, Sound};
use crate::timing::{Speed, Timing};

macro_rules! parts {
    ($($part:ident $name:literal,)*) => {
        /// Something that a page can do without.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
        pub enum Part { $(#[serde(rename = $name)] $part),* }

        impl Part {
            pub const ALL: &[Self] = &[$(Self::$part),*];

            pub fn name(self) -> &'static str {
                const NAMES: &[&str] = &[$($name),*];
                NAMES[self as usize]
            }
        }
    };
}

parts! {
    Deal "deal",
    Reveal "reveal",
    PairGlow "pair-glow",
    FinalTurn "final-turn",
    Thinking "thinking",
    Tally "tally",
    SwapPreview "swap-preview",
    Knock "knock",
    PairMarker "pair-marker",
    Swap "swap",
    Draw "draw",
    Tooltips "tooltips",
    RuleNotices "rule-notices",
    DiscardHistory "discard-history",
    Sounds "sounds",
    Flip "flip",
    Narration "narration",
    Keyboard "keyboard",
    SpeedButton "speed-button",
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub timing: Timing,
    pub speed: Speed,
    pub reduced_motion: bool,
    /// Nobody is looking, so nothing is played.
    pub hidden: bool,
    pub without: Vec<Part>,
    /// The types of unknown message that wait for the display. With no list, they all do.
    pub wait_for: Option<Vec<String>>,
}

impl Settings {
    pub fn has(&self, part: Part) -> bool {
        !self.without.contains(&part)
    }

    pub(super) fn plays(&self, animation: &Animation) -> bool {
        self.has(match animation {
            Animation::Deal(_) | Animation::Openings(_) => Part::Deal,
            Animation::Reshuffle { .. } | Animation::Draw { .. } => Part::Draw,
            Animation::Swap { .. } | Animation::Discard { .. } => Part::Swap,
            Animation::Flip { .. } => Part::Flip,
            Animation::Reveal { .. } | Animation::LastPlay => Part::Reveal,
            Animation::Pair { .. } => Part::PairGlow,
            Animation::Knock { .. } => Part::Knock,
            Animation::Tally(_) => Part::Tally,
        })
    }

    pub(super) fn allows(&self, effect: &Effect) -> bool {
        match effect {
            Effect::Sound { sound } => {
                self.has(Part::Sounds) && (*sound != Sound::Alert || self.has(Part::FinalTurn))
            }
            Effect::Banner { .. } => self.has(Part::Knock),
            Effect::Narration { .. } => self.has(Part::Narration),
            Effect::Notice { .. } | Effect::PilePulse { .. } | Effect::PairGlow { .. } => true,
        }
    }
}
