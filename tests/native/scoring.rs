use golf_director::golf::score::{self, explain, showing};
use golf_director::golf::{HouseRule, Rank, Rules};
use serde_json::json;

use crate::support::*;

#[test]
fn hands_score_by_the_rules_in_force() {
    for (rules, hand, expected) in [
        (&[][..], "Ah 2h Kh 7c Jc 10c", 26),
        (&[], "9h 2h Kh 9c 2c 5c", 5),
        (&[], "9h 9c ? ? ? ?", 18),
        (&["Super Kings", "Ten Penny"], "Kh 10h 3h 4c 5c 6c", 17),
        (&["One-Eyed Jacks"], "Jh Js Jd 3c 4c 5c", 22),
        (&["Jokers"], "★h ★s 3h 3c 4c 5c", 11),
        (&["Lucky Swing"], "★h 3h 4h 5c 6c 7c", 20),
        (&["Eagle-Eye", "Lucky Swing"], "★h 3h 4h 5c 6c 7c", 27),
        (&["Eagle-Eye"], "★h 3h 4h ★s 3c 4c", -4),
        (&["Negative Pairs Keep Value"], "2h 3h 4h 2c 3c 4c", -4),
        (&["Wolfpack"], "Jh Js 4h Jc Jd 4c", -20),
        (&["Wolfpack"], "Qh Qs 4h Qc Qd 4c", 0),
        (&["Four of a Kind"], "Qh 4h Qs Qc 4c Qd", -20),
        (&["Wolfpack", "Four of a Kind"], "4h Jh Js 4c Jc Jd", -40),
    ] {
        let view = State::new().rules(rules).hand(0, hand).view();
        assert_eq!(showing(&view.rules, &view.players[0].hand), expected, "{hand} under {rules:?}");
    }
}

#[test]
fn the_servers_card_values_win() {
    let view = State::new().set("card_values", json!({ "9": -7 })).view();
    assert_eq!(showing(&view.rules, &view.players[0].hand), -3);
}

type Extras = Vec<(Option<HouseRule>, i32)>;

fn adjustments(state: &State) -> Vec<(String, Extras, i32)> {
    let tallies = explain(&state.view()).into_iter();
    tallies
        .map(|tally| {
            let extras = tally.lines.iter().filter(|line| line.position().is_none());
            (tally.player.to_string(), extras.map(|line| (line.rule(), line.points)).collect(), tally.score)
        })
        .collect()
}

#[test]
fn adjustments_apply_in_order_and_the_finisher_comes_first() {
    use HouseRule::*;
    let state = State::new()
        .rules(&["Blackjack", "Knock Penalty", "Knock Bonus", "Underdog", "Tied Shame"])
        .hand(0, "10h 10c Ah Kc Kh Kd")
        .hand(1, "Ac 3h 4h Ks 3c 4c")
        .hand(2, "6h 5h 7h Ks1 5c 7c")
        .set("finisher_id", KENJI);
    assert_eq!(
        adjustments(&state),
        [
            (KENJI.into(), vec![(Some(KnockPenalty), 10), (Some(KnockBonus), -5), (Some(TiedShame), 5)], 11),
            (BO.into(), vec![(Some(TiedShame), 5)], 11),
            (ME.into(), vec![(Some(Blackjack), -21), (Some(Underdog), -3)], -3),
        ]
    );
}

#[test]
fn a_score_that_no_rule_explains_gets_a_line_of_its_own() {
    let mut state = State::new().hand(0, "Ac 3h 4h Ks 3c 4c");
    state.0["players"][0]["score"] = 8.into();
    assert_eq!(adjustments(&state)[0], (ME.into(), vec![(None, 7)], 8));
}

#[test]
fn a_pair_of_kings_is_not_a_negative_pair_and_a_bonus_names_its_rule() {
    let rules = Rules::new([HouseRule::NegativePairs, HouseRule::Wolfpack]);
    assert_eq!(score::pair_rule(&rules, [card("Kh"), card("Ks")]), None);
    let named: Vec<_> = score::set_bonuses(&rules, Rank::Jack).map(|line| line.rule()).collect();
    assert_eq!(named, [Some(HouseRule::Wolfpack)]);
}

#[test]
fn a_line_leaves_the_core_with_its_rule_as_its_kind() {
    let state = State::new().rules(&["Four of a Kind", "Underdog"]).hand(0, "Qh 4h Qs Qc 5c Qd");
    let lines = json!(explain(&state.view())[0].lines);
    let kinds: Vec<_> = lines.as_array().unwrap().iter().map(|line| &line["kind"]).collect();
    assert_eq!(kinds, ["pair", "card", "card", "pair", "fourOfAKind", "underdog"]);
}

#[test]
fn each_rule_is_in_force_alone_and_is_in_the_docs() {
    for &rule in HouseRule::ALL {
        assert_eq!(Rules::new([rule]).house_rules().collect::<Vec<_>>(), [rule]);
        assert!(include_str!("../../docs/rules.md").contains(&format!("`{}`", rule.key())), "{rule:?}");
    }
}
