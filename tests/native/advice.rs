use golf_director::advice::advise;
use golf_director::advice::odds::{Odds, mean};
use golf_director::golf::{Action, Rank, Source, View};
use golf_director::phrase::advice::Advice;
use golf_director::phrase::notes::{card_note, swap_preview};
use golf_director::wire::{Field, read_view};
use proptest::prelude::*;

use crate::support::*;

fn advice(state: &State) -> Advice {
    worded(&state.clone().turn(ME).view(), 0)
}

fn worded(view: &View, seat: usize) -> Advice {
    Advice::new(view, advise(view, seat).unwrap())
}

#[test]
fn it_pairs_and_says_what_that_saves() {
    let taking = advice(&State::new().top("9c"));
    assert_eq!(
        (taking.action, &*taking.reason),
        (Action::Draw { source: Source::Discard }, "Pairing your nine takes 9 points off your score")
    );
    let placing = advice(&State::new().draws("9c"));
    assert_eq!(
        (placing.action, &*placing.title),
        (Action::Swap { position: at(3) }, "Swap with bottom left")
    );
    assert_eq!(placing.alternatives.len(), 7);
    assert!(placing.alternatives[0].expected_margin > placing.alternatives[6].expected_margin + 5.0);
}

#[test]
fn it_goes_out_when_ahead_and_not_into_a_knock_penalty() {
    let state = State::new().rules(&["Knock Penalty"]).draws("4d");
    let ahead = advice(&state.clone().hand(0, "9h Kh Ac 9c Ks ?"));
    assert_eq!(
        (ahead.action, &*ahead.reason),
        (
            Action::Swap { position: at(5) },
            "Replacing your last face-down card ends the hole while you are probably ahead"
        )
    );

    let behind = advice(&state.hand(0, "3h 3d Ac 3c Ah ?").hand(1, "Qd 2s Kd Qs Kh ?"));
    assert_eq!(
        (behind.action, &*behind.reason),
        (
            Action::Discard,
            "Replacing your last face-down card would end the hole at the risk of the penalty for not being lowest"
        )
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
        // On a last turn, the answer is a matter of arithmetic.
        let state = State::new().hand(1, "Qd 5s 3s 4s 6s 7s").finished_by(KENJI);
        let mut view = state.turn(ME).top("5h").set("deck_remaining", 4).view().to_parts();
        view.memory.recycled = faces.map(card).into();
        advise(&View::new(view).unwrap(), 0).unwrap().action
    };
    assert_eq!(with_deck_of(["9c", "9d", "9s", "2c"]), Action::Draw { source: Source::Deck });
    assert_eq!(with_deck_of(["Jc", "10s", "8c", "7c"]), Action::Draw { source: Source::Discard });
}

#[test]
fn it_counts_the_pile_against_the_number_of_decks() {
    let unknown = |decks| {
        let mut view = State::new().turn(ME).hand(0, "Kh 3c ? ? ? ?").draws("Ad").view().to_parts();
        view.pile = ["2h", "2c", "2d", "2s", "Kd", "Ks", "Ah", "Ac", "As", "3h", "Jh"].map(card).into();
        view.memory.decks = decks;
        let odds = Odds::new(&View::new(view).unwrap());
        mean(&odds.hidden, &odds.values)
    };
    assert!((unknown(1) - 249.0 / 34.0).abs() < 1e-4 && (unknown(3) - 817.0 / 138.0).abs() < 1e-4);
}

#[test]
fn after_a_reload_a_reshuffled_deck_holds_unseen_cards_too() {
    let chance_of_a_nine = |remaining: u16, recycled: &[&str], pile: &[&str]| {
        let mut view = State::new().turn(ME).view().to_parts();
        view.deck.remaining = remaining;
        (view.memory.decks, view.memory.recycled) = (1, recycled.iter().map(|face| card(face)).collect());
        view.pile = pile.iter().map(|face| card(face)).collect();
        Odds::new(&View::new(view).unwrap()).next[Rank::Nine as usize]
    };
    // 43 cards are unseen, one of them a 9, and 12 of them lie face down. So 31 are in a deck of 33.
    let truth = (2.0 + 31.0 / 43.0) / 33.0;
    assert!((chance_of_a_nine(33, &["9c", "9d"], &["6h"]) - truth).abs() < 1e-6);
    assert!((chance_of_a_nine(0, &[], &["9c", "9d", "6h"]) - truth).abs() < 1e-6);
    assert_eq!(chance_of_a_nine(2, &["9c", "9d"], &["6h"]), 1.0);
}

