//! The pack, its shuffling, and what is remembered of it.

use std::collections::BTreeSet;

use golf_director::diff::diff;
use golf_director::golf::{Chance, HouseRule, Rank, Rules, View};

use crate::support::*;

#[test]
fn a_shuffle_can_give_every_order() {
    let mut chance = Chance::new(1);
    let shuffled = |_| {
        let mut items = [1, 2, 3, 4];
        chance.shuffle(&mut items);
        items
    };
    assert_eq!((0..400).map(shuffled).collect::<BTreeSet<_>>().len(), 24);
}

#[test]
fn jokers_come_two_a_deck_or_one_in_all() {
    let decks_of_jokers = |rules: &[HouseRule]| -> Vec<u8> {
        let pack = Rules::new(rules.iter().copied()).pack(3);
        pack.iter().filter(|card| card.rank == Rank::Joker).map(|card| card.deck_id).collect()
    };
    assert!(decks_of_jokers(&[]).is_empty());
    assert_eq!(decks_of_jokers(&[HouseRule::Jokers]), [0, 0, 1, 1, 2, 2]);
    assert_eq!(decks_of_jokers(&[HouseRule::Jokers, HouseRule::LuckySwing]), [0]);
}

#[test]
fn a_card_names_the_rule_that_changes_its_value() {
    let rules = Rules::new([HouseRule::TenPenny, HouseRule::SuperKings]);
    let expected = [Some(HouseRule::TenPenny), Some(HouseRule::SuperKings), None];
    assert_eq!(["10h", "Kh", "Jh"].map(|face| rules.rule_for(card(face))), expected);
}

#[test]
fn a_reshuffled_card_is_forgotten_only_when_it_is_drawn_again() {
    let mut parts = State::new().view().to_parts();
    parts.memory.recycled = vec![card("3c"), card("7d")];
    let reading = diff(&View::new(parts).unwrap(), &State::new().draws("3c").view());
    assert_eq!(reading.view.memory.recycled, [card("7d")]);
}

#[test]
fn a_leavers_cards_are_remembered_across_a_gap_in_the_same_hole_only() {
    let earlier = State::new().view().without(2);
    let gone = |hole| State::new().set("current_round", hole).view().after_gap(&earlier).memory.gone.len();
    assert_eq!([gone(1), gone(2)], [2, 0]);
}
