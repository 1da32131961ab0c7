//! The referee and the director, against each other, over random rules and seats.

use golf_director::golf::Event;
use golf_director::golf::{Action, FlipMode, HouseRule, Phase, Position, Source, View};
use golf_director::sequence::{Director, Settings};
use golf_director::table::Game;
use golf_director::wire::Message;
use proptest::prelude::*;

use crate::support::*;

/// The moves that an action is, judging by the referee's own cards.
fn moves_of(before: &Game, seat: usize, action: &Action, after: &View) -> Vec<Event> {
    let (view, cards) = (before.view(), before.seats()[seat].cards);
    let (player, hand) = (view.players[seat].id.clone(), view.players[seat].hand);
    let flips = |positions: &[Position]| {
        let chosen = positions.iter().filter(|_| view.phase != Phase::FinalTurn);
        chosen
            .map(|&position| Event::Flip { player: player.clone(), position, card: cards[position.index()] })
            .collect()
    };
    let held = view.held.or(after.held).map(|held| held.card);
    match (action, held) {
        (Action::FlipInitial { positions }, _) => flips(positions),
        (&Action::FlipCard { position } | &Action::FlipAsAction { position }, _) => flips(&[position]),
        (Action::KnockEarly, _) => flips(&hand.hidden().collect::<Vec<_>>()),
        (&Action::Draw { source }, Some(card)) => vec![Event::Draw { player, source, card }],
        (&Action::Swap { position }, Some(placed)) => {
            let (discarded, was_face_up) = (cards[position.index()], !hand[position].is_down());
            vec![Event::Swap { player, position, placed, discarded, was_face_up }]
        }
        (Action::Discard, Some(card)) => vec![Event::Discard { player, card }],
        (Action::CancelDraw, Some(card)) => vec![Event::PutBack { player, card }],
        _ => Vec::new(),
    }
}

fn is_move(event: &Event) -> bool {
    use Event::*;
    matches!(event, Draw { .. } | Swap { .. } | Discard { .. } | PutBack { .. } | Flip { .. } | Resync)
}

fn hear(director: &mut Director, kind: &str, game: &Game) -> Vec<Event> {
    let messages = broadcast(kind, game, 0);
    messages.iter().flat_map(|message| director.receive(Message::read(message).unwrap(), 0.0)).collect()
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

fn every_action() -> Vec<Action> {
    let mut actions = vec![Action::Discard, Action::CancelDraw, Action::SkipFlip, Action::KnockEarly];
    actions.extend([Source::Deck, Source::Discard].map(|source| Action::Draw { source }));
    for position in Position::ALL {
        actions.extend([
            Action::Swap { position },
            Action::FlipCard { position },
            Action::FlipAsAction { position },
        ]);
        actions.push(Action::FlipInitial { positions: vec![position] });
        actions.push(Action::FlipInitial { positions: vec![at(0), position] });
    }
    actions
}

fn play_and_read_back(seed: u32) {
    let (mut game, mut chance) = random_game(seed);
    let pack = sorted(game.view().rules.pack(game.view().memory.decks));
    let mut director = Director::new(1, Settings::default());
    hear(&mut director, "game_started", &game);
    for _ in 0..5000 {
        let Some((seat, action)) = random_move(&game.view(), &mut chance) else {
            game.next_hole().unwrap();
            if game.view().phase == Phase::GameOver {
                break;
            }
            assert_eq!(&hear(&mut director, "round_started", &game), &[Event::Deal { hole: 2 }]);
            continue;
        };
        let before = game.clone();
        game.play(seat, &action).unwrap();
        let view = game.view();
        let read: Vec<Event> = hear(&mut director, "game_state", &game).into_iter().filter(is_move).collect();
        assert_eq!(read, moves_of(&before, seat, &action, &view));
        assert_eq!(&sorted(game.cards()), &pack);

        // What the director remembers of the pile and the deck is what the referee knows.
        director.skip();
        let mut shown = director.displayed().unwrap().view.to_parts();
        shown.memory.recycled.sort();
        shown.deck.deck_id = view.deck.deck_id;
        assert_eq!(shown, view.to_parts());
    }
    assert_eq!(game.view().phase, Phase::GameOver);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn games_end_with_every_card_and_are_read_back_exactly(seed: u32) {
        play_and_read_back(seed);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    #[ignore = "slow"]
    fn so_are_thousands_of_games(seed: u32) {
        play_and_read_back(seed);
    }
}

/// The rules as `docs/rules.md` states them. `owes_flip` is kept by the test, from the moves that it has made.
fn is_legal(game: &Game, owes_flip: bool, seat: usize, action: &Action) -> bool {
    let (view, face_up) = (game.view(), game.seats()[seat].face_up);
    let (down, is_down) = (face_up.iter().filter(|up| !**up).count(), |at: &Position| !face_up[at.index()]);
    if view.phase == Phase::InitialFlip {
        let Action::FlipInitial { positions } = action else { return false };
        let are_different = positions.len() < 2 || positions[0] != positions[1];
        return down == 6 && positions.len() == usize::from(view.rules.opening_flips) && are_different;
    }
    let from = view.held.map(|held| held.source);
    let is_fresh = from.is_none() && !owes_flip;
    view.current == Some(seat)
        && match action {
            Action::FlipInitial { .. } => false,
            Action::Draw { .. } => is_fresh,
            Action::FlipAsAction { position } => {
                is_fresh && view.rules.has(HouseRule::FlipAsAction) && is_down(position)
            }
            Action::KnockEarly => is_fresh && view.rules.has(HouseRule::KnockEarly) && down <= 2,
            Action::Swap { .. } => from.is_some(),
            Action::Discard => from == Some(Source::Deck),
            Action::CancelDraw => from == Some(Source::Discard),
            Action::FlipCard { position } => owes_flip && is_down(position),
            Action::SkipFlip => owes_flip && view.rules.flip_mode == FlipMode::Endgame,
        }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_listed_moves_are_the_legal_ones_and_a_refusal_changes_nothing(seed: u32) {
        let (mut game, mut chance) = random_game(seed);
        let mut owes_flip = false;
        while let Some((mover, chosen)) = random_move(&game.view(), &mut chance) {
            let seat = if chance.unit() < 0.8 { mover } else { chance.below(game.seats().len()) };
            let view = game.view();
            for action in every_action() {
                let (mut trial, legal) = (game.clone(), is_legal(&game, owes_flip, seat, &action));
                prop_assert_eq!(trial.play(seat, &action).is_ok(), legal, "{:?}", action);
                prop_assert_eq!(trial != game, legal, "{:?}", action);
                let is_pointless = action == Action::KnockEarly && view.phase == Phase::FinalTurn;
                prop_assert_eq!(view.actions(seat).contains(&action), legal && !is_pointless, "{:?}", action);
            }
            let nearly_out = game.seats().iter().any(|seat| seat.face_up.iter().filter(|up| !**up).count() <= 1);
            owes_flip = chosen == Action::Discard
                && (view.rules.flip_mode == FlipMode::Always || view.rules.flip_mode == FlipMode::Endgame && nearly_out);
            game.play(mover, &chosen).unwrap();
        }
    }
}
