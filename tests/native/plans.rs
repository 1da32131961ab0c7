use golf_director::golf::Turned;
use golf_director::golf::{Column, Source};
use golf_director::plan::{
    Animation, Effect, Layout, Manner, MarkState, Place, Plan, Sound, Sprite, Subject, Unmeasured,
};
use golf_director::timing::{Duration, Timing};

use crate::support::*;

fn plan(act: &Animation) -> Plan {
    act.plan(&mut Page, &Timing::default(), Manner::default())
}

fn swap(face_down: bool) -> Animation {
    Animation::Swap {
        player: KENJI.into(),
        position: at(1),
        placed: card("3s"),
        discarded: card("Qd"),
        face_down,
    }
}

fn sounds(plan: &Plan) -> Vec<(f32, Sound)> {
    let sound = |cue: &golf_director::plan::Cue| match cue.effect {
        Effect::Sound { sound } => Some((cue.at, sound)),
        _ => None,
    };
    plan.cues.iter().filter_map(sound).collect()
}

fn path(sprite: &Sprite) -> Vec<(f32, f32)> {
    sprite.body.iter().map(|pose| (sprite.spot.x + pose.x, sprite.spot.y + pose.y)).collect()
}

/// How far `point` lies to the right of the way from `a` to `b`.
fn side(a: (f32, f32), b: (f32, f32), point: (f32, f32)) -> f32 {
    ((b.0 - a.0) * (point.1 - a.1) - (b.1 - a.1) * (point.0 - a.0)) / (b.0 - a.0).hypot(b.1 - a.1)
}

fn turned(positions: &[usize]) -> Vec<Turned> {
    positions.iter().map(|&position| Turned { position: at(position), card: card("7c") }).collect()
}

#[test]
fn a_swaps_cards_bow_to_opposite_sides_cross_and_tilt() {
    let plan = plan(&swap(false));
    assert_eq!(plan.duration, 420.0);
    assert_eq!(sounds(&plan), [(80.0, Sound::Slide), (420.0, Sound::Slap)]);
    assert!(plan.cues.iter().any(|cue| cue.at == 360.0 && matches!(cue.effect, Effect::PilePulse { .. })));

    let (leaving, arriving) = (path(&plan.sprites[0]), path(&plan.sprites[1]));
    let offset = |path: &[(f32, f32)]| side(arriving[0], leaving[0], path[path.len() / 2]);
    assert!(
        offset(&leaving) * offset(&arriving) < 0.0 && (offset(&leaving) - offset(&arriving)).abs() > 60.0
    );
    let straddles =
        |a: &[(f32, f32)], b: &[(f32, f32)]| side(a[0], a[1], b[0]) * side(a[0], a[1], b[1]) < 0.0;
    assert!(leaving.windows(2).any(|a| arriving.windows(2).any(|b| straddles(a, b) && straddles(b, a))));
    for sprite in &plan.sprites {
        let tilt = (sprite.body[sprite.body.len() / 2].angle - 3.0).abs();
        assert!((4.0..6.0).contains(&tilt), "{tilt}");
        assert!(sprite.shadow.iter().any(|level| level.at == 80.0 && level.value == 1.0));
    }
}

#[test]
fn a_face_down_card_turns_on_its_way_and_adds_no_time() {
    let plan = plan(&swap(true));
    let turn = &plan.sprites[0].turn;
    assert_eq!((turn[0].value, turn[turn.len() - 1].at, turn[turn.len() - 1].value), (180.0, 360.0, 0.0));
    assert_eq!((plan.sprites[1].from, plan.duration), (0.0, 420.0));
}

#[test]
fn a_brisk_players_card_arrives_sooner_at_no_cost_in_time() {
    let arrival = |briskness| {
        let plan = swap(false).plan(&mut Page, &Timing::default(), Manner { briskness, ..Manner::default() });
        (plan.sprites[1].body.iter().find(|pose| pose.x == 0.0).unwrap().at, plan.duration)
    };
    assert_eq!([0.0, 0.5].map(arrival), [(360.0, 420.0), (220.0, 420.0)]);
}

#[test]
fn the_two_draws_look_and_sound_different() {
    let [deck, pile] = [Source::Deck, Source::Discard]
        .map(|source| plan(&Animation::Draw { player: ME.into(), source, card: card("3s") }));
    let still_hidden = deck.sprites[0].turn.iter().rfind(|level| level.value == 180.0).unwrap();
    assert_eq!((still_hidden.at, deck.duration, sounds(&deck)), (450.0, 770.0, vec![(0.0, Sound::DrawDeck)]));
    assert!(pile.sprites[0].turn.iter().all(|level| level.value == 0.0));
    assert_eq!((pile.duration, sounds(&pile)), (400.0, vec![(0.0, Sound::DrawDiscard)]));
}

