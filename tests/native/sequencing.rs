use golf_director::golf::{Action, Decision, Phase, Source};
use golf_director::plan::PlanKind::{self, *};
use golf_director::plan::{MarkState, Place};
use golf_director::sequence::MAX_QUEUED;
use golf_director::timing::{Duration, Speed};
use serde_json::json;

use crate::support::*;

const DRAW: Action = Action::Draw { source: Source::Deck };

/// Kenji and then Bo draw and swap, which leaves the viewer to play.
pub fn round() -> [State; 4] {
    let kenji_holds = State::new().draws("3c");
    let kenji_done = kenji_holds.clone().leaves("Jd").hand(1, "Qd 5s 3c ? ? ?").turn(BO);
    let bo_holds = kenji_done.clone().draws("4d");
    let bo_done = bo_holds.clone().leaves("8d").hand(2, "Kc 4d ? ? ? ?").turn(ME);
    [kenji_holds, kenji_done, bo_holds, bo_done]
}

fn delivered(screen: &Screen) -> Vec<u32> {
    screen.steps.iter().filter_map(|(_, step)| step.commit.as_ref()).map(|commit| commit.delivered).collect()
}

#[test]
fn a_swap_is_committed_only_after_it_has_played() {
    let [holds, done, ..] = round();
    let mut screen = Screen::showing(&holds);
    screen.hear(&done.message());
    assert_eq!(screen.director.displayed().unwrap().view.pile_top(), Some(card("6h")));
    assert_eq!(screen.play().kinds(), [Wait, Swap, Commit]);
    assert_eq!(screen.board().pile, [card("Jd"), card("6h")]);
}

#[test]
fn time_that_the_server_took_counts_toward_a_cpus_pause() {
    let [holds, done, bo_holds, _] = round();
    let mut screen = Screen::showing(&holds);
    screen.now = 350.0;
    screen.hear(&done.message());
    assert_eq!(screen.play().steps[0].1.plan.duration, 150.0);
    screen.hear(&bo_holds.message());
    assert!(!screen.play().kinds().contains(&Wait), "a person gets no pause");
}

#[test]
fn a_pause_gives_way_to_the_next_message() {
    let [holds, done, ..] = round();
    let mut screen = Screen::showing(&State::new());
    screen.hear(&holds.message());
    assert_eq!(screen.director.next(0.0, &mut Page).unwrap().plan.kind, Wait);
    assert_eq!(screen.director.end_by(10.0), None);
    screen.hear(&done.message());
    assert_eq!(screen.director.end_by(10.0), Some(10.0));
}

#[test]
fn after_a_burst_the_viewer_waits_under_a_second_and_sees_the_last_move() {
    let mut screen = Screen::showing(&State::new());
    for state in round() {
        screen.hear(&state.message());
    }
    screen.hear(&json!({ "type": "your_turn" }));
    assert!(screen.play().now <= 901.0 && screen.kinds().ends_with(&[Swap, Commit]));
    assert_eq!(screen.board().decision, Some(Decision::Draw));
    assert!(delivered(&screen).is_sorted() && delivered(&screen).last() == Some(&screen.director.received()));
}

#[test]
fn the_queue_is_bounded_and_loses_no_message() {
    let mut screen = Screen::showing(&State::new());
    for state in round().iter().cycle().take(4 * MAX_QUEUED as usize) {
        screen.hear(&state.message());
    }
    // With all the time in the world, only the bound can have cut anything short.
    screen.director.settings.timing[Duration::MaxLag] = 1e9;
    screen.director.settings.timing[Duration::MaxBehind] = 1e9;
    screen.play();
    // The oldest message that is left is a resync, which takes no time.
    assert_eq!(delivered(&screen)[0], screen.director.received() - MAX_QUEUED + 1);
    assert_eq!(delivered(&screen).last(), Some(&screen.director.received()));
    assert!(screen.steps[0].1.plan.cues.len() <= 24);
}

