use golf_director::golf::Chance;
use golf_director::sequence::{Director, Settings};
use golf_director::table::Table;
use golf_director::wire::Message;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_refusal_names_the_field_and_the_fault() {
    let crowd: Vec<Value> = (0..17).map(|id| json!({ "id": id })).collect();
    for (pointer, value, expected) in [
        ("/phase", json!(7), "phase: expected one of \"waiting\""),
        ("/players", json!(crowd), "players: expected a list of 0 to 16, got a list of 17"),
        ("/players/1/id", json!(ME), "players[1].id: expected an id that no other player has, got \"me\""),
        (
            "/players/0/name",
            json!("x".repeat(1001)),
            "name: expected at most 1000 characters, got a string of 1001",
        ),
        ("/players/2/cards", json!([]), "players[2].cards: expected a list of 6, got a list of 0"),
        ("/players/1/cards/0/suit", json!(4), "players[1].cards[0].suit: expected one of \"hearts\""),
        ("/players/1/cards/0/rank", Value::Null, "\"★\", got nothing"),
        ("/deck_remaining", json!(-1), "deck_remaining: expected a whole number from 0 to 10000, got -1"),
        ("/deck_remaining", json!(1.5), "deck_remaining: expected a whole number, got a fraction"),
        ("/current_player_id", json!("nobody"), "current_player_id: expected the id of a player"),
    ] {
        let mut state = State::new();
        *state.0.pointer_mut(pointer).unwrap() = value;
        let error = Message::read(&state.message()).unwrap_err().to_string();
        assert!(error.starts_with("message.game_state.") && error.contains(expected), "{error}");
    }
}

#[test]
fn unknown_types_and_fields_are_fine_and_null_is_absent() {
    assert_eq!(
        Message::read(&json!({ "type": "fireworks", "game_state": 3 })),
        Ok(Message::Other { kind: "fireworks".into() })
    );
    let padded = ["finisher_id", "card_values", "scoring_rules", "active_rules", "flip_mode", "can_discard"]
        .into_iter()
        .fold(State::new().set("weather", "fine"), |state, key| state.set(key, Value::Null));
    assert_eq!(padded.view(), State::new().view());
}

#[test]
fn a_face_down_face_is_never_read() {
    let mut peeking = State::new();
    peeking.0["players"][0]["cards"][2] = json!({ "face_up": false, "rank": "K", "suit": "no such suit" });
    assert_eq!(peeking.view(), State::new().view());
}

/// Replaces one value somewhere inside, often with one that is valid in another place.
pub fn mutate(value: &mut Value, chance: &mut Chance) {
    let mut children: Vec<&mut Value> = match value {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && chance.unit() < 0.93 {
        let index = chance.below(children.len());
        return mutate(children[index], chance);
    }
    let plausible = json!([
        null,
        true,
        false,
        0,
        1,
        5,
        15,
        -1,
        9999,
        1e300,
        "",
        "p0",
        "p1",
        "K",
        "★",
        "hearts",
        "playing",
        "final_turn",
        "round_over",
        "initial_flip",
        "waiting",
        "game_started",
        [],
        {},
        wire("2c")
    ]);
    match value {
        Value::Array(items) if items.len() > 1 && chance.unit() < 0.7 => {
            drop(items.remove(chance.below(items.len())))
        }
        _ => *value = plausible[chance.below(plausible.as_array().unwrap().len())].clone(),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn mutated_messages_never_panic_and_the_next_good_one_is_shown(seed: u32) {
        let (mut game, mut chance) = random_game(seed);
        let mut director = Director::new(1, Settings::default());
        director.receive(Message::Seated { viewer: "p0".into() }, 0.0);
        while let Some((seat, action)) = random_move(&game.view(), &mut chance) {
            game.play(seat, &action).unwrap();
            let good = broadcast("game_state", &game, 0).remove(0);
            let mut bad = good.clone();
            for _ in 0..=chance.below(4) {
                mutate(&mut bad, &mut chance);
            }
            for message in [bad, good].iter().filter_map(|message| Message::read(message).ok()) {
                director.receive(message, 0.0);
                director.known.advise();
                director.known.likely_pile();
                while director.next(0.0, &mut Page).is_some() {}
            }
            prop_assert_eq!(&director.displayed().unwrap().view.players, &game.view().players);
        }
    }

    #[test]
    fn a_table_that_refuses_a_mutated_message_is_unchanged(seed: u32) {
        let (mut table, mut chance) = (Table::new(seed), Chance::new(seed.into()));
        let mut start = random_setup(&mut chance).options();
        start["type"] = "start_game".into();
        let moves = [json!({ "type": "flip_initial", "positions": [0, 1] }), json!({ "type": "draw", "source": "deck" })];
        for good in [json!({ "type": "create_room" }), json!({ "type": "add_cpu" }), start].into_iter().chain(moves) {
            let (mut bad, mut trial) = (good.clone(), table.clone());
            mutate(&mut bad, &mut chance);
            prop_assert!(trial.send(&bad).is_ok() || trial == table);
            let _ = table.send(&good);
        }
    }
}
