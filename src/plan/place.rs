use serde::Serialize;
use tsify::Tsify;

use crate::decimals::rounded;
use crate::golf::{PlayerId, Position};

/// Somewhere on the page, by name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Place {
    Deck,
    Pile,
    /// Where a drawn card waits.
    Held,
    Slot {
        player: PlayerId,
        position: Position,
    },
    /// A player's name and cards.
    Area {
        player: PlayerId,
    },
    /// All the hands and piles together.
    Table,
    DiscardButton,
    SkipButton,
    KnockButton,
}

impl Place {
    pub fn slot(player: &PlayerId, position: Position) -> Self {
        Self::Slot { player: player.clone(), position }
    }
}

/// Where something lies in the viewport, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Spot {
    /// The centre.
    #[serde(serialize_with = "rounded")]
    pub x: f32,
    #[serde(serialize_with = "rounded")]
    pub y: f32,
    /// The size before rotation.
    #[serde(serialize_with = "rounded")]
    pub width: f32,
    #[serde(serialize_with = "rounded")]
    pub height: f32,
    /// Degrees clockwise.
    #[serde(serialize_with = "rounded")]
    pub angle: f32,
    /// 0 where it is not known.
    #[serde(serialize_with = "rounded")]
    pub font_size: f32,
}

impl Spot {
    /// Stands in for a place that could not be measured, in a plan that will not be played.
    pub(super) const NOWHERE: Self =
        Self { x: 0.0, y: 0.0, width: 1.0, height: 1.0, angle: 0.0, font_size: 0.0 };

    /// False for a hidden element, whose size is zero, and for numbers that no page could give.
    pub fn is_usable(&self) -> bool {
        let numbers = [self.x, self.y, self.width, self.height, self.angle, self.font_size];
        numbers.iter().all(|number| number.abs() < 1e6) && self.width >= 1.0 && self.height >= 1.0
    }
}

/// The page, as far as a plan needs to know it.
pub trait Layout {
    fn spot(&mut self, place: &Place) -> Option<Spot>;
    /// Width and height.
    fn viewport(&self) -> (f32, f32);
}

/// A page with nothing on it, for when only a plan's length or cues are wanted.
pub struct Unmeasured;

impl Layout for Unmeasured {
    fn spot(&mut self, _: &Place) -> Option<Spot> {
        None
    }

    fn viewport(&self) -> (f32, f32) {
        (0.0, 0.0)
    }
}
