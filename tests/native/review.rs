use golf_director::advice::advise;
use golf_director::golf::{Action, Chance, Source};
use golf_director::journal::Journal;
use golf_director::phrase::moments::MomentKind;
use golf_director::phrase::review::{HoleReview, Review};
use golf_director::review::{Cause, Grade, player, review};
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

fn story(hole: &HoleReview, is_lucky: bool) -> &str {
    let kind = if is_lucky { MomentKind::Lucky } else { MomentKind::Unlucky };
    hole.moments.iter().find(|moment| moment.kind == kind).map_or("", |moment| &moment.text)
}

/// The result that a summary's last sentence begins with, and the sum of its causes, as a reader would find them.
fn as_read(summary: &str) -> (i32, i32) {
    let (result, causes) = summary.rsplit(". ").next().unwrap().split_once(": ").unwrap();
    let points = |clause: &str| {
        let number = clause.split([' ', '.']).rev().find_map(|word| word.parse().ok()).unwrap_or(0);
        if ["behind", "trail", "cost"].iter().any(|word| clause.contains(word)) { -number } else { number }
    };
    (points(result.rsplit(", ").next().unwrap()), causes.split(", ").map(points).sum())
}

#[test]
fn under_any_rules_it_adds_up_in_the_api_in_its_sentences_and_in_its_table() {
    for seed in 0..15 {
        let ((mut game, mut chance), mut journal) = (random_game(seed), Journal::default());
        let mut scores = Vec::new();
        while scores.is_empty() || game.next_hole().is_ok() && !game.view().phase.is_over() {
            play_out(&mut game, &mut journal, 0.3, &mut chance);
            scores.push(game.view().players.iter().map(|it| it.score.unwrap()).collect::<Vec<_>>());
        }
        let lead = |scores: &Vec<i32>| {
            scores[1..].iter().sum::<i32>() as f32 / (scores.len() - 1) as f32 - scores[0] as f32
        };
        let Review { holes, totals, .. } = reviewed(&journal, "p0");
        let of_holes = holes.iter().map(|hole| &hole.figures).zip(scores.iter().map(lead));
        for (figures, margin) in of_holes.chain([(&totals.figures, scores.iter().map(lead).sum())]) {
            assert!((figures.expected + figures.luck - figures.points_lost - margin).abs() < 0.01);
            let (result, causes) = as_read(&figures.summary);
            assert!(
                result == causes && (result as f32 - margin).abs() < 0.501,
                "{margin}: {}",
                figures.summary
            );
            let shown = figures.account;
            assert_eq!(
                (shown.edge + shown.cards + shown.opponents + shown.own, shown.unread),
                (shown.lead, 0)
            );
            assert!(
                (shown.lead as f32 - 10.0 * margin).abs() <= 1.0
                    && (shown.cards as f32 - 10.0 * figures.luck).abs() < 2.0
            );
        }
        assert_eq!(
            totals.figures.account.own,
            holes.iter().map(|hole| hole.figures.account.own).sum::<i32>()
        );
        for (hole, scores) in holes.iter().zip(&scores) {
            let lost: f32 = hole.decisions.iter().map(|decision| decision.points_lost).sum();
            assert!((lost - hole.figures.points_lost).abs() < 0.01);
            assert!((hole.graph.last().unwrap().value - lead(scores)).abs() < 0.01);
            let mut options = hole.decisions.iter().flat_map(|decision| &decision.alternatives);
            assert!(options.all(|option| option.is_fault == (option.points_lost >= 1.2)));
        }
    }
}

#[test]
fn it_opens_with_the_place_and_the_score_and_only_the_winner_has_won() {
    let opening = |scores: [i32; 3]| {
        let mut end = ended(&State::new());
        (0..3).for_each(|seat| end.0["players"][seat]["score"] = scores[seat].into());
        let mut journal = Journal::default();
        [State::new(), end].iter().for_each(|state| drop(journal.snapshot(&state.view())));
        reviewed(&journal, ME).holes.remove(0).figures.summary
    };
    for (scores, words) in [
        (
            [-2, 5, 8],
            "You won the hole with a score of −2. You finished 9 points ahead of the others on average: ",
        ),
        ([6, 5, 30], "You came second with a score of 6. You finished 12 points ahead"),
        ([5, 5, 5], "You tied for first with a score of 5. You finished level with"),
        ([9, 8, 8], "You came third with a score of 9. You finished 1 point behind"),
    ] {
        assert!(opening(scores).starts_with(words), "{}", opening(scores));
    }
}

#[test]
fn a_cpus_usual_slips_are_in_the_edge_and_not_counted_again() {
    let accounts: Vec<_> = (0..60)
        .map(|seed| {
            coach::account(coach::Table::of(2, coach::Company::Baselines), coach::Careless::Nobody, seed)
        })
        .collect();
    let of = |cause| accounts.iter().map(|account| account[cause]).collect::<Vec<_>>();
    assert!(coach::mean(&of(Cause::Edge)) > 5.0);
    for cause in [Cause::Opponents, Cause::Cards] {
        assert!(coach::mean(&of(cause)).abs() < 3.0 * coach::noise(&of(cause)).sqrt(), "{cause:?}");
    }
    assert!(coach::noise(&of(Cause::Opponents)) < coach::noise(&of(Cause::Cards)) / 3.0);
}

