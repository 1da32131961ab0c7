//! Which pile one of the server's CPUs will draw from, judged by what everyone can see.

use super::Personality;
use crate::golf::{Card, Hand, HouseRule, Rank, Source, View, score};

pub fn likely_pile(view: &View, seat: usize) -> Source {
    match view.pile_top() {
        Some(top) if takes(view, seat, top) => Source::Discard,
        _ => Source::Deck,
    }
}

/// The first rule that applies decides.
fn takes(view: &View, seat: usize, top: Card) -> bool {
    let (rules, hand) = (&view.rules, &view.players[seat].hand);
    let value = rules.value(top);
    let prized = value < 0 || matches!(top.rank, Rank::Ace | Rank::Two | Rank::King | Rank::Joker);

    if !prized && would_finish_badly(view, seat, top) {
        return false;
    }
    if prized || value <= 2 || pairs_over_hidden_card(hand, top) {
        return true;
    }
    if value <= cheap_enough(view) {
        return true;
    }
    if rules.has(HouseRule::FourOfAKind) && hand.shown().filter(|(_, card)| card.rank == top.rank).count() > 1
    {
        return finishing_limit(view, seat) > 16;
    }
    let worst = hand.shown().map(|(_, card)| rules.value(card)).max().unwrap_or(value);
    let tempted = value <= cheap_under_pressure(view, seat) || worst > value + 1;
    tempted && has_use_for(view, hand, top)
}

fn would_finish_badly(view: &View, seat: usize, top: Card) -> bool {
    let hand = &view.players[seat].hand;
    let finished = hand.hidden().next().filter(|_| hand.hidden_count() == 1).map(|last| hand.with(last, top));
    finished.is_some_and(|hand| score::showing(&view.rules, &hand) > finishing_limit(view, seat))
}

/// The highest score that this CPU is content to go out with.
fn finishing_limit(view: &View, seat: usize) -> i32 {
    match Personality::named(&view.players[seat].name) {
        Some(Personality::Sofia) => 14,
        Some(Personality::Maya | Personality::Kenji | Personality::Sage) => 18,
        _ => 16,
    }
}

fn pairs_over_hidden_card(hand: &Hand, top: Card) -> bool {
    hand.shown().any(|(position, card)| card.rank == top.rank && hand[position.partner()].is_down())
}

/// Standards fall as the table's cards turn up.
fn cheap_enough(view: &View) -> i32 {
    let hidden: usize = view.players.iter().map(|player| player.hand.hidden_count()).sum();
    match 2 * hidden / view.players.len() {
        ..5 => 4,
        5..9 => 3,
        _ => 2,
    }
}

/// They fall further when a rival is close to going out.
fn cheap_under_pressure(view: &View, seat: usize) -> i32 {
    let rivals = view.seats_from(seat).skip(1).map(|rival| view.players[rival].hand.hidden_count());
    match rivals.min() {
        Some(..=2) => 7,
        Some(3) => 5,
        _ => 0,
    }
}

/// Whether some place in the hand is clearly better for having the card.
fn has_use_for(view: &View, hand: &Hand, top: Card) -> bool {
    let now = score::showing(&view.rules, hand);
    let improves = |position| score::showing(&view.rules, &hand.with(position, top)) < now;
    hand.shown().any(|(position, _)| improves(position)) || view.rules.value(top) <= 5
}
