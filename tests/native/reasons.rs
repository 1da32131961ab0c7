//! What a hint says, and what a review says of a mistake.

use coach::Audit;
use coach::truth::{Finding, Statement};
use golf_director::advice::advise;
use golf_director::golf::score::showing;
use golf_director::golf::{Action, Hand, Source};
use golf_director::phrase::advice::Advice;
use golf_director::table::Game;

use crate::support::*;

fn hint(state: State) -> Statement {
    let view = state.turn(ME).view();
    let Advice { action, reason, .. } = Advice::new(&view, advise(&view, 0).unwrap());
    Statement { view, seat: 0, better: action, played: None, text: reason }
}

#[test]
fn a_pair_saves_what_comes_off_the_score_whatever_it_replaces() {
    for (hand, points) in [("9h 4c ? ? ? ?", 9), ("9h 4c ? Jh ? ?", 19)] {
        let reason = hint(State::new().hand(0, hand).draws("9c")).text;
        assert_eq!(reason, format!("Pairing your nine takes {points} points off your score"));
    }
}

#[test]
fn a_one_eyed_jack_is_named_and_a_pair_that_saves_nothing_is_still_a_pair() {
    let words = |hand, card| hint(State::new().rules(&["One-Eyed Jacks"]).hand(0, hand).draws(card)).text;
    assert_eq!(words("Jh 4c Kh ? ? ?", "Jd"), "Pairing your jack makes that column score nothing");
    assert_eq!(
        words("Kh Ac 2h ? ? ?", "Js"),
        "The one-eyed jack scores less than the average face-down card"
    );
}

#[test]
fn a_move_that_is_not_the_obvious_one_says_what_is_wrong_with_that() {
    let state = State::new().without(2).hand(0, "Kh 10c ? ? ? ?").hand(1, "10d Ks 3s ? ? ?");
    assert!(hint(state.draws("2s")).text.starts_with("Replacing your ten would "));
}

#[test]
fn the_check_refuses_what_is_false_or_true_of_both_moves() {
    let pairing = hint(State::new().hand(0, "9h 4c Kh ? ? ?").draws("9c"));
    let finding = |played, text: &str| Statement { played, text: text.into(), ..pairing.clone() }.check();
    let swap = |index| Some(Action::Swap { position: at(index) });
    assert_eq!(pairing.check(), Finding::True { share: None });
    assert_eq!(finding(None, "Pairing your nine takes 8 points off your score"), Finding::False);
    assert_eq!(finding(None, "The nine scores less than the average face-down card"), Finding::False);
    assert_eq!(
        finding(swap(1), "Replacing your four left the four for Kenji, who could pair it"),
        Finding::False
    );
    assert_eq!(finding(swap(1), "Replacing your king added 5 points to your score"), Finding::False);
    assert_eq!(
        finding(swap(1), "Replacing your four was about as good, so either move is fine"),
        Finding::False
    );
    let shared = "Replacing a face-down card risked leaving a useful card for Kenji";
    assert_eq!(finding(swap(4), shared), Finding::Shared);
}

#[test]
fn every_reason_is_true_of_one_move_only_and_nearly_all_name_the_main_cause() {
    let audits = (0..120).map(Audit::of);
    let statements: Vec<_> = audits.flat_map(|audit| [audit.hints, audit.mistakes].concat()).collect();
    let (mut bare, mut measured, mut slight) = (0, 0, 0);
    for statement in &statements {
        match statement.check() {
            Finding::False | Finding::Shared => panic!("{statement}"),
            Finding::NoCause { gap } => bare += usize::from(gap >= 1.0),
            Finding::True { share } => {
                measured += usize::from(share.is_some());
                slight += usize::from(share.is_some_and(|share| share < 0.5));
            }
        }
        assert!(statement.view.held.is_none() || !statement.text.starts_with("Drawing"), "{statement}");
    }
    assert!(
        bare * 50 < statements.len() && measured > 150 && slight * 10 < measured,
        "{bare}, {slight} of {measured}"
    );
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
