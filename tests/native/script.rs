//! Which animations and cues a reading becomes.

use golf_director::golf::{Rank, Rules, score};
use golf_director::plan::{Effect, Place, Plan, PlanKind, Sound};
use golf_director::sequence::Part;
use golf_director::sequence::replay::ReplayScript;
use serde_json::json;

use crate::hole_end::last_turn;
use crate::sequencing::round;
use crate::support::*;

fn plan(screen: &Screen, kind: PlanKind) -> &Plan {
    screen.steps.iter().map(|(_, step)| &step.plan).find(|plan| plan.kind == kind).unwrap()
}

fn sounds(screen: &Screen, sound: Sound) -> bool {
    screen.effects().contains(&&Effect::Sound { sound })
}

#[test]
fn the_card_that_is_swapped_out_turns_only_if_it_was_not_on_show() {
    let [holds, done, bo_holds, bo_done] = round();
    let turns = |before: &State, shown: Option<usize>, after: &State| {
        let mut screen = Screen::showing(before);
        if let Some(position) = shown {
            screen.hear(&json!({ "type": "card_revealed", "player_id": KENJI, "position": position, "card": wire("Jd") }));
        }
        plan(screen.play().watch(after), PlanKind::Swap).sprites[0].turn.len() > 1
    };
    assert!(turns(&holds, None, &done) && turns(&holds, Some(3), &done));
    assert!(!turns(&holds, Some(2), &done) && !turns(&bo_holds, None, &bo_done));
}

#[test]
fn opening_flips_begin_after_the_dealer_and_a_pair_among_them_glows() {
    let dealt = State::new().set("phase", "initial_flip").hand(1, "Qd ? ? Qs ? ?");
    let mut screen = Screen::showing(&State::new());
    screen.hear(&json!({ "type": "game_started", "game_state": dealt.0 }));
    assert_eq!(plan(screen.play(), PlanKind::Flip).marks[0].place, Place::slot(&KENJI.into(), at(0)));
    assert!(screen.kinds().contains(&PlanKind::Pair));
}

#[test]
fn the_chime_is_for_the_start_of_the_viewers_turn() {
    let [.., bo_holds, mine] = round();
    let mut screen = Screen::showing(&bo_holds);
    assert!(sounds(screen.watch(&mine), Sound::YourTurn));
    assert!(!sounds(screen.watch(&mine.draws("2s")), Sound::YourTurn));
}

#[test]
fn the_fanfare_is_for_the_viewers_win() {
    for (total, wins) in [(0, true), (99, false)] {
        let mut over = last_turn().1;
        over.0["players"][0]["total_score"] = total.into();
        assert_eq!(sounds(Screen::showing(&over).watch(&over.set("phase", "game_over")), Sound::Win), wins);
    }
}

#[test]
fn without_the_final_turn_only_its_alert_is_silent() {
    let holding = State::new().hand(1, "Qd 5s Ad 2d 3d ?").draws("3c");
    let mut screen = Screen::showing(&holding);
    screen.director.settings.without = vec![Part::FinalTurn];
    screen.watch(&holding.leaves("Jd").hand(1, "Qd 5s Ad 2d 3d 3c").turn(BO).finished_by(KENJI));
    assert_eq!([Sound::Alert, Sound::Slap].map(|sound| sounds(&screen, sound)), [false, true]);
}

#[test]
fn a_cpu_has_its_personality_and_a_person_of_the_same_name_has_none() {
    let mut state = State::new();
    state.0["players"][2]["name"] = "Kenji".into();
    let has_one = |id| {
        Screen::showing(&state.clone().turn(id)).board().thinking.as_ref().unwrap().personality.is_some()
    };
    assert_eq!([has_one(KENJI), has_one(BO)], [true, false]);
}

#[test]
fn under_an_unknown_rule_nothing_is_said_of_what_a_pair_scores() {
    for (rules, is_said) in [(&[][..], true), (&["Red Sevens"], false)] {
        let holding = State::new().rules(rules).draws("Qs");
        let mut screen = Screen::showing(&holding);
        screen.watch(&holding.leaves("Jd").hand(1, "Qd 5s ? Qs ? ?").turn(BO));
        let names_pair =
            |effect: &&Effect| matches!(effect, Effect::Narration { text } if text.contains("pairs"));
        assert_eq!(screen.effects().iter().any(names_pair), is_said);
    }
}

#[test]
fn a_bonus_for_two_pairs_of_one_rank_is_noticed_for_that_rank() {
    let mut screen = Screen::showing(&State::new());
    let usual = Rules::default();
    assert!(!golf_director::golfgame::ScoreCheck::default().compare(&mut screen.director, &mut |hand| {
        let is_special = score::set_rank(hand) == Some(Rank::Nine);
        Some(score::showing(&usual, hand) - i32::from(is_special))
    }));
}

#[test]
fn a_tied_hole_is_shared() {
    let (holding, mut over) = last_turn();
    over.0["players"][0]["score"] = 6.into();
    let mut screen = Screen::showing(&holding);
    let tally = format!("{:?}", plan(screen.watch(&over), PlanKind::Tally).sprites);
    assert!(tally.contains("You share the hole") && tally.contains("Kenji shares the hole"));
}

#[test]
fn a_replay_plays_its_deal() {
    let mut screen = Screen::showing(&State::new());
    screen
        .hear(&json!({ "type": "game_started", "game_state": State::new().set("phase", "initial_flip").0 }));
    let script = ReplayScript::write(screen.director.known.journal(), None, None).unwrap();
    assert_eq!(json!(script.steps[0].forward)[0]["type"], "game_started");
}
