//! Short notices over the table: a house rule that takes effect, a leaver, a refused move.

use super::text::signed;
use super::{Named, Narrator};
use crate::golf::score::{self, Line};
use crate::golf::{Card, Event, FlipMode, HouseRule, Phase, PlayerId, Rank};
use crate::words::notice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub title: String,
    pub text: String,
}

impl Notice {
    pub fn refusal(reason: Option<String>) -> Self {
        Self { title: notice::REFUSED_TITLE.say(), text: reason.unwrap_or_else(|| notice::REFUSED.say()) }
    }
}

impl Narrator<'_> {
    pub fn leaver(self, player: &PlayerId) -> Notice {
        Notice { title: notice::LEFT_TITLE.say(), text: notice::Left { name: &self.who(player).1 }.say() }
    }

    pub fn bonus(self, player: &PlayerId, line: &Line) -> Notice {
        self.award(super::score::label(line), player, line.points)
    }

    fn award(self, title: String, player: &PlayerId, points: i32) -> Notice {
        let (you, ref name) = self.who(player);
        Notice { title, text: notice::Award { you, name, points: &signed(points) }.say() }
    }

    /// The house rules that an event brings into play. The narrator's view is the one just after it.
    pub fn rules_applied(self, event: &Event) -> Vec<Notice> {
        let (view, rules) = (self.view, &self.view.rules);
        let mut notices = Vec::new();
        let mut note_card = |card: Card| {
            if card.rank == Rank::Joker && rules.rule_for(card) == Some(HouseRule::LuckySwing) {
                let text = notice::OnlyJoker { points: &signed(rules.value(card)) }.say();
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
                let (you, ref name) = self.who(player);
                notices.push(Notice {
                    title: rules.flip_mode.name(),
                    text: notice::MustFlip { you, name }.say(),
                });
            }
            Event::Knock { player, .. } => {
                if rules.has(HouseRule::KnockPenalty) {
                    let (you, ref name) = self.who(player);
                    let text =
                        notice::AwardIfBeaten { you, name, points: &signed(score::KNOCK_PENALTY) }.say();
                    notices.push(Notice { title: HouseRule::KnockPenalty.name(), text });
                }
                if rules.has(HouseRule::KnockBonus) {
                    notices.push(self.award(HouseRule::KnockBonus.name(), player, score::KNOCK_BONUS));
                }
            }
            Event::Pair { player, column, rank, points } => {
                let Some(hand) = view.player(player).map(|player| &player.hand) else { return notices };
                if let Some(rule) = hand.pair(*column).and_then(|pair| score::pair_rule(rules, pair)) {
                    notices.push(self.award(rule.name(), player, *points));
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