#[test]
fn a_revealed_card_flips_while_the_server_waits_and_not_again() {
    let [holds, done, ..] = round();
    let mut screen = Screen::showing(&holds);
    screen.hear(&json!({ "type": "card_revealed", "player_id": KENJI, "position": 2, "card": wire("Jd") }));
    assert_eq!(screen.play().kinds(), [Flip, Commit]);
    assert_eq!(screen.board().seats[1].slots[2].card, Some(card("Jd")));
    assert_eq!(screen.watch(&done).steps[0].1.plan.duration, 420.0);
}

#[test]
fn an_opening_flip_shown_early_is_not_shown_twice() {
    let opening = State::new().set("phase", "initial_flip").hand(0, "? ? ? ? ? ?");
    let mut screen = Screen::showing(&opening);
    screen.director.input().open_early(at(0), card("9h"));
    assert_eq!(screen.play().kinds(), [Flip, Commit]);
    assert_eq!(screen.watch(&opening).board().prompt, "Turn up 1 card");
    assert_eq!(screen.watch(&State::new()).steps[0].1.plan.sprites.len(), 1);
}

#[test]
fn card_drawn_and_its_snapshot_are_one_plan() {
    let mine = State::new().turn(ME);
    let mut screen = Screen::showing(&mine);
    screen.hear(&json!({ "type": "card_drawn", "card": wire("3c"), "source": "deck" }));
    assert_eq!(screen.director.next(0.0, &mut Page).unwrap().plan.kind, Wait);
    screen.hear(&mine.draws("3c").message());
    assert_eq!(screen.director.end_by(0.0), Some(0.0));
    assert_eq!(screen.play().kinds(), [Commit, Draw, Commit]);
    assert_eq!(screen.now, 770.0, "the viewer's own move is not hurried");
}

#[test]
fn a_move_holds_input_until_its_reply_or_a_time_out() {
    let mut screen = Screen::showing(&State::new().turn(ME));
    screen.director.input().sent(&DRAW, 0.0);
    assert!(!screen.director.input().is_deciding());
    assert_eq!(screen.play().kinds(), [Wait, Commit]);
    let mark = &screen.steps[0].1.plan.marks[0];
    assert_eq!((&mark.place, mark.state, screen.now), (&Place::Deck, MarkState::Pending, 1000.0));
    assert!(screen.director.input().is_deciding());
}

#[test]
fn no_face_or_score_shows_before_its_turn_at_the_end_of_a_hole() {
    let holding = State::new()
        .hand(0, "9h 4c Ah 2h 3h 5h")
        .hand(1, "Qd 5s Ad 2d 3d 4d")
        .finished_by(ME)
        .turn(BO)
        .draws("7s");
    let mut over = holding.clone().leaves("Jc").hand(2, "Kc 8d 7s Ks 3s 4s").set("phase", "round_over");
    over.0["players"][2]["total_score"] = 22.into();
    let mut screen = Screen::showing(&holding);
    assert_eq!(screen.watch(&over).kinds(), [Swap, Commit, Wait, Reveal, Commit, Pair, Tally, Commit]);
    let seen = screen.boards().into_iter().map(|board| {
        (
            board.seats[2].slots.iter().filter(|slot| slot.card.is_some()).count(),
            board.seats[2].total,
            board.phase,
        )
    });
    assert_eq!(
        seen.collect::<Vec<_>>(),
        [(3, 0, Phase::FinalTurn), (6, 0, Phase::FinalTurn), (6, 22, Phase::RoundOver)]
    );
    assert!(screen.boards().iter().all(|board| board.final_turn.is_none()));
}

