use super::draft::{Draft, END};
use super::{Effect, MarkState, Place, PlanKind, Pose, Sound, Spot, Sprite, Subject, Tone};
use crate::golf::score::{Line, LineKind, Tally};
use crate::golf::text::{signed, total};
use crate::golf::{PlayerId, Position};
use crate::timing::Duration;

/// Roughly a bold character's width over the font size. It keeps long labels on screen.
const CHARACTER_WIDTH: f32 = 0.62;
const SMALLEST_FONT: f32 = 12.0;

pub fn tally(draft: &mut Draft, tallies: &[(String, Tally)]) {
    let mut at = draft.timing[Duration::TallyPause];
    for (name, tally) in tallies {
        at = count_hand(draft, name, tally, at) + draft.timing[Duration::TallyBetween];
    }
    draft.sound(0.0, Sound::HoleEnd);
    draft.finish(PlanKind::Tally, at + draft.timing[Duration::TallyScore]);
    draft.plan.fit_within(draft.timing[Duration::TallyLimit]);
}

fn count_hand(draft: &mut Draft, name: &str, tally: &Tally, start: f32) -> f32 {
    let (timing, player) = (draft.timing, &tally.player);
    let time_for = |line: &Line| match line.kind {
        LineKind::Card => timing[Duration::TallyCard],
        LineKind::Pair => timing[Duration::TallyPair],
        _ => timing[Duration::TallyRule],
    };
    let end = start + tally.lines.iter().map(time_for).sum::<f32>() + timing[Duration::TallyScore];
    let middle = column_centre(draft, player, Position::ALL[1]);
    let top = draft.spot(&Place::slot(player, Position::ALL[1]));
    let above = Spot { y: top.y - top.height * 0.5 - SMALLEST_FONT, ..top };
    draft.mark(Place::Area { player: player.clone() }, MarkState::Spotlit, start, end);

    let (mut at, mut sum) = (start, 0);
    for (index, line) in tally.lines.iter().enumerate() {
        let (next, points) = (at + time_for(line), signed(line.points));
        let tone = if line.points < 0 || line.kind == LineKind::Pair { Tone::Good } else { Tone::Plain };
        match (line.kind, line.position) {
            (LineKind::Pair, Some(position)) => {
                let spot = column_centre(draft, player, position);
                // On a small hand it is wider than its column, so it gives way to the next words.
                let later = &tally.lines[index + 1..];
                let words = later.iter().position(|line| line.kind != LineKind::Card);
                let until = words.map_or(end, |cards| next + timing[Duration::TallyCard] * cards as f32);
                label(draft, format!("Pair {points}"), tone, spot, 0.26, (at, until));
            }
            (_, Some(position)) => {
                let card = draft.spot(&Place::slot(player, position));
                label(draft, points, tone, Spot { y: card.y + card.height * 0.28, ..card }, 0.3, (at, end));
            }
            (_, None) => {
                let tone = if line.points < 0 { Tone::Good } else { Tone::Bad };
                label(draft, format!("{} {points}", line.label), tone, middle, 0.28, (at, next));
                let (text, duration) = (format!("{points} for {name}"), timing[Duration::RuleNotice]);
                draft.cue(at, Effect::Notice { title: line.label, text, duration });
            }
        }
        sum += line.points;
        let is_last = index + 1 == tally.lines.len();
        label(draft, total(sum), Tone::Total, above, 0.4, (at, if is_last { END } else { next }));
        at = next;
    }
    end
}

fn column_centre(draft: &mut Draft, player: &PlayerId, position: Position) -> Spot {
    let [a, b] = [position, position.partner()].map(|position| draft.spot(&Place::slot(player, position)));
    Spot { x: (a.x + b.x) / 2.0, y: (a.y + b.y) / 2.0, ..a }
}

/// `size` is the font size as a share of a card's width.
fn label(draft: &mut Draft, text: String, tone: Tone, near: Spot, size: f32, (from, until): (f32, f32)) {
    let (room_x, room_y) = draft.viewport();
    let ems = 1.0 + CHARACTER_WIDTH * text.chars().count() as f32;
    let font_size = (near.width * size).max(SMALLEST_FONT).min(room_x / ems);
    let (width, height) = (font_size * ems, font_size * 1.5);
    let inside = |centre: f32, size: f32, room: f32| centre.min(room - size / 2.0).max(size / 2.0);
    let (x, y) = (inside(near.x, width, room_x), inside(near.y, height, room_y));

    // A running total replaces the one before it, so it must not fade in from nothing.
    let opacity = if tone == Tone::Total { 1.0 } else { 0.0 };
    let entering = Pose { at: from, scale_x: 0.7, scale_y: 0.7, opacity, ..Pose::REST };
    let entered = Pose { at: (from + draft.timing[Duration::Fade]).min(until), ..Pose::REST };
    draft.add(Sprite {
        subject: Subject::Label { text, tone },
        spot: Spot { x, y, width, height, angle: 0.0, font_size },
        from,
        until,
        body: vec![entering, entered],
        turn: Vec::new(),
        shadow: Vec::new(),
    });
}
