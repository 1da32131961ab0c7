//! How a lucky or unlucky card came, and why it mattered.

use super::Named;
use super::names::any;
use super::text::{isolated, total};
use crate::golf::{PlayerId, View};
use crate::review::{Arrival, CardMeaning, Fortune};
use crate::words::{join, luck};

/// Such as "You drew a 2. You could swap it for your queen." `None` if no plain fact accounts for its luck.
pub fn story(view: &View, viewer: &PlayerId, fortune: &Fortune) -> Option<String> {
    let name_of = |player| view.player(player).map_or_else(|| luck::LEAVER.say(), |it| isolated(&it.name));
    let (you, name, card) = (fortune.player == *viewer, &name_of(&fortune.player), &any(fortune.card.rank));
    let first = &match fortune.arrival {
        Arrival::Dealt => luck::Dealt { card }.say(),
        Arrival::Drawn => luck::Drawn { you, name, card }.say(),
        Arrival::Replaced => luck::Replaced { you, name, card }.say(),
        Arrival::TurnedUp => luck::TurnedUp { you, name, card }.say(),
    };
    let (player, meaning) = fortune.why.as_ref()?;
    let (you, name, points) = (player == viewer, &name_of(player), &total(view.rules.value(fortune.card)));
    let next = &match (meaning, fortune.arrival) {
        (CardMeaning::Pairs, Arrival::TurnedUp) => luck::PAIRED.say(),
        (CardMeaning::Pairs, _) => luck::Pairs { you, name }.say(),
        (CardMeaning::Replaces(old), _) => luck::Replaces { you, name, rank: &old.rank.name() }.say(),
        (CardMeaning::Low, Arrival::Dealt | Arrival::Replaced) => luck::LowOnPile { you, name, points }.say(),
        (CardMeaning::Low, _) => luck::Low { points }.say(),
        (CardMeaning::High, _) => luck::High { points }.say(),
        (CardMeaning::Useless, _) => luck::Useless { you, name }.say(),
    };
    Some(join::Sentences { first, next }.say())
}
