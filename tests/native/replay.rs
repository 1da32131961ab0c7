use golf_director::golf::{Action, Event, View};
use golf_director::plan::Place;
use golf_director::sequence::replay::{Absent, ReplayScript, ways_to_make};
use golf_director::sequence::{Director, Settings};
use golf_director::table::ServerMessage;
use golf_director::wire::{GameState, Message};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::sequencing::round;
use crate::support::*;

fn hear(director: &mut Director, messages: &[ServerMessage]) -> Vec<Event> {
    messages.iter().flat_map(|sent| director.receive(Message::read(&json!(sent)).unwrap(), 0.0)).collect()
}

/// All that a snapshot says, and what the first seat has to decide.
fn seen(view: &View) -> Value {
    json!([GameState::of(view), view.decision(0)])
}

#[test]
fn each_step_says_what_happened_and_a_gap_is_marked() {
    let mut screen = Screen::showing(&State::new());
    for state in &round()[..2] {
        screen.hear(&state.message());
    }
    screen.hear(&json!({ "type": "player_left", "players": [{ "id": ME }, { "id": KENJI }] }));
    let journal = screen.director.known.journal();
    let script = ReplayScript::write(journal, None, None).unwrap();
    let unread: Vec<_> = script.steps.iter().map(|it| it.step.unread).collect();
    assert_eq!(unread, [true, false, false, false]);
    assert!(script.steps[1].step.text.starts_with("Kenji draws the "));
    assert_eq!(script.steps[3].step.text, "Bo leaves the game.");
    assert_eq!(script.people.iter().map(|person| &*person.name).collect::<Vec<_>>(), ["Ada", "Bo"]);

    let as_bo = ReplayScript::write(journal, Some(1), Some(&BO.into())).unwrap();
    assert_eq!(as_bo.steps[3].step.text, "You leave the game.");
    assert_eq!(ReplayScript::write(journal, Some(2), None).unwrap_err(), Absent::Hole);
    assert_eq!(ReplayScript::write(journal, None, Some(&"nobody".into())).unwrap_err(), Absent::Player);
}

#[test]
fn an_opening_takes_both_its_cards_and_a_discard_either_of_its_places() {
    let me = ME.into();
    let opening = Action::FlipInitial { positions: vec![at(0), at(4)] };
    assert_eq!(ways_to_make(&opening, &me), [[Place::slot(&me, at(0)), Place::slot(&me, at(4))]]);
    assert_eq!(ways_to_make(&Action::Discard, &me), [[Place::DiscardButton], [Place::Pile]]);
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn any_step_can_be_jumped_to_and_the_next_played_from_it(seed: u32) {
        let (mut game, mut chance) = random_game(seed);
        let mut live = Director::new(1, Settings::default());
        let mut kind = "game_started";
        loop {
            live.receive(Message::read(&broadcast(kind, &game, 0)[0]).unwrap(), 0.0);
            let Some((seat, action)) = random_move(&game.view(), &mut chance) else { break };
            game.play(seat, &action).unwrap();
            kind = "game_state";
        }
        let tables: Vec<View> = live.known.journal().replay().map(|it| it.after).collect();
        let steps = ReplayScript::write(live.known.journal(), None, Some(&"p0".into())).unwrap().steps;
        prop_assert_eq!(steps.last().unwrap().step.entry, tables.len() - 1);
        for pair in steps.windows(2) {
            let mut director = Director::new(1, Settings::default());
            hear(&mut director, &pair[0].jump);
            prop_assert_eq!(seen(director.known.journal().view().unwrap()), seen(&tables[pair[0].step.entry]));
            let events = hear(&mut director, &pair[1].forward);
            prop_assert!(!events.is_empty() && !events.contains(&Event::Resync), "{:?}", pair[1].step);
            prop_assert_eq!(seen(director.known.journal().view().unwrap()), seen(&tables[pair[1].step.entry]));
            prop_assert!(!pair[1].step.text.is_empty());
        }
    }
}
