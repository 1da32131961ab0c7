//! What holds for every plan of random games, on random pages.

use golf_director::golf::{Card, Chance};
use golf_director::plan::{Effect, Layout, MarkState, Place, Plan, Pose, Spot, Sprite, Subject};
use golf_director::sequence::{Board, Director, Settings};
use golf_director::wire::Message;
use proptest::prelude::*;

use crate::support::*;

/// Puts each place anywhere that it fits, at any size and tilt, and remembers where.
struct Scatter {
    size: (f32, f32),
    spots: Vec<(Place, Spot)>,
    chance: Chance,
}

impl Layout for Scatter {
    fn spot(&mut self, place: &Place) -> Option<Spot> {
        if !self.spots.iter().any(|(known, _)| known == place) {
            let chance = &mut self.chance;
            let (width, angle) = (25.0 + 95.0 * chance.unit(), 12.0 * chance.either_way());
            // Often hard against an edge, where a curve has least room.
            let mut within =
                |room: f32| width + (room - 2.0 * width) * (1.4 * chance.unit() - 0.2).clamp(0.0, 1.0);
            let (x, y) = (within(self.size.0), within(self.size.1));
            self.spots
                .push((place.clone(), Spot { x, y, width, height: width * 1.4, angle, font_size: 20.0 }));
        }
        self.spots.iter().find(|(known, _)| known == place).map(|(_, spot)| *spot)
    }

    fn viewport(&self) -> (f32, f32) {
        self.size
    }
}

fn check_sprite(sprite: &Sprite, plan: &Plan, page: &Scatter) {
    let spot = sprite.spot;
    assert!(0.0 <= sprite.from && sprite.from <= sprite.until && sprite.until <= plan.duration);
    assert!(sprite.body.is_sorted_by(|a, b| a.at <= b.at) && sprite.turn.is_sorted_by(|a, b| a.at <= b.at));
    assert!(
        sprite
            .turn
            .iter()
            .chain(&sprite.shadow)
            .all(|level| level.value.is_finite() && level.at <= plan.duration)
    );
    for pose in sprite.body.iter().filter(|_| sprite.subject != Subject::Table) {
        let (sin, cos) = pose.angle.to_radians().sin_cos();
        let (width, height) = (spot.width * pose.scale_x, spot.height * pose.scale_y);
        let reach = [width * cos.abs() + height * sin.abs(), height * cos.abs() + width * sin.abs()]
            .map(|side| side / 2.0);
        for (centre, reach, room) in
            [(spot.x + pose.x, reach[0], page.size.0), (spot.y + pose.y, reach[1], page.size.1)]
        {
            assert!(
                centre - reach >= -0.01 && centre + reach <= room + 0.01,
                "{:?} leaves the viewport",
                plan.kind
            );
        }
    }
    let last = *sprite.body.last().unwrap();
    let is_card = matches!(sprite.subject, Subject::Card { .. });
    assert_eq!(last, Pose { at: last.at, angle: if is_card { spot.angle } else { 0.0 }, ..Pose::REST });
    assert!(!is_card || page.spots.iter().any(|(_, known)| *known == spot));
}

/// The faces on screen at `time`: the board's that are not covered, and the sprites'.
fn faces(board: &Board, plan: &Plan, time: f32) -> Vec<Card> {
    let is_on = |from: f32, until: f32| from <= time && time < until;
    let mut on_board = vec![(Place::Held, board.held.map(|held| held.card))];
    on_board.extend(board.pile.iter().map(|&card| (Place::Pile, Some(card))));
    for seat in &board.seats {
        on_board.extend(
            seat.slots.iter().enumerate().map(|(index, slot)| (Place::slot(&seat.id, at(index)), slot.card)),
        );
    }
    let covers =
        plan.marks.iter().filter(|mark| mark.state == MarkState::Covered && is_on(mark.from, mark.until));
    on_board.retain(|(place, _)| !covers.clone().any(|mark| mark.place == *place));
    let flying = plan.sprites.iter().filter(|sprite| is_on(sprite.from, sprite.until)).map(|sprite| {
        match sprite.subject {
            Subject::Card { card, .. } => card,
            _ => None,
        }
    });
    on_board.into_iter().map(|(_, card)| card).chain(flying).flatten().collect()
}

