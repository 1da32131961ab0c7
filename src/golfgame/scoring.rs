//! A host may score by a rule that we do not know. Its answer then stands.

use crate::golf::score::{self, Cause, Line};
use crate::golf::{Card, Hand, Position, Rank, Rules, Scoring, Slot, View};
use crate::sequence::Director;

/// What a host makes of a hand's face-up cards, if it says.
pub type Scorer<'a> = &'a mut dyn FnMut(&Hand) -> Option<i32>;

/// Compares a host's scores with ours.
#[derive(Debug, Default)]
pub struct ScoreCheck {
    /// The rules under which the host last agreed about every card.
    agreed: Option<Rules>,
}

impl ScoreCheck {
    /// Whether the host counts as we do. If it does not, the game has an unknown rule from now on.
    pub fn compare(&mut self, director: &mut Director, theirs: Scorer) -> bool {
        let Some(view) = director.displayed().map(|displayed| &displayed.view) else { return true };
        let mut hands = hands_in_play(view);
        // A hint weighs cards that have not come yet, so each is tried once for these rules.
        if self.agreed != Some(view.rules) {
            hands.extend(trial_hands(&view.rules));
        }
        let agrees =
            hands.iter().all(|hand| theirs(hand).is_none_or(|it| it == score::showing(&view.rules, hand)));
        self.agreed = agrees.then_some(view.rules);
        if !agrees {
            director.known.note_unknown_rule();
        }
        agrees
    }
}

/// What a scoresheet that counts only the cards leaves out of a row. The finisher's row is the first.
pub fn lines_missing_from_sheet(director: &Director, row: usize, theirs: Scorer) -> Vec<Line> {
    let view = director.displayed().map(|displayed| &displayed.view);
    let Some(view) = view.filter(|view| view.phase.is_over()) else { return Vec::new() };
    let (tallies, finisher) = (score::explain(view), view.finisher_seat());
    let others = (0..view.players.len()).filter(|&seat| Some(seat) != finisher);
    let Some(seat) = finisher.into_iter().chain(others).nth(row) else { return Vec::new() };
    let player = &view.players[seat];
    let Some(tally) = tallies.iter().find(|tally| tally.player == player.id) else { return Vec::new() };
    let counted = theirs(&player.hand).unwrap_or_else(|| score::showing(&view.rules, &player.hand));
    let is_adjustment = |line: &&Line| {
        line.rule().is_some_and(|rule| !matches!(rule.declaration().scoring, [Scoring::Set(..)]))
    };
    let lines: Vec<Line> = tally.lines.iter().filter(is_adjustment).copied().collect();
    match tally.score - counted {
        points if points == lines.iter().map(|line| line.points).sum::<i32>() => lines,
        0 => Vec::new(),
        points => vec![Line { points, cause: Cause::Unknown }],
    }
}

/// Each hand as it is, and the mover's after each swap.
fn hands_in_play(view: &View) -> Vec<Hand> {
    let mut hands: Vec<Hand> = view.players.iter().map(|player| player.hand).collect();
    if let (Some(mover), Some(held)) = (view.mover(), view.held) {
        hands.extend(Position::ALL.map(|position| mover.hand.with(position, held.card)));
    }
    hands
}

/// Every card alone, and every rank paired in one column and in two.
fn trial_hands(rules: &Rules) -> Vec<Hand> {
    let pack = rules.pack(1);
    let hand_of = |cards: &[Card]| {
        let by_column = [0, 3, 1, 4].map(|index| Position::ALL[index]);
        let empty = Hand([Slot::Down { deck_id: 0 }; 6]);
        cards.iter().zip(by_column).fold(empty, |hand, (&card, position)| hand.with(position, card))
    };
    let mut hands: Vec<Hand> = pack.iter().map(|&card| hand_of(&[card])).collect();
    for rank in Rank::ALL {
        let cards: Vec<Card> = pack.iter().copied().filter(|card| card.rank == rank).collect();
        hands.extend(cards.chunks(2).map(hand_of));
        hands.push(hand_of(&cards));
    }
    hands
}
