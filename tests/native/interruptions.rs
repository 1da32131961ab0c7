//! Leavers, errors, lost connections and snapshots that cannot be read.

use std::rc::Rc;

use golf_director::golf::{Action, Decision, Event, Source};
use golf_director::plan::Effect;
use golf_director::wire::Message;
use serde_json::{Value, json};

use crate::sequencing::round;
use crate::support::*;

pub fn only(ids: &[&str]) -> Value {
    json!({ "type": "player_left", "players": ids.iter().map(|id| json!({ "id": id })).collect::<Vec<_>>() })
}

fn notice(screen: &Screen) -> Option<&str> {
    screen.effects().into_iter().find_map(|effect| match effect {
        Effect::Notice { text, .. } => Some(text.as_str()),
        _ => None,
    })
}

#[test]
fn a_leavers_seat_goes_at_once_and_the_next_person_may_move() {
    let mut screen = Screen::showing(&State::new().turn(BO));
    assert_eq!(screen.hear(&only(&[ME, KENJI])), [Event::Left { player: BO.into() }]);
    let board = screen.play().board();
    assert_eq!((board.seats.len(), board.decision, &board.stopped), (2, Some(Decision::Draw), &None));
    assert_eq!(notice(&screen), Some("Bo has left the game"));
    assert_eq!(screen.hear(&State::new().without(2).turn(ME).message()), []);
}

#[test]
fn a_leavers_card_passes_with_their_turn() {
    let mut screen = Screen::showing(&State::new().turn(BO).draws("3c"));
    screen.hear(&only(&[ME, KENJI]));
    assert_eq!(screen.play().board().decision, Some(Decision::Place));
}

#[test]
fn the_table_says_when_the_server_has_stopped_for_good() {
    let stopped = |state: State| {
        let mut screen = Screen::showing(&state);
        screen.hear(&only(&[ME, KENJI]));
        let board = screen.play().board();
        assert!(
            board.stopped.is_none() || (board.thinking.is_none() && board.prompt == "The game has stopped")
        );
        board.stopped.as_ref().map(|why| why.split('.').next().unwrap().to_owned())
    };
    let opening = State::new().set("phase", "initial_flip").hand(2, "? ? ? ? ? ?");
    assert_eq!(
        stopped(State::new().draws("3c")).as_deref(),
        Some("The server stopped its CPUs when a player left")
    );
    assert_eq!(stopped(opening.clone()).as_deref(), Some("The server will not start this hole"));
    assert_eq!([stopped(opening.hand(0, "? ? ? ? ? ?")), stopped(State::new().turn(ME))], [None, None]);
}

#[test]
fn a_lost_connection_is_said_and_offers_no_move() {
    let mut screen = Screen::showing(&State::new().turn(ME));
    screen.director.disconnect();
    let board = screen.play().board();
    assert!(board.stopped.as_ref().unwrap().contains("connection") && board.offers.is_empty());
}

#[test]
fn an_error_ends_the_wait_for_a_reply_and_gives_its_reason() {
    let mut screen = Screen::showing(&State::new().turn(ME));
    screen.director.input().sent(&Action::Draw { source: Source::Deck }, 0.0);
    screen.director.next(0.0, &mut Page);
    assert!(screen.director.end_by(5.0).is_none() && !screen.director.input().is_deciding());
    screen.hear(&json!({ "type": "error", "message": "Not now." }));
    assert!(screen.director.end_by(5.0) == Some(5.0) && screen.director.input().is_deciding());
    assert_eq!((screen.play().now, notice(&screen)), (0.0, Some("Not now.")));
}

#[test]
fn after_an_unreadable_snapshot_nothing_is_claimed_until_the_next() {
    let mut screen = Screen::showing(&State::new().turn(ME));
    screen.director.lose_track();
    screen.director.input().sent(&Action::Discard, 0.0);
    assert!(screen.play().kinds().is_empty() && screen.director.known.advise().is_none());
    assert_eq!(screen.hear(&State::new().turn(ME).draws("3c").message()), [Event::Resync]);
}

#[test]
fn a_commit_carries_its_messages_and_none_outlives_its_game() {
    let mut screen = Screen::showing(&State::new());
    let mut hear = |message: Value, name: &'static str| {
        screen.director.receive_original(Message::read(&message).unwrap(), Some(Rc::new(name)), 0.0);
    };
    hear(round()[0].message(), "old");
    hear(json!({ "type": "game_ended" }), "end");
    hear(State::new().message(), "new");
    hear(json!({ "type": "your_turn" }), "newer");
    let commits = screen.play().steps.iter().flat_map(|(_, step)| &step.commit);
    let carried = commits.flat_map(|commit| &commit.messages).map(|it| *it.downcast_ref::<&str>().unwrap());
    assert_eq!(carried.collect::<Vec<_>>(), ["new", "newer"]);
}

#[test]
fn when_the_screen_is_handed_over_the_prompt_names_whose_turn_it_is() {
    let mut screen = Screen::showing(&State::new().turn(BO));
    screen.hear(&json!({ "type": "viewer_changed", "player_id": BO }));
    let board = screen.play().board();
    assert_eq!((&*board.prompt, board.seats[2].is_viewer), ("Bo's turn: draw a card", true));
    assert!(screen.steps[0].1.commit.as_ref().unwrap().changed);
}
