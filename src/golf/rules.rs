use serde::Serialize;
use tsify::Tsify;

use super::{Card, HouseRule, Rank, Scoring, Suit};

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

/// One bit for each house rule.
type RuleSet = u64;
const _: () = assert!(HouseRule::ALL.len() <= RuleSet::BITS as usize, "RuleSet needs a wider type");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub flip_mode: FlipMode,
    pub opening_flips: u8,
    /// By rank, as in the server's `card_values`. [`Rules::value`] adds what that table cannot say.
    pub values: [i32; Rank::COUNT],
    enabled: RuleSet,
    /// By rank, whether `values` may be overridden. A search asks for millions of values.
    is_overridden: [bool; Rank::COUNT],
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
            enabled: house_rules.into_iter().fold(0, |bits, rule| bits | 1 << rule as u32),
            is_overridden: [false; Rank::COUNT],
        };
        // Of two values for one rank, the server lists the earlier.
        for (_, scoring) in rules.scorings().collect::<Vec<_>>().into_iter().rev() {
            match scoring {
                Scoring::Value(rank, value) => rules.values[rank as usize] = value,
                Scoring::Override(faces, _) => rules.is_overridden[faces.rank() as usize] = true,
                _ => {}
            }
        }
        rules
    }

    pub fn has(&self, rule: HouseRule) -> bool {
        self.enabled & 1 << rule as u32 != 0
    }

    /// Those in force, in the order of their declaration.
    pub fn house_rules(&self) -> impl Iterator<Item = HouseRule> + use<> {
        let mut rest = self.enabled;
        std::iter::from_fn(move || {
            let rule = HouseRule::ALL.get(rest.trailing_zeros() as usize).filter(|_| rest != 0)?;
            rest &= rest - 1;
            Some(*rule)
        })
    }

    /// Each way in which the rules in force change scores.
    pub fn scorings(&self) -> impl Iterator<Item = (HouseRule, Scoring)> + use<> {
        self.house_rules().flat_map(|rule| rule.declaration().scoring.iter().map(move |&it| (rule, it)))
    }

    /// Whether mean scores tell all. They do not where a rule compares scores, or rewards one exact hand.
    pub fn has_plain_scores(&self) -> bool {
        self.scorings().all(|(_, scoring)| match scoring {
            Scoring::Value(..) | Scoring::Override(..) | Scoring::Pair(_) | Scoring::GoingOut(_) => true,
            Scoring::Set(..) | Scoring::Finished(..) | Scoring::Compared(..) => false,
        })
    }

    /// What a card counts when it is not paired.
    pub fn value(&self, card: Card) -> i32 {
        let overriding = if self.is_overridden[card.rank as usize] { self.overriding(card) } else { None };
        overriding.map_or(self.values[card.rank as usize], |(_, value)| value)
    }

    /// The house rule that gives this card its value.
    pub fn rule_for(&self, card: Card) -> Option<HouseRule> {
        let valuing = |(rule, it)| matches!(it, Scoring::Value(rank, _) if rank == card.rank).then_some(rule);
        self.overriding(card).map(|(rule, _)| rule).or_else(|| self.scorings().find_map(valuing))
    }

    fn overriding(&self, card: Card) -> Option<(HouseRule, i32)> {
        self.scorings().find_map(|(rule, scoring)| match scoring {
            Scoring::Override(faces, value) if faces.contain(card) => Some((rule, value)),
            _ => None,
        })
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
