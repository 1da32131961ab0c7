//! A chance that is passed up again and again could have been taken only once, so it is charged only once.

use super::{Evaluation, Verdict};
use crate::advice::network::Network;
use crate::advice::{Search, Taste};
use crate::golf::{Action, Hand, Position, Source};

#[derive(Clone, Copy, PartialEq)]
enum Opportunity {
    GoOut,
    /// To replace or turn up one card of this very hand.
    Improve(Hand, Position),
}

/// Of the moves that passed up one chance, the costliest is charged, and the others point to it.
pub fn mark_repeats(evaluations: &mut [Evaluation]) {
    let passed: Vec<_> =
        evaluations.iter().map(|it| (it.verdict.as_ref().and_then(passed_up), it.lost(), it.entry)).collect();
    for (evaluation, (chance, ..)) in evaluations.iter_mut().zip(&passed) {
        let alike = passed.iter().filter(|other| chance.is_some() && other.0 == *chance);
        let costliest = alike.reduce(|most, next| if next.1 > most.1 { next } else { most });
        evaluation.repeat_of = costliest.map(|it| it.2).filter(|&entry| entry != evaluation.entry);
    }
}

/// `None` for a move that changed the hand: the harm that it did is its own.
fn passed_up(Verdict { view, played, options, .. }: &Verdict) -> Option<Opportunity> {
    let waits = matches!(
        played.choice.action,
        Action::Draw { source: Source::Deck } | Action::Discard | Action::SkipFlip
    );
    let seat = view.current.filter(|_| waits && played.lost > 0.0)?;
    let position = match options[0].choice.action {
        Action::KnockEarly => return Some(Opportunity::GoOut),
        Action::Swap { position } | Action::FlipCard { position } | Action::FlipAsAction { position } => {
            position
        }
        Action::Draw { source: Source::Discard } => {
            Search::new(view, seat, Network::trained(), Taste::default()).best_swap(view.pile_top()?).0
        }
        _ => return None,
    };
    let hand = view.players[seat].hand;
    Some(if hand.hidden().eq([position]) { Opportunity::GoOut } else { Opportunity::Improve(hand, position) })
}
