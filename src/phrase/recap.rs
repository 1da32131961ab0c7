//! The hole so far, for a player who looked away.

use serde::Serialize;
use tsify::Tsify;

use super::Narrator;
use crate::golf::{Card, Event, PlayerId, Rank, View};
use crate::journal::{Entry, Journal};
use crate::words::replay;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct Recap {
    /// The oldest first.
    pub moves: Vec<RecapMove>,
    /// One for each rank in the pack.
    pub seen: Vec<RecapRank>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct RecapMove {
    /// Null where some moves could not be read.
    pub player: Option<PlayerId>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct RecapRank {
    pub rank: Rank,
    /// How many are face up or in the pile. Those that were shuffled back may be drawn again, and do not count.
    pub count: usize,
    pub of: usize,
}

/// The journal's last hole. `you` is whom it may call so.
pub fn recap(journal: &Journal, you: Option<&PlayerId>) -> Recap {
    let (mut moves, mut last) = (Vec::new(), None::<View>);
    for step in journal.replay() {
        if matches!(step.entry, Entry::Deal(_))
            || last.as_ref().is_some_and(|view| view.hole != step.after.hole)
        {
            moves.clear();
        }
        match step.entry {
            Entry::Resync(_) => moves.push(RecapMove { player: None, text: replay::UNKNOWN_MOVES.say() }),
            Entry::Move { played, .. } => {
                let narrator = Narrator { view: &step.after, you };
                // The swap or discard that follows a draw names its card, so a turn takes one line.
                let is_told = |event: &&Event| !matches!(event, Event::Draw { .. } | Event::RoundOver { .. });
                let told = step.transitions.iter().map(|transition| &transition.event).filter(is_told);
                let player = step.after.players.get(played.seat).map(|player| player.id.clone());
                moves.extend(
                    told.map(|event| RecapMove { player: player.clone(), text: narrator.narrate(event) }),
                );
            }
            _ => {}
        }
        last = Some(step.after);
    }
    Recap { moves, seen: last.as_ref().map_or(Vec::new(), seen) }
}

fn seen(view: &View) -> Vec<RecapRank> {
    let in_hands = view.players.iter().flat_map(|player| player.hand.shown().map(|(_, card)| card));
    let elsewhere = view.pile.iter().chain(&view.memory.gone).copied().chain(view.held.map(|held| held.card));
    let (shown, pack): (Vec<Card>, _) =
        (in_hands.chain(elsewhere).collect(), view.rules.pack(view.memory.decks));
    let tally = |rank| {
        let among = |cards: &[Card]| cards.iter().filter(|card| card.rank == rank).count();
        RecapRank { rank, count: among(&shown), of: among(&pack) }
    };
    Rank::ALL.into_iter().map(tally).filter(|tally| tally.of > 0).collect()
}
