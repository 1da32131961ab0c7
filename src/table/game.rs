//! The rules of play, with every card known.

use serde::{Deserialize, Serialize};

use super::{Entrant, Refusal, Setup, refusal};
use crate::golf::{
    Action, Card, Chance, Deck, Hand, Held, Memory, Phase, Player, Position, Slot, Source, View, score,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub cards: [Card; 6],
    pub face_up: [bool; 6],
    /// One for each finished hole.
    pub scores: Vec<i32>,
}

impl Seat {
    fn hand(&self) -> Hand {
        Hand(std::array::from_fn(|index| match Slot::Up(self.cards[index]) {
            slot if self.face_up[index] => slot,
            slot => slot.turned_down(),
        }))
    }

    fn is_all_up(&self) -> bool {
        self.face_up == [true; 6]
    }
}

/// Everything that changes in play. Its field names are the save format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub phase: Phase,
    pub hole: u16,
    pub seats: Vec<Seat>,
    /// Top last, as is `pile`.
    pub deck: Vec<Card>,
    pub pile: Vec<Card>,
    pub held: Option<Held>,
    pub current: usize,
    pub finisher: Option<usize>,
    pub flip_owed: bool,
    pub reshuffled: bool,
    pub draws: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) setup: Setup,
    pub(super) entrants: Vec<Entrant>,
    pub(super) seed: u32,
    pub(super) state: State,
}

