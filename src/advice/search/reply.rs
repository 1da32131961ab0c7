//! A second look at a close call, through every reply that the next player could make.

use std::cell::OnceCell;

use super::Search;
use crate::advice::count::{KINDS, outcomes};
use crate::advice::features::Situation;
use crate::advice::outlook::{Outlook, average};
use crate::advice::{TableState, Taste};
use crate::golf::{Action, Card, Skill, Source};

/// The two best moves get a second look if they are nearer than this, in points.
const CLOSE: f32 = 1.0;
/// How far the second look is trusted against the first. This share fits rollouts best.
const TRUST: f32 = 0.6;

/// Corrects the margins of the two best ways to end a turn, where they are close. `ranked` is best first.
pub fn reconsider(search: &Search, ranked: &mut [(Action, Outlook)]) -> Option<()> {
    let mut rivalling = ranked.iter().filter(|(action, _)| *action != Action::CancelDraw);
    let best = rivalling.next()?;
    let second = rivalling.find(|(_, outlook)| !mirrors(outlook, &best.1))?;
    if best.1.worth() - second.1.worth() >= CLOSE || !is_foreseeable(search) {
        return None;
    }
    let surprise = |(action, first): &(Action, Outlook)| Some(after_reply(search, action)? - first.margin);
    let shift = TRUST * (surprise(best)? - surprise(second)?) / 2.0;
    let (best, second) = (best.1, second.1);
    for (_, outlook) in ranked {
        if mirrors(outlook, &best) {
            outlook.margin += shift;
        } else if mirrors(outlook, &second) {
            outlook.margin -= shift;
        }
    }
    Some(())
}

/// Moves that are the same but for the column, and so must stay level.
fn mirrors(a: &Outlook, b: &Outlook) -> bool {
    (a.worth() - b.worth()).abs() < 1e-4
}

/// A reply is found by the search, which tells little about the server's CPUs, and is one swap or discard.
fn is_foreseeable(search: &Search) -> bool {
    let is_like_us = search.situation.next_rival().is_some_and(|rival| rival.skill != Skill::ServerCpu);
    // A card from the pile was placed when its take was judged, and a second look could only undo that advice.
    let is_drawn = search.view.held.is_some_and(|held| held.source == Source::Deck);
    is_like_us && is_drawn && !search.view.flips_on_discard()
}

/// What the next player makes of one card.
#[derive(Clone, Copy)]
struct Reply {
    keeps: bool,
    worth_to_them: f32,
    left_to_us: Outlook,
}

/// The margin that a move leads to, judged after the next turn. `None` in the last turns, which are worked out.
fn after_reply(search: &Search, action: &Action) -> Option<f32> {
    let (view, odds) = (search.view, &search.situation.odds);
    let state = TableState::of(view).after(search.seat, action, view.held.map(|held| held.card));
    if !state.turns.is_open() {
        return None;
    }
    let rival = state.turns.next;
    let theirs = search.of_rival(&state.clone().passed_by(rival), rival);
    let replies: [OnceCell<Reply>; KINDS] = Default::default();
    let reply = |card: Card| {
        *replies[odds.kind(card)].get_or_init(|| {
            let (action, outlook) = theirs.best_play(card);
            let left_to_us = search.judge(&state.clone().after(rival, &action, Some(card)));
            Reply { keeps: action != Action::Discard, worth_to_them: outlook.worth(), left_to_us }
        })
    };

    let draws = || outcomes(&odds.next).map(|(card, chance)| (reply(card), chance));
    let deck_worth: f32 = draws().map(|(reply, chance)| chance * reply.worth_to_them).sum();
    let from_deck = average(draws().map(|(reply, chance)| (reply.left_to_us, chance)));
    let facing = |top: Card| match reply(top) {
        Reply { keeps: true, worth_to_them, left_to_us } if worth_to_them > deck_worth => left_to_us,
        _ => from_deck,
    };
    let unseen_top = || average(outcomes(&odds.hidden).map(|(top, chance)| (facing(top), chance)));
    Some(state.top.map_or_else(unseen_top, facing).margin)
}

impl Search<'_> {
    /// A search for another player, who has no tastes. `state` is the table as their turn will leave it.
    fn of_rival(&self, state: &TableState, seat: usize) -> Self {
        let situation = Situation::new(self.situation.odds.clone(), state, seat);
        let taste = Taste::default().hurried(self.view);
        Self { seat, hand: state.hands[seat], taste, ..self.facing(situation) }
    }

    /// What a later table is worth to this player.
    fn judge(&self, state: &TableState) -> Outlook {
        let situation = Situation::new(self.situation.odds.clone(), state, self.seat);
        self.facing(situation).leaf(&state.hands[self.seat], state.top, false)
    }
}