#[test]
fn a_discard_as_data() {
    let plan = plan(&Animation::Discard { player: ME.into(), card: card("Qd") });
    let poses = plan.sprites[0].body.iter().map(|pose| {
        format!(
            "{:3.0} ms: {:5.1}, {:5.1}, {:4.1}°, ×{:.2}\n",
            pose.at, pose.x, pose.y, pose.angle, pose.scale_x
        )
    });
    insta::assert_snapshot!(format!("{}{:#?}", poses.collect::<String>(), (plan.marks, plan.cues)));
}

#[test]
fn a_reshuffle_takes_cards_face_down_to_the_deck() {
    let plan = plan(&Animation::Reshuffle { cards: vec![card("2c"), card("3c")] });
    assert_eq!((plan.sprites.len(), sounds(&plan)), (2, vec![(0.0, Sound::Shuffle)]));
    for sprite in &plan.sprites {
        assert_eq!((Some(sprite.spot), sprite.turn.last().unwrap().value), (Page.spot(&Place::Deck), 180.0));
    }
}

#[test]
fn the_deal_goes_round_from_the_dealers_left_then_turns_the_discard() {
    let plan = plan(&Animation::Deal(State::new().view()));
    assert_eq!(sounds(&plan)[0], (0.0, Sound::Shuffle));
    let firsts = [(KENJI, 0, 400.0), (BO, 0, 480.0), (ME, 0, 560.0), (KENJI, 1, 690.0)];
    for (sprite, (player, position, from)) in plan.sprites.iter().zip(firsts) {
        let spot = Page.spot(&Place::slot(&player.into(), at(position))).unwrap();
        assert_eq!((sprite.spot, sprite.from, sprite.until), (spot, from, from + 150.0));
    }
    let (dealt, faces) = plan.sprites.split_at(18);
    assert!(dealt.iter().all(|sprite| matches!(sprite.subject, Subject::Card { card: None, .. })));
    assert_eq!((faces[0].from, faces[0].turn[0].value), (dealt[17].until, 180.0));
}

#[test]
fn opening_flips_overlap_within_their_window() {
    let plan =
        plan(&Animation::Openings(vec![(KENJI.into(), turned(&[0, 1])), (BO.into(), turned(&[2, 3]))]));
    assert_eq!(plan.sprites.iter().map(|sprite| sprite.from).collect::<Vec<_>>(), [0.0, 70.0, 200.0, 270.0]);
}

#[test]
fn six_players_are_dealt_and_opened_in_under_four_seconds() {
    let mut game = standard_game(6, 1);
    for seat in 1..6 {
        game.play(seat, &golf_director::golf::Action::FlipInitial { positions: vec![at(0), at(1)] }).unwrap();
    }
    let mut screen = Screen::showing(&State::new());
    screen.hear(&broadcast("game_started", &game, 0)[0]);
    let sprites: usize = screen.play().steps.iter().map(|(_, step)| step.plan.sprites.len()).sum();
    assert!(sprites == 47 && (3000.0..4000.0).contains(&screen.now), "{sprites} in {}", screen.now);
}

#[test]
fn a_reveal_pauses_lights_the_hand_and_staggers_unless_the_viewer_waits() {
    let act =
        Animation::Reveal { player: BO.into(), cards: turned(&[2, 4]), pause: Some(Duration::RevealPause) };
    let starts = |plan: &Plan| plan.sprites.iter().map(|sprite| sprite.from).collect::<Vec<_>>();
    let unhurried = plan(&act);
    assert_eq!((unhurried.marks[0].state, unhurried.marks[0].from), (MarkState::Spotlit, 500.0));
    assert_eq!(starts(&unhurried), [700.0, 800.0]);
    assert_eq!(
        starts(&act.plan(&mut Page, &Timing::default(), Manner { hurried: true, ..Manner::default() })),
        [0.0, 100.0]
    );
}

#[test]
fn a_pair_glows_once_after_a_beat() {
    let plan = plan(&Animation::Pair { player: ME.into(), column: Column::ALL[1] });
    let [top, bottom] = [1, 4].map(|position| Place::slot(&ME.into(), at(position)));
    assert_eq!(plan.cues.len(), 1);
    assert_eq!(
        (plan.cues[0].at, &plan.cues[0].effect),
        (50.0, &Effect::PairGlow { top, bottom, duration: 400.0 })
    );
}

#[test]
fn a_knock_waits_then_shakes_and_its_banner_outlives_a_skip() {
    let act = Animation::Knock { banner: "Bo knocks!".into() };
    let shaken = plan(&act);
    assert_eq!(
        (&shaken.sprites[0].subject, shaken.sprites[0].from, shaken.duration),
        (&Subject::Table, 300.0, 600.0)
    );
    let skipped = act.plan(&mut Unmeasured, &Timing::default(), Manner::default());
    assert_eq!((skipped.duration, skipped.sprites.len(), skipped.cues.len()), (0.0, 0, 1));
    assert_eq!(skipped.cues[0].effect, Effect::Banner { text: "Bo knocks!".into(), duration: 1500.0 });
}
