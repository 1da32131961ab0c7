use golf_director::cpu::{Personality, thinking_time};
use golf_director::golf::{Action, Chance, Source};
use golf_director::timing::Timing;
use serde_json::json;

use crate::support::*;

fn hint(state: &State) -> Option<Source> {
    Screen::showing(state).director.known.likely_pile()
}

#[test]
fn each_rule_decides_in_turn() {
    for (why, hand, top, expected) in [
        ("a king is always taken", "3d 4s ? ? ? ?", "Kh", Source::Discard),
        ("a pair over a hidden card", "Qd 5s ? ? ? ?", "Qh", Source::Discard),
        ("it improves on the queen", "Qd 5s ? ? ? ?", "7h", Source::Discard),
        ("it improves nothing", "3d 4s ? ? ? ?", "7h", Source::Deck),
        ("it would finish a bad hand", "Qd 9s 8c 7c 6c ?", "3h", Source::Deck),
        ("it would finish a good hand", "Ad 3s Kd 2c Ks ?", "3h", Source::Discard),
    ] {
        assert_eq!(hint(&State::new().hand(1, hand).top(top)), Some(expected), "{why}");
    }
}

#[test]
fn there_is_no_hint_unless_a_cpu_is_about_to_draw() {
    assert_eq!(hint(&State::new().turn(ME)), None);
    assert_eq!(hint(&State::new().draws("3c")), None);
    let mut screen = Screen::showing(&State::new());
    screen.hear(&json!({ "type": "player_joined", "players": [{ "id": KENJI, "is_cpu": false }] }));
    assert_eq!(screen.director.known.likely_pile(), None, "the roster says that this Kenji is a person");
}

#[test]
fn each_personality_thinks_at_its_own_pace() {
    let paces =
        [(1200, 200), (600, 100), (1000, 300), (800, 150), (500, 200), (700, 400), (900, 250), (1100, 150)];
    let (timing, mut chance) = (Timing::default(), Chance::new(1));
    let mut time = |who, action| thinking_time(who, &action, &timing, &mut chance) as i32;
    for (who, (mean, spread)) in Personality::ALL.into_iter().zip(paces) {
        let times: Vec<i32> =
            (0..300).map(|_| time(Some(who), Action::Draw { source: Source::Deck }) - mean).collect();
        assert!(times.iter().all(|time| time.abs() <= spread), "{who:?}");
        assert!(times.iter().any(|&time| time > spread / 2) && times.iter().any(|&time| time < -spread / 2));
    }
    assert_eq!(time(None, Action::Draw { source: Source::Deck }), 800);
    assert_eq!(time(None, Action::Draw { source: Source::Discard }), 1200);
    assert_eq!(time(None, Action::Swap { position: at(0) }), 500);
    assert_eq!(time(None, Action::Discard), 300);
}