#[test]
fn a_pair_thrown_away_is_a_blunder_and_its_draw_was_lucky() {
    let start = State::new().hand(0, "9h 4c Kh ? Ah ?").hand(2, "Kc 8d 3d 8s 3s ?").turn(ME);
    let drawn = start.clone().draws("9c");
    let hole = scripted(&start, &[drawn.clone(), drawn.leaves("9c").turn(KENJI)]);
    let thrown = hole.decisions.last().unwrap();
    assert_eq!(
        (thrown.grade, &thrown.alternatives[0].action),
        (Grade::Blunder, &Action::Swap { position: at(3) })
    );
    assert_eq!(
        (thrown.entry, &*thrown.reason),
        (2, "Discarding the nine missed the chance to pair your nine")
    );
    assert_eq!(story(&hole, true), "You drew a 9. It gave you the chance of a pair.");
    assert!(hole.figures.summary.contains("what could not be read"), "{}", hole.figures.summary);
    assert_eq!(as_read(&hole.figures.summary), (3, 3));
}

#[test]
fn going_out_far_behind_is_blamed_on_going_out() {
    let start = State::new().without(2).hand(0, "Jh 9c 8h 7s Qd ?").hand(1, "Kc As Kd 2h Ad ?").turn(ME);
    let drawn = start.clone().draws("3c");
    let out = drawn.clone().hand(0, "Jh 9c 8h 7s Qd 3c").leaves("6d").turn(KENJI).finished_by(ME);
    let mut journal = Journal::default();
    [start, drawn, out, ended(&State::new()).without(2)]
        .iter()
        .for_each(|state| drop(journal.snapshot(&state.view())));
    let blunder = reviewed(&journal, ME).holes.remove(0).decisions.pop().unwrap();
    assert_eq!(blunder.grade, Grade::Blunder);
    assert!(
        blunder.reason.contains("ended the hole") || blunder.reason.starts_with("Ending the hole"),
        "{}",
        blunder.reason
    );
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
    assert_eq!((swap.alternatives.len(), swap.alternatives[0].points_lost), (6, 0.0));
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
    assert_eq!((charged.len(), repeats.len()), (1, 2));
    let faults =
        hole.moments.iter().filter(|it| it.kind == MomentKind::Fault).map(|it| (it.entry, &*it.text));
    let [(entry, text)] = faults.collect::<Vec<_>>()[..] else { panic!("{:?}", hole.moments) };
    assert!(entry == charged[0].entry && text.starts_with("You discarded the 9 of "), "{text}");
    assert!(text.ends_with(". You passed up this chance 3 times, and it counts once."), "{text}");
    for repeat in repeats {
        assert_eq!((repeat.repeat_of, repeat.points_lost), (Some(charged[0].entry), 0.0));
        let own_loss =
            repeat.alternatives.iter().find(|it| it.action == Action::Discard).unwrap().points_lost;
        assert!(own_loss > 0.0 && own_loss <= charged[0].points_lost);
    }
    assert!(hole.figures.points_lost < 2.0 * charged[0].points_lost);
}

#[test]
fn what_a_person_gives_away_is_what_their_own_review_charges() {
    let mut journal = Journal::default();
    play_out(&mut standard_game(3, 1), &mut journal, 1.0, &mut Chance::new(1));
    let [sloppy, sound] = ["p0", "p1"].map(|id| reviewed(&journal, id).holes.remove(0).figures);
    assert!(sloppy.points_lost > 2.0 && (sound.opponents_lost - sloppy.points_lost / 2.0).abs() < 0.01);
    assert_eq!((sloppy.opponents_lost, sound.points_lost), (0.0, 0.0));
    assert!(sound.summary.ends_with("and you made no mistakes."), "{}", sound.summary);
}

#[test]
fn a_card_is_explained_by_what_it_meant_to_the_hand_that_it_came_to() {
    let why = |hand: &str, mover: &str, face: &str| {
        let start = State::new().hand(0, hand).hand(1, hand).turn(mover);
        let hole = scripted(&start, &[start.clone().draws(face)]);
        [true, false].map(|is_lucky| story(&hole, is_lucky).to_owned())
    };
    assert_eq!(why("Qh 4c ? ? ? ?", ME, "2s"), ["You drew a 2. You could swap it for your queen.", ""]);
    let low = "You drew a 2. It scores −2, which is less than the average card.";
    assert_eq!(why("Kh Ac ? ? ? ?", ME, "2s"), [low, ""]);
    assert_eq!(why("Kh Ac ? ? ? ?", ME, "Js"), ["", ""], "under a point of luck gets no line");
    let passed_on = State::new().hand(0, "Kh Ac 2h ? ? ?").hand(1, "Js 4c 3d ? 4d 3s").turn(ME);
    let hole = scripted(&passed_on, &[passed_on.clone().draws("Jd")]);
    assert!(hole.figures.luck < -1.0 && story(&hole, false).is_empty(), "{hole:?}");
    let last_turn =
        State::new().hand(0, "10h 9c 8d 7s 6h ?").hand(1, "Qd 5s 3s 4s 6s 7c").finished_by(KENJI).turn(ME);
    let hole = scripted(&last_turn, &[last_turn.clone().draws("Js")]);
    assert_eq!(story(&hole, false), "You drew a jack. It was of no use to you.");
    assert_eq!(
        why("9h 4c ? ? ? ?", KENJI, "9s"),
        ["", "Kenji drew a 9. It gave Kenji the chance of a pair."]
    );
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
    assert_eq!((hole.figures.points_lost, hole.decisions[0].grade), (0.0, Grade::Good));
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
    let moments = reviewed(&reopened, ME).holes.remove(0).moments;
    assert_eq!(
        moments.iter().filter(|it| it.kind == MomentKind::Hinted).map(|it| it.entry).collect::<Vec<_>>(),
        [1]
    );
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
    assert_eq!(hole.graph.len(), 5);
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
