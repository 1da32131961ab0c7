use serde::Serialize;
use tsify::Tsify;

use crate::golf::{Action, Chance, Source};
use crate::timing::{Duration, Timing};
use crate::words::style;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Personality {
    Sofia,
    Maya,
    Priya,
    Marcus,
    Kenji,
    Diego,
    River,
    Sage,
}

const BRISKEST: f32 = 0.5;

impl Personality {
    pub const ALL: [Self; 8] = [
        Self::Sofia,
        Self::Maya,
        Self::Priya,
        Self::Marcus,
        Self::Kenji,
        Self::Diego,
        Self::River,
        Self::Sage,
    ];

    /// Only for a player who is known to be a CPU: a person may be named Sofia.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|personality| personality.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["Sofia", "Maya", "Priya", "Marcus", "Kenji", "Diego", "River", "Sage"][self as usize]
    }

    pub fn style(self) -> String {
        match self {
            Self::Sofia => style::SOFIA,
            Self::Maya => style::MAYA,
            Self::Priya => style::PRIYA,
            Self::Marcus => style::MARCUS,
            Self::Kenji => style::KENJI,
            Self::Diego => style::DIEGO,
            Self::River => style::RIVER,
            Self::Sage => style::SAGE,
        }
        .say()
    }

    /// Whether their eye goes from pile to pile before it settles.
    pub fn wavers(self) -> bool {
        matches!(self, Self::Priya | Self::Diego | Self::River)
    }

    /// The share of a card's travelling time that they save. The quicker they think, the more it is.
    pub fn briskness(self, timing: &Timing) -> f32 {
        const UNHURRIED: f32 = 1100.0;
        (1.0 - timing[self.pace().0] / UNHURRIED).clamp(0.0, BRISKEST)
    }

    fn pace(self) -> (Duration, Duration) {
        match self {
            Self::Sofia => (Duration::Sofia, Duration::SofiaSpread),
            Self::Maya => (Duration::Maya, Duration::MayaSpread),
            Self::Priya => (Duration::Priya, Duration::PriyaSpread),
            Self::Marcus => (Duration::Marcus, Duration::MarcusSpread),
            Self::Kenji => (Duration::Kenji, Duration::KenjiSpread),
            Self::Diego => (Duration::Diego, Duration::DiegoSpread),
            Self::River => (Duration::River, Duration::RiverSpread),
            Self::Sage => (Duration::Sage, Duration::SageSpread),
        }
    }
}

/// The least time that a CPU is seen to think before this move.
pub fn thinking_time(who: Option<Personality>, action: &Action, timing: &Timing, chance: &mut Chance) -> f32 {
    let mut opening_thought = || match who.map(Personality::pace) {
        Some((mean, spread)) => {
            let shift = timing[Duration::Think] - f32::from(Duration::Think.default_length());
            (timing[mean] + shift + timing[spread] * chance.either_way()).max(0.0)
        }
        None => timing[Duration::Think],
    };
    match action {
        Action::Draw { source: Source::Discard } => opening_thought() + timing[Duration::ThinkPile],
        Action::Draw { .. } | Action::FlipAsAction { .. } | Action::KnockEarly => opening_thought(),
        Action::Swap { .. } => timing[Duration::ThinkSwap],
        Action::Discard | Action::CancelDraw | Action::FlipCard { .. } | Action::SkipFlip => {
            timing[Duration::ThinkDiscard]
        }
        Action::FlipInitial { .. } => 0.0,
    }
}
