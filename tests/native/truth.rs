//! Checks what a hint says as a player would: against the referee's cards and the scoring rules, with none of
//! the advice's own tables.

use golf_director::advice::{Cause, Effect, Reason, Target, Temptation};
use golf_director::golf::score::{self, showing};
use golf_director::golf::{
    Action, Card, Column, FlipMode, Hand, HouseRule, Phase, Position, Rank, Slot, Source, View,
};
use golf_director::table::Game;

/// A move, and the hand that it leaves. A take has one of these for each place.
#[derive(Clone)]
struct Outcome {
    action: Action,
    place: Option<Position>,
    hand: Hand,
    hidden: usize,
}

pub struct Truth<'a> {
    view: &'a View,
    seat: usize,
    pub hand: Hand,
    /// The card in hand, or else on the pile.
    card: Option<Card>,
    /// What a face-down card could be, and what the deck could give.
    unseen: Vec<Card>,
    deck: Vec<Card>,
}

/// A hint counts a face-down card as a whole number of points.
pub const ROUNDING: f32 = 0.5;

fn mean(cards: &[Card], of: impl Fn(Card) -> f32) -> f32 {
    // `cards` are sorted, and cards of a rank score alike but for the one-eyed jacks.
    let alike = cards.chunk_by(|a, b| (a.rank, a.is_one_eyed_jack()) == (b.rank, b.is_one_eyed_jack()));
    alike.map(|cards| of(cards[0]) * cards.len() as f32).sum::<f32>() / cards.len() as f32
}

fn holds(hand: &Hand, rank: Rank) -> usize {
    hand.shown().filter(|(_, card)| card.rank == rank).count()
}

fn has_unpaired(hand: &Hand, rank: Rank) -> bool {
    hand.shown().any(|(at, card)| card.rank == rank && hand.pair(at.column()).is_none())
}

impl<'a> Truth<'a> {
    pub fn new(game: &Game, view: &'a View, seat: usize) -> Self {
        let shown = view.players.iter().flat_map(|player| player.hand.shown()).map(|(_, card)| card);
        let seen = shown.chain(view.pile.iter().copied()).chain(view.memory.recycled.iter().copied());
        let seen: Vec<Card> = seen.chain(view.held.map(|held| held.card)).collect();
        let mut unseen: Vec<Card> = game.cards().into_iter().filter(|card| !seen.contains(card)).collect();
        unseen.sort();
        let deck =
            if view.memory.recycled.is_empty() { unseen.clone() } else { view.memory.recycled.clone() };
        let card = view.held.map(|held| held.card).or(view.pile_top());
        Self { view, seat, hand: view.players[seat].hand, card, unseen, deck }
    }

    /// Each column with its face-down cards filled in every way, and the bonuses that are sure.
    fn expected(&self, hand: &Hand) -> f32 {
        let rules = &self.view.rules;
        let column = |column: Column| {
            let [top, bottom] = column.positions();
            let faces = |at: Position| hand[at].card().map_or(self.unseen.clone(), |card| vec![card]);
            let (empty, bottoms) = (Hand([Slot::Down { deck_id: 0 }; 6]), faces(bottom));
            mean(&faces(top), |a| {
                mean(&bottoms, |b| showing(rules, &empty.with(top, a).with(bottom, b)) as f32)
            })
        };
        Column::ALL.map(column).iter().sum::<f32>() + score::bonuses(rules, hand) as f32
    }

    fn face_down(&self) -> f32 {
        mean(&self.unseen, |card| self.view.rules.value(card) as f32)
    }

    /// What comes off a hand's score, if the face-down card that may be replaced is an average one.
    pub fn saving(&self, hand: &Hand, at: Position, card: Card) -> f32 {
        let (rules, after) = (&self.view.rules, hand.with(at, card));
        let score = if score::is_blackjack(rules, &after) { 0 } else { showing(rules, &after) };
        (showing(rules, hand) - score) as f32 + if hand[at].is_down() { self.face_down() } else { 0.0 }
    }

    pub fn best_saving(&self, hand: &Hand, card: Card) -> f32 {
        Position::ALL.map(|at| self.saving(hand, at, card)).into_iter().fold(0.0, f32::max)
    }

    fn deck_saving(&self, hand: &Hand) -> f32 {
        mean(&self.deck, |card| self.best_saving(hand, card))
    }

    fn live(&self, rank: Rank) -> usize {
        self.unseen.iter().chain(&self.view.memory.recycled).filter(|card| card.rank == rank).count()
    }

    fn rivals(&self) -> impl Iterator<Item = usize> {
        self.view.seats_from(self.seat).skip(1)
    }

