//! Several people at one table, and what the table does between their moves.

use golf_director::golf::{Chance, Phase};
use golf_director::journal::Journal;
use golf_director::phrase::recap;
use golf_director::table::Table;
use golf_director::timing::Timing;
use golf_director::wire::Field;
use golf_director::wire::FileError;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

/// A table with a person in each seat that `people` marks, and a CPU in the others.
fn seated(people: &[bool], seed: u32, mut options: Value) -> (Table, Vec<Value>) {
    let mut table = Table::new(seed);
    let host = people.iter().position(|&is_person| is_person).unwrap();
    let mut heard = table.send(&json!({ "type": "create_room", "player_name": format!("P{host}") })).unwrap();
    for (seat, &is_person) in people.iter().enumerate().filter(|&(seat, _)| seat != host) {
        let joining = match is_person {
            true => json!({ "type": "add_player", "player_name": format!("P{seat}"), "seat": seat }),
            false => json!({ "type": "add_cpu", "seat": seat }),
        };
        heard.extend(table.send(&joining).unwrap());
    }
    options["type"] = "start_game".into();
    heard.extend(table.send(&options).unwrap());
    (table, heard)
}

fn viewer(table: &Table) -> usize {
    table.game().unwrap().view().seat_of(table.greeting()[0]["player_id"].as_str().unwrap()).unwrap()
}

/// The table's own step, or else a move of the viewer's. Nothing, once the hole is over.
fn go_on(table: &mut Table, chance: &mut Chance) -> Vec<Value> {
    if table.cpu_pause(&Timing::default()).is_some() {
        return table.step().unwrap();
    }
    let actions = table.game().unwrap().view().actions(viewer(table));
    actions.get(chance.below(actions.len())).map_or(Vec::new(), |action| table.send(&json!(action)).unwrap())
}

#[test]
fn the_device_goes_to_each_person_in_turn_and_nobody_moves_for_another() {
    let (mut table, _) = seated(&[false, true, true], 1, json!({}));
    let opening = json!({ "type": "flip_initial", "positions": [0, 1] });
    table.send(&opening).unwrap();
    assert!(table.send(&opening).is_err(), "a second press is not the next person's");
    assert_eq!(table.cpu_pause(&Timing::default()), Some(700.0));
    let handed = table.step().unwrap();
    assert_eq!(handed[0], json!({ "type": "viewer_changed", "player_id": "person_2" }));
    assert_eq!(handed[1]["game_state"]["waiting_for_initial_flip"], true);
    table.send(&opening).unwrap();
    assert_eq!(table.step().unwrap()[0], json!({ "type": "viewer_changed", "player_id": "you" }));
    assert_eq!(table.cpu_pause(&Timing::default()), None);
}

#[test]
fn a_seed_deals_the_same_cards_whoever_sits_there() {
    let deal = |people| seated(people, 9, json!({})).0.game().unwrap().cards();
    assert_eq!(deal(&[true, false, false]), deal(&[false, true, true]));
}

#[test]
fn a_seat_must_exist_and_a_save_must_be_for_a_person() {
    let mut table = Table::new(1);
    table.send(&json!({ "type": "create_room" })).unwrap();
    let refusal = table.send(&json!({ "type": "add_player", "seat": 2 })).unwrap_err();
    assert_eq!(refusal.to_string(), "message.seat: expected a whole number from 0 to 1, got 2");

    let mut save: Value =
        serde_json::from_str(&seated(&[false, true], 1, json!({})).0.save().unwrap()).unwrap();
    save["viewer"] = 0.into();
    assert_eq!(
        Table::restore(&save.to_string()),
        Err(FileError::damaged("the seats do not match the players"))
    );
}

