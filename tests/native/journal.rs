use golf_director::golf::{Phase, View};
use golf_director::journal::{Entry, Journal, MAX_ENTRIES};
use golf_director::sequence::{Director, Settings};
use golf_director::wire::FileError;
use golf_director::wire::{Field, Message};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::input::mutate;
use crate::sequencing::round;
use crate::support::*;

fn open(record: &Value) -> Result<Journal, FileError> {
    Journal::read(&Field::root("record", record))
}

fn record_of(director: &Director) -> Value {
    json!(director.known.journal().record())
}

fn kinds(director: &Director) -> Vec<String> {
    let record = record_of(director);
    record["entries"].as_array().unwrap().iter().map(|entry| entry["type"].as_str().unwrap().into()).collect()
}

/// No move says which back the deck's next card has.
fn comparable(view: &View) -> golf_director::golf::ViewParts {
    let mut parts = view.to_parts();
    parts.deck.deck_id = 0;
    parts
}

#[test]
fn a_record_has_the_moves_and_marks_what_could_not_be_read() {
    let mut screen = Screen::showing(&State::new());
    let [holds, done, _, mine] = round();
    for state in [holds, done, mine] {
        screen.hear(&state.message());
    }
    screen.hear(&json!({ "type": "player_left", "players": [{ "id": ME }, { "id": BO }] }));
    assert_eq!(kinds(&screen.director), ["resync", "move", "move", "resync", "left"]);
    let swap =
        json!({ "type": "move", "seat": 1, "action": { "type": "swap", "position": 2 }, "faces": ["Jd0"] });
    let record = record_of(&screen.director);
    assert_eq!((&record["entries"][2], &record["viewer"]), (&swap, &json!(ME)));
    assert_eq!(
        open(&record).unwrap().replay().last().map(|it| it.after).as_ref(),
        screen.director.known.journal().view()
    );
}

#[test]
fn a_new_game_starts_a_new_record_and_a_new_hole_does_not() {
    let mut screen = Screen::showing(&State::new());
    let dealt = State::new().set("phase", "initial_flip").hand(0, "? ? ? ? ? ?");
    let mut deal = |kind: &str| {
        screen.hear(&json!({ "type": kind, "game_state": dealt.0 }));
        kinds(&screen.director).join(" ")
    };
    assert_eq!([deal("round_started"), deal("game_started")], ["resync deal move move", "deal move move"]);
}

#[test]
fn the_servers_scores_win_over_ours() {
    let (holding, mut over) = crate::hole_end::last_turn();
    over.0["players"][2]["score"] = (-9).into();
    let mut screen = Screen::showing(&holding);
    screen.hear(&over.message());
    let end = screen.director.known.journal().replay().last().unwrap();
    assert_eq!(end.entry, &Entry::Scores(vec![17, 6, -9]));
    let standings = end.after.players.iter().map(|player| (player.total, player.holes_won));
    assert_eq!(standings.collect::<Vec<_>>(), [(17, 0), (6, 0), (-9, 1)]);
}

#[test]
fn an_endless_game_keeps_a_bounded_record_that_still_opens() {
    let mut screen = Screen::showing(&State::new());
    for state in [State::new().takes("-"), State::new()].iter().cycle().take(MAX_ENTRIES + 10) {
        screen.hear(&state.message());
    }
    assert!(
        screen.director.known.journal().entries().len() <= MAX_ENTRIES
            && open(&record_of(&screen.director)).is_ok()
    );
}

#[test]
fn newer_and_damaged_records_name_their_cause() {
    let mut screen = Screen::showing(&State::new());
    screen.hear(&round()[0].message());
    for (pointer, value, cause) in [
        ("/version", json!(2), "a newer version (format 2; this one reads 1)"),
        ("/version", json!("one"), "record.version: expected a format version"),
        ("/entries/1/faces/0", json!("3x0"), "record.entries[1].faces[0]: expected a card such as 10h0"),
        ("/entries/1/seat", json!(0), "entry 1 cannot be played: It is not your turn."),
    ] {
        let mut record = record_of(&screen.director);
        *record.pointer_mut(pointer).unwrap() = value;
        let error = open(&record).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_first_format_opens_whole() {
    let record: Value = serde_json::from_str(include_str!("../fixtures/saves/record-1.json")).unwrap();
    let journal = open(&record).unwrap();
    assert_eq!(
        (json!(journal.record()), journal.replay().last().unwrap().after.phase),
        (record, Phase::RoundOver)
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_record_replays_the_game_survives_reloads_and_holds_no_hidden_face(seed: u32) {
        let (mut game, mut chance) = random_game(seed);
        let mut director = Director::new(1, Settings::default());
        let mut kind = "game_started";
        loop {
            let mut message = broadcast(kind, &game, 0).remove(0);
            for card in message["game_state"]["players"][0]["cards"].as_array_mut().unwrap() {
                if card["face_up"] == false {
                    (card["rank"], card["suit"]) = ("★".into(), "clubs".into());
                }
            }
            director.receive(Message::read(&message).unwrap(), 0.0);
            if chance.unit() < 0.05 {
                director = Director::resuming(open(&record_of(&director)).unwrap(), 1, Settings::default());
                director.receive(Message::read(&message).unwrap(), 0.0);
            }
            let Some((seat, action)) = random_move(&game.view(), &mut chance) else { break };
            game.play(seat, &action).unwrap();
            kind = "game_state";
        }
        let mut record = record_of(&director);
        prop_assert!(!kinds(&director).contains(&"resync".into()) && !record.to_string().contains("★c"));
        let mut end = comparable(&open(&record).unwrap().replay().last().unwrap().after);
        end.memory.recycled.sort();
        prop_assert_eq!(end, comparable(&game.view()));

        for _ in 0..20 {
            mutate(&mut record, &mut chance);
            if let Ok(journal) = open(&record) {
                prop_assert_eq!(journal.replay().count(), journal.entries().len());
            }
        }
    }
}