    fn outcomes(&self, action: &Action) -> Vec<Outcome> {
        let turned_up = match action {
            Action::KnockEarly => 6,
            Action::FlipCard { .. } | Action::FlipAsAction { .. } => 1,
            Action::Discard if self.view.rules.flip_mode == FlipMode::Always => 1,
            _ => 0,
        };
        let outcome = |place: Option<Position>| {
            let hand = place.map_or(self.hand, |at| self.hand.with(at, self.card.unwrap()));
            let hidden = hand.hidden_count().saturating_sub(turned_up);
            Outcome { action: action.clone(), place, hand, hidden }
        };
        match *action {
            Action::Swap { position } => vec![outcome(Some(position))],
            Action::Draw { source: Source::Discard } => Position::ALL.map(Some).map(outcome).into(),
            _ => vec![outcome(None)],
        }
    }

    fn goes_out(&self, outcome: &Outcome) -> bool {
        self.view.phase == Phase::Playing && outcome.hidden == 0
    }

    fn is_on_offer(&self, rank: Rank) -> bool {
        self.card.is_some_and(|card| card.rank == rank)
    }

    fn is_true_effect(&self, effect: Effect, advised: &Outcome) -> bool {
        let (rules, Outcome { action, hand: after, .. }) = (&self.view.rules, advised);
        let is_saved = |saves| saves > 0 && saves == showing(rules, &self.hand) - showing(rules, after);
        let offered = self.card.map_or(0.0, |card| self.best_saving(&self.hand, card));
        let under_average = self.card.map_or(0.0, |card| self.face_down() - rules.value(card) as f32);
        let draws = matches!(action, Action::Draw { source: Source::Deck } | Action::CancelDraw);
        match (effect, action, advised.place) {
            (Effect::OpensOneColumn, Action::FlipInitial { positions }, _) => {
                positions[0].column() == positions[1].column()
            }
            (Effect::OpensTwoColumns, Action::FlipInitial { positions }, _) => {
                positions[0].column() != positions[1].column()
            }
            (Effect::OpensAnyCard, Action::FlipInitial { positions }, _) => positions.len() == 1,
            (Effect::Blackjack, ..) => score::is_blackjack(rules, after),
            (Effect::CompletesSet { rule, saves }, ..) => {
                rules.has(rule) && score::set_rank(after).is_some() && is_saved(saves)
            }
            (Effect::Pairs { rank, saves }, _, Some(at)) => {
                after.pair(at.column()).is_some_and(|pair| pair[0].rank == rank) && is_saved(saves)
            }
            (Effect::Replaces { rank, old, saves }, _, Some(at)) => {
                self.is_on_offer(rank)
                    && self.hand[at].card().is_some_and(|it| it.rank == old)
                    && is_saved(saves)
            }
            (Effect::Covers { rank }, _, Some(at)) => {
                self.is_on_offer(rank) && self.hand[at].is_down() && under_average > 0.0
            }
            (Effect::CoversEvenly { rank }, _, Some(at)) => {
                self.is_on_offer(rank) && self.hand[at].is_down() && under_average.abs() <= ROUNDING
            }
            (Effect::HarmsLeast { rank }, _, Some(_)) => self.is_on_offer(rank) && offered <= ROUNDING,
            (Effect::GoesOutAhead { swaps }, _, place) => {
                let is_behind =
                    |seat: usize| self.expected(&self.view.players[seat].hand) > self.expected(after);
                self.goes_out(advised) && swaps == place.is_some() && self.rivals().all(is_behind)
            }
            (Effect::Discards { rank }, Action::Discard | Action::CancelDraw, _) => {
                self.is_on_offer(rank) && offered <= ROUNDING
            }
            (Effect::Declines { rank }, Action::Draw { source: Source::Deck }, _) => {
                self.is_on_offer(rank) && offered <= ROUNDING
            }
            (Effect::DeckSavesMore { rank }, ..) => {
                draws && self.is_on_offer(rank) && self.deck_saving(&self.hand) > offered - ROUNDING
            }
            (Effect::PileIsEmpty, ..) => draws && self.card.is_none(),
            (
                Effect::Flips { beside },
                Action::FlipCard { position } | Action::FlipAsAction { position },
                _,
            ) => self.hand[position.partner()].card().map(|card| card.rank) == beside,
            (Effect::FlipsOnlyCard, Action::FlipCard { .. }, _) => self.view.actions(self.seat).len() == 1,
            (Effect::SkipsFlip, Action::SkipFlip, _) => self.view.phase == Phase::Playing,
            (Effect::LastTurn, _, None) => self.view.phase == Phase::FinalTurn,
            _ => false,
        }
    }

    fn is_named(&self, temptation: Temptation, other: &Outcome) -> bool {
        let is_target = |target, at: Position| match target {
            Target::FaceUp(rank) => self.hand[at].card().is_some_and(|card| card.rank == rank),
            Target::FaceDown => self.hand[at].is_down(),
            Target::LastFaceDown => self.hand.hidden().eq([at]),
        };
        match (temptation, &other.action, other.place) {
            (Temptation::Draw, Action::Draw { source: Source::Deck } | Action::CancelDraw, _) => true,
            (Temptation::Discard(rank), Action::Discard, _) => self.is_on_offer(rank),
            (Temptation::DiscardAndFlip(rank), Action::Discard, _) => {
                self.is_on_offer(rank) && other.hidden == 0
            }
            (Temptation::Pair(rank), _, Some(at)) => {
                self.is_on_offer(rank) && other.hand.pair(at.column()).is_some()
            }
            (Temptation::Swap(target), Action::Swap { .. }, Some(at)) => is_target(target, at),
            (Temptation::Take(rank, target), Action::Draw { .. }, Some(at)) => {
                self.is_on_offer(rank) && is_target(target, at)
            }
            (Temptation::FlipLast, Action::FlipCard { .. }, _) => other.hidden == 0,
            _ => false,
        }
    }

