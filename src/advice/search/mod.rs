//! Looks to the end of the turn, through every card that could come.

mod flips;
mod reply;

use std::cell::OnceCell;
use std::rc::Rc;

use super::count::{KINDS, card_of};
use super::features::Situation;
use super::network::{Network, Primed};
use super::odds::Odds;
use super::outlook::{Forecast, Outlook, average};
use super::standings::Standings;
use super::table_state::TableState;
use super::taste::Taste;
use crate::golf::{Action, Card, Hand, HouseRule, Phase, Position, Source, View};

/// Looking ahead, a swap that costs more than this at once is not worth judging.
const HOPELESS_SWAP: f32 = 3.0;

pub struct Search<'a> {
    pub view: &'a View,
    pub situation: Situation,
    pub seat: usize,
    pub hand: Hand,
    pub taste: Taste,
    network: Primed<'a>,
    standings: Option<Rc<Standings>>,
    recounts: bool,
    reconsiders: bool,
    flip_gain: OnceCell<Outlook>,
    draws: OnceCell<[Outlook; KINDS]>,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a View, seat: usize, network: &'a Network, taste: Taste) -> Self {
        let situation = situation(view, seat, Odds::new(view));
        Self {
            view,
            network: network.primed(&situation.inputs),
            situation,
            seat,
            hand: view.players[seat].hand,
            taste: taste.hurried(view),
            standings: None,
            recounts: false,
            reconsiders: false,
            flip_gain: OnceCell::new(),
            draws: OnceCell::new(),
        }
    }

    /// Counts the cards afresh for each card that the deck could give, which then cannot come again.
    /// It is truer, most of all with a short deck, and takes about twice as long.
    #[must_use]
    pub fn recounting(self) -> Self {
        Self { recounts: true, ..self }
    }

    /// Looks through the next player's turn too, where two ways to place a card are close.
    #[must_use]
    pub fn reconsidering(self) -> Self {
        Self { reconsiders: true, ..self }
    }

    /// Plays for the game, and not for the hole alone.
    #[must_use]
    pub fn minding(self, standings: Standings) -> Self {
        Self { standings: Some(Rc::new(standings)), ..self }
    }

    pub fn minds_standings(&self) -> bool {
        self.standings.is_some()
    }

    /// Every legal move, best first. Equal moves keep their order, so a put-back never wins a tie.
    pub fn ranked(&self) -> Vec<(Action, Outlook)> {
        let openings = [OnceCell::new(), OnceCell::new()];
        let judge = |action: &Action| match action {
            // Before any card is seen, all that matters is whether two flips share a column.
            Action::FlipInitial { positions } => {
                let stacked = matches!(positions[..], [a, b] if a.partner() == b);
                *openings[usize::from(stacked)].get_or_init(|| self.opening(positions))
            }
            action => self.outlook(action),
        };
        let actions = self.view.actions(self.seat).into_iter();
        let mut ranked: Vec<_> = actions.map(|action| (action.clone(), judge(&action))).collect();
        let best_first = |a: &(_, Outlook), b: &(_, Outlook)| b.1.worth().total_cmp(&a.1.worth());
        ranked.sort_by(best_first);
        if self.reconsiders {
            reply::reconsider(self, &mut ranked);
            ranked.sort_by(best_first);
        }
        ranked
    }

    pub(super) fn outlook(&self, action: &Action) -> Outlook {
        let view = self.view;
        let (top, held) = (view.pile_top(), view.held.map(|held| held.card));
        match (action, held) {
            (Action::Draw { source: Source::Deck } | Action::CancelDraw, _) => self.deck_draw(),
            (Action::Draw { .. }, _) => top.map(|top| self.best_swap(top).1).unwrap_or_default(),
            (&Action::Swap { position }, Some(card)) => self.swap(position, card),
            (Action::Discard, Some(card)) => self.discard(card),
            // After a last turn every card turns up, so a flip is as good as none.
            (&Action::FlipCard { position } | &Action::FlipAsAction { position }, _)
                if view.phase != Phase::FinalTurn =>
            {
                self.flip(&self.hand, position, top)
            }
            (Action::KnockEarly, _) => self.leaf(&self.hand, top, true),
            _ => self.leaf(&self.hand, top, false),
        }
    }

    pub fn best_swap(&self, card: Card) -> (Position, Outlook) {
        let swaps = Position::ALL.map(|position| (position, self.swap(position, card)));
        swaps.into_iter().fold(swaps[0], better)
    }

    pub(super) fn leaf(&self, hand: &Hand, top: Option<Card>, knocks: bool) -> Outlook {
        let forecast = Forecast::new(&self.network, &self.situation.describe(hand, top, knocks));
        let outlook = Outlook::from(forecast);
        let outlook =
            self.standings.as_ref().map_or(outlook, |standings| standings.weigh(&forecast, &self.situation));
        outlook.biased(self.taste.bias(self.view, hand, knocks) + self.taste.glory * forecast.win)
    }

    pub fn swap(&self, position: Position, card: Card) -> Outlook {
        let leaving = self.hand[position].card();
        let blind = if leaving.is_none() { self.taste.gamble } else { 0.0 };
        self.leaf(&self.hand.with(position, card), leaving, false).biased(blind)
    }

    fn deck_draw(&self) -> Outlook {
        self.mean_draw().biased(self.taste.gamble)
    }

    /// How much better than the average draw this card from the deck would be.
    pub fn luck_of(&self, card: Card) -> Outlook {
        self.draws()[self.situation.odds.kind(card)] - self.mean_draw()
    }

    fn mean_draw(&self) -> Outlook {
        average(self.draws().iter().copied().zip(self.situation.odds.next))
    }

    /// The best that can be done with each kind that the deck could give.
    fn draws(&self) -> &[Outlook; KINDS] {
        self.draws.get_or_init(|| {
            std::array::from_fn(|kind| match self.situation.odds.next[kind] {
                0.0 => Outlook::default(),
                _ if self.recounts => self.recounted(card_of(kind)),
                _ => self.best_use(card_of(kind)),
            })
        })
    }

    fn recounted(&self, card: Card) -> Outlook {
        let odds = Odds::counted(self.view.rules, self.situation.odds.count.after_drawing(card));
        let flip_gain = OnceCell::from(self.flip_gain());
        Search { flip_gain, ..self.facing(situation(self.view, self.seat, odds)) }.best_use(card)
    }

    /// The same search, in another situation.
    fn facing(&self, situation: Situation) -> Self {
        Self {
            network: self.network.network.primed(&situation.inputs),
            situation,
            standings: self.standings.clone(),
            flip_gain: OnceCell::new(),
            draws: OnceCell::new(),
            ..*self
        }
    }

    /// The best that can be done with this card from the deck.
    pub fn best_use(&self, card: Card) -> Outlook {
        self.best_play(card).1
    }

    /// The same, with the move that does it.
    pub fn best_play(&self, card: Card) -> (Action, Outlook) {
        let now = self.situation.odds.score(&self.hand);
        let rules = &self.view.rules;
        let builds_sets = rules.has(HouseRule::FourOfAKind) || rules.has(HouseRule::Wolfpack);
        let hopeful = |&position: &Position| {
            let cost = self.situation.odds.score(&self.hand.with(position, card)) - now;
            cost <= HOPELESS_SWAP || self.hand[position].is_down() || builds_sets
        };
        let places = Position::ALL.into_iter().filter(|&position| self.is_distinct(position));
        let swaps =
            places.filter(hopeful).map(|position| (Action::Swap { position }, self.swap(position, card)));
        swaps.fold((Action::Discard, self.discard(card)), better)
    }

    /// Of the places in columns with no card up, the first stands for all.
    fn is_distinct(&self, position: Position) -> bool {
        let is_untouched = |position: Position| self.hand[position.partner()].is_down();
        let mut untouched = self.hand.hidden().filter(|&position| is_untouched(position));
        !self.hand[position].is_down() || !is_untouched(position) || untouched.next() == Some(position)
    }

    fn discard(&self, card: Card) -> Outlook {
        self.leaf(&self.hand, Some(card), false) + self.flip_gain()
    }
}

/// Of two that are level, the first.
fn better<T>(best: (T, Outlook), next: (T, Outlook)) -> (T, Outlook) {
    if next.1.worth() > best.1.worth() { next } else { best }
}

/// The table as it will be when this player's move is made.
fn situation(view: &View, seat: usize, odds: Odds) -> Situation {
    let state = TableState::of(view);
    let state = if state.opening { state } else { state.passed_by(seat) };
    Situation::new(odds, &state, seat)
}
