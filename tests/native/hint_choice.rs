//! Which move a hint advises, when several are close.

use coach::truth::Cards;
use golf_director::advice::{Reason, advise};
use golf_director::golf::{Action, Chance, Move, Source, View};
use golf_director::phrase::advice::{Advice, Alternative};

use crate::support::*;

#[test]
fn a_hint_never_puts_back_the_card_that_the_last_one_took() {
    let mut takes = 0;
    each_hint(|game, seat, advice| {
        if advice.action == (Action::Draw { source: Source::Discard }) {
            let mut game = game.clone();
            game.play(seat, &advice.action).unwrap();
            assert_ne!(move_hint(&game, seat).action, Action::CancelDraw, "{:?}", game.view());
            takes += 1;
        }
    });
    assert!(takes > 50, "{takes}");
}

#[test]
fn nor_does_it_in_a_long_hole_where_each_draw_adds_to_the_haste() {
    let (take, mut takes) = (Action::Draw { source: Source::Discard }, 0);
    for seed in 0..40 {
        let (mut game, mut chance) = (standard_game(2, seed), Chance::new(seed.into()));
        while let Some((seat, random)) = random_move(&game.view(), &mut chance) {
            let mut parts = game.view().to_parts();
            parts.memory.draws = 26;
            let view = View::new(parts).unwrap();
            if view.held.is_none() && advise(&view, seat).unwrap().action == take {
                let taken = view.repeat(&Move { seat, action: take.clone(), faces: vec![], refill: None });
                assert_ne!(advise(&taken.unwrap().view, seat).unwrap().action, Action::CancelDraw, "{seed}");
                takes += 1;
            }
            game.play(seat, &random).unwrap();
        }
    }
    assert!(takes > 60, "{takes}");
}

#[test]
fn the_first_move_has_the_best_figure_and_gives_up_little_to_be_the_obvious_one() {
    let mut preferred = 0;
    each_hint(|game, _, Advice { alternatives, .. }| {
        let (view, advised, others) = (game.view(), &alternatives[0], &alternatives[1..]);
        assert!(alternatives.is_sorted_by(|a, b| a.worth >= b.worth));
        if advised.game_chance.is_none() && usize::from(view.memory.draws) <= 12 * view.players.len() {
            assert!(others.iter().all(|option| option.worth == option.expected_margin));
            let best = others.iter().map(|option| option.worth).fold(advised.expected_margin, f32::max);
            // An obvious take can be followed by an obvious place.
            let is_taken = view.held.is_some_and(|held| held.source == Source::Discard);
            let allowed = if is_taken { 0.3 } else { 0.15 };
            assert!(advised.worth == best && best - advised.expected_margin <= allowed, "{alternatives:?}");
            preferred += usize::from(advised.expected_margin < best);
        }
    });
    assert!(preferred > 0);
}

#[test]
fn the_use_of_a_card_that_saves_the_most_is_advised_unless_another_is_clearly_better() {
    let mut passed_up = 0;
    each_hint(|game, seat, Advice { alternatives, .. }| {
        let view = game.view();
        let Some(held) = view.held.filter(|held| held.source == Source::Deck) else { return };
        let truth = Cards::new(&view, seat);
        let saving = |option: &Alternative| match option.action {
            Action::Swap { position } => truth.saving(&truth.hand, position, held.card),
            _ => 0.0,
        };
        let most = truth.best_saving(&truth.hand, held.card);
        if most - saving(&alternatives[0]) > 1e-3 {
            let is_obvious = |option: &&Alternative| {
                if most > 0.0 { saving(option) == most } else { option.action == Action::Discard }
            };
            let obvious = alternatives.iter().find(is_obvious).unwrap();
            assert!(alternatives[0].worth - obvious.worth > 0.15, "{alternatives:?}");
            let reason = advise(&view, seat).unwrap().reason;
            assert!(matches!(reason, Reason::Tempting(..)), "{reason:?}");
            passed_up += 1;
        }
    });
    assert!(passed_up > 0);
}
