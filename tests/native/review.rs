use golf_director::advice::advise;
use golf_director::golf::{Action, Chance, Source, View};
use golf_director::journal::Journal;
use golf_director::phrase::review::{HoleReview, Review};
use golf_director::review::{Grade, player, review};
use golf_director::table::Game;
use golf_director::wire::Field;
use serde_json::json;

use crate::support::*;

fn reviewed(journal: &Journal, id: &str) -> Review {
    Review::new(&player(journal, id).unwrap(), &review(journal, id, None))
}

/// Plays the hole out. Seat 0 moves at random this often, and the others always take the advice.
fn play_out(game: &mut Game, journal: &mut Journal, slips: f32, chance: &mut Chance) {
    journal.deal(&game.view());
    while let Some((seat, random)) = random_move(&game.view(), chance) {
        let slip = seat == 0 && chance.unit() < slips;
        game.play(seat, &if slip { random } else { advise(&game.view(), seat).unwrap().action }).unwrap();
        journal.snapshot(&game.view());
    }
}

fn ended(start: &State) -> State {
    let mut end = (0..3).fold(start.clone(), |state, seat| state.hand(seat, "3h 4h 5h 6s 7s 8s"));
    (0..3).for_each(|seat| end.0["players"][seat]["score"] = (30 + 2 * seat).into());
    end.set("phase", "round_over")
}

/// The viewer's turn, then `moves`, then a gap to the end of the hole.
fn scripted(start: &State, moves: &[State]) -> HoleReview {
    let mut journal = Journal::default();
    for state in [start].into_iter().chain(moves).chain([&ended(start)]) {
        journal.snapshot(&state.view());
    }
    reviewed(&journal, ME).holes.remove(0)
}

#[test]
fn it_adds_up_under_any_rules_and_the_advice_loses_nothing() {
    for seed in 0..25 {
        let ((mut game, mut chance), mut journal) = (random_game(seed), Journal::default());
        play_out(&mut game, &mut journal, 0.3, &mut chance);
        while game.next_hole().is_ok() && !game.view().phase.is_over() {
            play_out(&mut game, &mut journal, 0.3, &mut chance);
        }
        let (view, sloppy): (View, _) = (game.view(), reviewed(&journal, "p0"));
        assert_eq!(sloppy.holes.len(), usize::from(view.holes));
        let others: i32 = view.players[1..].iter().map(|player| player.total).sum();
        let margin = others as f32 / (view.players.len() - 1) as f32 - view.players[0].total as f32;
        let totals = &sloppy.totals;
        assert!((totals.expected + totals.luck - totals.points_lost - margin).abs() < 0.01);
        for hole in &sloppy.holes {
            let lost: f32 = hole.decisions.iter().map(|decision| decision.points_lost).sum();
            assert!((lost - hole.points_lost).abs() < 0.01);
            assert!(hole.graph.iter().map(|point| point.entry).eq(hole.first_entry..=hole.last_entry));
            assert_eq!(hole.graph.last().unwrap().value, hole.margin);
            assert!(hole.decisions.iter().all(|decision| decision.alternatives.len() > 1));
            let mut options = hole.decisions.iter().flat_map(|decision| &decision.alternatives);
            assert!(options.all(|option| (option.grade > Grade::Good) == (option.points_lost >= 1.2)));
        }
        let sound = reviewed(&journal, "p1").totals;
        assert_eq!((sound.points_lost, sound.grades.good), (0.0, 0), "seed {seed}");
    }
}

