//! Each event as a sentence, for screen readers.

use super::Named;
use super::prompts::turns_left;
use super::text::{isolated, total};
use crate::golf::{Event, PlayerId, Source, View};

/// Speaks of the players in one view.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub view: &'a View,
    /// Nobody is "you" where several people share a screen.
    pub you: Option<&'a PlayerId>,
}

impl Narrator<'_> {
    pub(super) fn is_you(self, id: &PlayerId) -> bool {
        self.you == Some(id)
    }

    /// As the object of a sentence.
    pub fn name(self, id: &PlayerId) -> String {
        match self.view.player(id) {
            _ if self.is_you(id) => "you".into(),
            Some(player) => isolated(&player.name),
            None => "A player".into(),
        }
    }

    /// As the subject of a sentence.
    pub(super) fn subject(self, id: &PlayerId) -> String {
        if self.is_you(id) { "You".into() } else { self.name(id) }
    }

    /// The player and a regular verb: "You take", "Kenji takes".
    fn does(self, id: &PlayerId, verb: &str) -> String {
        format!("{} {}", self.subject(id), self.conjugated(id, verb))
    }

    fn conjugated(self, id: &PlayerId, verb: &str) -> String {
        if self.is_you(id) { verb.into() } else { format!("{verb}s") }
    }

    pub fn knock(self, player: &PlayerId, early: bool) -> String {
        match early {
            true => format!("{}!", self.does(player, "knock")),
            false if self.is_you(player) => "You go out!".into(),
            false => format!("{} goes out!", self.name(player)),
        }
    }

    pub fn wins(self, player: &PlayerId, is_shared: bool) -> String {
        format!("{} the hole", self.does(player, if is_shared { "share" } else { "win" }))
    }

    pub fn final_turn(self) -> String {
        format!("Final turn: {}", turns_left(self.view.turns_left()))
    }

    pub fn narrate(self, event: &Event) -> String {
        match event {
            Event::Draw { player, source: Source::Deck, card } => {
                format!("{} the {card} from the deck", self.does(player, "draw"))
            }
            Event::Draw { player, card, .. } => {
                format!("{} up the {card} from the pile", self.does(player, "pick"))
            }
            Event::Swap { player, position, placed, discarded, .. } => {
                let (takes, swaps) = (self.does(player, "take"), self.conjugated(player, "swap"));
                format!("{takes} the {placed} and {swaps} out {}, {}", discarded.rank.one(), position.name())
            }
            Event::Discard { player, card } => format!("{} the {card}", self.does(player, "discard")),
            Event::PutBack { player, card } => format!("{} back the {card}", self.does(player, "put")),
            Event::Flip { player, position, card } => {
                format!("{} up the {card}, {}", self.does(player, "turn"), position.name())
            }
            Event::SkipFlip { player } => format!("{} the flip", self.does(player, "skip")),
            Event::Knock { player, early } => self.knock(player, *early),
            Event::Reveal { player, cards } => {
                let cards: Vec<_> = cards.iter().map(|turned| format!("the {}", turned.card)).collect();
                format!("{} {}", self.does(player, "reveal"), cards.join(", "))
            }
            Event::Pair { player, rank, points, .. } => {
                format!("{} {}s for {}", self.does(player, "pair"), rank.name(), total(*points))
            }
            Event::Left { player } => format!("{} the game", self.does(player, "leave")),
            Event::Deal { hole } => {
                let top = self.view.pile_top().map(|top| format!(". The pile shows the {top}"));
                format!("Hole {hole} of {} is dealt{}", self.view.holes, top.unwrap_or_default())
            }
            Event::Reshuffle => "The pile is shuffled into a new deck".into(),
            Event::RoundOver { tallies } => {
                let scores: Vec<_> = tallies
                    .iter()
                    .map(|tally| format!("{} {}", self.does(&tally.player, "score"), total(tally.score)))
                    .collect();
                format!("The hole is over. {}", scores.join(", "))
            }
            Event::GameOver => "The game is over".into(),
            Event::Resync => "The table is up to date".into(),
        }
    }
}