#[test]
fn a_knock_in_the_last_turn_ends_the_turn_before_its_reveal() {
    let mine = State::new()
        .rules(&["Early Knock"])
        .hand(0, "9h 4c Ah 2h ? ?")
        .hand(2, "Kc 8d Ad 2d 3d 4d")
        .finished_by(BO)
        .turn(ME);
    let mut screen = Screen::showing(&mine);
    screen.watch(&mine.clone().hand(0, "9h 4c Ah 2h 3h 5h").turn(KENJI));
    assert_eq!(screen.kinds(), [Commit, Reveal, Commit]);
    let before_reveal = screen.boards()[0];
    assert_eq!((before_reveal.decision, before_reveal.seats[0].slots[5].card), (None, None));
}

#[test]
fn speed_and_a_hidden_tab_scale_every_plan() {
    let [holds, done, ..] = round();
    let swap_with = |speed, hidden| {
        let mut screen = Screen::showing(&holds);
        (screen.director.settings.speed, screen.director.settings.hidden) = (speed, hidden);
        let plan = &screen.watch(&done).steps[0].1.plan;
        (plan.kind, plan.duration)
    };
    let expected: [(PlanKind, f32); 3] = [(Swap, 420.0), (Swap, 210.0), (Commit, 0.0)];
    assert_eq!(Speed::ALL.map(|speed| swap_with(speed, false)), expected);
    assert_eq!(swap_with(Speed::Normal, true), (Commit, 0.0));
}

#[test]
fn errors_skip_the_queue_and_the_end_of_the_game_empties_it() {
    let mut screen = Screen::showing(&State::new());
    screen.hear(&round()[0].message());
    let queued = screen.director.received();
    screen.hear(&json!({ "type": "error" }));
    screen.hear(&json!({ "type": "game_ended" }));
    assert_eq!((screen.director.received(), screen.play().kinds()), (queued, vec![]));
}

/// Kenji's swap has begun, at ten seconds.
fn in_mid_swap() -> Screen {
    let [holds, done, ..] = round();
    let mut screen = Screen::showing(&holds);
    screen.now = 10_000.0;
    screen.hear(&done.message());
    while screen.director.next(screen.now, &mut Page).unwrap().plan.kind != Swap {}
    screen
}

#[test]
fn a_plan_is_cut_short_only_by_a_later_message_and_sooner_if_the_viewer_waits() {
    let [_, _, bo_holds, mine] = round();
    let mut screen = in_mid_swap();
    let allowed = |duration| f64::from(screen.director.settings.timing[duration]);
    let (lag, behind) = (allowed(Duration::MaxLag), allowed(Duration::MaxBehind));
    assert_eq!(screen.director.end_by(screen.now), None);
    screen.hear(&bo_holds.message());
    assert_eq!(screen.director.end_by(screen.now), Some(screen.now + lag));
    screen.hear(&mine.message());
    assert_eq!(screen.director.end_by(screen.now), Some(screen.now + behind / 2.0));
}

#[test]
fn a_skip_commits_all_and_plays_nothing() {
    let mut screen = in_mid_swap();
    screen.hear(&round()[2].message());
    screen.director.skip();
    assert_eq!(screen.play().kinds(), [Commit]);
    assert_eq!(delivered(&screen), [screen.director.received()]);
}

#[test]
fn only_a_kind_that_has_played_can_be_rehearsed() {
    let mut screen = in_mid_swap();
    screen.play().watch(&round()[2]);
    assert!(!screen.director.rehearse(Tally) && screen.director.rehearse(Swap));
    assert_eq!(screen.play().kinds(), [Swap]);
}

#[test]
fn a_long_swap_is_squeezed_before_the_viewers_turn_and_not_dropped() {
    let [.., holds, done] = round();
    let mut screen = Screen::showing(&holds);
    screen.director.settings.timing[Duration::SwapTravel] = 3000.0;
    screen.hear(&done.message());
    assert_eq!((screen.play().kinds(), screen.now.round()), (vec![Swap, Commit], 900.0));
}

