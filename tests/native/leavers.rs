//! What the server does once someone has left.

use golf_director::golf::Event;
use serde_json::{Value, json};

use crate::hole_end::last_turn;
use crate::interruptions::only;
use crate::support::*;

/// Another person sits before the viewer.
fn with_bo_first() -> State {
    let mut state = State::new();
    let players = state.0["players"].as_array_mut().unwrap();
    let mut guest = players[2].clone();
    guest["id"] = "cy".into();
    players.rotate_right(1);
    players.push(guest);
    state
}

/// Lets time pass until the alarm, and gives what is then sent.
fn ring(screen: &mut Screen) -> Value {
    screen.now = screen.stalls.alarm().unwrap_or(screen.now);
    json!(screen.stalls.wake(&mut screen.director, screen.now))
}

fn wakes(screen: &mut Screen, staying: &[&str]) -> bool {
    screen.hear(&only(staying));
    !ring(screen).is_null()
}

fn stopped(screen: &mut Screen) -> Option<String> {
    screen.play().board().stopped.clone()
}

#[test]
fn the_wake_up_is_a_flip_that_the_server_must_refuse_and_is_given_once() {
    let mut screen = Screen::showing(&State::new());
    screen.now = 5000.0;
    screen.hear(&only(&[ME, KENJI]));
    assert_eq!((ring(&mut screen), screen.now), (json!({ "type": "flip_card", "position": -1 }), 5000.0));
    assert_eq!(screen.stalls.wake(&mut screen.director, screen.now), None);
    screen.hear(&State::new().without(2).message());
    assert_eq!((stopped(&mut screen), screen.stalls.alarm()), (None, None));
}

#[test]
fn none_is_sent_while_the_server_may_yet_start_the_cpu_by_itself() {
    let holding = State::new().turn(ME).draws("3c");
    let discarded = holding.clone().leaves("3c").turn(KENJI);
    let mut screen = Screen::showing(&holding);
    screen.hear(&discarded.message());
    screen.now = 200.0;
    screen.hear(&only(&[ME, KENJI]));
    screen.now = 3000.0;
    assert_eq!(screen.stalls.wake(&mut screen.director, screen.now), None);
    screen.hear(&discarded.without(2).draws("4c").message());
    assert_eq!((ring(&mut screen), stopped(&mut screen)), (Value::Null, None));
}

#[test]
fn only_the_first_person_who_remains_sends_it() {
    let mut screen = Screen::showing(&with_bo_first());
    assert!(!wakes(&mut screen, &[BO, ME, KENJI]));
    assert!(wakes(&mut screen, &[ME, KENJI]));
}

#[test]
fn a_second_leaver_needs_another_only_if_the_first_was_answered() {
    for (is_answered, expected) in [(false, false), (true, true)] {
        let mut screen = Screen::showing(&with_bo_first());
        assert!(wakes(&mut screen, &[ME, KENJI, "cy"]));
        if is_answered {
            screen.hear(&with_bo_first().without(0).message());
        }
        assert_eq!(wakes(&mut screen, &[ME, KENJI]), expected);
    }
}

#[test]
fn none_is_sent_on_a_persons_turn_or_for_a_cpu_that_holds_a_card() {
    for state in [State::new().turn(ME), State::new().turn(BO), State::new().draws("3c")] {
        assert!(!wakes(&mut Screen::showing(&state), &[ME, KENJI]));
    }
}

#[test]
fn only_a_long_silence_says_that_the_game_has_stopped_and_a_late_answer_takes_that_back() {
    let mut screen = Screen::showing(&State::new());
    assert!(wakes(&mut screen, &[ME, KENJI]));
    let sent_at = screen.now;
    screen.director.skip();
    assert_eq!(stopped(&mut screen), None, "a press or a resize is no time-out");
    assert_eq!((ring(&mut screen), screen.now - sent_at), (Value::Null, 6000.0));
    assert!(stopped(&mut screen).unwrap().contains("stopped its CPUs"));
    screen.hear(&State::new().without(2).message());
    assert_eq!(stopped(&mut screen), None);
}

fn hosted_by(host: &str) -> Value {
    let players = [ME, KENJI, BO].map(|id| json!({ "id": id, "is_host": id == host }));
    json!({ "type": "player_left", "players": players })
}

#[test]
fn under_a_cpu_host_the_hole_is_played_out_and_then_the_game_has_stopped() {
    let (holding, over) = last_turn();
    for (host, may_continue, is_stopped) in [(ME, true, false), (BO, false, false), (KENJI, false, true)] {
        let mut screen = Screen::showing(&holding);
        screen.hear(&hosted_by(host));
        assert_eq!(stopped(&mut screen), None);
        let board = screen.watch(&over).board().clone();
        assert_eq!((board.may_continue, board.stopped.is_some()), (may_continue, is_stopped), "{host}");
        assert_eq!(golf_director::golfgame::missing_host(screen.director.known.roster()), board.stopped);
        assert!(!board.tallies.is_empty());
    }
    let mut screen = Screen::showing(&over);
    screen.hear(&hosted_by(KENJI));
    assert!(stopped(&mut screen).unwrap().contains("made a CPU the host"));
}

#[test]
fn a_last_turn_that_fell_to_a_player_comes_round_again_once_the_finisher_has_left_too() {
    let start = with_bo_first().hand(0, "Kc 8d Ad 2d 3d 4d").finished_by(BO).turn(ME);
    let mut screen = Screen::showing(&start);
    screen.hear(&only(&[BO, KENJI, "cy"]));
    screen.hear(&only(&[KENJI, "cy"]));
    let mut state = start.without(0).without(0).turn(KENJI).set("dealer_id", KENJI);
    let turns = [(0, "Qd 5s 2c 3c 4c 6c", "cy"), (1, "Kc 8d 2s 3s 4s 6s", KENJI)];
    for (turns_left, (seat, hand, next)) in [3, 2].into_iter().zip(turns) {
        assert_eq!(screen.director.known.turns_left(), turns_left);
        state = state.draws("Jc");
        screen.hear(&state.message());
        state = state.leaves("Jc").hand(seat, hand).turn(next);
        assert!(matches!(screen.hear(&state.message())[..], [Event::Discard { .. }, Event::Reveal { .. }]));
    }
    assert_eq!(screen.director.known.turns_left(), 1);
}
