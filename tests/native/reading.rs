use golf_director::diff::{deal, diff};
use golf_director::golf::{Action, Column, Event, Illegal, Rank, Source, Turned};

use crate::support::*;

fn read(old: &State, new: &State) -> Vec<Event> {
    diff(&old.view(), &new.view()).into_events()
}

fn flip(position: usize, face: &str) -> Event {
    Event::Flip { player: KENJI.into(), position: at(position), card: card(face) }
}

fn swap(position: usize, placed: &str, discarded: &str, was_face_up: bool) -> Event {
    let (placed, discarded) = (card(placed), card(discarded));
    Event::Swap { player: KENJI.into(), position: at(position), placed, discarded, was_face_up }
}

#[test]
fn a_repeated_snapshot_is_no_move() {
    assert_eq!(read(&State::new().draws("3c"), &State::new().draws("3c")), []);
}

#[test]
fn a_draw_from_the_pile_is_seen_when_an_equal_face_lies_beneath() {
    let draw = Event::Draw { player: KENJI.into(), source: Source::Discard, card: card("6h") };
    assert_eq!(read(&State::new(), &State::new().takes("6h1")), [draw]);
}

#[test]
fn equal_faces_from_two_decks_can_be_swapped() {
    let holding = State::new().draws("Qd1");
    let after = holding.clone().leaves("Qd").hand(1, "Qd1 5s ? ? ? ?").turn(BO);
    assert_eq!(read(&holding, &after), [swap(0, "Qd1", "Qd", true)]);
}

#[test]
fn one_snapshot_can_hold_a_discard_and_a_flip_that_pairs() {
    let holding = State::new().set("flip_mode", "always").draws("Jc");
    let after = holding.clone().leaves("Jc").hand(1, "Qd 5s ? Qs ? ?").turn(BO);
    let pair = Event::Pair { player: KENJI.into(), column: Column::ALL[0], rank: Rank::Queen, points: 0 };
    assert_eq!(
        read(&holding, &after),
        [Event::Discard { player: KENJI.into(), card: card("Jc") }, flip(3, "Qs"), pair]
    );
}

#[test]
fn an_early_knock_is_its_flips_and_a_knock() {
    let before = State::new().set("knock_early", true).hand(1, "Qd 5s 2c 3c ? ?");
    let after = before.clone().hand(1, "Qd 5s 2c 3c 7c Ac").finished_by(KENJI).turn(BO);
    assert_eq!(
        read(&before, &after),
        [flip(4, "7c"), flip(5, "Ac"), Event::Knock { player: KENJI.into(), early: true }]
    );
}

#[test]
fn a_last_turn_swap_is_found_among_the_revealed_cards() {
    let holding =
        State::new().hand(0, "9h 4c Ah 2h 3h 5h").hand(1, "Qd 5s 2c 3c ? ?").finished_by(ME).draws("Ks");
    let after = holding.clone().leaves("Jd").hand(1, "Qd 5s 2c 3c 7c Ks").turn(BO);
    let reveal =
        Event::Reveal { player: KENJI.into(), cards: vec![Turned { position: at(4), card: card("7c") }] };
    assert_eq!(read(&holding, &after), [swap(5, "Ks", "Jd", false), reveal]);
}

#[test]
fn a_leavers_turn_passes_to_the_next_seat() {
    let after = State::new().without(1).turn(BO).draws("3c");
    let draw = Event::Draw { player: BO.into(), source: Source::Deck, card: card("3c") };
    assert_eq!(read(&State::new(), &after), [Event::Left { player: KENJI.into() }, draw]);
}

#[test]
fn an_empty_deck_with_nothing_to_shuffle_ends_the_hole() {
    let before = State::new().set("deck_remaining", 0);
    let hands = ["9h 4c Ah 2h 3h 5h", "Qd 5s Ad 2d 3d 4d", "Kc 8d As 2s 3s 4s"];
    let after =
        (0..3).fold(before.clone().set("phase", "round_over"), |state, seat| state.hand(seat, hands[seat]));
    let events = read(&before, &after);
    assert!(matches!(
        events[..],
        [Event::Reveal { .. }, Event::Reveal { .. }, Event::Reveal { .. }, Event::RoundOver { .. }]
    ));
}

