//! What each English sentence of the coach claims.

use golf_director::golf::score::{self, showing};
use golf_director::golf::{Action, Card, Hand, HouseRule, Phase, Position, Rank, Source};
use golf_director::phrase::Named;

use super::cards::{Cards, Outcome, holds, mean, unpaired};

const RANKS: [&str; Rank::COUNT] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king",
    "joker",
];
/// For sums of the same fractions in another order.
const HAIR: f32 = 1e-3;

/// A sentence, or what follows its subject.
pub struct Claim<'a> {
    pub cards: &'a Cards<'a>,
    pub text: &'a str,
}

fn spelled(cards: &Cards, card: Card) -> &'static str {
    let is_one_eyed = cards.view.rules.has(HouseRule::OneEyedJacks) && card.is_one_eyed_jack();
    if is_one_eyed { "one-eyed jack" } else { RANKS[card.rank as usize] }
}

/// Every way in which a sentence may name this move.
pub fn subjects(cards: &Cards, outcome: &Outcome) -> Vec<String> {
    let card = cards.card.map_or("", |card| spelled(cards, card));
    let target = match outcome.old {
        Some(old) => format!("your {}", spelled(cards, old)),
        None if outcome.hidden == 0 => "your last face-down card".into(),
        None => "a face-down card".into(),
    };
    let plain = match outcome.action {
        Action::Draw { source: Source::Deck } => "Drawing from the deck".into(),
        Action::Draw { .. } => format!("Taking the {card} to replace {target}"),
        Action::Swap { .. } => format!("Replacing {target}"),
        Action::Discard if outcome.goes_out => format!("Discarding the {card} and flipping your last card"),
        Action::Discard => format!("Discarding the {card}"),
        Action::CancelDraw => format!("Putting the {card} back"),
        Action::SkipFlip => "Skipping the flip".into(),
        Action::KnockEarly => "Knocking".into(),
        Action::FlipInitial { .. } => return Vec::new(),
        _ if outcome.hidden == 0 => "Flipping your last card".into(),
        _ => "Flipping a card".into(),
    };
    let pairing = outcome.pairs().map(|rank| format!("Pairing your {}", RANKS[rank as usize]));
    let ending =
        (outcome.goes_out && outcome.place.is_some()).then(|| format!("Ending the hole with the {card}"));
    let is_best_place = cards.card.is_some_and(|card| {
        Position::ALL.iter().all(|&at| cards.saving(&cards.hand, at, card) <= cards.saved_by(outcome))
    });
    let is_take = outcome.action == Action::Draw { source: Source::Discard };
    let taking = (is_take && is_best_place).then(|| format!("Taking the {card}"));
    [Some(plain), pairing, ending, taking].into_iter().flatten().collect()
}

