//! Names the house rules that take effect during play. Those that apply at scoring are the tally's.

use super::words::Narrator;
use crate::diff::Event;
use crate::golf::text::signed;
use crate::golf::{Card, FlipMode, HouseRule, Phase, Rank, score};

/// Each notice's title and text. The narrator's view is the one just after the event.
pub fn notices(event: &Event, narrator: Narrator) -> Vec<(&'static str, String)> {
    let (view, rules) = (narrator.view, &narrator.view.rules);
    let mut notices = Vec::new();
    let mut note_card = |card: Card| {
        if card.rank == Rank::Joker && rules.rule_for(card) == Some(HouseRule::LuckySwing) {
            notices.push((
                HouseRule::LuckySwing.name(),
                format!("The one joker: {}", signed(rules.value(card))),
            ));
        }
    };
    match event {
        Event::Draw { card, .. } | Event::Flip { card, .. } => note_card(*card),
        Event::Swap { discarded, was_face_up: false, .. } => note_card(*discarded),
        Event::Reveal { cards, .. } => cards.iter().for_each(|turned| note_card(turned.card)),
        Event::Discard { player, .. } if rules.flip_mode == FlipMode::Always => {
            // In someone else's last turn, the flip is lost in the reveal.
            if view.phase == Phase::Playing || view.flip_owed {
                notices.extend(
                    rules.flip_mode.name().map(|name| (name, narrator.does(player, "must flip a card"))),
                );
            }
        }
        Event::Knock { player, .. } => {
            for (rule, points, condition) in [
                (HouseRule::KnockPenalty, score::KNOCK_PENALTY, " if beaten"),
                (HouseRule::KnockBonus, score::KNOCK_BONUS, ""),
            ] {
                if rules.has(rule) {
                    notices.push((
                        rule.name(),
                        format!("{} for {}{condition}", signed(points), narrator.name(player)),
                    ));
                }
            }
        }
        Event::Pair { player, column, rank, points } => {
            let Some(hand) = view.player(player).map(|player| &player.hand) else { return notices };
            let mut award = |title, points| {
                notices.push((title, format!("{} for {}", signed(points), narrator.name(player))))
            };
            if let Some(rule) = hand.pair(*column).and_then(|pair| score::pair_rule(rules, pair)) {
                award(rule.name(), *points);
            }
            if score::set_rank(hand) == Some(*rank) {
                score::set_bonuses(rules, *rank).for_each(|bonus| award(bonus.label, bonus.points));
            }
        }
        _ => {}
    }
    notices
}
