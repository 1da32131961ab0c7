//! The labels of a tally.

use serde::{Serialize, Serializer};
use tsify::Tsify;

use super::Named;
use super::text::{signed, total};
use crate::golf::score::{Cause, Line};
use crate::golf::{HouseRule, Position};
use crate::words::tally;

/// What stands in a name plate while its total is kept for the tally.
pub const UNCOUNTED: &str = "?";

pub fn label(line: &Line) -> String {
    match line.cause {
        Cause::Card(_, rank) => rank.symbol().into(),
        Cause::Pair(_) => tally::PAIR.say(),
        Cause::Rule(rule) => rule.name(),
        Cause::Unknown => tally::OTHER.say(),
    }
}

/// Such as "Knock Penalty +10".
pub fn labelled_points(line: &Line) -> String {
    tally::Line { label: &label(line), points: &signed(line.points) }.say()
}

/// In place of a tally's lines, for a hand that was scored by a rule that we do not know.
pub fn whole_score(points: i32) -> String {
    tally::Whole { points: &total(points) }.say()
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum LineKind {
    /// `other` is what remains of the server's score when no known rule explains it.
    Plain(#[tsify(type = "'card' | 'pair' | 'other'")] &'static str),
    Rule(HouseRule),
}

#[derive(Serialize, Tsify)]
#[tsify(rename = "Line")]
struct LabelledLine {
    kind: LineKind,
    points: i32,
    label: String,
    /// The card that scores, or a pair's top card. `null` for a bonus or penalty.
    position: Option<Position>,
}

/// A line leaves the core with its label.
impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = match self.cause {
            Cause::Card(..) => LineKind::Plain("card"),
            Cause::Pair(_) => LineKind::Plain("pair"),
            Cause::Rule(rule) => LineKind::Rule(rule),
            Cause::Unknown => LineKind::Plain("other"),
        };
        LabelledLine { kind, points: self.points, label: label(self), position: self.position() }
            .serialize(serializer)
    }
}
