//! Speed and switches change how a game looks, and nothing else.

use golf_director::golf::Chance;
use golf_director::plan::{Effect, PlanKind};
use golf_director::sequence::{Board, Part};
use golf_director::timing::Speed;
use serde_json::json;

use crate::support::*;

/// All that a few holes show: each kind of plan and of effect, and the board after each message.
fn watch(without: &[Part], speed: Speed) -> (Vec<String>, Vec<Board>) {
    let (mut shown, mut boards) = (Vec::new(), Vec::new());
    for seed in 0..12 {
        let (mut game, mut chance): (_, Chance) = random_game(seed);
        let mut screen = Screen::showing(&State::new());
        (screen.director.settings.without, screen.director.settings.speed) = (without.to_vec(), speed);
        screen.hear(&json!({ "type": "room_joined", "player_id": "p0" }));
        let mut kind = "game_started";
        loop {
            screen.hear(&broadcast(kind, &game, 0)[0]);
            boards.push(screen.play().board().clone());
            shown.extend(screen.kinds().iter().map(|kind| format!("{kind:?}")));
            shown
                .extend(screen.effects().iter().map(|effect| json!(effect)["kind"].as_str().unwrap().into()));
            let Some((seat, action)) = random_move(&game.view(), &mut chance) else { break };
            game.play(seat, &action).unwrap();
            kind = "game_state";
        }
    }
    shown.sort();
    shown.dedup();
    (shown, boards)
}

#[test]
fn each_switch_takes_away_its_own_part_and_no_speed_changes_a_board() {
    let (everything, boards) = watch(&[], Speed::Normal);
    for (part, gone) in [
        (Part::Deal, &["Deal"][..]),
        (Part::Reveal, &["Reveal", "Wait"]),
        (Part::PairGlow, &["Pair", "pairGlow"]),
        (Part::Knock, &["Knock", "banner"]),
        (Part::Swap, &["Discard", "Swap", "pilePulse"]),
        (Part::Draw, &["Draw"]),
        (Part::Flip, &["Flip"]),
        (Part::RuleNotices, &["notice"]),
        (Part::Sounds, &["sound"]),
        (Part::Narration, &["narration"]),
    ] {
        let (left, same_boards) = watch(&[part], Speed::Normal);
        assert_eq!(everything.iter().filter(|it| !left.contains(it)).collect::<Vec<_>>(), gone, "{part:?}");
        assert!(same_boards == boards, "{part:?}");
    }
    assert!(watch(&[], Speed::Fast).1 == boards && watch(&[], Speed::Instant).1 == boards);
}

#[test]
fn without_the_tally_no_figure_is_held_back() {
    let (holding, over) = crate::hole_end::last_turn();
    let mut screen = Screen::showing(&holding);
    screen.director.settings.without = vec![Part::Tally];
    assert!(!screen.watch(&over).kinds().contains(&PlanKind::Tally));
    assert!(screen.boards().iter().all(|board| board.seats.iter().all(|seat| seat.figure != "?")));
}

#[test]
fn the_last_plan_of_a_kind_can_be_played_again_under_new_timing() {
    let mut screen = Screen::showing(&State::new());
    assert!(!screen.director.rehearse(PlanKind::Draw));
    screen.watch(&State::new().draws("3c")).director.settings.timing
        [golf_director::timing::Duration::DeckBeat] += 30.0;
    assert!(screen.director.rehearse(PlanKind::Draw));
    assert_eq!((screen.play().kinds(), screen.steps[0].1.plan.duration), (vec![PlanKind::Draw], 800.0));
    assert!(!screen.effects().iter().any(|effect| matches!(effect, Effect::Narration { .. })));
}