#[test]
fn what_no_legal_move_explains_is_a_resync() {
    let (idle, holding) = (State::new(), State::new().draws("3c"));
    for (why, old, new) in [
        ("the draw was missed", &idle, holding.clone().leaves("3c").turn(BO)),
        ("no rule allows a flip", &idle, idle.clone().hand(1, "Qd 5s 7c ? ? ?").turn(BO)),
        (
            "someone else's card changed",
            &holding,
            holding.clone().leaves("3c").hand(2, "Kc 8d 7c ? ? ?").turn(BO),
        ),
        ("a seat was skipped", &holding, holding.clone().leaves("3c").turn(ME)),
        ("a card turned back down", &idle, idle.clone().hand(1, "Qd ? ? ? ? ?")),
        ("a pile card was discarded", &idle.clone().takes("-"), idle.clone().turn(BO)),
        ("the held card changed", &holding, idle.clone().draws("4d")),
        ("it is another hole", &idle, idle.clone().set("current_round", 2)),
    ] {
        assert_eq!(read(old, &new), [Event::Resync], "{why}");
    }
}

#[test]
fn the_countdown_runs_from_the_current_player_to_the_finisher() {
    let out = State::new().hand(0, "9h 4c Ah 2h 3h 5h");
    assert_eq!(out.view().turns_left(), 0);
    assert_eq!(out.clone().finished_by(ME).view().turns_left(), 2);
    assert_eq!(out.clone().finished_by(ME).turn(BO).view().turns_left(), 1);
    let finisher_left = out.finished_by(ME).set("dealer_id", BO).without(0);
    assert_eq!(finisher_left.view().turns_left(), 2);
}

#[test]
fn a_hole_that_another_player_ended_is_a_resync() {
    let hands = ["9h 4c Ah 2h 3h 5h", "Qd 5s Ad 2d 3d 4d", "Kc 8d As 2s 3s 4s"];
    let holding = State::new().hand(1, "Qd 5s Ad 2d 3d ?").draws("4d");
    let over = (0..3).fold(holding.clone().leaves("Jc"), |state, seat| state.hand(seat, hands[seat]));
    let events = read(&holding, &over.set("phase", "round_over").set("finisher_id", BO));
    assert!(matches!(events[..], [Event::Resync, Event::RoundOver { .. }]), "{events:?}");

    let last = State::new().hand(0, hands[0]).hand(1, hands[1]).finished_by(ME).turn(BO).draws("Jc");
    let over = last.clone().leaves("Jc").hand(2, hands[2]).set("phase", "round_over");
    assert!(matches!(read(&last, &over)[0], Event::Discard { .. }));
    assert_eq!(read(&last, &over.set("finisher_id", KENJI))[0], Event::Resync);
}

#[test]
fn a_lone_players_moves_are_read() {
    let alone =
        State::new().without(2).without(1).turn(ME).set("flip_mode", "endgame").hand(0, "9h 4c Ah 2h 3h ?");
    let holding = alone.draws("Jc");
    let discarded = diff(&holding.view(), &holding.clone().leaves("Jc").view());
    assert_eq!(discarded.clone().into_events(), [Event::Discard { player: ME.into(), card: card("Jc") }]);
    let skipped = diff(&discarded.view, &holding.clone().leaves("Jc").view());
    assert_eq!(skipped.into_events(), [Event::SkipFlip { player: ME.into() }]);

    let out =
        holding.clone().leaves("5h").hand(0, "9h 4c Ah 2h 3h Jc").finished_by(ME).set("phase", "round_over");
    assert!(matches!(
        read(&holding, &out)[..],
        [Event::Swap { .. }, Event::Knock { .. }, Event::RoundOver { .. }]
    ));
}