impl Game {
    /// Deals the first hole.
    pub fn new(setup: Setup, entrants: Vec<Entrant>, seed: u32) -> Result<Self, Refusal> {
        if !(2..=super::setup::MAX_SEATS).contains(&entrants.len()) {
            return Err(Refusal::Illegal("A game needs 2 to 6 players."));
        }
        let state = deal(&setup, vec![Vec::new(); entrants.len()], seed, 1);
        Ok(Self { setup, entrants, seed, state })
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    pub fn seats(&self) -> &[Seat] {
        &self.state.seats
    }

    /// Every card, wherever it lies.
    pub fn cards(&self) -> Vec<Card> {
        let State { seats, deck, pile, held, .. } = &self.state;
        let in_hands = seats.iter().flat_map(|seat| &seat.cards);
        in_hands.chain(deck).chain(pile).copied().chain(held.map(|held| held.card)).collect()
    }

    /// Randomness for this moment of the game. It needs no state of its own, so a save holds none.
    pub fn chance(&self, purpose: u8) -> Chance {
        let moment = u64::from(self.state.hole) << 24 | u64::from(self.state.draws) << 8 | u64::from(purpose);
        Chance::new(u64::from(self.seed) << 32 | moment)
    }

    /// What anyone at the table may know. CPUs get this and nothing else.
    pub fn view(&self) -> View {
        let state = &self.state;
        let best = |hole: usize| state.seats.iter().map(|seat| seat.scores[hole]).min();
        let player = |(entrant, seat): (&Entrant, &Seat)| Player {
            id: entrant.id.clone(),
            name: entrant.name.clone(),
            hand: seat.hand(),
            score: seat.scores.last().copied().filter(|_| state.phase.is_over()),
            total: seat.scores.iter().sum(),
            holes_won: seat
                .scores
                .iter()
                .enumerate()
                .filter(|&(hole, &score)| best(hole) == Some(score))
                .count() as i32,
        };
        // Which cards were reshuffled is public. Their order is not.
        let mut recycled = if state.reshuffled { state.deck.clone() } else { Vec::new() };
        recycled.sort_unstable();
        View {
            phase: state.phase,
            hole: state.hole,
            holes: self.setup.holes,
            players: self.entrants.iter().zip(&state.seats).map(player).collect(),
            current: Some(state.current),
            dealer: Some(dealer(state.hole, state.seats.len())),
            finisher: state.finisher.map(|seat| self.entrants[seat].id.clone()),
            deck: Deck {
                remaining: state.deck.len() as u16,
                deck_id: state.deck.last().map_or(0, |card| card.deck_id),
            },
            pile: state.pile.clone(),
            held: state.held,
            flip_owed: state.flip_owed,
            rules: self.setup.rules,
            memory: Memory { decks: self.setup.decks, draws: state.draws, recycled, gone: Vec::new() },
        }
    }

    pub fn play(&mut self, seat: usize, action: &Action) -> Result<(), Refusal> {
        let view = self.view();
        refusal::check(&view, seat, action)?;
        let state = &mut self.state;
        match *action {
            Action::FlipInitial { ref positions } => self.open(seat, positions),
            Action::Draw { source } => self.draw(source),
            Action::Swap { position } => {
                if let Some(Held { card, .. }) = state.held.take() {
                    state.pile.push(std::mem::replace(&mut state.seats[seat].cards[position.index()], card));
                }
                self.end_turn(&[position]);
            }
            Action::Discard | Action::CancelDraw => {
                state.pile.extend(state.held.take().map(|held| held.card));
                match action {
                    Action::CancelDraw => {}
                    _ if view.flips_on_discard() => state.flip_owed = true,
                    _ => self.end_turn(&[]),
                }
            }
            Action::FlipCard { position } | Action::FlipAsAction { position } => self.end_turn(&[position]),
            Action::SkipFlip => self.end_turn(&[]),
            Action::KnockEarly => self.end_turn(&Position::ALL),
        }
        Ok(())
    }

    /// Deals the next hole, or after the last one ends the game.
    pub fn next_hole(&mut self) -> Result<(), Refusal> {
        let state = &mut self.state;
        match state.phase {
            Phase::RoundOver if state.hole == self.setup.holes => state.phase = Phase::GameOver,
            Phase::RoundOver => {
                let scores = state.seats.iter().map(|seat| seat.scores.clone()).collect();
                *state = deal(&self.setup, scores, self.seed, state.hole + 1);
            }
            Phase::GameOver => return Err(Refusal::Illegal("The game is over.")),
            _ => return Err(Refusal::Illegal("The hole is not over yet.")),
        }
        Ok(())
    }

    fn open(&mut self, seat: usize, positions: &[Position]) {
        for position in positions {
            self.state.seats[seat].face_up[position.index()] = true;
        }
        if self.state.seats.iter().all(|seat| seat.face_up.contains(&true)) {
            self.state.phase = Phase::Playing;
        }
    }

    fn draw(&mut self, source: Source) {
        let mut chance = self.chance(u8::MAX);
        let state = &mut self.state;
        if source == Source::Deck && state.deck.is_empty() {
            state.deck = state.pile.drain(..state.pile.len().saturating_sub(1)).collect();
            chance.shuffle(&mut state.deck);
            state.reshuffled = true;
        }
        let from = if source == Source::Deck { &mut state.deck } else { &mut state.pile };
        state.held = from.pop().map(|card| Held { card, source });
        state.draws = state.draws.saturating_add(1);
        if state.held.is_none() {
            self.end_hole();
        }
    }

    fn end_turn(&mut self, turned_up: &[Position]) {
        let state = &mut self.state;
        let seat = &mut state.seats[state.current];
        for position in if state.phase == Phase::FinalTurn { &Position::ALL } else { turned_up } {
            seat.face_up[position.index()] = true;
        }
        if seat.is_all_up() && state.finisher.is_none() {
            state.finisher = Some(state.current);
            state.phase = Phase::FinalTurn;
        }
        state.flip_owed = false;
        match (state.current + 1) % state.seats.len() {
            next if state.finisher == Some(next) => self.end_hole(),
            next => state.current = next,
        }
    }

    fn end_hole(&mut self) {
        for seat in &mut self.state.seats {
            seat.face_up = [true; 6];
        }
        let tallies = score::tally(&self.view());
        for (seat, tally) in self.state.seats.iter_mut().zip(tallies) {
            seat.scores.push(tally.score);
        }
        self.state.phase = Phase::RoundOver;
    }
}

fn dealer(hole: u16, seats: usize) -> usize {
    usize::from(hole - 1) % seats
}

/// A deal follows from the seed and the hole alone, however the earlier holes were played.
fn deal(setup: &Setup, scores: Vec<Vec<i32>>, seed: u32, hole: u16) -> State {
    let mut deck = setup.rules.pack(setup.decks);
    Chance::new(u64::from(seed) << 32 | u64::from(hole)).shuffle(&mut deck);
    let dealt = deck.split_off(deck.len() - 6 * scores.len());
    let seat = |(&cards, scores)| Seat { cards, face_up: [false; 6], scores };
    let seats: Vec<Seat> = dealt.as_chunks().0.iter().zip(scores).map(seat).collect();
    State {
        phase: if setup.rules.opening_flips == 0 { Phase::Playing } else { Phase::InitialFlip },
        hole,
        current: (dealer(hole, seats.len()) + 1) % seats.len(),
        seats,
        pile: deck.pop().into_iter().collect(),
        deck,
        held: None,
        finisher: None,
        flip_owed: false,
        reshuffled: false,
        draws: 0,
    }
}
