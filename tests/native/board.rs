//! What a host is told to draw, and when it is told that something has changed.

use golf_director::golf::{Action, Source};
use golf_director::journal::Entry;
use golf_director::plan::Place;
use serde_json::json;

use crate::hole_end::last_turn;
use crate::support::*;

fn opening() -> State {
    State::new().set("phase", "initial_flip").hand(0, "? ? ? ? ? ?")
}

fn is_changed_by(screen: &mut Screen, state: &State) -> bool {
    screen.watch(state).steps.iter().flat_map(|(_, step)| &step.commit).any(|commit| commit.changed)
}

#[test]
fn a_repeated_snapshot_changes_nothing() {
    let mut screen = Screen::showing(&State::new());
    assert!(!is_changed_by(&mut screen, &State::new()));
    assert!(is_changed_by(&mut screen, &State::new().draws("3c")));
}

#[test]
fn only_a_deals_first_board_is_dealing() {
    let mut screen = Screen::showing(&State::new());
    screen.hear(&json!({ "type": "game_started", "game_state": opening().0 }));
    let dealing: Vec<bool> = screen.play().boards().iter().map(|board| board.dealing).collect();
    assert_eq!(dealing, [true, false, false]);
}

#[test]
fn the_finisher_is_marked_and_the_turns_left_are_counted() {
    let out = State::new().hand(0, "9h 5s 2c 9s 3c Ac").finished_by(ME);
    let screen = Screen::showing(&out);
    let marked: Vec<bool> = screen.board().seats.iter().map(|seat| seat.is_finisher).collect();
    assert_eq!((marked, screen.director.known.turns_left()), (vec![true, false, false], 2));

    let finisher_gone = last_turn().0.without(0).set("dealer_id", BO);
    assert_eq!(finisher_gone.view().turns_left(), 1);
}

#[test]
fn the_hole_is_won_on_its_score_and_the_game_on_the_total() {
    let mut over = last_turn().1;
    over.0["players"][2]["total_score"] = 0.into();
    assert_eq!(Screen::showing(&over).board().winners, [KENJI.into()]);
    assert_eq!(Screen::showing(&over.set("phase", "game_over")).board().winners, [BO.into()]);
}

#[test]
fn a_card_shown_on_its_way_out_of_the_holders_hand_scores_nothing() {
    let reveal = |id| json!({ "type": "card_revealed", "player_id": id, "position": 2, "card": wire("9s") });
    let mut screen = Screen::showing(&State::new().hand(0, "9h 4c 3d ? ? ?").draws("3c"));
    screen.hear(&reveal(BO));
    screen.hear(&reveal(KENJI));
    let seats = &screen.play().board().seats;
    let seen: Vec<_> = seats.iter().map(|seat| (seat.slots[2].card.is_some(), &*seat.figure)).collect();
    assert_eq!(seen, [(true, "16"), (true, "15"), (false, "8")]);
}

#[test]
fn a_lone_opening_card_stays_up_while_others_open_and_is_in_the_record_as_seen() {
    let waiting = opening().hand(2, "? ? ? ? ? ?");
    let mut screen = Screen::showing(&waiting);
    assert_eq!(screen.director.known.unsent_entries(), []);
    screen.director.input().open_early(at(4), card("9h"));
    assert_eq!(screen.watch(&opening()).board().seats[0].slots[4].card, Some(card("9h")));
    assert!(matches!(screen.director.known.unsent_entries()[..], [Entry::Resync(_)]));
    for positions in [vec![at(4), at(1)], vec![at(1), at(4)]] {
        assert_eq!(
            screen.director.input().places_of(&Action::FlipInitial { positions }),
            [Place::slot(&ME.into(), at(1))]
        );
    }
    let both = Action::FlipInitial { positions: vec![at(0), at(1)] };
    assert_eq!(screen.director.input().places_of(&both).len(), 2);

    let unreadable = opening().top("Ks");
    assert_eq!(screen.watch(&unreadable).board().seats[0].slots[4].card, None);
}

#[test]
fn the_viewer_is_deciding_until_the_move_is_sent_and_a_reset_forgets_the_game() {
    let mut screen = Screen::showing(&State::new().turn(ME));
    assert!(screen.director.input().is_deciding());
    screen.director.input().sent(&Action::Draw { source: Source::Deck }, 0.0);
    assert!(!screen.director.input().is_deciding());
    screen.director.reset();
    assert!(screen.director.displayed().is_none() && screen.director.known.journal().entries().is_empty());
}

#[test]
fn what_is_learnt_of_a_game_is_not_unlearnt_when_it_is_said_again() {
    let state = State::new().turn(ME).rules(&["Red Sevens"]).set("shared_screen", true);
    let mut screen = Screen::showing(&state);
    assert_eq!(screen.watch(&state).board().prompt, "Ada's turn: draw a card");
    assert!(screen.director.known.journal().has_unknown_rule);
}
