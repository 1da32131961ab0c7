//! Every house rule, each declared once. The wire, the lobby, the tally and the advice all follow from here.

use serde::Serialize;
use tsify::Tsify;

use super::score::{self, BLACKJACK, KNOCK_BONUS, KNOCK_PENALTY};
use super::{Card, FlipMode, Hand, Rank, Rules};
use crate::words::{Phrase, rule};

/// One way in which a rule changes scores.
#[derive(Clone, Copy)]
pub enum Scoring {
    /// A rank has this value, unless the server's `card_values` gives it another.
    Value(Rank, i32),
    /// These cards have this value, whatever `card_values` says.
    Override(Faces, i32),
    /// What a pair scores in place of 0.
    Pair(fn(&Rules, [Card; 2]) -> Option<i32>),
    /// Points for a rank that is paired in two columns.
    Set(fn(Rank) -> bool, i32),
    /// Points for a hand that is all face up.
    Finished(fn(&Rules, &Hand) -> bool, i32),
    /// Points for going out.
    GoingOut(i32),
    /// Points for how a score compares with the others, as the rules declared before it have left them.
    Compared(fn(Standing) -> bool, i32),
}

/// Cards that a rule singles out. The advice has to count each such group apart.
#[derive(Clone, Copy)]
pub enum Faces {
    All(Rank),
    OneEyedJacks,
}

impl Faces {
    pub fn rank(self) -> Rank {
        match self {
            Self::All(rank) => rank,
            Self::OneEyedJacks => Rank::Jack,
        }
    }

    pub fn contain(self, card: Card) -> bool {
        match self {
            Self::All(rank) => card.rank == rank,
            Self::OneEyedJacks => card.is_one_eyed_jack(),
        }
    }
}

/// A player's score among the others'.
#[derive(Clone, Copy)]
pub struct Standing {
    pub went_out: bool,
    pub is_lowest: bool,
    pub is_tied: bool,
}

/// Where a snapshot has a flag for a rule, besides its name in `active_rules`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flag {
    InState,
    InScoringRules,
}

pub struct Declaration {
    /// The option in `start_game`, and the name of its flag.
    pub key: &'static str,
    /// The entry in a snapshot's `active_rules`.
    pub listed_as: &'static str,
    pub flag: Option<Flag>,
    /// The rule without which this one is not in force. `active_rules` then leaves that one out.
    pub needs: Option<HouseRule>,
    /// Empty for a rule that changes only the moves or the pack.
    pub scoring: &'static [Scoring],
    pub(crate) name: Phrase,
    pub(crate) summary: Phrase,
}

macro_rules! house_rules {
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
    ($(
        $rule:ident($key:ident, $listed_as:literal, $name:ident, $summary:ident)
        $(flag $flag:ident)? $(needs $needs:ident)? => $scoring:expr;
    )*) => {
        /// A rule that is either on or off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
        #[serde(rename_all = "camelCase")]
        pub enum HouseRule { $($rule),* }

        /// The options of `start_game` that choose the rules.
        #[derive(Tsify)]
        #[serde(default)]
        pub struct RuleOptions { pub flip_mode: FlipMode, pub initial_flips: u8, $(pub $key: bool),* }

        impl HouseRule {
            pub const ALL: &[Self] = &[$(Self::$rule),*];

            pub fn declaration(self) -> &'static Declaration {
                use Scoring::*;
                static DECLARATIONS: &[Declaration] = &[$(Declaration {
                    key: stringify!($key),
                    listed_as: $listed_as,
                    flag: house_rules!(@optional $(Flag::$flag)?),
                    needs: house_rules!(@optional $(HouseRule::$needs)?),
                    scoring: &$scoring,
                    name: rule::$name,
                    summary: rule::$summary,
                }),*];
                &DECLARATIONS[self as usize]
            }
        }
    };
}

// A hole is scored in this order.
house_rules! {
    FlipAsAction(flip_as_action, "Flip as Action", FLIP_AS_ACTION_NAME, FLIP_AS_ACTION_SUMMARY) flag InState => [];
    KnockEarly(knock_early, "Early Knock", KNOCK_EARLY_NAME, KNOCK_EARLY_SUMMARY) flag InState => [];
    Jokers(use_jokers, "Jokers", JOKERS_NAME, JOKERS_SUMMARY) => [];
    LuckySwing(lucky_swing, "Lucky Swing", LUCKY_SWING_NAME, LUCKY_SWING_SUMMARY) needs Jokers
        => [Value(Rank::Joker, -5)];
    EagleEye(eagle_eye, "Eagle-Eye", EAGLE_EYE_NAME, EAGLE_EYE_SUMMARY) flag InScoringRules needs Jokers => [
        Value(Rank::Joker, 2),
        Override(Faces::All(Rank::Joker), 2),
        Pair(|_, [top, _]| (top.rank == Rank::Joker).then_some(-4)),
    ];
    SuperKings(super_kings, "Super Kings", SUPER_KINGS_NAME, SUPER_KINGS_SUMMARY) => [Value(Rank::King, -2)];
    TenPenny(ten_penny, "Ten Penny", TEN_PENNY_NAME, TEN_PENNY_SUMMARY) => [Value(Rank::Ten, 1)];
    OneEyedJacks(one_eyed_jacks, "One-Eyed Jacks", ONE_EYED_JACKS_NAME, ONE_EYED_JACKS_SUMMARY) flag InScoringRules
        => [Override(Faces::OneEyedJacks, 0)];
    NegativePairs(negative_pairs_keep_value, "Negative Pairs Keep Value", NEGATIVE_PAIRS_NAME, NEGATIVE_PAIRS_SUMMARY)
        flag InScoringRules => [Pair(negative_sum)];
    Wolfpack(wolfpack, "Wolfpack", WOLFPACK_NAME, WOLFPACK_SUMMARY) flag InScoringRules
        => [Set(|rank| rank == Rank::Jack, -20)];
    FourOfAKind(four_of_a_kind, "Four of a Kind", FOUR_OF_A_KIND_NAME, FOUR_OF_A_KIND_SUMMARY) flag InScoringRules
        => [Set(|_| true, -20)];
    Blackjack(blackjack, "Blackjack", BLACKJACK_NAME, BLACKJACK_SUMMARY)
        => [Finished(score::is_blackjack, -BLACKJACK)];
    KnockPenalty(knock_penalty, "Knock Penalty", KNOCK_PENALTY_NAME, KNOCK_PENALTY_SUMMARY)
        => [Compared(|player| player.went_out && !player.is_lowest, KNOCK_PENALTY)];
    KnockBonus(knock_bonus, "Knock Bonus", KNOCK_BONUS_NAME, KNOCK_BONUS_SUMMARY) => [GoingOut(KNOCK_BONUS)];
    Underdog(underdog_bonus, "Underdog", UNDERDOG_NAME, UNDERDOG_SUMMARY)
        => [Compared(|player| player.is_lowest, -3)];
    TiedShame(tied_shame, "Tied Shame", TIED_SHAME_NAME, TIED_SHAME_SUMMARY)
        => [Compared(|player| player.is_tied, 5)];
}

fn negative_sum(rules: &Rules, pair: [Card; 2]) -> Option<i32> {
    let [top, bottom] = pair.map(|card| rules.value(card));
    (top < 0 || bottom < 0).then_some(top + bottom)
}

impl HouseRule {
    pub fn key(self) -> &'static str {
        self.declaration().key
    }

    /// The rules that a snapshot has a flag for in this place.
    pub fn flagged(flag: Flag) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |rule| rule.declaration().flag == Some(flag))
    }
}
