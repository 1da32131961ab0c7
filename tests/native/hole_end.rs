//! From a hole's last move to the next deal.

use golf_director::plan::PlanKind::{self, *};
use golf_director::plan::{Effect, MarkState, Plan, Sound, Sprite, Subject, Tone};
use golf_director::timing::Speed;
use serde_json::json;

use crate::support::*;

/// Bo's last turn, and the end of the hole. The viewer went out, and is beaten by Kenji.
pub fn last_turn() -> (State, State) {
    let holding = State::new()
        .rules(&["Knock Penalty"])
        .hand(0, "9h 5s 2c 9s 3c Ac")
        .hand(1, "Kd 2s Ad Kh 3d 4d")
        .finished_by(ME)
        .turn(BO)
        .draws("7s");
    let mut over = holding.clone().leaves("Jc").hand(2, "Kc 8d 7s Qs 3s 4s").set("phase", "round_over");
    for (seat, score) in [17, 6, 32].into_iter().enumerate() {
        over.0["players"][seat]["score"] = score.into();
        over.0["players"][seat]["total_score"] = score.into();
    }
    (holding, over)
}

fn ended() -> Screen {
    let (holding, over) = last_turn();
    let mut screen = Screen::showing(&holding);
    screen.watch(&over);
    screen
}

fn plan_of(screen: &Screen, kind: PlanKind) -> &Plan {
    screen.steps.iter().map(|(_, step)| &step.plan).find(|plan| plan.kind == kind).unwrap()
}

fn labels(plan: &Plan, totals: bool) -> Vec<(&str, &Sprite)> {
    let labels = plan.sprites.iter().filter_map(|sprite| match &sprite.subject {
        Subject::Label { text, tone } if (*tone == Tone::Total) == totals => Some((text.as_str(), sprite)),
        _ => None,
    });
    labels.collect()
}

#[test]
fn the_last_move_is_left_in_view_and_that_pause_and_the_tally_can_be_skipped() {
    let screen = ended();
    let skippable =
        screen.steps.iter().filter(|(_, step)| step.plan.skippable).map(|(_, step)| step.plan.kind);
    assert_eq!(skippable.collect::<Vec<_>>(), [Wait, Tally]);
    assert_eq!((plan_of(&screen, Wait).duration, plan_of(&screen, Reveal).marks[0].from), (1000.0, 0.0));
}

#[test]
fn no_name_plate_gives_a_total_before_the_tally_and_then_each_gives_the_score() {
    let figures = |board: &golf_director::sequence::Board| {
        board.seats.iter().map(|it| it.figure.clone()).collect::<Vec<_>>()
    };
    assert_eq!(figures(Screen::showing(&last_turn().0).board()), ["7", "?", "8"]);
    let screen = ended();
    assert_eq!(
        screen.boards().into_iter().map(figures).collect::<Vec<_>>(),
        [["?", "?", "15"], ["?", "?", "?"], ["17", "6", "32"]]
    );
    assert_eq!(screen.boards().iter().map(|board| board.winners.len()).collect::<Vec<_>>(), [0, 0, 1]);
    assert_eq!(screen.board().winners, [KENJI.into()]);
}

#[test]
fn the_tally_names_every_line_and_runs_up_to_the_score() {
    let screen = ended();
    let plan = plan_of(&screen, Tally);
    let texts = |totals| labels(plan, totals)[..6].iter().map(|label| label.0).collect::<Vec<_>>();
    assert_eq!(texts(false), ["Pair 0", "+5", "+3", "−2", "+1", "Knock Penalty +10"]);
    assert_eq!(texts(true), ["0", "5", "8", "6", "7", "17"]);
    let notice =
        Effect::Notice { title: "Knock Penalty".into(), text: "+10 for you".into(), duration: 3000.0 };
    assert!(plan.cues.iter().any(|cue| cue.effect == notice) && plan.duration < 10_000.0);
}

#[test]
fn each_line_lights_its_cards_and_ticks_and_its_label_stays_clear_until_the_hand_is_done() {
    let screen = ended();
    let plan = plan_of(&screen, Tally);
    let marks = |state| plan.marks.iter().filter(move |mark| mark.state == state);
    let ticks = plan.cues.iter().filter(|cue| cue.effect == Effect::Sound { sound: Sound::Deal });
    assert_eq!((marks(MarkState::Counted).count(), ticks.count()), (18, 17));

    let (hand, done) = (&labels(plan, false)[..6], marks(MarkState::Spotlit).next().unwrap().until);
    for (index, (text, sprite)) in hand.iter().enumerate() {
        let a = sprite.spot;
        let overlaps = |(_, other): &(&str, &Sprite)| {
            let b = other.spot;
            (a.x - b.x).abs() * 2.0 < a.width + b.width && (a.y - b.y).abs() * 2.0 < a.height + b.height
        };
        assert!(sprite.until == done && !hand[..index].iter().any(overlaps), "{text}");
    }
}

#[test]
fn the_winner_is_named_last() {
    let screen = ended();
    let plan = plan_of(&screen, Tally);
    let (text, sprite) = labels(plan, false).pop().unwrap();
    assert_eq!((text, sprite.until), ("Kenji wins the hole", plan.duration));
    assert!(plan.marks.iter().all(|mark| (mark.state == MarkState::Winning) == (mark.from >= sprite.from)));
}

#[test]
fn the_prompt_waits_for_a_hand_to_turn_up_before_it_names_the_next_player() {
    let holding = State::new().hand(0, "9h 4c Ah 2h 3h 5h").finished_by(ME).draws("Js");
    let mut screen = Screen::showing(&holding);
    screen.watch(&holding.leaves("Js").hand(1, "Qd 5s Ad 2d 3d 4d").turn(BO));
    let prompts = screen.boards().into_iter().map(|board| (&*board.prompt, board.thinking.is_some()));
    assert_eq!(prompts.collect::<Vec<_>>(), [("Kenji's cards turn up", false), ("Bo's turn", true)]);
}

#[test]
fn the_scores_stay_to_be_read_unless_the_viewer_dealt_on() {
    let time_on_scores = |speed, asked, seen_for: Option<f64>| {
        let (holding, over) = last_turn();
        let mut screen = Screen::showing(&holding);
        screen.director.settings.speed = speed;
        screen.hear(&over.message());
        screen.hear(&json!({ "type": "round_over" }));
        if let Some(time) = seen_for {
            screen.play().now += time;
        }
        if asked {
            screen.director.input().asked_for_deal();
        }
        screen
            .hear(&json!({ "type": "round_started", "game_state": State::new().set("current_round", 2).0 }));
        let (mut is_scored, mut time) = (seen_for.is_some(), 0.0);
        for (_, step) in &screen.play().steps {
            is_scored =
                step.commit.as_ref().map_or(is_scored, |it| !it.board.as_ref().unwrap().tallies.is_empty());
            time += if is_scored { step.plan.duration } else { 0.0 };
        }
        time.round()
    };
    assert_eq!(Speed::ALL.map(|speed| time_on_scores(speed, false, None)), [3000.0; 3]);
    assert_eq!([1000.0, 9000.0].map(|seen| time_on_scores(Speed::Normal, false, Some(seen))), [2000.0, 0.0]);
    assert_eq!(time_on_scores(Speed::Normal, true, Some(0.0)), 0.0);
}
