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
