//! What the board and the cues say: badges, prompts, notices and narration.

use golf_director::golf::Source;
use golf_director::plan::{Effect, PlanKind, Sound};
use golf_director::sequence::ThinkingState::*;

use crate::support::*;

fn narration(screen: &Screen) -> Vec<&str> {
    let lines = screen.effects().into_iter().filter_map(|effect| match effect {
        Effect::Narration { text } => Some(text.as_str()),
        _ => None,
    });
    lines.collect()
}

fn notices(screen: &Screen) -> Vec<String> {
    let notices = screen.effects().into_iter().filter_map(|effect| match effect {
        Effect::Notice { title, text, duration: 3000.0 } => Some(format!("{title}: {text}")),
        _ => None,
    });
    notices.collect()
}

#[test]
fn moves_are_narrated_and_the_viewer_is_you() {
    let holds = State::new().draws("3s");
    let mut screen = Screen::showing(&State::new());
    assert_eq!(narration(screen.watch(&holds)), ["Kenji draws the 3 of spades from the deck"]);
    let done = holds.leaves("Qd").hand(1, "3s 5s ? ? ? ?").turn(BO);
    assert_eq!(
        narration(screen.watch(&done)),
        ["Kenji takes the 3 of spades and swaps out a queen, top left"]
    );
    let mine = State::new().turn(ME);
    assert_eq!(
        narration(Screen::showing(&mine).watch(&mine.takes("-"))),
        ["You pick up the 6 of hearts from the pile", "Swap it in, or put it back"]
    );
}

#[test]
fn a_name_is_only_text_and_cannot_reorder_its_sentence() {
    for (name, expected) in [("C++", "C++ draws"), ("\u{202e}שרה", "\u{2068}שרה\u{2069} draws")] {
        let mut state = State::new();
        state.0["players"][1]["name"] = name.into();
        assert!(narration(Screen::showing(&state).watch(&state.draws("3s")))[0].starts_with(expected));
    }
}

#[test]
fn an_opponent_goes_through_the_thinking_states() {
    let states = |screen: &Screen| {
        let boards = screen.boards().into_iter();
        boards
            .map(|board| board.thinking.as_ref().map(|it| (it.state, it.shows_face, it.pile)))
            .collect::<Vec<_>>()
    };
    let mut screen = Screen::showing(&State::new().top("Kh"));
    assert_eq!(states(&screen), [Some((Considering, true, Some(Source::Discard)))]);
    let holds = State::new().top("Kh").draws("Js");
    assert_eq!(states(screen.watch(&holds)), [Some((Holding, false, None)), Some((Choosing, false, None))]);
    assert_eq!(states(screen.watch(&holds.leaves("Js").turn(BO))), [Some((Waiting, false, None))]);
    assert_eq!(states(&Screen::showing(&State::new().turn(ME))), [None]);
}

#[test]
fn a_knock_brings_the_banner_one_alert_the_rules_and_the_countdown() {
    let before =
        State::new().rules(&["Early Knock", "Knock Penalty", "Knock Bonus"]).hand(1, "Qd 5s 2c 3c ? ?");
    let knocked = before.clone().hand(1, "Qd 5s 2c 3c 7c Ac").finished_by(KENJI).turn(BO);
    let alerts = |screen: &Screen| {
        screen.effects().iter().filter(|it| ***it == Effect::Sound { sound: Sound::Alert }).count()
    };
    let mut screen = Screen::showing(&before);
    screen.watch(&knocked);
    assert_eq!(screen.kinds(), [PlanKind::Flip, PlanKind::Commit, PlanKind::Knock, PlanKind::Commit]);
    assert_eq!(screen.steps[0].1.plan.sprites[1].from, 150.0);
    assert!(screen.effects().contains(&&Effect::Banner { text: "Kenji knocks!".into(), duration: 1500.0 }));
    assert_eq!(notices(&screen), ["Knock Penalty: +10 for Kenji if beaten", "Knock Bonus: −5 for Kenji"]);
    let countdown = screen.board().final_turn.clone().unwrap();
    assert_eq!((&*countdown.text, countdown.urgent, alerts(&screen)), ("2 turns left", false, 1));

    let holds = knocked.draws("Js");
    screen.watch(&holds).watch(&holds.leaves("Js").hand(2, "Kc 8d As 2s 3s 4s").turn(ME));
    let countdown = screen.board().final_turn.clone().unwrap();
    assert_eq!((&*countdown.text, countdown.urgent, alerts(&screen)), ("1 turn left", true, 0));
    assert_eq!(screen.board().prompt, "Your last turn: draw a card");
}

