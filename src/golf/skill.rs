use serde::Serialize;
use tsify::Tsify;

/// How well a player is taken to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// A person is assumed to play well.
    Person,
    /// One of golfgame's own CPUs.
    ServerCpu,
    /// One of the offline table's.
    Cpu(Strength),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Strength {
    Casual,
    Skilled,
    Expert,
}

impl Skill {
    pub fn plays_well(self) -> bool {
        matches!(self, Self::Person | Self::Cpu(Strength::Expert))
    }

    pub fn strength(self) -> Option<Strength> {
        if let Self::Cpu(strength) = self { Some(strength) } else { None }
    }
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Casual, Self::Skilled, Self::Expert];

    pub fn name(self) -> &'static str {
        ["casual", "skilled", "expert"][self as usize]
    }
}
