use serde::Serialize;
use tsify::Tsify;

use crate::wire::{Field, Json, Result};

/// A kind of movement that has its own easing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
#[tsify(rename = "EasingName")]
pub enum Curve {
    Flip,
    Move,
    Lift,
    Settle,
    Arc,
}

impl Curve {
    pub const ALL: [Self; 5] = [Self::Flip, Self::Move, Self::Lift, Self::Settle, Self::Arc];

    pub fn name(self) -> &'static str {
        ["flip", "move", "lift", "settle", "arc"][self as usize]
    }

    pub(super) fn default_easing(self) -> Easing {
        Easing(match self {
            Self::Flip => [0.4, 0.0, 0.3, 1.0],
            Self::Move => [0.25, 0.6, 0.35, 1.0],
            Self::Lift => [0.1, 0.5, 0.4, 1.0],
            Self::Settle => [0.4, 0.0, 0.6, 1.0],
            Self::Arc => [0.4, 0.0, 0.3, 1.0],
        })
    }
}

/// A cubic Bézier easing: `[x1, y1, x2, y2]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Easing([f32; 4]);

/// The ease-in curve of each family that anime.js names, as the Bézier nearest to it.
const FAMILIES: [(&str, [f32; 4]); 8] = [
    ("Sine", [0.12, 0.0, 0.39, 0.0]),
    ("Quad", [0.11, 0.0, 0.5, 0.0]),
    ("Cubic", [0.32, 0.0, 0.67, 0.0]),
    ("Quart", [0.5, 0.0, 0.75, 0.0]),
    ("Quint", [0.64, 0.0, 0.78, 0.0]),
    ("Expo", [0.7, 0.0, 0.84, 0.0]),
    ("Circ", [0.55, 0.0, 1.0, 0.45]),
    ("Back", [0.36, 0.0, 0.66, -0.56]),
];

impl Easing {
    pub fn read<J: Json>(field: &Field<J>) -> Result<Self> {
        Self::parse(&field.text()?).ok_or_else(|| {
            field.expected(
                "linear, a name such as easeOutQuad, or cubicBezier(x1, y1, x2, y2) \
                 with each x from 0 to 1 and each y from -1 to 2",
            )
        })
    }

    fn parse(text: &str) -> Option<Self> {
        if text == "linear" {
            return Some(Self([0.0, 0.0, 1.0, 1.0]));
        }
        let Some(list) = text.strip_prefix("cubicBezier(") else { return Self::named(text) };
        let mut numbers = list.as_bytes().strip_suffix(b")")?.split(|&byte| byte == b',').map(decimal);
        let [x1, y1, x2, y2] = [numbers.next()??, numbers.next()??, numbers.next()??, numbers.next()??];
        let valid = |x, y| (0.0..=1.0).contains(&x) && (-1.0..=2.0).contains(&y);
        (numbers.next().is_none() && valid(x1, y1) && valid(x2, y2)).then_some(Self([x1, y1, x2, y2]))
    }

    fn named(text: &str) -> Option<Self> {
        FAMILIES.iter().find_map(|&(family, [x1, y1, x2, y2])| match text.strip_suffix(family)? {
            "easeIn" => Some(Self([x1, y1, x2, y2])),
            "easeOut" => Some(Self([1.0 - x2, 1.0 - y2, 1.0 - x1, 1.0 - y1])),
            "easeInOut" => Some(Self([x2, y2.min(0.0), 1.0 - x2, 1.0 - y2.min(0.0)])),
            _ => None,
        })
    }

    /// The share of the time, and of the way, at `step` from 0 to 1 along the curve.
    pub fn point(self, step: f32) -> (f32, f32) {
        let [x1, y1, x2, y2] = self.0;
        let rest = 1.0 - step;
        let axis = |a: f32, b: f32| 3.0 * rest * step * (rest * a + step * b) + step * step * step;
        (axis(x1, x2), axis(y1, y2))
    }
}

/// A plain decimal such as `-0.25`. The standard parser's tables would outweigh the whole planner.
fn decimal(text: &[u8]) -> Option<f32> {
    let text = text.trim_ascii();
    let (sign, digits) = text.strip_prefix(b"-").map_or((1.0, text), |digits| (-1.0, digits));
    let (mut value, mut scale) = (0.0, None);
    for &byte in digits {
        match byte {
            b'.' if scale.is_none() => scale = Some(1.0),
            b'0'..=b'9' => {
                value = value * 10.0 + f32::from(byte - b'0');
                scale = scale.map(|scale| scale * 10.0);
            }
            _ => return None,
        }
    }
    digits.iter().any(u8::is_ascii_digit).then(|| sign * value / scale.unwrap_or(1.0))
}