#[test]
fn an_owed_flip_is_what_the_prompt_asks_for() {
    let holds = State::new().set("flip_mode", "always").turn(ME).draws("Js");
    let mut screen = Screen::showing(&holds);
    assert_eq!(screen.watch(&holds.leaves("Js")).board().prompt, "Flip a face-down card");
    assert_eq!(notices(&screen), ["Speed Golf: You must flip a card"]);
}

#[test]
fn house_rules_are_named_as_they_take_effect() {
    for (rules, before, after, placed, expected) in [
        (
            &["Negative Pairs Keep Value"][..],
            "2d 5s ? ? ? ?",
            "2d 5s ? 2s ? ?",
            "2s",
            &["Negative Pairs Keep Value: −4 for Kenji"][..],
        ),
        (
            &["Wolfpack", "Four of a Kind"],
            "Jd Js ? ? Jh ?",
            "Jd Js ? Jc Jh ?",
            "Jc",
            &["Wolfpack: −20 for Kenji", "Four of a Kind: −20 for Kenji"],
        ),
        (&[], "2d 5s ? ? ? ?", "2d 5s ? 2s ? ?", "2s", &[]),
    ] {
        let holds = State::new().rules(rules).hand(1, before).draws(placed);
        assert_eq!(
            notices(Screen::showing(&holds).watch(&holds.leaves("7c").hand(1, after).turn(BO))),
            expected
        );
    }
    let lucky = State::new().rules(&["Lucky Swing"]);
    assert_eq!(
        notices(Screen::showing(&lucky).watch(&lucky.draws("★h"))),
        ["Lucky Swing: The one joker: −5"]
    );
}

#[test]
fn the_board_marks_pairs_and_the_dealer_and_names_each_slot() {
    let screen =
        Screen::showing(&State::new().rules(&["Negative Pairs Keep Value"]).hand(0, "7h 2c ? 7c 2d ?"));
    let seat = &screen.board().seats[0];
    assert_eq!(
        seat.pairs.iter().map(|pair| (pair.top, pair.points)).collect::<Vec<_>>(),
        [(at(0), 0), (at(1), -4)]
    );
    assert_eq!(
        [&*seat.slots[0].name, &*seat.slots[2].name],
        ["7 of hearts, top left", "face down, top right"]
    );
    assert!(seat.is_dealer && !screen.board().seats[1].is_dealer);
}

#[test]
fn the_piles_history_is_the_real_cards_until_a_reshuffle() {
    let mut state = State::new().set("deck_remaining", 3);
    let mut screen = Screen::showing(&state);
    for (face, next) in [("Js", BO), ("Jh", ME), ("Jd", KENJI)] {
        screen.watch(&state.clone().draws(face));
        state = state.draws(face).leaves(face).turn(next);
        screen.watch(&state);
    }
    assert_eq!(screen.board().pile, ["Jd", "Jh", "Js"].map(card));
    assert_eq!(screen.watch(&state.clone().takes("Jh")).boards()[0].pile, ["Jh", "Js", "6h"].map(card));
    screen.watch(&state).watch(&state.set("deck_remaining", 3).draws("6h"));
    assert!(screen.kinds().contains(&PlanKind::Reshuffle) && screen.board().pile == [card("Jd")]);
}