#[test]
fn hurrying_shortens_the_others_moves_up_to_the_viewers_turn() {
    let mut screen = Screen::showing(&State::new());
    assert!(screen.director.hurry());
    let [holds, others @ ..] = round();
    screen.hear(&holds.message());
    assert_eq!((screen.play().kinds(), screen.now), (vec![Commit, Draw, Commit], 770.0 / 4.0));
    for state in &others {
        assert!(screen.director.is_hurrying());
        screen.watch(state);
    }
    assert!(!screen.director.is_hurrying() && !screen.director.hurry());
}

#[test]
fn hurrying_ends_a_pause_that_has_begun() {
    let mut screen = Screen::showing(&State::new());
    screen.hear(&round()[0].message());
    assert_eq!(screen.director.next(0.0, &mut Page).unwrap().plan.kind, Wait);
    assert_eq!(screen.director.end_by(5.0), None);
    screen.director.hurry();
    assert_eq!(screen.director.end_by(5.0), Some(5.0));
}

#[test]
fn a_cpus_pause_varies_with_the_position_and_is_halved_at_fast_speed() {
    let pause = |remaining: u16, speed| {
        let before = State::new().set("deck_remaining", remaining);
        let mut screen = Screen::showing(&before);
        screen.director.settings.speed = speed;
        screen.hear(&before.draws("3c").message());
        screen.director.next(0.0, &mut Page).unwrap().plan.duration
    };
    assert_ne!(pause(33, Speed::Normal), pause(32, Speed::Normal));
    assert_eq!(pause(33, Speed::Fast), pause(33, Speed::Normal) / 2.0);
}

#[test]
fn the_wait_for_a_reply_runs_from_the_move() {
    let mut screen = Screen::showing(&State::new().turn(ME));
    screen.director.input().sent(&DRAW, 5000.0);
    assert_eq!(screen.director.next(5200.0, &mut Page).unwrap().plan.duration, 800.0);
}

#[test]
fn a_backlog_before_the_viewers_turn_drops_its_oldest_moves_and_leaves_the_rest_long_enough_to_follow() {
    let mut screen = Screen::showing(&State::new());
    round().iter().for_each(|state| _ = screen.hear(&state.message()));
    let moves = screen.play().steps.iter().map(|(_, step)| &step.plan).filter(|plan| plan.kind != Commit);
    let played: Vec<_> = moves.map(|plan| (plan.kind, plan.duration >= 210.0)).collect();
    assert_eq!(played, [(Swap, true), (Draw, true), (Swap, true)]);
}

#[test]
fn a_pause_for_effect_is_dropped_when_the_viewer_hurries() {
    let mut screen = Screen::showing(&State::new());
    screen.director.settings.timing[Duration::DeckView] = 400.0;
    screen.director.hurry();
    screen.hear(&round()[0].message());
    assert_eq!(screen.play().now, 770.0 / 4.0);
}

#[test]
fn any_number_of_moves_that_are_skipped_together_are_a_change() {
    for count in 1..=4 {
        let mut screen = Screen::showing(&State::new());
        screen.director.settings.speed = Speed::Instant;
        round()[..count].iter().for_each(|state| _ = screen.hear(&state.message()));
        assert!(screen.play().steps[0].1.commit.as_ref().unwrap().changed);
    }
}

#[test]
fn the_move_before_the_viewers_turn_is_a_fifth_shorter() {
    let [.., holds, done] = round();
    assert_eq!(Screen::showing(&holds).watch(&done).steps[0].1.plan.duration, 336.0);
}

#[test]
fn the_plan_that_is_playing_ends_once_the_queue_overflows() {
    let mut screen = in_mid_swap();
    for _ in 1..MAX_QUEUED {
        screen.hear(&json!({ "type": "your_turn" }));
    }
    assert_eq!(screen.director.end_by(screen.now), None);
    screen.hear(&json!({ "type": "your_turn" }));
    assert_eq!(screen.director.end_by(screen.now), Some(screen.now));
}
