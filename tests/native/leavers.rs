//! Starting the server's CPUs again after someone has left.

use serde_json::json;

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

fn wakes(screen: &mut Screen, staying: &[&str]) -> bool {
    screen.hear(&only(staying));
    screen.director.take_wake_up().is_some()
}

#[test]
fn the_wake_up_is_a_flip_that_the_server_must_refuse_and_is_given_once() {
    let mut screen = Screen::showing(&State::new());
    screen.hear(&only(&[ME, KENJI]));
    assert_eq!(json!(screen.director.take_wake_up()), json!({ "type": "flip_card", "position": -1 }));
    assert_eq!(screen.director.take_wake_up(), None);
    screen.hear(&State::new().without(2).message());
    assert!(screen.play().boards().iter().all(|board| board.stopped.is_none()));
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
fn if_it_gets_no_answer_the_table_says_that_the_game_has_stopped() {
    let mut screen = Screen::showing(&State::new());
    screen.hear(&only(&[ME, KENJI]));
    let stopped: Vec<_> = screen.play().boards().iter().map(|board| board.stopped.is_some()).collect();
    assert_eq!((stopped, screen.now), (vec![false, true], 1000.0));
}