fn check_each_card_once(board: &Board, plan: &Plan) {
    let committed = faces(board, &Plan::default(), 0.0);
    for time in (0..20).map(|step| plan.duration * step as f32 / 20.0) {
        let shown = faces(board, plan, time);
        let count = |card: &Card| shown.iter().filter(|&other| other == card).count();
        assert!(shown.iter().chain(&committed).all(|card| count(card) == 1), "{:?} at {time}", plan.kind);
    }
}

fn check_still(plan: &Plan) {
    for pose in plan.sprites.iter().flat_map(|sprite| &sprite.body) {
        assert_eq!(*pose, Pose { at: pose.at, opacity: pose.opacity, ..Pose::REST });
    }
    assert!(plan.sprites.iter().all(|sprite| sprite.turn.is_empty()));
    assert!(
        !plan.cues.iter().any(|cue| matches!(cue.effect, Effect::PilePulse { .. } | Effect::PairGlow { .. }))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn plans_are_sound_on_any_page(seed: u32, reduced_motion in prop::bool::weighted(0.25), width in 360f32..1920.0, height in 640f32..1080.0) {
        let (mut game, mut chance) = random_game(seed);
        let mut page = Scatter { size: (width, height), spots: Vec::new(), chance: chance.clone() };
        let mut director = Director::new(1, Settings { reduced_motion, ..Settings::default() });
        director.receive(Message::Seated { viewer: "p0".into() }, 0.0);
        let (mut kind, mut now, mut board, mut played) = ("game_started", 0.0, None, 0);
        loop {
            director.receive(Message::read(&broadcast(kind, &game, 0)[0]).unwrap(), now);
            while let Some(step) = director.next(now, &mut page) {
                board = step.commit.map_or(board, |commit| commit.board);
                let plan = step.plan;
                prop_assert!(plan.duration.is_finite() && plan.cues.iter().all(|cue| cue.at <= plan.duration));
                plan.sprites.iter().for_each(|sprite| check_sprite(sprite, &plan, &page));
                if plan.duration > 0.0 {
                    check_each_card_once(board.as_ref().unwrap(), &plan);
                    played += 1;
                }
                if reduced_motion {
                    check_still(&plan);
                }
                now += f64::from(plan.duration);
            }
            let Some((seat, action)) = random_move(&game.view(), &mut chance) else { break };
            game.play(seat, &action).unwrap();
            kind = "game_state";
        }
        prop_assert!(played > 5);
    }

    #[test]
    fn a_page_that_cannot_be_measured_gets_a_plan_that_takes_no_time(
        bad in prop::sample::select(vec![f32::NAN, f32::INFINITY, -1e9]),
        field in 0..7usize,
    ) {
        struct Broken(Spot);
        impl Layout for Broken {
            fn spot(&mut self, _: &Place) -> Option<Spot> { Some(self.0) }
            fn viewport(&self) -> (f32, f32) { (800.0, 600.0) }
        }
        let mut numbers = [100.0, 100.0, 50.0, 70.0, 0.0, 20.0];
        if field < 6 { numbers[field] = bad } else { numbers[2] = 0.0 }
        let [x, y, width, height, angle, font_size] = numbers;
        let act = golf_director::plan::Animation::Discard { player: ME.into(), card: card("2c") };
        let plan = act.plan(&mut Broken(Spot { x, y, width, height, angle, font_size }), &Default::default(), Default::default());
        prop_assert!(plan.duration == 0.0 && plan.sprites.is_empty() && plan.marks.is_empty());
    }
}
