//! A server and a client with rules, phases and messages that are newer than we are.

use golf_director::golf::score;
use golf_director::golf::{Event, Hand, HouseRule, Rank, Rules};
use golf_director::golfgame::{Mirror, ScoreCheck, lines_missing_from_sheet};
use golf_director::journal::Journal;
use golf_director::plan::{Place, PlanKind, Subject};
use golf_director::sequence::{Delivery, Settings};
use golf_director::wire::{Field, Message};
use serde_json::json;

use crate::hole_end::last_turn;
use crate::sequencing::round;
use crate::support::*;

fn usual(hand: &Hand) -> Option<i32> {
    Some(score::showing(&Rules::default(), hand))
}

#[test]
fn an_unknown_rule_ends_advice_and_explanations_until_the_next_game() {
    let paired = State::new().turn(ME).hand(0, "9h 4c ? 9s ? ?");
    for (state, is_known) in [
        (paired.clone().rules(&["Speed Golf", "Wolfpack"]), true),
        (paired.clone().rules(&["Red Sevens"]), false),
        (paired.clone().set("flip_mode", "twice"), false),
    ] {
        let mut screen = Screen::showing(&state);
        let (director, has_pairs) = (&screen.director, !screen.board().seats[0].pairs.is_empty());
        assert_eq!(
            [director.known.advise().is_some(), director.scorable().is_some(), has_pairs],
            [is_known; 3]
        );

        let record = json!(director.known.journal().record());
        assert_eq!(record.get("unknownRule").is_none(), is_known);
        assert_eq!(Journal::read(&Field::root("record", &record)).unwrap().has_unknown_rule, !is_known);
        screen.hear(&json!({ "type": "game_started", "game_state": paired.0 }));
        assert!(!screen.director.known.journal().has_unknown_rule);
    }
}

#[test]
fn a_score_that_we_cannot_explain_is_shown_whole_and_not_counted_out() {
    let (holding, mut over) = last_turn();
    over.0["players"][2]["score"] = 25.into();
    let mut screen = Screen::showing(&holding);
    let tally = screen.watch(&over).steps.iter().find(|(_, step)| step.plan.kind == PlanKind::Tally).unwrap();
    let labels = tally.1.plan.sprites.iter().filter_map(|sprite| match &sprite.subject {
        Subject::Label { text, .. } => Some(text.as_str()),
        _ => None,
    });
    let expected = ["Scores 17", "17", "Scores 6", "6", "Scores 25", "25", "Kenji wins the hole"];
    assert_eq!(labels.collect::<Vec<_>>(), expected);
}

#[test]
fn a_host_that_counts_differently_is_noticed_before_the_card_comes() {
    let differs = |is_special: fn(&Hand) -> bool| {
        let mut screen = Screen::showing(&State::new());
        let agrees = ScoreCheck::default()
            .compare(&mut screen.director, &mut |hand| Some(usual(hand)? + i32::from(is_special(hand))));
        assert_eq!(screen.director.known.journal().has_unknown_rule, !agrees);
        !agrees
    };
    assert!(!differs(|_| false));
    assert!(differs(|hand| hand.shown().any(|(_, it)| it == card("7d"))));
    assert!(differs(|hand| hand.pair(at(0).column()).is_some_and(|pair| pair[0].rank == Rank::Three)));
    assert!(differs(|hand| score::set_rank(hand).is_some()));
    assert!(differs(|hand| hand[at(1)].card() == Some(card("5s"))), "a hand in play");
    assert!(ScoreCheck::default().compare(&mut Screen::showing(&State::new()).director, &mut |_| None));
}

#[test]
fn a_scoresheet_gets_only_the_lines_that_make_it_add_up() {
    let (holding, over) = last_turn();
    let mut screen = Screen::showing(&holding);
    assert_eq!(lines_missing_from_sheet(&screen.director, 0, &mut usual), []);
    screen.watch(&over);
    let lines = |row, counted: Option<i32>| -> Vec<_> {
        let lines = lines_missing_from_sheet(&screen.director, row, &mut |hand| counted.or(usual(hand)));
        lines.iter().map(|line| (line.rule(), line.points)).collect()
    };
    assert_eq!(lines(0, None), [(Some(HouseRule::KnockPenalty), 10)]);
    assert_eq!([lines(1, None), lines(0, Some(17)), lines(3, None)], [[], [], []]);
    assert_eq!(lines(2, Some(30)), [(None, 2)]);
}

#[test]
fn in_an_unknown_phase_moves_are_read_and_the_turn_is_the_hosts() {
    let [.., holds, done] = round().map(|state| state.set("phase", "sudden_death"));
    let mut screen = Screen::showing(&holds);
    assert!(matches!(screen.hear(&done.message())[..], [Event::Swap { .. }]));
    assert!(screen.play().kinds().contains(&PlanKind::Swap));
    assert!(!screen.director.input().is_deciding());
    let (board, mirror) = (screen.board(), json!(Mirror::of(&screen.director)));
    assert!(board.offers.is_empty() && board.thinking.is_none() && mirror["prompt"].is_null());
    assert_eq!([mirror["state"].get("current_player_id"), mirror["client"].get("waitingForFlip")], [None; 2]);
    assert!(screen.director.input().relay(Place::Deck).unwrap().catches_up);
    assert!(!screen.watch(&round()[3]).board().offers.is_empty());
}

#[test]
fn an_unknown_message_waits_only_if_it_has_a_table_or_is_listed() {
    let listing = Settings { wait_for: Some(vec!["cheer".into()]), ..Settings::default() };
    for (message, settings, expected) in [
        (json!({ "type": "emote" }), &Settings::default(), Delivery::InTurn),
        (json!({ "type": "emote" }), &listing, Delivery::AtOnce),
        (json!({ "type": "cheer" }), &listing, Delivery::InTurn),
        (json!({ "type": "round_over" }), &listing, Delivery::InTurn),
        (json!({ "type": "resumed", "game_state": State::new().0 }), &listing, Delivery::InTurn),
        (json!({ "type": "room_expired" }), &listing, Delivery::AtTheEnd),
    ] {
        assert_eq!(Delivery::of(&Message::read(&message).unwrap(), settings), expected, "{message}");
    }
}
