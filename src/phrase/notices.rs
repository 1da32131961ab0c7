//! Short notices over the table: a house rule that takes effect, a leaver, a refused move.

use super::text::signed;
use super::{Named, Narrator};
use crate::golf::score::{self, Line};
use crate::golf::{Card, Event, FlipMode, HouseRule, Phase, PlayerId, Rank};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub title: &'static str,
    pub text: String,
}

impl Notice {
    pub fn refusal(reason: Option<String>) -> Self {
        Self { title: "Not played.", text: reason.unwrap_or_else(|| "The server refused it.".into()) }
    }
}

impl Narrator<'_> {
    pub fn leaver(self, player: &PlayerId) -> Notice {
        Notice { title: "One fewer.", text: format!("{} has left the game", self.name(player)) }
    }

    pub fn bonus(self, player: &PlayerId, line: &Line) -> Notice {
        self.award(super::score::label(line), player, line.points, "")
    }

    fn award(self, title: &'static str, player: &PlayerId, points: i32, condition: &str) -> Notice {
        Notice { title, text: format!("{} for {}{condition}", signed(points), self.name(player)) }
    }

    /// The house rules that an event brings into play. The narrator's view is the one just after it.
    pub fn rules_applied(self, event: &Event) -> Vec<Notice> {
        let (view, rules) = (self.view, &self.view.rules);
        let mut notices = Vec::new();
        let mut note_card = |card: Card| {
            if card.rank == Rank::Joker && rules.rule_for(card) == Some(HouseRule::LuckySwing) {
                let text = format!("The one joker: {}", signed(rules.value(card)));
                notices.push(Notice { title: HouseRule::LuckySwing.name(), text });
            }
        };
        match event {
            Event::Draw { card, .. } | Event::Flip { card, .. } => note_card(*card),
            Event::Swap { discarded, was_face_up: false, .. } => note_card(*discarded),
            Event::Reveal { cards, .. } => cards.iter().for_each(|turned| note_card(turned.card)),
            // In someone else's last turn, the flip is lost in the reveal.
            Event::Discard { player, .. }
                if rules.flip_mode == FlipMode::Always
                    && (view.phase == Phase::Playing || view.flip_owed) =>
            {
                notices.push(Notice {
                    title: rules.flip_mode.name(),
                    text: format!("{} must flip a card", self.subject(player)),
                });
            }
            Event::Knock { player, .. } => {
                const STAKES: &[(HouseRule, i32, &str)] = &[
                    (HouseRule::KnockPenalty, score::KNOCK_PENALTY, " if beaten"),
                    (HouseRule::KnockBonus, score::KNOCK_BONUS, ""),
                ];
                for &(rule, points, condition) in STAKES.iter().filter(|stake| rules.has(stake.0)) {
                    notices.push(self.award(rule.name(), player, points, condition));
                }
            }
            Event::Pair { player, column, rank, points } => {
                let Some(hand) = view.player(player).map(|player| &player.hand) else { return notices };
                if let Some(rule) = hand.pair(*column).and_then(|pair| score::pair_rule(rules, pair)) {
                    notices.push(self.award(rule.name(), player, *points, ""));
                }
                if score::set_rank(hand) == Some(*rank) {
                    score::set_bonuses(rules, *rank).for_each(|line| notices.push(self.bonus(player, &line)));
                }
            }
            _ => {}
        }
        notices
    }
}