#[test]
fn luck_averages_zero_and_explains_most_of_a_result() {
    let holes = (0..150).map(|seed| {
        let mut journal = Journal::default();
        play_out(&mut standard_game(2, seed), &mut journal, 0.0, &mut Chance::new(0));
        reviewed(&journal, "p0").holes.remove(0)
    });
    let holes: Vec<HoleReview> = holes.collect();
    let mean = |of: &dyn Fn(&HoleReview) -> f32| holes.iter().map(of).sum::<f32>() / 150.0;
    let variance = |of: fn(&HoleReview) -> f32| mean(&|hole| of(hole).powi(2)) - mean(&of).powi(2);
    // The model expects weaker opponents than these by some 6 points, and none of that may count as luck.
    assert!(mean(&|hole| hole.luck).abs() < 3.0 * (variance(|hole| hole.luck) / 150.0).sqrt());
    assert!(variance(|hole| hole.expected) < 0.3 * variance(|hole| hole.margin));
}

#[test]
fn a_pair_thrown_away_is_a_blunder_and_its_draw_was_lucky() {
    let start = State::new().hand(0, "9h 4c Kh ? Ah ?").hand(2, "Kc 8d 3d 8s 3s ?").turn(ME);
    let drawn = start.clone().draws("9c");
    let hole = scripted(&start, &[drawn.clone(), drawn.leaves("9c").turn(KENJI)]);
    let thrown = hole.decisions.last().unwrap();
    assert_eq!((thrown.grade, &thrown.best), (Grade::Blunder, &Action::Swap { position: at(3) }));
    assert_eq!((thrown.entry, &*thrown.reason), (2, "Pairing your nine takes 9 points off your score"));
    assert_eq!(hole.luckiest.unwrap().text, "You drew a 9. It gave you the chance of a pair.");
    assert_eq!((hole.unread, hole.margin), (vec![0, 3], 3.0));
    let opening = "You beat the others by 3 points on average: in the part that could be read";
    assert!(hole.summary.starts_with(opening), "{}", hole.summary);
}

#[test]
fn a_take_that_is_put_back_costs_nothing_and_one_that_is_kept_is_counted_once() {
    let start = State::new().hand(0, "Ah 2c Kh Ks As ?").top("Jd").turn(ME);
    let taken = start.clone().takes("-");
    assert_eq!(scripted(&start, &[taken.clone(), start.clone()]).decisions, []);

    let kept = scripted(&start, &[taken.clone(), taken.hand(0, "Ah 2c Kh Ks Jd ?").leaves("As").turn(KENJI)]);
    let [take, swap] = &kept.decisions[..] else { panic!("{:?}", kept.decisions) };
    assert_eq!(take.action, Action::Draw { source: Source::Discard });
    // The swap is measured from where the take left off.
    assert!(take.points_lost > 2.0);
    assert!((take.alternatives[0].worth - take.points_lost - swap.alternatives[0].worth).abs() < 0.01);
}

#[test]
fn a_chance_that_is_passed_up_again_and_again_is_charged_once() {
    // Everyone throws back every card, and each 9 would pair the viewer's.
    let start = State::new().hand(0, "9h 4c Kh ? Ah ?").hand(2, "Kc 8d 3d 8s 3s ?").turn(ME);
    let (mut state, mut moves) = (start.clone(), Vec::new());
    for faces in [["9c", "Jc", "Jd"], ["9d", "Jh", "Js"], ["9s", "10c", "10d"]] {
        for (face, next) in faces.into_iter().zip([KENJI, BO, ME]) {
            let drawn = state.draws(face);
            state = drawn.clone().leaves(face).turn(next);
            moves.extend([drawn, state.clone()]);
        }
    }
    let hole = scripted(&start, &moves);
    let thrown = hole.decisions.iter().filter(|it| it.action == Action::Discard);
    let (charged, repeats): (Vec<_>, Vec<_>) = thrown.partition(|it| it.repeat_of.is_none());
    assert_eq!((charged.len(), repeats.len(), hole.grades.blunder), (1, 2, 1));
    for repeat in repeats {
        assert_eq!((repeat.repeat_of, repeat.points_lost), (Some(charged[0].entry), 0.0));
        let own_loss =
            repeat.alternatives.iter().find(|it| it.action == Action::Discard).unwrap().points_lost;
        assert!(own_loss > 0.0 && own_loss <= charged[0].points_lost);
    }
    assert!(hole.points_lost < 2.0 * charged[0].points_lost);
}

