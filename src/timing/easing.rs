use serde::Serialize;
use tsify::Tsify;

use super::shape::Shape;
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
        Easing::Bezier(match self {
            Self::Flip => [0.4, 0.0, 0.3, 1.0],
            Self::Move => [0.25, 0.6, 0.35, 1.0],
            Self::Lift => [0.1, 0.5, 0.4, 1.0],
            Self::Settle => [0.4, 0.0, 0.6, 1.0],
            Self::Arc => [0.4, 0.0, 0.3, 1.0],
        })
    }
}

/// Any easing that anime.js 3.2.2 takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Easing {
    /// `[x1, y1, x2, y2]`.
    Bezier([f32; 4]),
    Steps(u8),
    Shaped(Shape, Direction),
    /// A function's values at even steps of the time, from 0 up to its end.
    Sampled([f32; SWING_SAMPLES as usize]),
}

/// How a shape, which eases in, is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
    InOut,
    OutIn,
}

/// A shape that swings needs this many keyframes to be followed.
const SWING_SAMPLES: u8 = 48;

/// Such as `-1.25` or `.5`. Rust's own parser is exact to the last bit, and would be a tenth of the drop-in.
fn decimal(text: &str) -> Option<f32> {
    let places = text.bytes().rev().position(|byte| byte == b'.').unwrap_or(0);
    let digits: i64 = text.chars().filter(|&character| character != '.').collect::<String>().parse().ok()?;
    (text.matches('.').count() <= 1).then(|| (digits as f64 / 10f64.powi(places as i32)) as f32)
}

impl Easing {
    pub fn read<J: Json>(field: &Field<J>) -> Result<Self> {
        const WANTED: &str =
            "an easing as anime.js spells it, such as easeOutQuad, or a function that gives numbers";
        let easing = field.text().ok().and_then(|text| Self::parse(&text));
        easing.or_else(|| Self::sample(field.raw())).ok_or_else(|| field.expected(WANTED))
    }

    fn sample(function: &impl Json) -> Option<Self> {
        let mut ways = [0.0; SWING_SAMPLES as usize];
        for (step, way) in (0..SWING_SAMPLES).zip(&mut ways) {
            let time = f64::from(step) / f64::from(SWING_SAMPLES);
            *way = function.eased(time).filter(|way| way.abs() <= 1e4)? as f32;
        }
        Some(Self::Sampled(ways))
    }

    fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim_ascii().split(['(', ',', ')']);
        let (name, mut numbers) = (parts.next()?, Vec::new());
        for number in parts.map(str::trim_ascii).filter(|part| !part.is_empty()) {
            numbers.push(decimal(number).filter(|number| number.abs() <= 1e4)?);
        }
        Some(match (name, &numbers[..]) {
            ("linear", _) => Self::Bezier([0.0, 0.0, 1.0, 1.0]),
            ("cubicBezier", &[x1 @ 0.0..=1.0, y1, x2 @ 0.0..=1.0, y2]) => Self::Bezier([x1, y1, x2, y2]),
            ("steps", []) => Self::Steps(10),
            ("steps", &[count]) if count >= 1.0 => Self::Steps(count as u8),
            ("spring", _) => Self::Shaped(Shape::spring(&numbers), Direction::In),
            _ => {
                const PREFIXES: [(&str, Direction); 4] = [
                    ("easeInOut", Direction::InOut),
                    ("easeOutIn", Direction::OutIn),
                    ("easeIn", Direction::In),
                    ("easeOut", Direction::Out),
                ];
                let (family, direction) =
                    PREFIXES.iter().find_map(|it| Some((name.strip_prefix(it.0)?, it.1)))?;
                Self::Shaped(Shape::named(family, &numbers)?, direction)
            }
        })
    }

    /// Shares of the time and of the way, strictly between the start and the end. Straight lines from one to
    /// the next follow the easing. A smooth one gets `samples` such lines.
    pub fn points(self, samples: u8) -> Vec<(f32, f32)> {
        let count = match self {
            Self::Steps(steps) => 2 * u16::from(steps),
            Self::Shaped(shape, _) if shape.swings() => SWING_SAMPLES.into(),
            Self::Sampled(_) => SWING_SAMPLES.into(),
            _ => samples.into(),
        };
        (1..count).map(|index| self.point(index, count.into())).collect()
    }

    fn point(self, index: u16, count: f32) -> (f32, f32) {
        let (step, rest) = (f32::from(index) / count, 1.0 - f32::from(index) / count);
        match self {
            Self::Bezier([x1, y1, x2, y2]) => {
                let axis = |a: f32, b: f32| 3.0 * rest * step * (rest * a + step * b) + step * step * step;
                (axis(x1, x2), axis(y1, y2))
            }
            Self::Sampled(ways) => (step, ways[usize::from(index)]),
            // A jump at the start of each step, then no movement until its end.
            Self::Steps(_) => (f32::from(index & !1) / count, f32::from((index + 1) & !1) / count),
            Self::Shaped(shape, direction) => {
                let (ease_in, ease_out) = (|time| shape.at(time), |time: f32| 1.0 - shape.at(1.0 - time));
                let way = match (direction, step < 0.5) {
                    (Direction::In, _) => ease_in(step),
                    (Direction::Out, _) => ease_out(step),
                    (Direction::InOut, true) => ease_in(2.0 * step) / 2.0,
                    (Direction::InOut, false) => 0.5 + ease_out(2.0 * step - 1.0) / 2.0,
                    (Direction::OutIn, true) => ease_out(2.0 * step) / 2.0,
                    (Direction::OutIn, false) => 0.5 + ease_in(2.0 * step - 1.0) / 2.0,
                };
                (step, way)
            }
        }
    }
}