impl Claim<'_> {
    pub fn says(&self, words: &str) -> bool {
        self.text.contains(words)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split([' ', ','])
    }

    /// The rank that it names at this place, from 0.
    pub fn rank(&self, index: usize) -> Option<Rank> {
        let ranks = self.words().filter_map(|word| RANKS.iter().position(|rank| *rank == word));
        ranks.map(|at| Rank::ALL[at]).nth(index)
    }

    /// The rule in force that it names.
    pub fn rule(&self) -> Option<HouseRule> {
        let is_named = |&rule: &HouseRule| {
            self.says(&rule.name())
                || rule == HouseRule::KnockPenalty && self.says("penalty for not being lowest")
        };
        self.cards.view.rules.house_rules().find(is_named)
    }

    /// The rival whom it names.
    pub fn seat(&self) -> Option<usize> {
        self.cards
            .rivals()
            .into_iter()
            .find(|&seat| self.words().any(|it| *it == *self.cards.view.players[seat].name))
    }

    fn number(&self) -> Option<i32> {
        self.words().find_map(|word| word.parse().ok())
    }

    fn names(&self, card: Option<Card>) -> bool {
        let lower = self.text.to_lowercase();
        card.is_some_and(|card| {
            ["the", "your"].iter().any(|it| lower.contains(&format!("{it} {}", spelled(self.cards, card))))
        })
    }

    fn is_ahead(&self, hand: &Hand) -> bool {
        let Cards { view, .. } = self.cards;
        self.cards
            .rivals()
            .iter()
            .all(|&seat| self.cards.expected(&view.players[seat].hand) > self.cards.expected(hand))
    }

    /// Whether a whole sentence is true of a move. `None` for a sentence that is not known.
    pub fn describes(&self, it: &Outcome) -> Option<bool> {
        let (cards, says) = (self.cards, |words| self.says(words));
        let (rules, offered) =
            (&cards.view.rules, cards.card.map_or(0.0, |card| cards.best_saving(&cards.hand, card)));
        let is_saved = self.number() == Some(showing(rules, &cards.hand) - showing(rules, &it.hand))
            && self.number() > Some(0);
        let (opened, flipped): (&[Position], _) = match it.action {
            Action::FlipInitial { ref positions } => (positions, None),
            Action::FlipCard { position } => {
                (&[], Some(cards.hand[position.partner()].card().map(|card| card.rank)))
            }
            _ => (&[], None),
        };
        Some(match () {
            () if says("a whole column") => matches!(opened, [a, b] if a.column() == b.column()),
            () if says("Two different columns") => matches!(opened, [a, b] if a.column() != b.column()),
            () if says("Any card will do") => opened.len() == 1 && cards.hand.hidden_count() == 6,
            () if says("makes exactly 21") => score::is_blackjack(rules, &it.hand),
            () if says("This completes") => {
                self.rule().is_some() && score::set_rank(&it.hand).is_some() && is_saved
            }
            () if says("column score nothing") => {
                let pair = it.place.and_then(|at| it.hand.pair(at.column()));
                it.pairs() == self.rank(0) && pair.is_some_and(|pair| score::pair_points(rules, pair) == 0)
            }
            () if says("Pairing your") => it.pairs() == self.rank(0) && is_saved,
            () if says("probably ahead") => {
                it.goes_out && self.is_ahead(&it.hand) && says("Replacing") == it.place.is_some()
            }
            () if says("Replacing your") => self.names(it.old) && self.names(cards.card) && is_saved,
            () if says("less than the average face-down") => {
                it.covers() && self.names(cards.card) && cards.value(cards.card?) < cards.face_down()
            }
            () if says("would not improve") => {
                let is_held = cards.view.held.is_some();
                it.place.is_none()
                    && self.names(cards.card)
                    && offered < HAIR
                    && says("on the pile") != is_held
            }
            () if says("from the deck will help") => {
                it.draws && self.names(cards.card) && cards.deck_saving(&cards.hand) > offered - HAIR
            }
            () if says("pile is empty") => cards.card.is_none(),
            () if says("already paired") => flipped == Some(self.rank(0)),
            () if says("opens a new column") => flipped == Some(None),
            () if says("only one left") => flipped.is_some() && cards.view.actions(cards.seat).len() == 1,
            () if says("makes no difference") => flipped.is_some() && cards.view.phase == Phase::FinalTurn,
            () => return None,
        })
    }

    /// Whether it is true of the move `it`, beside the move `other`, that it does this to the score at once.
    pub fn faults_points(&self, it: &Outcome, other: &Outcome) -> Option<bool> {
        let (cards, says, rules) = (self.cards, |words| self.says(words), &self.cards.view.rules);
        let misses = |does: &dyn Fn(&Outcome) -> bool| does(other) && !does(it);
        let is_named = self.names(cards.card);
        Some(match () {
            () if says("takes off your score") => match self.rule() {
                Some(HouseRule::Blackjack) => misses(&|it| score::is_blackjack(rules, &it.hand)),
                Some(HouseRule::KnockBonus) => misses(&|it| it.goes_out),
                rule => rule.is_some() && misses(&|it| score::set_rank(&it.hand).is_some()),
            },
            () if says("chance to pair your") => {
                misses(&|it| it.pairs() == self.rank(0) && cards.saved_by(it) > 0.0)
            }
            () if says("chance to replace your") => {
                is_named
                    && misses(&|it| it.old.map(|old| old.rank) == self.rank(0) && cards.saved_by(it) > 0.0)
            }
            () if says("lower than average") => {
                is_named && misses(&Outcome::covers) && cards.value(cards.card?) < cards.face_down()
            }
            () if says("saves less than a card") => {
                !it.draws && cards.saved_by(it) < cards.deck_saving(&cards.hand)
            }
            () if says("up a pair") => {
                it.place.is_some_and(|at| cards.hand.pair(at.column()).is_some()) && it.pairs().is_none()
            }
            () if says("minus points") => it.pairs().is_some() && cards.value(cards.card?) < 0.0,
            () if says("to your score") => {
                self.number() == Some(showing(rules, &it.hand) - showing(rules, &cards.hand))
            }
            () if says("cost you a card") => it.old.is_some_and(|old| cards.value(old) < cards.face_down()),
            () if says("poor trade") => {
                is_named
                    && it.covers()
                    && it.pairs().is_none()
                    && cards.value(cards.card?) > cards.face_down()
            }
            () => return None,
        })
    }

    /// The same for any other fault.
    pub fn faults(&self, it: &Outcome, other: &Outcome) -> Option<bool> {
        let (cards, says, view) = (self.cards, |words| self.says(words), self.cards.view);
        let (rank, rivals) = (self.rank(0), cards.rivals());
        let theirs = self.seat().map(|seat| view.players[seat].hand);
        let is_next = self.seat() == Some(rivals[0]) && theirs.is_some_and(|hand| hand.hidden_count() > 0);
        let plays_on = view.phase == Phase::Playing && !it.goes_out && !other.goes_out;
        let loses = |rank| {
            plays_on
                && unpaired(&other.hand, rank).is_some()
                && holds(&it.hand, rank) < holds(&other.hand, rank)
        };
        let makes_21 = |hand: &Hand| {
            mean(&cards.unseen, |card| {
                hand.hidden().any(|at| score::is_blackjack(&view.rules, &hand.with(at, card))).into()
            })
        };

        Some(match () {
            () if says("exactly 21") => makes_21(&it.hand) < makes_21(&other.hand),
            () if says("who could") => {
                let left = if it.place.is_some() { it.old } else { cards.card.filter(|_| !it.draws) };
                let can_pair = !says("pair it") || unpaired(&theirs?, rank?).is_some();
                is_next && self.names(left) && can_pair && cards.best_saving(&theirs?, left?) > 0.0
            }
            () if says("a useful card") => {
                is_next
                    && (it.covers() || it.draws)
                    && cards
                        .unseen
                        .iter()
                        .any(|&card| theirs.is_some_and(|hand| cards.best_saving(&hand, card) > 0.0))
            }
            () if says("probably ahead of you") => {
                it.goes_out && cards.expected(&theirs?) < cards.expected(&it.hand)
            }
            () if says("not being lowest") => it.goes_out && self.rule().is_some(),
            () if says("counting against you") => {
                it.goes_out && cards.value(it.hand[unpaired(&it.hand, rank?)?].card()?) > 0.0
            }
            () if says("still do better") => it.goes_out && cards.deck_saving(&other.hand) > 0.0,
            () if says("other side improves") => other.goes_out && !it.goes_out,

            () if says("further from ending") || says("one more card face down") => {
                plays_on && it.hidden == other.hidden + 1
            }
            () if says("further from") => {
                let rule = self.rule()?;
                let paired = |hand: &Hand, rank| {
                    hand.shown()
                        .filter(|(at, card)| card.rank == rank && hand.pair(at.column()).is_some())
                        .count()
                };
                let is_nearer = |rank| {
                    let [near, far] = [other, it].map(|it| (holds(&it.hand, rank), paired(&it.hand, rank)));
                    (near.0 > far.0 || near.1 > far.1) && near.0 + cards.live(rank) >= 4
                };
                Rank::ALL
                    .into_iter()
                    .filter(|&rank| rule == HouseRule::FourOfAKind || rank == Rank::Jack)
                    .any(is_nearer)
            }
            () if says("thrown your way") => {
                loses(rank?) && self.seat() == rivals.last().copied() && unpaired(&theirs?, rank?).is_some()
            }
            () if says("more cards are left") => {
                loses(self.rank(1)?)
                    && holds(&it.hand, rank?) > 0
                    && cards.live(self.rank(1)?) > cards.live(rank?)
            }
            () if says("up the place where") => {
                let beside = it.place.and_then(|at| it.hand[at.partner()].card());
                it.covers()
                    && it.pairs().is_none()
                    && beside.map(|card| card.rank) == rank
                    && cards.live(rank?) > 0
            }
            () if says("up the chance to pair") => loses(rank?) && cards.live(rank?) > 0,
            () if says("later draws are good enough") => {
                let is_easy =
                    |at| mean(&cards.deck, |card| (cards.saving(&other.hand, at, card) > 0.0).into()) > 0.5;
                plays_on && self.is_higher(it, other) && it.place.is_some_and(is_easy)
            }
            () if says("time left") => {
                let is_lower = |&card: &Card| Some(cards.value(card)) < cards.card.map(|it| cards.value(it));
                plays_on && it.place.is_some() && self.names(cards.card) && cards.deck.iter().any(is_lower)
            }
            () if says("lower than most cards") => {
                let offered = cards.value(cards.card?);
                it.draws
                    && self.names(cards.card)
                    && mean(&cards.deck, |card| (cards.value(card) > offered).into()) > 0.5
            }
            () if says("less to improve on") => {
                plays_on && cards.deck_saving(&it.hand) < cards.deck_saving(&other.hand)
            }
            () if says("end of the hole closer") => plays_on && it.hidden < other.hidden,
            () if says("gone on very long") => {
                usize::from(view.memory.draws) > 12 * view.players.len() && it.hidden > other.hidden
            }
            () => return None,
        })
    }

    /// The move replaces a face-up card that scores more than any that the other replaces.
    fn is_higher(&self, it: &Outcome, other: &Outcome) -> bool {
        it.old.map(|card| self.cards.value(card)) > other.old.map(|card| self.cards.value(card))
    }
}
