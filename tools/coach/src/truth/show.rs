//! A statement beside its table, for a reader to judge.

use std::fmt;

use golf_director::golf::{Card, Position, View};

use super::Statement;

fn face(card: Option<Card>) -> String {
    card.map_or("?".into(), |card| format!("{}{}", card.rank.symbol(), &card.suit.key()[..1]))
}

/// Each hand by its columns, in the order of play from `seat`.
pub fn hands(view: &View, seat: usize) -> String {
    let hand = |seat: usize| {
        let player = &view.players[seat];
        let column = |&at: &Position| [at, at.partner()].map(|at| face(player.hand[at].card())).join("/");
        format!("{} {}", player.name, Position::ALL[..3].iter().map(column).collect::<Vec<_>>().join(" "))
    };
    view.seats_from(seat).map(hand).collect::<Vec<_>>().join(" | ")
}

impl fmt::Display for Statement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { view, seat, better, played, text } = self;
        let (held, top) = (face(view.held.map(|held| held.card)), face(view.pile_top()));
        let rules: Vec<_> = view.rules.house_rules().collect();
        writeln!(out, "{text}\n  {}", hands(view, *seat))?;
        write!(
            out,
            "  {better:?}, played {played:?}; held {held}, pile {top}; {:?} {rules:?} {:?}",
            view.phase, view.rules.flip_mode
        )
    }
}
