//! The displayed table in the existing client's terms.

use golf_director::golfgame::Mirror;
use serde_json::{Value, json};

use crate::hole_end::last_turn;
use crate::support::*;

fn mirror(screen: &Screen) -> Value {
    json!(Mirror::of(&screen.director))
}

fn column(mirror: &Value, key: &str) -> Value {
    mirror["seats"].as_array().unwrap().iter().map(|seat| seat[key].clone()).collect()
}

#[test]
fn it_has_the_fields_that_the_server_would_send() {
    let mut taken = mirror(&Screen::showing(&State::new().turn(ME).takes("2c")));
    let players = taken["state"]["players"].take();
    let state = json!({
        "discard_top": wire("2c"), "deck_remaining": 33, "deck_top_deck_id": 0, "drawn_card": wire("6h"),
        "drawn_player_id": ME, "can_discard": false, "has_drawn_card": true, "finisher_id": null,
        "phase": "playing", "current_player_id": ME, "waiting_for_initial_flip": false, "players": null,
    });
    let client = json!({ "drawnCard": wire("6h"), "drawnFromDiscard": true, "waitingForFlip": false, "flipIsOptional": false });
    assert_eq!([&taken["state"], &taken["client"]], [&state, &client]);
    assert_eq!(players[1]["cards"], json!(["Qd", "5s", "?", "?", "?", "?"].map(wire)));
    assert_eq!(column(&taken, "clickable"), json!([vec![true; 6], vec![false; 6], vec![false; 6]]));
}

#[test]
fn it_says_what_the_viewer_is_doing() {
    let opening = State::new().set("phase", "initial_flip").hand(0, "? ? ? ? ? ?");
    for (state, kind, holds, withdraws_knock, seating) in [
        (State::new().turn(ME), "your-turn", false, false, json!(3)),
        (State::new().turn(ME).draws("3c"), "your-turn", true, true, json!(3)),
        (State::new().draws("3c"), "opponent-turn", false, true, json!(3)),
        (opening, "your-turn", false, true, json!(null)),
        (last_turn().1, "", false, true, json!(null)),
    ] {
        let it = mirror(&Screen::showing(&state));
        let seen = json!([
            it["prompt"]["kind"],
            it["client"]["drawnCard"].is_object(),
            it["withdrawsKnock"],
            it["seating"]
        ]);
        assert_eq!(seen, json!([kind, holds, withdraws_knock, seating]));
    }
}

#[test]
fn an_owed_flip_stops_the_client_from_offering_a_draw() {
    let holding = State::new().turn(ME).set("flip_mode", "endgame").hand(2, "Kc 8d Ad 2d 3d ?").draws("Jc");
    let it = mirror(Screen::showing(&holding).watch(&holding.clone().leaves("Jc")));
    assert_eq!([&it["client"]["waitingForFlip"], &it["client"]["flipIsOptional"]], [true, true]);
    assert_eq!(it["state"]["has_drawn_card"], true);
    assert_eq!(it["seats"][0]["clickable"], json!([false, false, true, true, true, true]));
    assert_ne!(it["controls"], mirror(&Screen::showing(&holding))["controls"], "Skip has appeared");
}

#[test]
fn a_chosen_opening_card_is_remembered_until_it_is_confirmed_or_lost() {
    let mut screen = Screen::showing(&State::new().set("phase", "initial_flip").hand(0, "? ? ? ? ? ?"));
    assert_eq!(mirror(&screen)["forgetsOpening"], true);
    screen.director.input().open_early(at(1), card("9h"));
    assert_eq!(mirror(screen.play())["forgetsOpening"], false);
}

#[test]
fn a_total_is_kept_for_the_tally_even_from_a_client_that_counts_for_itself() {
    for rules in [&[][..], &["Red Sevens"]] {
        let it = mirror(&Screen::showing(&last_turn().0.rules(rules)));
        assert_eq!([0, 1, 2].map(|seat| &it["state"]["players"][seat]["all_face_up"]), [true, true, false]);
        assert_eq!(column(&it, "figure"), json!(["7", "?", "8"]));
        assert_eq!(column(&it, "isPlainCount"), json!([true, false, true]));
    }
}

#[test]
fn in_an_unknown_phase_the_viewer_still_holds_only_their_own_card() {
    let holds = |state: State| {
        mirror(&Screen::showing(&state.set("phase", "sudden_death")))["client"]["drawnCard"].is_object()
    };
    let states = [State::new().turn(ME).draws("3c"), State::new().draws("3c"), State::new().turn(ME)];
    assert_eq!(states.map(holds), [true, false, false]);
}

#[test]
fn the_final_turn_lasts_until_the_last_move_and_moves_the_piles() {
    let (holding, over) = last_turn();
    let mut screen = Screen::showing(&holding);
    let during = mirror(&screen);
    assert_ne!(during["controls"], mirror(&Screen::showing(&State::new()))["controls"]);
    assert_eq!(mirror(&Screen::showing(&holding.set("knock_early", true)))["controls"], json!(null));

    screen.hear(&over.message());
    let mut phases = Vec::new();
    while let Some(step) = screen.director.next(screen.now, &mut Page) {
        screen.now += f64::from(step.plan.duration);
        phases.push(mirror(&screen)["state"]["phase"].clone());
    }
    phases.dedup();
    assert_eq!(phases, ["final_turn", "playing", "round_over"]);
    assert_eq!(mirror(&screen)["state"].get("current_player_id"), Some(&Value::Null));
}
