//! Each event as a sentence, for screen readers.

use super::Named;
use super::names::{any, several, the};
use super::text::{isolated, listed, total};
use crate::golf::{Event, PlayerId, Source, View};
use crate::words::{event, label};

/// Speaks of the players in one view.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub view: &'a View,
    /// Nobody is "you" where several people share a screen.
    pub you: Option<&'a PlayerId>,
}

impl Narrator<'_> {
    /// Whether a player is "you", and their name.
    pub(super) fn who(self, id: &PlayerId) -> (bool, String) {
        let name = self.view.player(id).map_or_else(|| label::SOMEONE.say(), |player| isolated(&player.name));
        (self.you == Some(id), name)
    }

    pub fn knock(self, player: &PlayerId, early: bool) -> String {
        let (you, ref name) = self.who(player);
        if early { event::Knock { you, name }.say() } else { event::GoOut { you, name }.say() }
    }

    pub fn wins(self, player: &PlayerId, is_shared: bool) -> String {
        let (you, ref name) = self.who(player);
        if is_shared { event::ShareHole { you, name }.say() } else { event::WinHole { you, name }.say() }
    }

    pub fn final_turn(self) -> String {
        event::FinalTurn { turns: self.view.turns_left() as f64 }.say()
    }

    pub fn narrate(self, event: &Event) -> String {
        let (you, ref name) = subject(event).map(|player| self.who(player)).unwrap_or_default();
        match *event {
            Event::Draw { source: Source::Deck, card, .. } => {
                event::Draw { you, name, card: &the(card) }.say()
            }
            Event::Draw { card, .. } => event::PickUp { you, name, card: &the(card) }.say(),
            Event::Swap { position, placed, discarded, .. } => {
                let (card, old, place) = (&the(placed), &any(discarded.rank), &position.name());
                event::Swap { you, name, card, old, place }.say()
            }
            Event::Discard { card, .. } => event::Discard { you, name, card: &the(card) }.say(),
            Event::PutBack { card, .. } => event::PutBack { you, name, card: &the(card) }.say(),
            Event::Flip { position, card, .. } => {
                event::Flip { you, name, card: &the(card), place: &position.name() }.say()
            }
            Event::SkipFlip { .. } => event::SkipFlip { you, name }.say(),
            Event::Knock { ref player, early } => self.knock(player, early),
            Event::Reveal { ref cards, .. } => {
                event::Reveal { you, name, cards: &listed(cards.iter().map(|turned| the(turned.card))) }.say()
            }
            Event::Pair { rank, points, .. } => {
                event::Pair { you, name, ranks: &several(rank), points: &total(points) }.say()
            }
            Event::Left { .. } => event::Leave { you, name }.say(),
            Event::Deal { hole } => self.deal(hole.into(), self.view.holes.into()),
            Event::Reshuffle => event::RESHUFFLE.say(),
            Event::RoundOver { ref tallies } => {
                let scores = tallies.iter().map(|tally| self.scores(&tally.player, tally.score));
                event::HoleOver { scores: &listed(scores) }.say()
            }
            Event::GameOver => event::GAME_OVER.say(),
            Event::Resync => event::RESYNC.say(),
        }
    }

    fn deal(self, hole: f64, holes: f64) -> String {
        match self.view.pile_top() {
            Some(top) => event::DealWithPile { hole, holes, card: &the(top) }.say(),
            None => event::Deal { hole, holes }.say(),
        }
    }

    fn scores(self, player: &PlayerId, points: i32) -> String {
        let (you, ref name) = self.who(player);
        event::Score { you, name, points: &total(points) }.say()
    }
}

fn subject(event: &Event) -> Option<&PlayerId> {
    match event {
        Event::Draw { player, .. }
        | Event::Swap { player, .. }
        | Event::Discard { player, .. }
        | Event::PutBack { player, .. }
        | Event::Flip { player, .. }
        | Event::SkipFlip { player }
        | Event::Knock { player, .. }
        | Event::Reveal { player, .. }
        | Event::Pair { player, .. }
        | Event::Left { player } => Some(player),
        Event::Deal { .. } | Event::Reshuffle | Event::RoundOver { .. } | Event::GameOver | Event::Resync => {
            None
        }
    }
}