    fn is_true_cause(&self, cause: Cause, advised: &Outcome, other: &Outcome) -> bool {
        let (view, rules, after) = (self.view, &self.view.rules, &advised.hand);
        let plays_on = view.phase == Phase::Playing && advised.hidden > 0;
        let stays_in = plays_on && self.goes_out(other);
        let keeps = |rank| has_unpaired(after, rank) && holds(after, rank) > holds(&other.hand, rank);
        let thrown = other.place.map_or(self.card, |at| self.hand[at].card());
        match cause {
            Cause::Standings => view.hole == view.holes,
            Cause::LongHole => {
                usize::from(view.memory.draws) > 12 * view.players.len() && advised.hidden < other.hidden
            }
            Cause::BlackjackChance => {
                let makes_21 =
                    |&card| after.hidden().any(|at| score::is_blackjack(rules, &after.with(at, card)));
                self.unseen.iter().any(makes_21)
            }
            Cause::SetHope { rule, rank } => {
                let held = holds(after, rank);
                plays_on && rules.has(rule) && held > holds(&other.hand, rank) && held + self.live(rank) >= 4
            }
            Cause::Denies { rank, seat, pairs } => {
                let theirs = &view.players[seat].hand;
                Some(seat) == self.rivals().next()
                    && theirs.hidden_count() > 0
                    && thrown.is_some_and(|card| card.rank == rank && self.best_saving(theirs, card) > 0.0)
                    && (!pairs || has_unpaired(theirs, rank))
            }
            Cause::StopsRivals => self.goes_out(advised) && !self.goes_out(other),
            Cause::OutBehind { seat } => {
                stays_in && self.expected(&view.players[seat].hand) < self.expected(&other.hand)
            }
            Cause::OutIntoPenalty => stays_in && rules.has(HouseRule::KnockPenalty),
            Cause::OutWith { rank } => stays_in && has_unpaired(&other.hand, rank),
            Cause::OutEarly => stays_in && self.deck_saving(after) > 0.0,
            Cause::MayBePaired { rank } => {
                let is_beside =
                    |at: Position| after[at.partner()].card().is_some_and(|card| card.rank == rank);
                after.hidden().any(is_beside) && self.unseen.iter().any(|card| card.rank == rank)
            }
            Cause::Awaits { rank, seat } => {
                let is_shown = has_unpaired(&view.players[seat].hand, rank);
                plays_on && keeps(rank) && Some(seat) == self.rivals().last() && is_shown
            }
            Cause::CanWait { rank, covers } => other.place.is_some_and(|at| {
                let beating = mean(&self.deck, |card| (self.saving(after, at, card) > 0.0).into());
                plays_on
                    && after[at].card().is_some_and(|card| card.rank == rank)
                    && beating > 0.5
                    && covers == (advised.hidden < self.hand.hidden_count())
            }),
            Cause::PairOdds { rank, other } => plays_on && keeps(rank) && self.live(rank) > self.live(other),
            Cause::OftenThrown { rank, other } => {
                plays_on && keeps(rank) && self.live(rank) == self.live(other)
            }
            Cause::Progress { rank } => plays_on && advised.hidden < other.hidden && holds(after, rank) > 0,
            Cause::Pace => plays_on && advised.hidden < other.hidden,
            Cause::Patience => plays_on && advised.hidden > other.hidden,
            Cause::EarnsFlip { rank } => {
                let flips = advised.action == Action::Discard && rules.flip_mode != FlipMode::Never;
                plays_on && flips && self.is_on_offer(rank)
            }
            Cause::KeepForNow { rank } => plays_on && keeps(rank) && self.live(rank) > 0,
            Cause::HoldOut { rank } => plays_on && advised.place.is_none() && self.is_on_offer(rank),
            Cause::Judgement => true,
        }
    }

    pub fn is_true(&self, reason: Reason, action: &Action) -> bool {
        let actions = self.view.actions(self.seat);
        let others =
            || actions.iter().filter(|&other| other != action).flat_map(|other| self.outcomes(other));
        self.outcomes(action).iter().any(|advised| match reason {
            Reason::Plain(effect) => self.is_true_effect(effect, advised),
            Reason::Despite(temptation, cause) => others()
                .any(|other| self.is_named(temptation, &other) && self.is_true_cause(cause, advised, &other)),
        })
    }
}
