//! Holes that are played out in place, and the last turns that the advice works out.

use golf_director::advice::network::Network;
use golf_director::advice::{Search, Taste, advise};
use golf_director::golf::{Action, Card, Chance, Decision, Hidden, Skill, Strength, Unseen, View};
use golf_director::journal::{Entry, Journal};
use golf_director::wire::Field;
use proptest::prelude::*;
use serde_json::json;

use crate::support::*;
use coach::{Company, Dilemma, Player, Playout, Table, mean, noise, play_out, result};

/// Shows the cards that a move has shown already.
struct Again(std::vec::IntoIter<Card>);

impl Unseen for Again {
    fn card(&mut self, _: Hidden) -> Option<Card> {
        self.0.next()
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_unchecked_move_leads_where_a_checked_one_does(seed: u32) {
        let (mut game, mut chance) = random_game(seed);
        let mut journal = Journal::default();
        journal.deal(&game.view());
        while let Some((seat, action)) = random_move(&game.view(), &mut chance) {
            game.play(seat, &action).unwrap();
            journal.snapshot(&game.view());
        }
        let mut moves = 0;
        for replayed in journal.replay() {
            let Entry::Move { played, .. } = replayed.entry else { continue };
            let mut view = replayed.before.unwrap().owing_flip(matches!(played.action, Action::FlipCard { .. } | Action::SkipFlip));
            view.play_unchecked(played.seat, &played.action, &mut Again(played.faces.clone().into_iter())).unwrap();
            prop_assert_eq!(view, replayed.after);
            moves += 1;
        }
        prop_assert!(moves > 0);
    }
}

/// Ada is to make her last turn, and Bo makes his after her.
fn last_turns() -> State {
    let state =
        State::new().hand(0, "9h 4c Jh 8s ? ?").hand(1, "Qd 5s 3s 4s 6s 7s").hand(2, "Kc 8d 9d ? ? ?");
    let mut state = state.finished_by(KENJI).turn(ME);
    let players = state.0["players"].as_array_mut().unwrap();
    players.swap(1, 2);
    players[2]["id"] = "kim".into();
    state.set("finisher_id", "kim")
}

#[test]
fn the_last_turns_owe_nothing_to_the_network() {
    let (view, untrained) = (last_turns().view(), Network::filled(|| 0.01));
    let [trained, untrained] = [Network::trained(), &untrained].map(|network| {
        let ranked = Search::new(&view, 0, network, Taste::default()).ranked();
        ranked.into_iter().map(|(action, outlook)| (action, outlook.margin)).collect::<Vec<_>>()
    });
    assert_eq!(trained, untrained);
}

#[test]
fn the_last_turns_end_as_the_advice_works_them_out() {
    let view = last_turns().draws("3d").view();
    let players = [Player::Good(Network::trained()); 3];
    for choice in advise(&view, 0).unwrap().choices {
        let margins = (0..2000).map(|layout| {
            let (hole, mut first) = (Playout::guess(&view, Chance::new(layout)), Some(choice.action.clone()));
            result(&play_out(hole, &players, &mut Chance::new(1), |_, _| first.take()).end, 0).margin
        });
        let margins: Vec<f32> = margins.collect();
        let miss = (mean(&margins) - choice.margin).abs();
        assert!(miss < 3.0 * noise(&margins).sqrt(), "{choice:?} is out by {miss}");
    }
}

#[test]
fn on_a_last_turn_a_flip_and_a_skip_are_worth_the_same() {
    let view = last_turns().set("flip_mode", "endgame").set("flip_on_discard", true).view().owing_flip(true);
    let choices = advise(&view, 0).unwrap().choices;
    assert_eq!(choices.len(), 3);
    assert!(choices.iter().all(|choice| choice.margin == choices[0].margin), "{choices:?}");
}

#[test]
#[ignore = "slow"]
fn a_second_look_changes_only_close_calls_and_brings_them_nearer_to_the_truth() {
    let (mut first_miss, mut second_miss, mut looks) = (0.0, 0.0, 0);
    for seed in 0..150 {
        let table = Table::of(2, Company::People);
        let Some(dilemma) = Dilemma::pick(table, seed, |it| it == Decision::Place) else { continue };
        let search = || Search::new(&dilemma.view, dilemma.seat, Network::trained(), Taste::default());
        let (first, second) = (search().ranked(), search().reconsidering().ranked());
        let again = |action: &Action| second.iter().find(|it| it.0 == *action).unwrap().1;
        let mut changed = first.iter().filter(|(action, outlook)| again(action) != *outlook);
        let (Some(best), Some(other)) = (changed.next(), changed.next_back()) else { continue };
        assert!(best.1.worth() - other.1.worth() < 1.0);

        let merit = |action| mean(&dilemma.roll_out(action, u64::from(seed) * 60..u64::from(seed + 1) * 60));
        let truth = merit(&best.0) - merit(&other.0);
        first_miss += (best.1.margin - other.1.margin - truth).powi(2);
        second_miss += (again(&best.0).margin - again(&other.0).margin - truth).powi(2);
        looks += 1;
    }
    println!("{looks} second looks: squared errors of {first_miss:.1}, and then {second_miss:.1}");
    assert!(looks > 20 && second_miss < first_miss);
}

#[test]
fn taking_the_luck_out_of_a_hole_keeps_its_mean_and_cuts_its_noise() {
    let holes = (0..400).map(|seed| {
        let seated = Table::of(2, Company::Baselines).seat(seed);
        let own = seated.own;
        let played = seated.play(|_, _| None);
        (result(&played.end, own).margin, played.merit(own))
    });
    let (margins, merits): (Vec<f32>, Vec<f32>) = holes.unzip();
    assert!((mean(&margins) - mean(&merits)).abs() < 3.0 * noise(&margins).sqrt());
    assert!(noise(&merits) < noise(&margins) / 2.0);
}

#[test]
fn a_record_keeps_how_well_each_seat_plays() {
    let skills = |view: &View| view.players.iter().map(|player| player.skill).collect::<Vec<_>>();
    let mut state = State::new();
    assert_eq!(skills(&state.view()), [Skill::Person, Skill::ServerCpu, Skill::Person]);

    state.0["players"][1]["strength"] = "casual".into();
    state.0["players"][2]["strength"] = json!({ "of": "a server's own making" });
    let mut journal = Journal::default();
    journal.snapshot(&state.view());
    let opened = Journal::read(&Field::root("record", &json!(journal.record()))).unwrap();
    assert_eq!(skills(opened.view().unwrap()), [Skill::Person, Skill::Cpu(Strength::Casual), Skill::Person]);
}
