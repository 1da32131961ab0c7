//! Prompts, and the narration for screen readers.

use super::roster::Roster;
use crate::diff::Event;
use crate::golf::text::{isolated, total};
use crate::golf::{Action, Decision, Phase, PlayerId, Source, View};

pub fn turns_left(count: usize) -> String {
    format!("{count} {} left", if count == 1 { "turn" } else { "turns" })
}

pub fn prompt(view: &View, decision: Option<Decision>, actions: &[Action]) -> String {
    let Some(decision) = decision else {
        return match (view.phase, view.mover()) {
            (_, Some(mover)) => return format!("{}'s turn", isolated(&mover.name)),
            (Phase::Waiting | Phase::InitialFlip, _) => "Waiting for the others",
            (Phase::RoundOver, _) => "Hole complete",
            (Phase::GameOver, _) => "Game over",
            _ => "Counting up",
        }
        .into();
    };
    match decision {
        Decision::Open { count: 1 } => "Turn up 1 card",
        Decision::Open { .. } => "Turn up 2 cards",
        Decision::Place if actions.contains(&Action::Discard) => "Swap it in, or discard it",
        Decision::Place => "Swap it in, or put it back",
        Decision::Flip { optional: true } => "Flip a card, or skip",
        Decision::Flip { .. } => "Flip a face-down card",
        Decision::Draw => {
            let may_flip = actions.iter().any(|action| matches!(action, Action::FlipAsAction { .. }));
            let choices = match (may_flip, actions.contains(&Action::KnockEarly)) {
                (true, true) => "draw, flip or knock",
                (true, false) => "draw or flip",
                (false, true) => "draw or knock",
                (false, false) => "draw a card",
            };
            return format!(
                "Your {}turn: {choices}",
                if view.phase == Phase::FinalTurn { "last " } else { "" }
            );
        }
    }
    .into()
}

/// Speaks of the players in one view, calling the viewer "you".
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub view: &'a View,
    pub roster: &'a Roster,
}

impl Narrator<'_> {
    /// As the object of a sentence.
    pub fn name(self, id: &PlayerId) -> String {
        match self.view.player(id) {
            _ if self.roster.is_viewer(id) => "you".into(),
            Some(player) => isolated(&player.name),
            None => "A player".into(),
        }
    }

    /// The player, then `phrase` with each `+` as a verb's ending: "You take", "Kenji takes".
    pub fn does(self, id: &PlayerId, phrase: &str) -> String {
        let is_viewer = self.roster.is_viewer(id);
        let mut sentence = if is_viewer { "You".into() } else { self.name(id) };
        sentence.push(' ');
        for character in phrase.chars() {
            match character {
                '+' if is_viewer => {}
                '+' => sentence.push('s'),
                other => sentence.push(other),
            }
        }
        sentence
    }

    pub fn knock(self, player: &PlayerId, early: bool) -> String {
        match (early, self.roster.is_viewer(player)) {
            (true, _) => self.does(player, "knock+!"),
            (false, true) => self.does(player, "go out!"),
            (false, false) => self.does(player, "goes out!"),
        }
    }

    pub fn narrate(self, event: &Event) -> String {
        let (player, phrase) = match event {
            Event::Draw { player, source: Source::Deck, card } => {
                (player, format!("draw+ the {card} from the deck"))
            }
            Event::Draw { player, card, .. } => (player, format!("pick+ up the {card} from the pile")),
            Event::Swap { player, placed, discarded, .. } => {
                let old = discarded.rank;
                (player, format!("take+ the {placed} and swap+ out {} {}", old.article(), old.name()))
            }
            Event::Discard { player, card } => (player, format!("discard+ the {card}")),
            Event::PutBack { player, card } => (player, format!("put+ back the {card}")),
            Event::Flip { player, position, card } => {
                (player, format!("turn+ up the {card}, {}", position.name()))
            }
            Event::SkipFlip { player } => (player, "skip+ the flip".into()),
            Event::Knock { player, early } => return self.knock(player, *early),
            Event::Reveal { player, cards } => (
                player,
                format!("reveal+ {}", listed(cards.iter().map(|turned| format!("the {}", turned.card)))),
            ),
            Event::Pair { player, rank, points, .. } => {
                (player, format!("pair+ {}s for {}", rank.name(), total(*points)))
            }
            Event::Left { player } => (player, "leave+ the game".into()),
            Event::Deal { hole } => {
                let top =
                    self.view.pile_top().map_or(String::new(), |card| format!(". The pile shows the {card}"));
                return format!("Hole {hole} of {} is dealt{top}", self.view.holes);
            }
            Event::Reshuffle => return "The pile is shuffled into a new deck".into(),
            Event::RoundOver { tallies } => {
                let scores = tallies
                    .iter()
                    .map(|tally| self.does(&tally.player, &format!("score+ {}", total(tally.score))));
                return format!("The hole is over. {}", listed(scores));
            }
            Event::GameOver => return "The game is over".into(),
            Event::Resync => return "The table is up to date".into(),
        };
        self.does(player, &phrase)
    }
}

fn listed(items: impl Iterator<Item = String>) -> String {
    items.reduce(|list, item| format!("{list}, {item}")).unwrap_or_default()
}
