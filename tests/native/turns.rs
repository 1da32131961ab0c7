//! What the advice foresees of a move, against what happens when it is played.

use golf_director::advice::TableState;
use golf_director::golf::{Action, Phase, Turns};
use proptest::prelude::*;

use crate::support::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_turns_foreseen_are_the_turns_that_follow(seed: u32) {
        let (mut game, mut chance) = random_game(seed);
        while let Some((seat, action)) = random_move(&game.view(), &mut chance) {
            let before = game.view();
            game.play(seat, &action).unwrap();
            let after = game.view();
            let is_mid_turn = after.flip_owed
                || matches!(action, Action::FlipInitial { .. } | Action::Draw { .. } | Action::CancelDraw);
            if is_mid_turn {
                continue;
            }
            let foreseen = TableState::of(&before).after(seat, &action, before.held.map(|held| held.card)).turns;
            if matches!(after.phase, Phase::Playing | Phase::FinalTurn) {
                prop_assert_eq!(foreseen, Turns::of(&after), "after {:?}", action);
            } else {
                prop_assert_eq!(foreseen.left, Some(0), "after {:?}", action);
            }
        }
    }
}

#[test]
fn after_someone_goes_out_each_of_the_others_has_one_turn_in_order() {
    let open = Turns::of(&State::new().view());
    let out = open.ended_by(1, 0);
    assert_eq!([0, 1, 2].map(|seat| out.wait(seat)), [1, 2, 0]);
    assert_eq!([0, 1, 2].map(|seat| out.has_turn(seat)), [true, false, true]);
    assert_eq!([0, 1, 2].map(|seat| out.passed_by(2).has_turn(seat)), [true, false, false]);
    assert!(open.has_turn(2));
}

#[test]
fn an_owed_flip_goes_with_its_leaver_and_with_nobody_else() {
    let view = State::new().set("flip_mode", "always").view();
    let owing = view.owing_flip(true);
    assert_eq!([owing.without(1).flip_owed, owing.without(2).flip_owed], [false, true]);
    assert!(!view.without(2).flip_owed);
}
