use golf_director::advice::{Advice, advise};
use golf_director::golf::{Action, Source, View};
use golf_director::phrase::notes::{card_note, swap_preview};
use golf_director::table::protocol;
use golf_director::wire::{Field, read_view};
use proptest::prelude::*;

use crate::support::*;

fn advice(state: &State) -> Advice {
    advise(&state.clone().turn(ME).view(), 0).unwrap()
}

#[test]
fn it_pairs_and_says_what_that_saves() {
    let taking = advice(&State::new().top("9c"));
    assert_eq!(
        (taking.action, &*taking.reason),
        (Action::Draw { source: Source::Discard }, "Pairs your 9: saves 18")
    );
    let placing = advice(&State::new().draws("9c"));
    assert_eq!(
        (placing.action, &*placing.title),
        (Action::Swap { position: at(3) }, "Swap with bottom left")
    );
    assert_eq!(placing.alternatives.len(), 7);
    assert!(placing.alternatives[0].expected_score + 5.0 < placing.alternatives[6].expected_score);
}

#[test]
fn it_goes_out_when_ahead_and_not_into_a_knock_penalty() {
    let state = State::new().rules(&["Knock Penalty"]).draws("4d");
    let ahead = advice(&state.clone().hand(0, "9h Kh Ac 9c Ks ?"));
    assert_eq!(
        (ahead.action, &*ahead.reason),
        (Action::Swap { position: at(5) }, "Goes out ahead, on about 5")
    );

    let behind = advice(&state.hand(0, "3h 3d Ac 3c Ah ?").hand(1, "Qd 2s Kd Qs Kh ?"));
    assert_eq!(
        (behind.action, &*behind.reason),
        (Action::Discard, "Going out now would likely lose to Kenji")
    );
}

#[test]
fn it_rates_a_knock_with_a_winning_hand_and_puts_back_a_useless_card() {
    let strong = State::new()
        .set("knock_early", true)
        .hand(0, "2h 2c Kh Ks Ah ?")
        .hand(1, "Qd Js 10s ? ? ?")
        .top("9d");
    let knock =
        advice(&strong).alternatives.into_iter().find(|option| option.action == Action::KnockEarly).unwrap();
    assert!(knock.win_chance > 0.7 && knock.expected_margin > 10.0, "{knock:?}");
    assert_eq!(
        advice(&State::new().hand(0, "Ah 2c Kh ? ? ?").top("Jd").takes("-")).action,
        Action::CancelDraw
    );
}

#[test]
fn it_counts_the_cards_that_were_reshuffled() {
    let with_deck_of = |faces: [&str; 4]| {
        let mut view = State::new().turn(ME).top("5h").set("deck_remaining", 4).view().to_parts();
        view.memory.recycled = faces.map(card).into();
        advise(&View::new(view).unwrap(), 0).unwrap().action
    };
    assert_eq!(with_deck_of(["9c", "9d", "9s", "2c"]), Action::Draw { source: Source::Deck });
    assert_eq!(with_deck_of(["Jc", "10s", "8c", "7c"]), Action::Draw { source: Source::Discard });
}

#[test]
fn it_counts_the_pile_against_the_number_of_decks() {
    // The unseen cards average 249 / 34 with one deck, and 817 / 138 with three.
    let reason = |decks| {
        let mut view = State::new().turn(ME).hand(0, "Kh 3c ? ? ? ?").draws("Ad").view().to_parts();
        view.pile = ["2h", "2c", "2d", "2s", "Kd", "Ks", "Ah", "Ac", "As", "3h", "Jh"].map(card).into();
        view.memory.decks = decks;
        advise(&View::new(view).unwrap(), 0).unwrap().reason
    };
    assert_eq!(
        [1, 3].map(reason),
        [7, 6].map(|worth| format!("The ace beats an unknown card, worth about {worth}"))
    );
}

#[test]
fn tooltips_and_previews_follow_the_rules_in_force() {
    let view = State::new().rules(&["Super Kings"]).turn(ME).hand(1, "Qd 5s ? Qs ? ?").draws("9c").view();
    let king = card_note(&view, card("Kc"));
    assert_eq!((king.value, &*king.note), (-2, "Super Kings: Kings are worth −2."));
    assert_eq!(card_note(&view, card("Qs")).note, "Paired: the column scores 0");
    let previews = [1, 3].map(|position| swap_preview(&view, at(position)).unwrap());
    assert_eq!(
        previews.map(|preview| (preview.change, preview.unknown, preview.pairs)),
        [(5, false, false), (-9, true, true)]
    );
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn advice_is_legal_ends_the_hole_and_ignores_hidden_cards(seed: u32) {
        let (mut game, mut chance) = random_game(seed);
        let mut moves = 0;
        while let Some((seat, random)) = random_move(&game.view(), &mut chance) {
            let mut state = protocol::broadcast("game_state", &game, seat).remove(0)["game_state"].take();
            let honest = advise(&read_view(&Field::root("state", &state)).unwrap(), seat);
            for card in state["players"][seat]["cards"].as_array_mut().unwrap() {
                if card["face_up"] == false {
                    card["rank"] = ["2", "K", "Q"][chance.below(3)].into();
                }
            }
            prop_assert_eq!(honest, advise(&read_view(&Field::root("state", &state)).unwrap(), seat));

            let advice = advise(&game.view(), seat).unwrap();
            prop_assert!(!advice.reason.is_empty() && advice.alternatives.iter().all(|option| option.expected_score.abs() < 100.0));
            prop_assert!(game.clone().play(seat, &advice.action).is_ok());
            game.play(seat, if chance.unit() < 0.1 { &random } else { &advice.action }).unwrap();
            moves += 1;
            prop_assert!(moves < 600);
        }
    }
}
