//! Two views in, the moves between them out.
//!
//! The differ knows no rules. It plays each legal move on the old view, and keeps the one that gives the new.

use crate::golf::{Action, Card, Event, Hidden, Move, Outcome, Phase, Transition, Unseen, View, score};

/// How a snapshot came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The seats that were left before anyone moved, each counted after the one before was taken away.
    pub leavers: Vec<usize>,
    pub moves: Vec<Move>,
    pub transitions: Vec<Transition>,
    /// The snapshot, with all that is remembered of the hole.
    pub view: View,
    /// The moves alone do not lead to it.
    pub has_gap: bool,
}

impl Reading {
    pub fn into_events(self) -> Vec<Event> {
        self.transitions.into_iter().map(|transition| transition.event).collect()
    }

    /// Whether no legal move explains the snapshot.
    pub fn is_resync(&self) -> bool {
        matches!(self.transitions.first(), Some(Transition { event: Event::Resync, .. }))
    }

    /// A snapshot that is taken as it is.
    pub fn resync(view: View) -> Self {
        let mut reading = Self { has_gap: true, ..Self::still(view) };
        reading.note(Event::Resync);
        reading
    }

    /// Nothing has happened.
    pub fn still(view: View) -> Self {
        Self { leavers: Vec::new(), moves: Vec::new(), transitions: Vec::new(), view, has_gap: false }
    }

    pub fn note(&mut self, event: Event) {
        self.transitions.push(Transition { event, view: self.view.clone() });
    }

    /// Takes away each player of whom `stays` is false.
    pub fn unseat(&mut self, stays: impl Fn(&str) -> bool) {
        while let Some(seat) = self.view.players.iter().position(|player| !stays(&player.id)) {
            let player = self.view.players[seat].id.clone();
            self.view = self.view.without(seat);
            self.leavers.push(seat);
            self.note(Event::Left { player });
        }
    }

    fn arriving_at(self, view: View) -> Self {
        Self { has_gap: self.view.phase != view.phase && !view.phase.is_over(), view, ..self }
    }

    fn add(&mut self, outcome: Outcome) {
        self.moves.push(outcome.played);
        self.transitions.extend(outcome.transitions);
        self.view = outcome.view;
    }
}

pub fn diff(old: &View, new: &View) -> Reading {
    let mut reading = explain(old, new).unwrap_or_else(|| Reading::resync(new.after_gap(old)));
    match new.phase {
        phase if phase == old.phase => {}
        Phase::RoundOver => reading.note(Event::RoundOver { tallies: score::explain(new) }),
        Phase::GameOver => reading.note(Event::GameOver),
        _ => {}
    }
    reading
}

/// Reads a hole's first snapshot.
pub fn deal(new: &View) -> Reading {
    let mut reading = Reading::still(new.face_down());
    reading.note(Event::Deal { hole: new.hole });
    let is_fresh = new.held.is_none() && !new.phase.is_over();
    match read_openings(&mut reading, new) {
        Some(()) if is_fresh => reading.arriving_at(new.clone()),
        _ => Reading::resync(new.clone()),
    }
}

fn explain(old: &View, new: &View) -> Option<Reading> {
    let mut reading = Reading::still(old.clone());
    reading.unseat(|id| new.seat_of(id).is_some());
    let seated = &reading.view.players;
    let is_same_table =
        seated.len() == new.players.len() && seated.iter().zip(&new.players).all(|(a, b)| a.id == b.id);
    if old.hole != new.hole || !is_same_table {
        return None;
    }
    match (old.phase, new.phase) {
        (Phase::InitialFlip, Phase::InitialFlip | Phase::Playing) => read_openings(&mut reading, new)?,
        (Phase::Playing | Phase::FinalTurn, _) => read_turn(&mut reading, new)?,
        (Phase::RoundOver, Phase::GameOver) => {}
        (from, to) if from == to => {}
        _ => return None,
    }
    let view = new.remembering(&reading.view);
    has_same_cards(&reading.view, new).then(|| reading.arriving_at(view))
}

/// The server alone says when the opening is over: it miscounts after a leaver.
fn read_openings(reading: &mut Reading, new: &View) -> Option<()> {
    for (seat, player) in new.players.iter().enumerate() {
        let hidden = reading.view.players[seat].hand;
        let positions: Vec<_> =
            hidden.hidden().filter(|&position| !player.hand[position].is_down()).collect();
        if !positions.is_empty() {
            reading.add(reading.view.play(seat, &Action::FlipInitial { positions }, &mut Shown(new)).ok()?);
        }
    }
    Some(())
}

fn read_turn(reading: &mut Reading, new: &View) -> Option<()> {
    let is_unchanged = is_same_position(&reading.view, new);
    // For a lone player, a skipped flip changes nothing that a snapshot says.
    let may_hide_a_move = new.players.len() == 1 && reading.view.flip_owed;
    if is_unchanged && !may_hide_a_move {
        return Some(());
    }
    for first in outcomes(&reading.view, new) {
        if is_same_position(&first.view, new) {
            reading.add(first);
            return Some(());
        }
        // A CPU's discard comes in one snapshot with its flip, or with none if it declines.
        let flips = if first.view.flip_owed { outcomes(&first.view, new) } else { Vec::new() };
        let is_flip =
            |second: &Outcome| matches!(second.played.action, Action::FlipCard { .. } | Action::SkipFlip);
        if let Some(mut second) = flips.into_iter().find(|it| is_flip(it) && is_same_position(&it.view, new))
        {
            second.transitions.retain(|transition| !matches!(transition.event, Event::SkipFlip { .. }));
            reading.add(first);
            reading.add(second);
            return Some(());
        }
    }
    is_unchanged.then_some(())
}

/// Where each move of the current player would lead, with the faces that `new` shows. Of two moves that
/// play alike, such as a knock and the flip of a last card, the likelier comes first.
fn outcomes(view: &View, new: &View) -> Vec<Outcome> {
    let Some(seat) = view.current else { return Vec::new() };
    let mut actions = view.actions(seat);
    actions.reverse();
    actions.extend(view.owing_flip(!view.flip_owed).actions(seat));
    actions.push(Action::KnockEarly);
    actions.iter().filter_map(|action| view.follow(seat, action, &mut Shown(new)).ok()).collect()
}

fn is_same_position(a: &View, b: &View) -> bool {
    let is_same_turn = a.current == b.current || a.phase.is_over();
    a.phase == b.phase && a.finisher == b.finisher && is_same_turn && has_same_cards(a, b)
}

fn has_same_cards(a: &View, b: &View) -> bool {
    a.players.iter().zip(&b.players).all(|(ours, theirs)| ours.hand == theirs.hand)
        && (a.held, a.deck.remaining, a.pile_top()) == (b.held, b.deck.remaining, b.pile_top())
}

/// A hidden card is whatever the next snapshot shows where it would have gone.
struct Shown<'a>(&'a View);

impl Unseen for Shown<'_> {
    fn card(&mut self, hidden: Hidden) -> Option<Card> {
        match hidden {
            Hidden::DeckTop => Some(self.0.held?.card),
            Hidden::UnderPile | Hidden::Leaving { .. } => self.0.pile_top(),
            Hidden::InHand { seat, position } => self.0.players.get(seat)?.hand[position].card(),
        }
    }

    fn refill(&mut self, _: u16) -> u16 {
        if self.0.held.is_some() { self.0.deck.remaining + 1 } else { 0 }
    }
}