#[test]
fn it_names_blackjack_on_a_last_turn() {
    let state = State::new().rules(&["Blackjack"]).hand(1, "Qd 5s 3s 4s 6s 7s").finished_by(KENJI);
    let advice = advice(&state.hand(0, "4h 3c Ac 3d Kh ?").draws("Qc"));
    assert_eq!(advice.reason, "This makes exactly 21, which Blackjack cancels");
}

#[test]
fn a_hint_names_the_runner_up_and_a_close_call() {
    let clear = advice(&State::new().top("9c"));
    assert_eq!((clear.close_call, clear.runner_up.as_ref()), (false, Some(&clear.alternatives[1])));
    assert_eq!(clear.gap, clear.alternatives[0].worth - clear.alternatives[1].worth);
    // The 8 pairs in either column.
    let twins = advice(&State::new().hand(0, "8h 8c Kh ? ? ?").draws("8s"));
    assert_eq!(twins.alternatives[0].worth, twins.alternatives[1].worth);
    assert!(twins.gap > 1.0, "the same move twice is no runner-up: {twins:?}");
}

#[test]
fn on_the_last_hole_it_gambles_when_only_a_gamble_can_win() {
    // Kenji is out on 4 and leads by 3, so it takes 0 or less to win. The discard makes a sure 5.
    let state = State::new().without(2).hand(0, "Kh Kc Ah Ks Kd ?").hand(1, "Ac 2s 3s 4s Ad 3d");
    let mut state = state.finished_by(KENJI).top("4d").set("total_rounds", 9);
    state.0["players"][0]["total_score"] = 3.into();
    let [early, last] = [2, 9].map(|hole| advice(&state.clone().set("current_round", hole)));
    assert_eq!(
        (early.action, early.alternatives[0].game_chance),
        (Action::Draw { source: Source::Discard }, None)
    );
    assert_eq!(last.action, Action::Draw { source: Source::Deck });
    assert!(last.reason.contains("less chance of winning the game"), "{}", last.reason);

    let next_to_last = advice(&state.set("current_round", 8)).alternatives;
    assert!(next_to_last.iter().all(|it| it.game_chance.is_some() && it.worth == it.expected_margin));
}

#[test]
fn tooltips_and_previews_follow_the_rules_in_force() {
    let view = State::new().rules(&["Super Kings"]).turn(ME).hand(1, "Qd 5s ? Qs ? ?").draws("9c").view();
    let king = card_note(&view, card("Kc"));
    assert_eq!((&*king.title, &*king.note), ("−2 points", "Super Kings: Kings are worth −2."));
    assert_eq!(card_note(&view, card("Qs")).note, "Paired: the column scores 0");
    let previews = [1, 3].map(|position| swap_preview(&view, at(position)).unwrap());
    assert_eq!(
        previews.map(|preview| (preview.change, preview.unknown, preview.pairs)),
        [(5, false, false), (-9, true, true)]
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn advice_is_legal_ends_the_hole_and_ignores_hidden_cards(seed: u32) {
        let (mut game, mut chance) = random_game(seed);
        let mut moves = 0;
        while let Some((seat, random)) = random_move(&game.view(), &mut chance) {
            let mut state = broadcast("game_state", &game, seat).remove(0)["game_state"].take();
            let honest = advise(&read_view(&Field::root("state", &state)).unwrap(), seat);
            for card in state["players"][seat]["cards"].as_array_mut().unwrap() {
                if card["face_up"] == false {
                    card["rank"] = ["2", "K", "Q"][chance.below(3)].into();
                }
            }
            prop_assert_eq!(honest, advise(&read_view(&Field::root("state", &state)).unwrap(), seat));

            let advice = worded(&game.view(), seat);
            prop_assert!(!advice.reason.is_empty() && advice.alternatives.iter().all(|option| option.expected_score.abs() < 100.0));
            prop_assert!(game.clone().play(seat, &advice.action).is_ok());
            game.play(seat, if chance.unit() < 0.1 { &random } else { &advice.action }).unwrap();
            moves += 1;
            prop_assert!(moves < 600);
        }
    }
}