#[test]
fn a_flip_is_read_though_its_discard_was_not_seen_and_a_draw_though_a_flip_was_owed() {
    let idle = State::new().set("flip_mode", "always");
    assert_eq!(read(&idle, &idle.clone().hand(1, "Qd 5s 7c ? ? ?").turn(BO)), [flip(2, "7c")]);
    let events = diff(&idle.view().owing_flip(true), &idle.draws("3c").view()).into_events();
    assert!(matches!(events[..], [Event::Draw { .. }]));
}

#[test]
fn a_card_cannot_change_its_back() {
    let (idle, holding) = (State::new().set("flip_as_action", true), State::new().draws("3c"));
    assert_eq!(read(&idle, &idle.clone().hand(1, "Qd 5s 7c1 ? ? ?").turn(BO)), [Event::Resync]);
    assert_eq!(
        read(&holding, &holding.clone().leaves("7c1").hand(1, "Qd 5s 3c ? ? ?").turn(BO)),
        [Event::Resync]
    );
}

#[test]
fn a_card_that_is_put_back_is_not_counted_as_a_turn() {
    let taken = diff(&State::new().view(), &State::new().takes("-").view()).view;
    assert_eq!((taken.memory.draws, diff(&taken, &State::new().view()).view.memory.draws), (1, 0));
}

#[test]
fn a_hole_and_a_game_each_end_once() {
    let (_, over) = crate::hole_end::last_turn();
    let last = over.clone().set("phase", "game_over");
    assert_eq!(read(&over, &over), []);
    assert_eq!(read(&over, &last), [Event::GameOver]);
    assert_eq!(read(&last, &last), []);
    assert_eq!(read(&over, &over.clone().set("phase", "playing")), [Event::Resync]);
}

#[test]
fn the_same_cards_in_another_hole_or_before_other_players_leave_a_gap() {
    let mut strangers = State::new();
    strangers.0["players"][2]["id"] = "stranger".into();
    for new in [State::new().set("current_round", 2), strangers] {
        let reading = diff(&State::new().view(), &new.view());
        assert!(reading.is_resync() && reading.has_gap);
    }
}

#[test]
fn a_hole_that_is_first_seen_in_mid_move_or_at_its_end_is_not_dealt() {
    assert!(!deal(&State::new().view()).is_resync());
    assert!(deal(&State::new().draws("3c").view()).is_resync());
    assert!(deal(&crate::hole_end::last_turn().1.view()).is_resync());
}

#[test]
fn a_change_of_phase_that_no_move_made_leaves_a_gap_in_the_record() {
    let opening = State::new().set("phase", "initial_flip").hand(2, "? ? ? ? ? ?");
    let cut_short = diff(&opening.view(), &opening.clone().set("phase", "playing").view());
    assert!(cut_short.has_gap && !cut_short.is_resync());
    assert!(!diff(&opening.view(), &State::new().view()).has_gap);
}

#[test]
fn a_move_that_is_played_again_refills_the_deck_as_it_did() {
    let empty = State::new().set("deck_remaining", 0);
    let reading = diff(&empty.view(), &empty.clone().set("deck_remaining", 21).draws("3c").view());
    assert_eq!(empty.view().repeat(&reading.moves[0]).unwrap().view.deck.remaining, 20);
}

#[test]
fn a_move_that_is_not_ones_to_make_is_refused_for_the_right_reason() {
    let draw = |state: State, source| state.view().check(0, &Action::Draw { source });
    assert_eq!(draw(State::new().set("phase", "round_over"), Source::Deck), Err(Illegal::HoleOver));
    let opening = State::new().set("phase", "initial_flip").hand(2, "? ? ? ? ? ?");
    assert_eq!(draw(opening, Source::Deck), Err(Illegal::OthersOpening));
    let bare = || State::new().turn(ME).top("-");
    assert_eq!(
        (draw(bare(), Source::Discard), draw(bare(), Source::Deck)),
        (Err(Illegal::EmptyPile), Ok(()))
    );
}