#[test]
fn a_cpu_draws_from_the_pile_that_it_was_seen_to_consider() {
    let (mut table, heard) = seated(&[true, false, false, false, false, false], 3, json!({ "rounds": 4 }));
    let (mut chance, mut draws) = (Chance::new(1), Vec::new());
    let mut considering = heard.last().unwrap()["game_state"]["considering"].clone();
    while table.game().unwrap().view().phase != Phase::GameOver {
        let mut messages = go_on(&mut table, &mut chance);
        if messages.is_empty() {
            messages = table.send(&json!({ "type": "next_round" })).unwrap();
        }
        if !considering.is_null() {
            draws.push(table.game().unwrap().view().held.unwrap().source);
            assert_eq!(json!(draws.last()), considering);
        }
        considering = messages.iter().find_map(|it| it.get("game_state")).unwrap()["considering"].clone();
    }
    assert!(draws.len() > 40 && draws.iter().any(|&source| source != draws[0]));
}

#[test]
fn a_recap_tells_the_last_hole_and_counts_what_is_in_sight() {
    let start = State::new();
    let mut screen = Screen::showing(&start);
    screen.watch(&State::new().draws("7c")).watch(&State::new().draws("7c").leaves("7c").turn(BO));
    let record = json!(screen.director.known.journal().record());
    let told = recap(&Journal::read(&Field::root("record", &record)).unwrap(), None);
    let texts: Vec<&str> = told.moves.iter().map(|it| it.text.as_str()).collect();
    assert_eq!(texts, ["Some moves are not known.", "Kenji discards the 7 of clubs"]);
    let in_sight: usize = start.view().players.iter().map(|player| player.hand.shown().count()).sum();
    assert_eq!(told.seen.iter().map(|it| it.count).sum::<usize>(), in_sight + 2);
    assert_eq!(told.seen.iter().map(|it| it.of).collect::<Vec<_>>(), [4; 13]);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_mix_plays_a_hole_that_reads_whole_and_survives_every_save(seed: u32) {
        let mut chance = Chance::new(seed.into());
        let mut people: Vec<bool> = (0..2 + chance.below(5)).map(|seat| seat == 0 || chance.below(3) > 0).collect();
        chance.shuffle(&mut people);
        let (mut table, mut heard) = seated(&people, seed, random_setup(&mut chance).options());
        for (seat, entrant) in table.game().unwrap().entrants().iter().enumerate() {
            prop_assert_eq!(*entrant.name == *format!("P{seat}"), people[seat]);
        }
        let mut screen = Screen::showing(&State::new());
        while !heard.is_empty() {
            for message in &heard {
                prop_assert!(!screen.hear(message).contains(&golf_director::golf::Event::Resync));
            }
            prop_assert!(people[viewer(&table)]);
            prop_assert_eq!(&Table::restore(&table.save().unwrap()).unwrap(), &table);
            heard = go_on(&mut table, &mut chance);
        }
        prop_assert_eq!(table.game().unwrap().view().phase, Phase::RoundOver);
    }
}

#[test]
fn the_prompt_names_the_player_from_the_first_snapshot_and_after_a_reload() {
    let (table, heard) = seated(&[true, true], 1, json!({}));
    for messages in [heard, Table::restore(&table.save().unwrap()).unwrap().greeting()] {
        let mut screen = Screen::showing(&State::new());
        messages.iter().for_each(|message| _ = screen.hear(message));
        assert_eq!(screen.play().board().prompt, "P0: Turn up 2 cards");
    }
}

#[test]
fn a_lazy_table_plays_the_same_game_and_names_a_pile_only_once_it_has_thought() {
    let (mut eager, _) = seated(&[true, false, false], 5, json!({}));
    let mut lazy = eager.clone();
    lazy.make_lazy();
    let (mut chance, mut thoughts) = (Chance::new(5), 0);
    let pile = |messages: &[Value]| {
        messages.iter().find_map(|it| it["game_state"]["considering"].as_str().map(String::from))
    };
    while !eager.game().unwrap().view().phase.is_over() {
        assert_eq!(pile(&go_on(&mut lazy, &mut chance.clone())), None);
        let expected = pile(&go_on(&mut eager, &mut chance));
        thoughts += usize::from(expected.is_some());
        assert_eq!((pile(&lazy.think()), lazy.think(), lazy.save()), (expected, Vec::new(), eager.save()));
    }
    assert!(thoughts > 5);
}
