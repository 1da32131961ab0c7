//! Each event as a sentence, for screen readers.

use super::Named;
use super::names::face;
use super::prompts::turns_left;
use super::text::{count, fill, isolated, listed, rewritten, total};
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

    /// The player, then `template` with each `+` as a verb's ending: "You take", "Kenji takes".
    pub(super) fn does(self, id: &PlayerId, template: &str, values: &[&str]) -> String {
        let is_you = self.is_you(id);
        let ending = |character| if character == '+' { (!is_you).then_some('s') } else { Some(character) };
        let phrase = rewritten(template, &ending);
        fill("{} {}", &[&if is_you { "You".into() } else { self.name(id) }, &fill(&phrase, values)])
    }

    pub fn knock(self, player: &PlayerId, early: bool) -> String {
        let goes_out = if self.is_you(player) { "go out!" } else { "goes out!" };
        self.does(player, if early { "knock+!" } else { goes_out }, &[])
    }

    pub fn wins(self, player: &PlayerId, is_shared: bool) -> String {
        self.does(player, if is_shared { "share+ the hole" } else { "win+ the hole" }, &[])
    }

    pub fn final_turn(self) -> String {
        fill("Final turn: {}", &[&turns_left(self.view.turns_left())])
    }

    pub fn narrate(self, event: &Event) -> String {
        match event {
            Event::Draw { player, source: Source::Deck, card } => {
                self.does(player, "draw+ the {} from the deck", &[&face(*card)])
            }
            Event::Draw { player, card, .. } => {
                self.does(player, "pick+ up the {} from the pile", &[&face(*card)])
            }
            Event::Swap { player, position, placed, discarded, .. } => self.does(
                player,
                "take+ the {} and swap+ out {}, {}",
                &[&face(*placed), &discarded.rank.one(), position.name()],
            ),
            Event::Discard { player, card } => self.does(player, "discard+ the {}", &[&face(*card)]),
            Event::PutBack { player, card } => self.does(player, "put+ back the {}", &[&face(*card)]),
            Event::Flip { player, position, card } => {
                self.does(player, "turn+ up the {}, {}", &[&face(*card), position.name()])
            }
            Event::SkipFlip { player } => self.does(player, "skip+ the flip", &[]),
            Event::Knock { player, early } => self.knock(player, *early),
            Event::Reveal { player, cards } => self.does(
                player,
                "reveal+ the {}",
                &[&listed(&mut cards.iter().map(|it| face(it.card)), ", the ")],
            ),
            Event::Pair { player, rank, points, .. } => {
                self.does(player, "pair+ {}s for {}", &[rank.name(), &total(*points)])
            }
            Event::Left { player } => self.does(player, "leave+ the game", &[]),
            Event::Deal { hole } => {
                let top = self
                    .view
                    .pile_top()
                    .map_or(String::new(), |top| fill(". The pile shows the {}", &[&face(top)]));
                fill(
                    "Hole {} of {} is dealt{}",
                    &[&count((*hole).into()), &count(self.view.holes.into()), &top],
                )
            }
            Event::Reshuffle => "The pile is shuffled into a new deck".into(),
            Event::RoundOver { tallies } => {
                let mut scores =
                    tallies.iter().map(|it| self.does(&it.player, "score+ {}", &[&total(it.score)]));
                fill("The hole is over. {}", &[&listed(&mut scores, ", ")])
            }
            Event::GameOver => "The game is over".into(),
            Event::Resync => "The table is up to date".into(),
        }
    }
}
