use golf_director::golf::{Action, Chance, Phase, Source};
use golf_director::table::Table;
use serde_json::{Value, json};

use crate::support::*;

pub fn started(seed: u32, mut options: Value) -> Table {
    let mut table = Table::new(seed);
    options["type"] = "start_game".into();
    for message in [
        json!({ "type": "create_room" }),
        json!({ "type": "add_cpu" }),
        json!({ "type": "add_cpu" }),
        options,
    ] {
        table.send(&message).unwrap();
    }
    table
}

/// One move by whoever is to make it. False at the end of the hole.
pub fn advance(table: &mut Table, chance: &mut Chance) -> bool {
    match random_move(&table.game().unwrap().view(), chance) {
        Some((0, action)) => !table.send(&json!(action)).unwrap().is_empty(),
        Some(_) => !table.step().unwrap().is_empty(),
        None => false,
    }
}

/// `tests/web.rs` expects the same numbers of wasm.
#[test]
fn a_seed_gives_known_numbers() {
    let mut chance = Chance::new(7);
    assert_eq!([(); 4].map(|()| chance.below(1000)), [568, 96, 638, 820]);
}

#[test]
fn the_deal_moves_round_and_one_opening_flip_does_not_stall() {
    let (mut table, mut chance) = (started(1, json!({ "rounds": 4, "initial_flips": 1 })), Chance::new(1));
    for (dealer, first) in [(0, 1), (1, 2), (2, 0), (0, 1)] {
        let view = table.game().unwrap().view();
        assert_eq!((view.dealer, view.current), (Some(dealer), Some(first)));
        while advance(&mut table, &mut chance) {}
        assert_eq!(table.game().unwrap().view().phase, Phase::RoundOver);
        table.send(&json!({ "type": "next_round" })).unwrap();
    }
    assert_eq!(table.greeting().last().unwrap()["type"], "game_over");
}

#[test]
fn a_seed_repeats_every_deal_however_the_holes_before_went() {
    let second_deal = |seed, play| {
        let (mut table, mut chance) = (started(seed, json!({ "rounds": 2 })), Chance::new(play));
        while advance(&mut table, &mut chance) {}
        table.send(&json!({ "type": "next_round" })).unwrap();
        table.game().unwrap().cards()
    };
    assert_eq!(second_deal(5, 1), second_deal(5, 2));
    assert_ne!(second_deal(5, 1), second_deal(6, 1));
}

#[test]
fn an_empty_deck_is_refilled_from_under_the_top_discard() {
    let mut game = standard_game(6, 1);
    for seat in 0..6 {
        game.play(seat, &Action::FlipInitial { positions: vec![at(1), at(0)] }).unwrap();
    }
    let draw = Action::Draw { source: Source::Deck };
    for turn in 1..=15 {
        game.play(turn % 6, &draw).unwrap();
        game.play(turn % 6, &Action::Discard).unwrap();
    }
    let top = game.view().pile_top();
    game.play(16 % 6, &draw).unwrap();
    let view = game.view();
    assert_eq!((view.deck.remaining, view.pile.len(), view.pile_top()), (14, 1, top));
}

#[test]
fn refusals_say_why() {
    let mut table = started(1, json!({}));
    let mut reason = |message: Value| {
        table.send(&message).map_or_else(|refusal| refusal.to_string(), |_| "accepted".into())
    };
    assert_eq!(
        reason(json!({ "type": "flip_initial", "positions": [2, 2] })),
        "Turn up exactly two different cards."
    );
    assert_eq!(reason(json!({ "type": "flip_initial", "positions": [4, 2] })), "accepted");
    assert_eq!(reason(json!({ "type": "draw", "source": "deck" })), "It is not your turn.");
    assert_eq!(reason(json!({ "type": "next_round" })), "The hole is not over yet.");
    assert_eq!(reason(json!({ "type": "add_cpu" })), "The game has started.");
    assert_eq!(
        reason(json!({ "type": "swap", "position": 6 })),
        "message.position: expected a whole number from 0 to 5, got 6"
    );
    assert_eq!(reason(json!({ "type": "leave_game" })), "accepted");
    assert_eq!(reason(json!({ "type": "create_room" })), "accepted");
    assert_eq!(reason(json!({ "type": "start_game" })), "A game needs 2 to 6 players.");
    for _ in 0..5 {
        assert_eq!(reason(json!({ "type": "add_cpu" })), "accepted");
    }
    assert_eq!(reason(json!({ "type": "add_cpu" })), "The table is full.");
    assert!(
        reason(json!({ "type": "start_game", "rounds": 19 }))
            .contains("rounds: expected a whole number from 1 to 18")
    );
}

#[test]
fn a_field_that_the_protocol_does_not_have_is_refused_by_name_and_changes_nothing() {
    let mut table = started(1, json!({}));
    let before = table.clone();
    for (message, field) in [
        (json!({ "type": "flip_initial", "positions": [0, 1], "player": "you" }), "player"),
        (json!({ "type": "swap", "positon": 1 }), "positon"),
        (json!({ "type": "start_game", "wolf_pack": true }), "wolf_pack"),
        (json!({ "type": "leave_game", "wolfpack": true }), "wolfpack"),
    ] {
        let refusal = table.send(&message).unwrap_err().to_string();
        assert_eq!(refusal, format!("message: unknown field \"{field}\""));
    }
    assert_eq!(table, before);
}

#[test]
fn opponents_hidden_faces_are_not_sent() {
    let greeting = started(1, json!({})).greeting();
    let cards = greeting[2]["game_state"]["players"][1]["cards"].as_array().unwrap();
    assert_eq!(cards.iter().filter(|card| card["rank"].is_null() && card["suit"].is_null()).count(), 4);
}
