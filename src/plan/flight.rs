//! One card's movements, one after another, sampled into keyframes.

use super::data::END;
use super::{Level, Pose, Spot, Sprite, Subject};
use crate::golf::Slot;
use crate::timing::{Curve, Timing};

const FACE_UP: f32 = 0.0;
const FACE_DOWN: f32 = 180.0;
const LIFTED_SCALE: f32 = 1.08;
const TILT_DEGREES: f32 = 5.0;
/// How far a curve's control point stands off the straight line, as a share of its length.
const BOW: f32 = 0.3;
const CURVE_SAMPLES: u8 = 14;
const EASE_SAMPLES: u8 = 4;

#[derive(Clone, Copy)]
pub enum Path {
    Straight,
    /// Bowed to the right of the way ahead (1) or to its left (−1).
    Bowed(f32),
}

pub struct Flight<'a> {
    sprite: Sprite,
    pose: Pose,
    lifted: bool,
    /// See [`Manner`](super::Manner).
    pub briskness: f32,
    /// Only its length is wanted, so its curves are not sampled.
    pub is_sketch: bool,
    /// Travelling time that a brisk mover has saved.
    saved: f32,
    /// The least and most that the card's edges may reach, on each axis, from the destination.
    bounds: [(f32, f32); 2],
    timing: &'a Timing,
}

impl<'a> Flight<'a> {
    pub fn new(card: Slot, from: Spot, to: Spot, at: f32, viewport: (f32, f32), timing: &'a Timing) -> Self {
        let pose = Pose {
            at,
            x: from.x - to.x,
            y: from.y - to.y,
            angle: from.angle,
            scale_x: from.width / to.width,
            scale_y: from.height / to.height,
            opacity: 1.0,
        };
        let sprite = Sprite {
            subject: Subject::Card { card: card.card(), deck_id: card.deck_id() },
            spot: to,
            from: at,
            until: END,
            body: vec![pose],
            turn: vec![Level { at, value: if card.is_down() { FACE_DOWN } else { FACE_UP } }],
            shadow: vec![Level { at, value: 0.0 }],
        };
        let bounds = [(-to.x, viewport.0 - to.x), (-to.y, viewport.1 - to.y)];
        let mut flight = Self {
            sprite,
            pose,
            lifted: false,
            briskness: 0.0,
            is_sketch: false,
            saved: 0.0,
            bounds,
            timing,
        };
        // Either end may itself be scrolled partly out of view.
        for end in [pose, flight.landed()] {
            let reach = flight.reach(&end);
            for (axis, centre) in [end.x, end.y].into_iter().enumerate() {
                let (least, most) = flight.bounds[axis];
                flight.bounds[axis] = (least.min(centre - reach[axis]), most.max(centre + reach[axis]));
            }
        }
        flight
    }

    pub fn now(&self) -> f32 {
        self.pose.at
    }

    pub fn wait(&mut self, duration: f32) -> &mut Self {
        self.pose.at += duration;
        self.sprite.body.push(self.pose);
        self
    }

    pub fn lift(&mut self, duration: f32) -> &mut Self {
        self.set_lifted(true, duration);
        self.glide(grown(self.pose), duration, Curve::Lift, Path::Straight)
    }

    /// To the destination: above it if lifted, else onto it.
    pub fn travel(&mut self, duration: f32, curve: Curve, path: Path) -> &mut Self {
        let target = if self.lifted { grown(self.landed()) } else { self.landed() };
        self.saved = if self.lifted { duration * self.briskness } else { 0.0 };
        self.glide(target, duration - self.saved, curve, path)
    }

    pub fn settle(&mut self, duration: f32) -> &mut Self {
        let duration = duration + std::mem::take(&mut self.saved);
        self.set_lifted(false, duration);
        self.glide(self.landed(), duration, Curve::Settle, Path::Straight)
    }

    /// Shows the back until now, then turns face up alongside whatever movement comes next.
    pub fn turn_up(&mut self, duration: f32) -> &mut Self {
        self.turn(FACE_DOWN, FACE_UP, duration)
    }

