//! Reads a record back, and plays it through to check it.

use super::record::spell;
use super::{Entry, Journal, MAX_ENTRIES, RECORD_VERSION};
use crate::golf::{Card, Move, Rank, Suit};
use crate::wire::{self, Field, FileError, Json, MAX_PLAYERS, SCORES, check_version, read_action, read_view};
use crate::words::file;

impl Journal {
    pub fn read<J: Json>(record: &Field<J>) -> Result<Self, FileError> {
        record.object()?;
        check_version(record, RECORD_VERSION)?;
        let viewer = record.get("viewer").optional(Field::text)?.map(Into::into);
        let has_unknown_rule = record.get("unknownRule").flag_or(false)?;
        let mut journal = Self { viewer, has_unknown_rule, ..Self::default() };
        for (index, field) in record.get("entries").items(0..=2 * MAX_ENTRIES)?.enumerate() {
            let entry = read_entry(&field)?;
            let impossible =
                |cause: &str| FileError::Damaged(file::Impossible { entry: index as f64, cause }.say());
            let replayed = entry.replay(journal.last.as_ref());
            journal.last = Some(replayed.map_err(|why| impossible(&why.to_string()))?.after);
            journal.entries.push(entry);
        }
        Ok(journal)
    }
}

fn read_entry<J: Json>(entry: &Field<J>) -> wire::Result<Entry> {
    entry.object()?;
    let seat = || Ok(entry.get("seat").integer(0..=MAX_PLAYERS as i32 - 1)? as usize);
    Ok(match entry.get("type").one_of(&["deal", "resync", "move", "left", "scores"], |name| name)? {
        "deal" => Entry::Deal(read_view(&entry.get("game_state"))?),
        "resync" => Entry::Resync(read_view(&entry.get("game_state"))?),
        "left" => Entry::Left { seat: seat()? },
        "scores" => {
            let scores = entry.get("scores");
            Entry::Scores(
                scores
                    .items(0..=MAX_PLAYERS)?
                    .map(|score| score.integer(SCORES))
                    .collect::<wire::Result<_>>()?,
            )
        }
        _ => {
            let action = entry.get("action");
            let faces =
                |list: &Field<J>| list.items(0..=6 * MAX_PLAYERS + 1)?.map(|face| read_face(&face)).collect();
            let played = Move {
                seat: seat()?,
                action: read_action(&action)?.ok_or_else(|| action.get("type").expected("a move"))?,
                faces: entry.get("faces").optional(faces)?.unwrap_or_default(),
                refill: entry.get("refill").optional(|refill| Ok(refill.integer(0..=10_001)? as u16))?,
            };
            Entry::Move { played, is_hinted: entry.get("hinted").flag_or(false)? }
        }
    })
}

fn read_face<J: Json>(face: &Field<J>) -> wire::Result<Card> {
    let text = face.text()?;
    let card = || {
        let rank = Rank::ALL.into_iter().find(|rank| text.starts_with(rank.symbol()))?;
        let deck_id = text.chars().last()?.to_digit(16)? as u8;
        Suit::ALL.into_iter().map(|suit| Card { rank, suit, deck_id }).find(|card| spell(card) == text)
    };
    card().ok_or_else(|| face.expected("a card such as 10h0"))
}
