//! The families of curves that anime.js names, each as it eases in.

use std::f32::consts::{FRAC_PI_2, LN_2, TAU};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Power(u8),
    Exponential,
    Sine,
    Circle,
    Back,
    Bounce,
    Elastic {
        amplitude: f32,
        period: f32,
    },
    /// Its rates are in radians, and in e-foldings, over the whole movement.
    Spring {
        decay: f32,
        frequency: f32,
        push: f32,
    },
}

/// A spring counts as settled after this many e-foldings, which leave a thousandth of its swing.
const SETTLED: f32 = 7.0;

fn parameter(numbers: &[f32], index: usize, default: f32, least: f32, most: f32) -> f32 {
    numbers.get(index).copied().unwrap_or(default).clamp(least, most)
}

impl Shape {
    pub fn named(family: &str, numbers: &[f32]) -> Option<Self> {
        Some(match family {
            "Quad" => Self::Power(2),
            "Cubic" => Self::Power(3),
            "Quart" => Self::Power(4),
            "Quint" => Self::Power(5),
            "Expo" => Self::Exponential,
            "Sine" => Self::Sine,
            "Circ" => Self::Circle,
            "Back" => Self::Back,
            "Bounce" => Self::Bounce,
            "Elastic" => Self::Elastic {
                amplitude: parameter(numbers, 0, 1.0, 1.0, 10.0),
                period: parameter(numbers, 1, 0.5, 0.1, 2.0),
            },
            _ => return None,
        })
    }

    /// From its mass, stiffness, damping and velocity. Its whole settling is fitted into the movement's time.
    pub fn spring(numbers: &[f32]) -> Self {
        let read = |index, default| parameter(numbers, index, default, 0.1, 100.0);
        let (mass, stiffness, damping, velocity) =
            (read(0, 1.0), read(1, 100.0), read(2, 10.0), read(3, 0.0));
        let natural = (stiffness / mass).sqrt();
        let decay = (damping / (2.0 * mass)).min(natural);
        // At or past critical damping it does not swing, which a very slow swing stands in for.
        let frequency = (natural * natural - decay * decay).max(0.0).sqrt().max(decay / 100.0);
        let seconds = SETTLED / decay;
        Self::Spring { decay: SETTLED, frequency: frequency * seconds, push: (decay - velocity) / frequency }
    }

    pub fn swings(self) -> bool {
        matches!(self, Self::Bounce | Self::Elastic { .. } | Self::Spring { .. })
    }

    /// The share of the way, at a share of the time.
    pub fn at(self, time: f32) -> f32 {
        match self {
            _ if time <= 0.0 || time >= 1.0 => time,
            Self::Power(power) => time.powi(power.into()),
            Self::Exponential => (10.0 * LN_2 * (time - 1.0)).exp(),
            Self::Sine => 1.0 - (time * FRAC_PI_2).cos(),
            Self::Circle => 1.0 - (1.0 - time * time).sqrt(),
            Self::Back => time * time * (3.0 * time - 2.0),
            Self::Bounce => {
                // Four arcs of one parabola, each twice as wide as the one before. The last ends at its peak.
                let half_width = [0.5, 1.0, 2.0].into_iter().find(|half| 11.0 * time < 4.0 * half - 1.0);
                let half_width = half_width.unwrap_or(4.0);
                let from_peak = 11.0 * time - (3.0 * half_width - 1.0);
                (half_width * half_width - from_peak * from_peak) / 16.0
            }
            Self::Elastic { amplitude, period } => {
                let angle = TAU * (time - 1.0) / period;
                let swing = angle.cos() - (amplitude * amplitude - 1.0).sqrt() * angle.sin();
                swing * Self::Exponential.at(time)
            }
            Self::Spring { decay, frequency, push } => {
                1.0 - (-decay * time).exp() * ((frequency * time).cos() + push * (frequency * time).sin())
            }
        }
    }
}
