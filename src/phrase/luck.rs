//! How a lucky or unlucky card came, and why it mattered.

use super::Named;
use super::names::any;
use super::text::{isolated, total};
use crate::golf::{PlayerId, View};
use crate::review::{Arrival, CardMeaning, Fortune};
use crate::words::{join, luck};

/// Such as "You drew a 2. You could swap it for your queen."
pub fn story(view: &View, viewer: &PlayerId, fortune: &Fortune) -> String {
    let (first, next) = (&arrival(view, viewer, fortune), &meaning(view, viewer, fortune));
    join::Sentences { first, next }.say()
}

fn name_of(view: &View, player: &PlayerId) -> String {
    view.player(player).map_or_else(|| luck::LEAVER.say(), |player| isolated(&player.name))
}

fn arrival(view: &View, viewer: &PlayerId, fortune: &Fortune) -> String {
    let (you, name) = (fortune.player == *viewer, &name_of(view, &fortune.player));
    let card = &any(fortune.card.rank);
    match fortune.arrival {
        Arrival::Dealt => luck::Dealt { card }.say(),
        Arrival::Drawn => luck::Drawn { you, name, card }.say(),
        Arrival::Replaced => luck::Replaced { you, name, card }.say(),
        Arrival::TurnedUp => luck::TurnedUp { you, name, card }.say(),
    }
}

fn meaning(view: &View, viewer: &PlayerId, fortune: &Fortune) -> String {
    let Some(meaning) = &fortune.why else { return luck::Suited { better: fortune.luck > 0.0 }.say() };
    let (you, name) = (meaning.player() == viewer, &name_of(view, meaning.player()));
    match (meaning, fortune.arrival) {
        (CardMeaning::Pairs { .. }, Arrival::TurnedUp) => luck::PAIRED.say(),
        (CardMeaning::Pairs { .. }, _) => luck::Pairs { you, name }.say(),
        (CardMeaning::Replaces { card, .. }, _) => {
            luck::Replaces { you, name, rank: &card.rank.name() }.say()
        }
        (&CardMeaning::Low { points, .. }, Arrival::Dealt | Arrival::Replaced) => {
            luck::LowOnPile { you, name, points: &total(points) }.say()
        }
        (&CardMeaning::Low { points, .. }, _) => luck::Low { points: &total(points) }.say(),
        (&CardMeaning::High { points, .. }, Arrival::TurnedUp) => luck::High { points: &total(points) }.say(),
        (&CardMeaning::High { points, .. }, _) => luck::LittleUse { you, name, points: &total(points) }.say(),
        (CardMeaning::Useless { .. }, _) => luck::Useless { you, name }.say(),
    }
}