    pub fn turn_down(&mut self, duration: f32) -> &mut Self {
        self.turn(FACE_UP, FACE_DOWN, duration)
    }

    /// Rises, turns face up and lies down again where it was.
    pub fn flip_in_place(&mut self, duration: f32) -> &mut Self {
        let rest = self.pose;
        self.turn_up(duration).lift(duration / 2.0).set_lifted(false, duration / 2.0);
        self.glide(rest, duration / 2.0, Curve::Settle, Path::Straight)
    }

    pub fn until(self, until: f32) -> Sprite {
        Sprite { until, ..self.sprite }
    }

    fn landed(&self) -> Pose {
        Pose { angle: self.sprite.spot.angle, ..Pose::REST }
    }

    fn set_lifted(&mut self, lifted: bool, duration: f32) {
        let level = |at, lifted| Level { at, value: f32::from(u8::from(lifted)) };
        self.sprite.shadow.push(level(self.now(), self.lifted));
        self.sprite.shadow.push(level(self.now() + duration, lifted));
        self.lifted = lifted;
    }

    fn turn(&mut self, from: f32, to: f32, duration: f32) -> &mut Self {
        self.sprite.turn[0].value = from;
        let (start, points) = (self.pose.at, self.points(Curve::Flip, CURVE_SAMPLES));
        let mut add = |time, way| {
            self.sprite.turn.push(Level { at: start + duration * time, value: from + (to - from) * way })
        };
        add(0.0, 0.0);
        points.into_iter().for_each(|(time, way)| add(time, way));
        add(1.0, 1.0);
        self
    }

    fn glide(&mut self, target: Pose, duration: f32, curve: Curve, path: Path) -> &mut Self {
        let start = self.pose;
        let (dx, dy) = (target.x - start.x, target.y - start.y);
        let (side, samples) = match path {
            Path::Straight => (0.0, EASE_SAMPLES),
            Path::Bowed(side) => (side, CURVE_SAMPLES),
        };
        for (time, way) in self.points(curve, samples) {
            let between = |from: f32, to: f32| from + (to - from) * way;
            // A quadratic Bézier is the straight line plus this much of the control point's offset.
            let swing = side * 2.0 * way * (1.0 - way);
            self.push_within_bounds(Pose {
                at: start.at + duration * time,
                x: between(start.x, target.x) - dy * BOW * swing,
                y: between(start.y, target.y) + dx * BOW * swing,
                angle: between(start.angle, target.angle) + 2.0 * TILT_DEGREES * swing,
                scale_x: between(start.scale_x, target.scale_x).max(0.0),
                scale_y: between(start.scale_y, target.scale_y).max(0.0),
                opacity: 1.0,
            });
        }
        self.pose = Pose { at: start.at + duration, ..target };
        if self.lifted {
            self.push_within_bounds(self.pose)
        } else {
            self.sprite.body.push(self.pose)
        }
        self
    }

    fn points(&self, curve: Curve, samples: u8) -> Vec<(f32, f32)> {
        if self.is_sketch { Vec::new() } else { self.timing.easing(curve).points(samples) }
    }

    /// At least half the width and height of the box around the card.
    fn reach(&self, pose: &Pose) -> [f32; 2] {
        let (width, height) = (self.sprite.spot.width * pose.scale_x, self.sprite.spot.height * pose.scale_y);
        let lean = pose.angle.abs().to_radians().min(1.0);
        [(width + height * lean) / 2.0, (height + width * lean) / 2.0]
    }

    fn push_within_bounds(&mut self, mut pose: Pose) {
        let reach = self.reach(&pose);
        for (axis, centre) in [&mut pose.x, &mut pose.y].into_iter().enumerate() {
            let (least, most) = self.bounds[axis];
            *centre = centre.min(most - reach[axis]).max(least + reach[axis]);
        }
        self.sprite.body.push(pose);
    }
}

fn grown(pose: Pose) -> Pose {
    Pose { scale_x: pose.scale_x * LIFTED_SCALE, scale_y: pose.scale_y * LIFTED_SCALE, ..pose }
}
