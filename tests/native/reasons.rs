//! What a hint says. Nothing here depends on which move the network prefers.

use std::collections::BTreeSet;

use golf_director::advice::network::Network;
use golf_director::advice::{Choice, Reason, Recommendation, Search, Taste, explain};
use golf_director::golf::score::showing;
use golf_director::golf::{Action, Hand, Source, View};
use golf_director::phrase::advice::Advice;
use golf_director::table::Game;

use crate::support::*;
use crate::truth::Truth;

/// What would be recommended if `action` were the best move, by a point.
fn advising(view: &View, seat: usize, action: &Action) -> Recommendation {
    let choice = |action, worth| Choice { action, worth, margin: worth, score: 0.0, win: 0.5, game: None };
    let others = view.actions(seat).into_iter().filter(|other| other != action);
    let mut choices = vec![choice(action.clone(), 1.0)];
    choices.extend(others.map(|other| choice(other, 0.0)));
    let reason = explain(&Search::new(view, seat, Network::trained(), Taste::default()), &choices);
    Recommendation { action: action.clone(), reason, choices }
}

/// The words for the viewer's move, if it were the best.
fn words(state: State, action: Action) -> String {
    let view = state.turn(ME).view();
    Advice::new(&view, advising(&view, 0, &action)).reason
}

fn swap(index: usize) -> Action {
    Action::Swap { position: at(index) }
}

#[test]
fn a_pair_saves_what_comes_off_the_score_whatever_it_replaces() {
    for (hand, points) in [("9h 4c ? ? ? ?", 9), ("9h 4c ? Jh ? ?", 19), ("9h 4c ? 2h ? ?", 7)] {
        let reason = words(State::new().hand(0, hand).draws("9c"), swap(3));
        assert_eq!(reason, format!("Pairing your nine takes {points} points off your score"));
    }
}

#[test]
fn a_move_that_is_not_the_obvious_one_says_what_is_wrong_with_that() {
    assert_eq!(
        words(State::new().hand(0, "8h 10c 6c 8s ? ?").draws("2d"), swap(2)),
        "Your ten can wait, as most later draws will be good enough to replace it"
    );
    assert_eq!(
        words(State::new().hand(0, "Jh Kc Jd Ah Ac ?").hand(1, "Qd 5s 6s ? ? ?").draws("Js"), swap(3)),
        "Replacing your last face-down card would end the hole and leave you stuck with the jack"
    );
    let before_bo =
        State::new().hand(0, "Jh 6d ? ? ? ?").hand(1, "Ad 6h ? ? ? 10c").hand(2, "2s Kc ? ? 10h ?");
    assert_eq!(
        words(before_bo.top("10s").takes("7d"), swap(0)),
        "Keep the ten, as Bo may soon throw away another that would pair it"
    );
    assert_eq!(
        words(
            State::new().hand(0, "3h 3d 4c Ac 4h ?").hand(1, "Qd 2s Kd Qs Kh ?").draws("Ad"),
            Action::Discard
        ),
        "Replacing your last face-down card would end the hole while Kenji is probably ahead of you"
    );
}

fn kind_of(reason: Reason) -> String {
    let described = match reason {
        Reason::Plain(effect) => format!("{effect:?}"),
        Reason::Despite(_, cause) => format!("{cause:?}"),
    };
    described.split([' ', '(']).next().unwrap().into()
}

#[test]
fn whichever_move_is_advised_its_reason_is_true() {
    let mut met = BTreeSet::new();
    for seed in 0..50 {
        let (mut game, mut chance) = random_game(seed);
        while let Some((seat, random)) = random_move(&game.view(), &mut chance) {
            let view = game.view();
            let truth = Truth::new(&game, &view, seat);
            // An empty deck has a test of its own.
            for action in view.actions(seat).iter().filter(|_| view.deck.remaining > 0) {
                let reason = advising(&view, seat, action).reason;
                assert!(
                    truth.is_true(reason, action),
                    "{reason:?} is false of {action:?} for {seat} in {view:?}"
                );
                met.insert(kind_of(reason));
            }
            game.play(seat, &random).unwrap();
        }
    }
    let kinds = "Pairs Replaces Covers GoesOutAhead Discards Declines DeckSavesMore Denies StopsRivals OutBehind \
                 OutIntoPenalty OutWith MayBePaired Awaits CanWait PairOdds OftenThrown Progress Pace Patience EarnsFlip KeepForNow HoldOut SetHope";
    for kind in kinds.split(' ') {
        assert!(met.contains(kind), "{kind} never came up, only {met:?}");
    }
}

/// The hand once the hints have been followed to a swap, without the cards that then turn up by themselves.
fn hand_after(mut game: Game, seat: usize, action: &Action) -> Hand {
    let hand = game.view().players[seat].hand;
    game.play(seat, action).unwrap();
    match *action {
        Action::Swap { position } => {
            hand.with(position, game.view().players[seat].hand[position].card().unwrap())
        }
        Action::Draw { source: Source::Discard } => {
            hand_after(game.clone(), seat, &move_hint(&game, seat).action)
        }
        _ => panic!("{action:?} changes no score"),
    }
}

#[test]
fn a_hint_is_one_sentence_whose_one_figure_is_the_change_in_the_score() {
    let mut figures = 0;
    each_hint(|game, seat, Advice { action, reason, .. }| {
        let numbers: Vec<i32> = reason.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
        assert!(!reason.contains(['.', ':', ';', '%']) && numbers.len() <= 1, "{reason}");
        let (view, Some(&figure)) = (game.view(), numbers.first()) else { return };
        if reason.contains("Blackjack") {
            return assert_eq!(figure, 21);
        }
        let before = showing(&view.rules, &view.players[seat].hand);
        let after = showing(&view.rules, &hand_after(game.clone(), seat, action));
        assert_eq!(figure, before - after, "{reason}: {view:?}");
        figures += 1;
    });
    assert!(figures > 100, "{figures}");
}
