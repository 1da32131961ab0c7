use golf_director::golf::{Action, Source};
use golf_director::plan::Place;
use golf_director::sequence::Press;

use crate::support::*;

fn own(position: usize) -> Place {
    Place::slot(&ME.into(), at(position))
}

#[test]
fn a_press_means_the_move_that_the_position_offers_there() {
    let mine = State::new().turn(ME);
    let send = |action| Press::Send { action };
    let knocking = mine.clone().set("knock_early", true).hand(0, "9h 4c Ah 2h ? ?");
    let last_turn = knocking.clone().hand(2, "Kc 8d Ad 2d 3d 4d").finished_by(BO);
    for (state, place, expected) in [
        (&mine, Place::Deck, send(Action::Draw { source: Source::Deck })),
        (&mine, Place::Pile, send(Action::Draw { source: Source::Discard })),
        (&mine, own(2), Press::Nothing),
        (&State::new(), Place::Deck, Press::Nothing),
        (&mine.clone().set("flip_as_action", true), own(2), send(Action::FlipAsAction { position: at(2) })),
        (&mine.clone().draws("3c"), own(0), send(Action::Swap { position: at(0) })),
        (&mine.clone().draws("3c"), Place::slot(&BO.into(), at(0)), Press::Nothing),
        (&mine.clone().draws("3c"), Place::Pile, send(Action::Discard)),
        (&mine.clone().takes("-"), Place::Pile, send(Action::CancelDraw)),
        (&mine.clone().takes("-"), Place::DiscardButton, send(Action::CancelDraw)),
        (&knocking, Place::KnockButton, Press::Confirm { action: Action::KnockEarly }),
        (&last_turn, Place::KnockButton, Press::Nothing),
    ] {
        let mut screen = Screen::showing(state);
        assert_eq!(screen.board().offers.contains(&place), expected != Press::Nothing, "{place:?}");
        assert_eq!(screen.director.input().press(place), expected);
    }
}

#[test]
fn keys_are_places() {
    let mut screen = Screen::showing(&State::new());
    let places =
        ["3", "D", "p", "x", "s", "k", "7", "Delete"].map(|key| screen.director.input().place_of_key(key));
    let expected =
        [own(2), Place::Deck, Place::Pile, Place::DiscardButton, Place::SkipButton, Place::KnockButton];
    assert_eq!(places.into_iter().flatten().collect::<Vec<_>>(), expected);
}

#[test]
fn opening_cards_turn_one_at_a_time_and_are_sent_together() {
    let mut screen = Screen::showing(&State::new().set("phase", "initial_flip").hand(0, "? ? ? ? ? ?"));
    assert_eq!(screen.director.input().press(own(4)), Press::Open { position: at(4), action: None });
    screen.director.input().open_early(at(4), card("9h"));
    assert_eq!(screen.director.input().press(own(4)), Press::Nothing);

    let advice = screen.director.known.advise().unwrap();
    assert!(
        matches!(&advice.action, Action::FlipInitial { positions } if positions.len() == 2 && positions[0] == at(4))
    );
    assert!(screen.director.input().places_of(&advice.action).len() == 1 && !advice.title.contains(" and "));

    let action = Some(Action::FlipInitial { positions: vec![at(4), at(1)] });
    assert_eq!(screen.director.input().press(own(1)), Press::Open { position: at(1), action });
}

#[test]
fn an_opening_that_gets_no_reply_can_be_made_again() {
    let mut screen = Screen::showing(&State::new().set("phase", "initial_flip").hand(0, "? ? ? ? ? ?"));
    for (position, face) in [(0, "9h"), (1, "4c")] {
        screen.director.input().open_early(at(position), card(face));
    }
    screen.director.input().sent(&Action::FlipInitial { positions: vec![at(0), at(1)] }, 0.0);
    assert_eq!(screen.play().board().prompt, "Turn up 2 cards");
    assert_eq!(screen.director.input().press(own(0)), Press::Open { position: at(0), action: None });
}

#[test]
fn a_card_is_dragged_only_toward_a_legal_move() {
    let mine = State::new().turn(ME);
    for (state, expected) in [
        (&mine, vec![Place::Deck, Place::Pile]),
        (&mine.clone().top("-"), vec![Place::Deck]),
        (&mine.clone().draws("3c"), vec![Place::Held]),
        (&mine.clone().takes("-"), vec![Place::Held]),
        (&State::new(), vec![]),
        (&State::new().draws("3c"), vec![]),
    ] {
        assert_eq!(Screen::showing(state).board().draggable, expected);
    }
}

#[test]
fn a_press_is_relayed_to_where_the_host_listens_unless_it_would_be_stale() {
    let relayed =
        |screen: &mut Screen, place| screen.director.input().relay(place).map(|it| (it.place, it.catches_up));
    let holding = State::new().turn(ME).draws("3c");
    let mut taken = Screen::showing(&State::new().turn(ME).takes("-"));
    assert_eq!(relayed(&mut taken, Place::DiscardButton), Some((Place::Pile, true)));

    let mut screen = Screen::showing(&holding);
    assert_eq!(relayed(&mut screen, Place::Pile), Some((Place::DiscardButton, true)));
    assert_eq!(
        relayed(&mut screen, Place::Deck),
        Some((Place::Deck, false)),
        "the host says why it is no move"
    );
    screen.director.input().sent(&Action::Discard, 0.0);
    assert_eq!(relayed(&mut screen, own(0)), None, "before the reply");
    screen.hear(&holding.leaves("3c").turn(KENJI).message());
    assert_eq!(relayed(&mut screen, own(0)), None, "while the card still seems to be held");
    assert_eq!(relayed(screen.play(), own(0)), Some((own(0), false)));
}
