use super::data::END;
use super::draft::Draft;
use super::{Effect, MarkState, Place, PlanKind, Pose, Sound, Spot, Sprite, Subject, Tone};
use crate::golf::score::{Cause, Line};
use crate::golf::{PlayerId, Position};
use crate::timing::Duration;

/// Roughly a bold character's width over the font size. It keeps long labels on screen.
const CHARACTER_WIDTH: f32 = 0.62;
const SMALLEST_FONT: f32 = 12.0;
/// Font sizes, as shares of a card's width.
const LINE_FONT: f32 = 0.28;
const TOTAL_FONT: f32 = 0.4;
/// The flick of a dealt card, which every host can already play.
const TICK: Sound = Sound::Deal;

/// A tally with its words.
#[derive(Clone, Debug, PartialEq)]
pub struct CountedHand {
    pub player: PlayerId,
    pub lines: Vec<CountedLine>,
    /// What to say of a hand that won the hole.
    pub win: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CountedLine {
    pub line: Line,
    pub points: String,
    /// The points with what they are for.
    pub in_full: String,
    pub running_total: String,
    pub notice: Option<Effect>,
}

pub fn tally(draft: &mut Draft, hands: &[CountedHand]) {
    let timing = draft.timing;
    let mut at = timing[Duration::TallyPause];
    for hand in hands {
        at = count_hand(draft, hand, at) + timing[Duration::TallyBetween];
    }
    for hand in hands {
        if let Some(text) = &hand.win {
            let middle = column_centre(draft, &hand.player, Position::ALL[1]);
            draft.mark(Place::Area { player: hand.player.clone() }, MarkState::Winning, at, END);
            label(draft, text, Tone::Good, middle, LINE_FONT, (at, END));
        }
    }
    draft.sound(at, Sound::HoleEnd);
    draft.finish(PlanKind::Tally, at + timing[Duration::TallyWinner]);
    draft.plan.fit_within(timing[Duration::TallyLimit]);
    draft.plan.skippable = true;
}

/// When a line's count is done, if it begins at `at`.
fn counted_by(draft: &Draft, line: &Line, at: f32) -> f32 {
    let (duration, ends_column) = match line.cause {
        Cause::Card(position, _) => (Duration::TallyCard, position > position.partner()),
        Cause::Pair(_) => (Duration::TallyPair, true),
        Cause::Rule(_) | Cause::Unknown => (Duration::TallyRule, false),
    };
    at + draft.timing[duration] + if ends_column { draft.timing[Duration::TallyColumn] } else { 0.0 }
}

/// Every label stays until the hand is done, so each has a place of its own.
fn count_hand(draft: &mut Draft, CountedHand { player, lines, .. }: &CountedHand, start: f32) -> f32 {
    let counted = lines.iter().fold(start, |at, it| counted_by(draft, &it.line, at));
    let end = counted + draft.timing[Duration::TallyScore] + draft.timing[Duration::TallyRead];
    let mut spot = |index: usize| draft.spot(&Place::slot(player, Position::ALL[index]));
    let (top, bottom) = (spot(1), spot(4));
    let above = Spot { y: top.y - top.height * 0.5 - SMALLEST_FONT, ..top };
    // Bonuses and penalties stack toward the middle of the screen.
    let row = 1.6 * font_size(top, LINE_FONT);
    let (mut beside, step) = match top.y < draft.viewport().1 / 2.0 {
        true => (Spot { y: bottom.y + bottom.height * 0.5 - row * 0.3, ..bottom }, row),
        false => (Spot { y: above.y - 0.4 * font_size(top, TOTAL_FONT), ..top }, -row),
    };
    draft.mark(Place::Area { player: player.clone() }, MarkState::Spotlit, start, end);

    let mut at = start;
    for (index, CountedLine { line, points, in_full, running_total, notice }) in lines.iter().enumerate() {
        let next = counted_by(draft, line, at);
        let tone = if line.points < 0 { Tone::Good } else { Tone::Plain };
        let mut light = |position| draft.mark(Place::slot(player, position), MarkState::Counted, at, next);
        match line.cause {
            Cause::Pair(position) => {
                light(position);
                light(position.partner());
                let spot = column_centre(draft, player, position);
                let fits = ems(in_full) * font_size(spot, LINE_FONT) < spot.width * 1.35;
                label(draft, if fits { in_full } else { points }, Tone::Good, spot, LINE_FONT, (at, end));
            }
            Cause::Card(position, _) => {
                light(position);
                let card = draft.spot(&Place::slot(player, position));
                label(
                    draft,
                    points,
                    tone,
                    Spot { y: card.y + card.height * 0.28, ..card },
                    LINE_FONT,
                    (at, end),
                );
            }
            Cause::Rule(_) | Cause::Unknown => {
                beside.y += step;
                label(
                    draft,
                    in_full,
                    if line.points < 0 { tone } else { Tone::Bad },
                    beside,
                    LINE_FONT,
                    (at, end),
                );
            }
        }
        notice.iter().for_each(|notice| draft.cue(at, notice.clone()));
        draft.sound(at, TICK);
        let until = if index + 1 == lines.len() { END } else { next };
        label(draft, running_total, Tone::Total, above, TOTAL_FONT, (at, until));
        at = next;
    }
    end
}

fn ems(text: &str) -> f32 {
    1.0 + CHARACTER_WIDTH * text.chars().fold(0.0, |count, _| count + 1.0)
}

fn font_size(card: Spot, share: f32) -> f32 {
    (card.width * share).max(SMALLEST_FONT)
}

fn column_centre(draft: &mut Draft, player: &PlayerId, position: Position) -> Spot {
    let mut spot = |position| draft.spot(&Place::slot(player, position));
    let (a, b) = (spot(position), spot(position.partner()));
    Spot { x: (a.x + b.x) / 2.0, y: (a.y + b.y) / 2.0, ..a }
}

fn label(draft: &mut Draft, text: &str, tone: Tone, near: Spot, font: f32, (from, until): (f32, f32)) {
    let (room_x, room_y) = draft.viewport();
    let font_size = font_size(near, font).min(room_x / ems(text));
    let (width, height) = (font_size * ems(text), font_size * 1.5);
    let inside = |centre: f32, size: f32, room: f32| centre.min(room - size / 2.0).max(size / 2.0);
    let (x, y) = (inside(near.x, width, room_x), inside(near.y, height, room_y));

    // A running total replaces the one before it, so it must not fade in from nothing.
    let opacity = if tone == Tone::Total { 1.0 } else { 0.0 };
    let entering = Pose { at: from, scale_x: 0.7, scale_y: 0.7, opacity, ..Pose::REST };
    let entered = Pose { at: (from + draft.timing[Duration::Fade]).min(until), ..Pose::REST };
    draft.add(Sprite {
        subject: Subject::Label { text: text.into(), tone },
        spot: Spot { x, y, width, height, angle: 0.0, font_size },
        from,
        until,
        body: vec![entering, entered],
        turn: Vec::new(),
        shadow: Vec::new(),
    });
}
