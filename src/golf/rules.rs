use serde::Serialize;
use tsify::Tsify;

use super::{Card, Rank, Suit};

/// What follows the discard of a card from the deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FlipMode {
    #[default]
    Never,
    /// Speed Golf: a card must be turned up.
    Always,
    /// Endgame Flip: a card may be turned up, once some player has at most one face down.
    Endgame,
}

impl FlipMode {
    pub const ALL: [Self; 3] = [Self::Never, Self::Always, Self::Endgame];

    pub fn key(self) -> &'static str {
        ["never", "always", "endgame"][self as usize]
    }

    /// The entry in a snapshot's `active_rules`.
    pub fn listed_as(self) -> Option<&'static str> {
        [None, Some("Speed Golf"), Some("Endgame Flip")][self as usize]
    }
}

macro_rules! house_rules {
    ($($rule:ident: $key:literal, $listed:literal;)*) => {
        /// A rule that is either on or off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum HouseRule { $($rule),* }

        impl HouseRule {
            pub const ALL: &[Self] = &[$(Self::$rule),*];

            /// The option in `start_game`.
            pub fn key(self) -> &'static str {
                const KEYS: &[&str] = &[$($key),*];
                KEYS[self as usize]
            }

            /// The entry in a snapshot's `active_rules`.
            pub fn listed_as(self) -> &'static str {
                const ENTRIES: &[&str] = &[$($listed),*];
                ENTRIES[self as usize]
            }
        }
    };
}

house_rules! {
    FlipAsAction: "flip_as_action", "Flip as Action";
    KnockEarly: "knock_early", "Early Knock";
    Jokers: "use_jokers", "Jokers";
    LuckySwing: "lucky_swing", "Lucky Swing";
    EagleEye: "eagle_eye", "Eagle-Eye";
    SuperKings: "super_kings", "Super Kings";
    TenPenny: "ten_penny", "Ten Penny";
    OneEyedJacks: "one_eyed_jacks", "One-Eyed Jacks";
    NegativePairs: "negative_pairs_keep_value", "Negative Pairs Keep Value";
    Wolfpack: "wolfpack", "Wolfpack";
    FourOfAKind: "four_of_a_kind", "Four of a Kind";
    Blackjack: "blackjack", "Blackjack";
    KnockPenalty: "knock_penalty", "Knock Penalty";
    KnockBonus: "knock_bonus", "Knock Bonus";
    Underdog: "underdog_bonus", "Underdog";
    TiedShame: "tied_shame", "Tied Shame";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub flip_mode: FlipMode,
    pub opening_flips: u8,
    /// By rank, as in the server's `card_values`. [`Rules::value`] adds what that table cannot say.
    pub values: [i32; Rank::COUNT],
    enabled: u16,
}

impl Default for Rules {
    fn default() -> Self {
        Self::new([])
    }
}

impl Rules {
    /// The standard game with these house rules, and the card values that follow from them.
    pub fn new(house_rules: impl IntoIterator<Item = HouseRule>) -> Self {
        let mut rules = Self {
            flip_mode: FlipMode::Never,
            opening_flips: 2,
            values: [1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, -2],
            enabled: house_rules.into_iter().fold(0, |bits, rule| bits | 1 << rule as u16),
        };
        for &(rule, rank, value) in &[
            (HouseRule::SuperKings, Rank::King, -2),
            (HouseRule::TenPenny, Rank::Ten, 1),
            (HouseRule::EagleEye, Rank::Joker, 2),
            (HouseRule::LuckySwing, Rank::Joker, -5),
        ] {
            if rules.has(rule) {
                rules.values[rank as usize] = value;
            }
        }
        rules
    }

    pub fn has(&self, rule: HouseRule) -> bool {
        self.enabled & 1 << rule as u16 != 0
    }

    pub fn house_rules(&self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL.iter().copied().filter(|&rule| self.has(rule))
    }

    /// What a card counts when it is not paired.
    pub fn value(&self, card: Card) -> i32 {
        match self.rule_for(card) {
            Some(HouseRule::EagleEye) => 2,
            Some(HouseRule::OneEyedJacks) => 0,
            _ => self.values[card.rank as usize],
        }
    }

    /// The house rule that gives this card its value.
    pub fn rule_for(&self, card: Card) -> Option<HouseRule> {
        let candidates: &[HouseRule] = match card.rank {
            Rank::Joker => &[HouseRule::EagleEye, HouseRule::LuckySwing],
            Rank::King => &[HouseRule::SuperKings],
            Rank::Ten => &[HouseRule::TenPenny],
            Rank::Jack if card.is_one_eyed_jack() => &[HouseRule::OneEyedJacks],
            _ => &[],
        };
        candidates.iter().copied().find(|&rule| self.has(rule))
    }

    /// Every card in play with this many decks.
    pub fn pack(&self, decks: u8) -> Vec<Card> {
        let mut cards = Vec::with_capacity(54 * usize::from(decks));
        for deck_id in 0..decks {
            for rank in Rank::ALL {
                let suits: &[Suit] = match rank {
                    Rank::Joker if !self.has(HouseRule::Jokers) => &[],
                    Rank::Joker if !self.has(HouseRule::LuckySwing) => &[Suit::Hearts, Suit::Spades],
                    Rank::Joker if deck_id == 0 => &[Suit::Hearts],
                    Rank::Joker => &[],
                    _ => &Suit::ALL,
                };
                cards.extend(suits.iter().map(|&suit| Card { rank, suit, deck_id }));
            }
        }
        cards
    }
}
