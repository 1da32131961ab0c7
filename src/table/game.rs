//! A game with every card known. Its moves are played by [`View::play`].

use serde::{Deserialize, Serialize};

use super::Refusal::Untimely;
use super::{Entrant, Refusal, SEATS, Setup};
use crate::golf::{
    Action, Card, Chance, Deck, Flaw, Hand, Held, Hidden, Memory, Phase, Player, Skill, Slot, Unseen, View,
    ViewParts,
};
use crate::words::refusal;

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
        if !SEATS.contains(&entrants.len()) {
            return Err(Untimely(refusal::BAD_PLAYER_COUNT));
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
        let transition =
            u64::from(self.state.hole) << 24 | u64::from(self.state.draws) << 8 | u64::from(purpose);
        Chance::new(u64::from(self.seed) << 32 | transition)
    }

    /// What anyone at the table may know. CPUs get this and nothing else.
    pub fn view(&self) -> View {
        self.checked_view().expect("a game is checked when it is dealt or opened, and play keeps it sound")
    }

    pub(super) fn checked_view(&self) -> Result<View, Flaw> {
        let state = &self.state;
        let best = |hole: usize| state.seats.iter().map(|seat| seat.scores[hole]).min();
        let player = |(entrant, seat): (&Entrant, &Seat)| Player {
            id: entrant.id.clone(),
            name: entrant.name.clone(),
            skill: entrant.cpu.map_or(Skill::Person, |(_, strength)| Skill::Cpu(strength)),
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
        View::new(ViewParts {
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
            memory: Memory { decks: self.setup.decks, draws: state.draws, recycled, ..Memory::default() },
        })
    }

    pub fn play(&mut self, seat: usize, action: &Action) -> Result<(), Refusal> {
        let mut next = self.state.clone();
        let mut cards = RealCards { state: &mut next, chance: self.chance(u8::MAX) };
        let view = self.view().play(seat, action, &mut cards).map_err(Refusal::Illegal)?.view;
        next.follow(&view);
        self.state = next;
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
            Phase::GameOver => return Err(Untimely(refusal::GAME_OVER)),
            _ => return Err(Untimely(refusal::HOLE_NOT_OVER)),
        }
        Ok(())
    }
}

impl State {
    /// Lays the real cards out as the view has them.
    fn follow(&mut self, view: &View) {
        for (seat, player) in self.seats.iter_mut().zip(&view.players) {
            for (position, card) in player.hand.shown() {
                (seat.cards[position.index()], seat.face_up[position.index()]) = (card, true);
            }
            seat.scores.extend(player.score);
        }
        (self.phase, self.held, self.flip_owed) = (view.phase, view.held, view.flip_owed);
        (self.current, self.finisher) = (view.current.unwrap_or(self.current), view.finisher_seat());
        (self.pile, self.draws) = (view.pile.clone(), view.memory.draws);
    }
}

struct RealCards<'a> {
    state: &'a mut State,
    /// For a reshuffle.
    chance: Chance,
}

impl Unseen for RealCards<'_> {
    fn card(&mut self, hidden: Hidden) -> Option<Card> {
        match hidden {
            Hidden::DeckTop => self.state.deck.pop(),
            Hidden::UnderPile => None,
            Hidden::Leaving { seat, position } | Hidden::InHand { seat, position } => {
                Some(self.state.seats[seat].cards[position.index()])
            }
        }
    }

    fn refill(&mut self, known: u16) -> u16 {
        self.state.deck = self.state.pile[..known.into()].to_vec();
        self.chance.shuffle(&mut self.state.deck);
        self.state.reshuffled = true;
        known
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
