//! What a replay says under each step.

use super::Narrator;
use crate::golf::{Event, PlayerId, View};
use crate::journal::{Entry, Replayed};
use crate::words::{join, replay};

/// `table` is where the step ends, which for a hole's last move is with the server's scores.
pub fn caption(step: &Replayed, table: &View, you: Option<&PlayerId>) -> String {
    let events = match *step.entry {
        Entry::Resync(_) => return replay::UNREAD.say(),
        Entry::Deal(_) => vec![Event::Deal { hole: table.hole }],
        Entry::Left { seat } => {
            let leaver = step.before.as_ref().and_then(|before| before.players.get(seat));
            Vec::from_iter(leaver.map(|leaver| Event::Left { player: leaver.id.clone() }))
        }
        Entry::Move { .. } | Entry::Scores(_) => {
            // Cards that turn up by themselves are seen on the table. They are named only if nothing else happens.
            let events = step.transitions.iter().map(|transition| transition.event.clone()).enumerate();
            let chosen =
                events.take_while(|(index, event)| *index == 0 || !matches!(event, Event::Reveal { .. }));
            chosen.map(|(_, event)| event).collect()
        }
    };
    // A leaver's name is gone afterwards.
    let view = step.before.as_ref().filter(|_| matches!(step.entry, Entry::Left { .. })).unwrap_or(table);
    let sentence = |event: &Event| {
        let words = Narrator { view, you }.narrate(event);
        if words.ends_with(['!', '！']) { words } else { join::FullStop { sentence: &words }.say() }
    };
    let ends_hole = table.phase.is_over() && !matches!(step.entry, Entry::Left { .. });
    let sentences = events.iter().map(sentence).chain(ends_hole.then(|| replay::HOLE_OVER.say()));
    sentences.reduce(|first, next| join::Sentences { first: &first, next: &next }.say()).unwrap_or_default()
}