#[test]
fn the_opponents_mistakes_are_the_mean_of_the_faults_that_their_own_reviews_charge() {
    let mut journal = Journal::default();
    play_out(&mut standard_game(3, 1), &mut journal, 1.0, &mut Chance::new(1));
    let [sloppy, sound, other] = ["p0", "p1", "p2"].map(|id| reviewed(&journal, id).holes.remove(0));
    let faults = |hole: &HoleReview| -> f32 {
        hole.decisions.iter().filter(|it| it.grade > Grade::Good).map(|it| it.points_lost).sum()
    };
    assert!(faults(&sloppy) > 0.0);
    assert!((sound.opponents_lost - (faults(&sloppy) + faults(&other)) / 2.0).abs() < 0.01);
    assert!((sloppy.opponents_lost - (faults(&sound) + faults(&other)) / 2.0).abs() < 0.01);
}

#[test]
fn a_card_is_explained_by_what_it_meant_to_the_hand_that_it_came_to() {
    let why = |hand: &str, mover: &str, face: &str| {
        let start = State::new().hand(0, hand).hand(1, hand).turn(mover);
        let hole = scripted(&start, &[start.clone().draws(face)]);
        [hole.luckiest, hole.unluckiest].map(|card| card.map(|card| card.text).unwrap_or_default())
    };
    assert_eq!(why("Qh 4c ? ? ? ?", ME, "2s"), ["You drew a 2. You could swap it for your queen.", ""]);
    let low = "You drew a 2. It scores −2, which is less than the average card.";
    assert_eq!(why("Kh Ac ? ? ? ?", ME, "2s"), [low, ""]);
    assert_eq!(why("Kh Ac ? ? ? ?", ME, "Js"), ["", "You drew a jack. It was of no use to you."]);
    assert_eq!(
        why("9h 4c ? ? ? ?", KENJI, "9s"),
        ["", "Kenji drew a 9. It gave Kenji the chance of a pair."]
    );
}

#[test]
fn the_opening_sentence_gives_the_result_and_its_parts_in_whole_points() {
    for seed in 0..12 {
        let (mut game, mut journal) = (standard_game(2, seed), Journal::default());
        play_out(&mut game, &mut journal, 0.3, &mut Chance::new(seed.into()));
        let [sloppy, sound] = ["p0", "p1"].map(|id| reviewed(&journal, id).holes.remove(0));
        let [own, theirs] = [0, 1].map(|seat| game.view().players[seat].score.unwrap());
        assert_eq!((sloppy.score, sloppy.opponents), (own, 1));
        let says = |hole: &HoleReview, words: &str| {
            assert!(hole.summary.contains(words), "{words}: {}", hole.summary)
        };
        match theirs - own {
            0 => says(&sloppy, "You tied: "),
            lead @ 1.. => says(&sloppy, &format!("You won by {lead} point")),
            lead => says(&sloppy, &format!("You lost by {} point", -lead)),
        }
        match sloppy.luck.round() as i32 {
            0 => says(&sloppy, "your luck was even,"),
            luck @ 1.. => says(&sloppy, &format!("the cards gave you {luck},")),
            luck => says(&sloppy, &format!("the cards cost you {},", -luck)),
        }
        let rest = (theirs - own) as f32 - sloppy.luck - sloppy.opponents_lost + sloppy.points_lost;
        let owned_up =
            format!("you {} another {}.", if rest > 0.0 { "gained" } else { "lost" }, rest.round().abs());
        assert_eq!(sloppy.summary.ends_with(&owned_up), rest.abs() >= 3.5, "{}", sloppy.summary);
        says(&sound, "you made no mistakes.");
        if let gifts @ 1.. = sound.opponents_lost.round() as i32 {
            says(&sound, &format!("your opponent's mistakes gave you {gifts},"));
        }
        if let lost @ 1.. = sloppy.points_lost.round() as i32 {
            says(&sloppy, &format!(" cost you {lost}."));
            let named = ["your small slips", "your one mistake", "your two mistakes", "your three mistakes"];
            says(&sloppy, named.get(sloppy.grades.mistake + sloppy.grades.blunder).unwrap_or(&" mistakes"));
        }
    }
}

