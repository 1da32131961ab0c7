use super::{Field, Json, Result, read_position};
use crate::golf::{Action, Source};

/// The move that a client's message makes, or `None` for a message of another kind.
pub fn read_action<J: Json>(message: &Field<J>) -> Result<Option<Action>> {
    message.object()?;
    let position = || read_position(&message.get("position"));
    Ok(Some(match message.get("type").text()?.as_str() {
        "flip_initial" => {
            let mut positions = Vec::new();
            for position in message.get("positions").items(0..=6)? {
                positions.push(read_position(&position)?);
            }
            Action::FlipInitial { positions }
        }
        "draw" => Action::Draw { source: read_source(&message.get("source"))? },
        "swap" => Action::Swap { position: position()? },
        "discard" => Action::Discard,
        "cancel_draw" => Action::CancelDraw,
        "flip_card" => Action::FlipCard { position: position()? },
        "skip_flip" => Action::SkipFlip,
        "flip_as_action" => Action::FlipAsAction { position: position()? },
        "knock_early" => Action::KnockEarly,
        _ => return Ok(None),
    }))
}

pub(super) fn read_source<J: Json>(source: &Field<J>) -> Result<Source> {
    Ok(source.one_of(&[("deck", Source::Deck), ("discard", Source::Discard)], |(name, _)| name)?.1)
}