#[test]
fn a_move_that_a_hint_advised_is_never_charged() {
    // Another version's hint has told the viewer to throw a pair away.
    let (start, mut journal) = (State::new().turn(ME).draws("9c"), Journal::default());
    journal.snapshot(&start.view());
    journal.note_hint(ME.into(), Action::Discard);
    journal.snapshot(&start.clone().leaves("9c").turn(KENJI).view());
    journal.snapshot(&ended(&State::new()).view());
    let hole = reviewed(&journal, ME).holes.remove(0);
    assert_eq!(
        (hole.points_lost, hole.decisions[0].hinted, hole.decisions[0].grade),
        (0.0, true, Grade::Good)
    );
}

#[test]
fn a_move_is_marked_as_hinted_only_if_it_is_the_one_that_the_hint_had_just_shown() {
    let start = State::new().turn(ME);
    let (drawn, mut journal) = (start.clone().draws("3c"), Journal::default());
    journal.snapshot(&start.view());
    journal.note_hint(ME.into(), Action::Draw { source: Source::Deck });
    journal.snapshot(&drawn.view());
    journal.note_hint(ME.into(), Action::Swap { position: at(0) });
    journal.snapshot(&drawn.leaves("3c").turn(KENJI).view());
    let record = json!(journal.record());
    let marks: Vec<_> = record["entries"].as_array().unwrap().iter().map(|it| it.get("hinted")).collect();
    assert_eq!(marks, [None, Some(&json!(true)), None]);

    let mut reopened = Journal::read(&Field::root("record", &record)).unwrap();
    reopened.snapshot(&ended(&start).view());
    let decisions = reviewed(&reopened, ME).holes.remove(0).decisions;
    assert_eq!(decisions.iter().map(|decision| decision.hinted).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn an_opening_is_marked_as_hinted_if_a_hint_named_its_second_card() {
    let (mut game, mut journal) = (standard_game(2, 1), Journal::default());
    journal.deal(&game.view());
    journal.note_hint("p0".into(), Action::FlipInitial { positions: vec![at(1)] });
    game.play(0, &Action::FlipInitial { positions: vec![at(0), at(1)] }).unwrap();
    journal.snapshot(&game.view());
    assert_eq!(json!(journal.record())["entries"][1]["hinted"], true);
}

#[test]
fn a_forced_flip_is_not_graded() {
    let start = State::new()
        .set("flip_on_discard", true)
        .set("flip_mode", "always")
        .hand(0, "Ah 2c Kh 3d 4d ?")
        .turn(ME);
    let discarded = start.clone().draws("Jc").leaves("Jc");
    let flipped = discarded.clone().hand(0, "Ah 2c Kh 3d 4d 7c").turn(KENJI).finished_by(ME);
    let hole = scripted(&start, &[start.clone().draws("Jc"), discarded, flipped]);
    assert_eq!(hole.graph.iter().filter(|point| point.player.is_some()).count(), 3);
    assert_eq!(hole.decisions.iter().map(|decision| decision.entry).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_hole_that_is_not_over_is_not_reviewed() {
    let (mut game, mut journal, mut chance) = (standard_game(3, 1), Journal::default(), Chance::new(1));
    journal.deal(&game.view());
    while let Some((seat, action)) = random_move(&game.view(), &mut chance) {
        assert_eq!(reviewed(&journal, "p0").holes, []);
        game.play(seat, &action).unwrap();
        journal.snapshot(&game.view());
    }
    assert_eq!([None, Some(1), Some(2)].map(|only| review(&journal, "p0", only).len()), [1, 1, 0]);
}
