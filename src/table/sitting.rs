//! A game at one device: who is looking at it, and what the table will do next of its own accord.

use std::cell::OnceCell;

use super::server_message::Face;
use super::{Game, Refusal, ServerMessage, protocol};
use crate::cpu::{choose, thinking_time};
use crate::golf::{Action, Card, Decision, Phase, Source};
use crate::timing::{Duration, Timing};
use crate::wire::{Beginning, WireCard};

type Replies = Result<Vec<ServerMessage>, Refusal>;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Upcoming {
    /// The move of the CPU whose turn it is.
    Cpu(Action),
    /// The device goes to the person in this seat.
    HandOver(usize),
}

#[derive(Clone, Debug, Eq)]
pub(super) struct Sitting {
    game: Game,
    /// The seat of the person whom messages are for, and whose moves are taken.
    viewer: usize,
    /// Decided once for each position. The pile hint, the pause and the move all come from it.
    next: OnceCell<Option<Upcoming>>,
    /// A CPU does not decide until it has to, so the reply to a move never waits for a search.
    pub is_lazy: bool,
}

/// What comes next follows from the rest, whether or not it has been worked out.
impl PartialEq for Sitting {
    fn eq(&self, other: &Self) -> bool {
        (&self.game, self.viewer) == (&other.game, other.viewer)
    }
}

impl Sitting {
    pub fn new(game: Game, viewer: usize) -> Self {
        Self { next: OnceCell::new(), game, viewer, is_lazy: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn viewer(&self) -> usize {
        self.viewer
    }

    /// CPUs make their opening flips before anyone sees the hole.
    pub fn begin_hole(&mut self, begins: Option<Beginning>) -> Replies {
        for seat in 0..self.game.entrants.len() {
            if self.game.state.phase == Phase::InitialFlip
                && let Some(opening) = cpu_move(&self.game, seat)
            {
                self.game.play(seat, &opening)?;
            }
        }
        Ok(self.moved_on(begins))
    }

    pub fn next_hole(&mut self) -> Replies {
        self.game.next_hole()?;
        self.begin_hole((self.game.state.phase != Phase::GameOver).then_some(Beginning::Hole))
    }

    pub fn play(&mut self, seat: usize, action: &Action) -> Replies {
        let before = self.game.seats()[seat].clone();
        self.game.play(seat, action)?;
        let forewarning = match (action, self.game.state.held) {
            (&Action::Draw { source }, Some(held)) if seat == self.viewer => {
                Some(ServerMessage::CardDrawn { card: WireCard::held(held), source })
            }
            (&Action::Swap { position }, _) if seat != self.viewer && !before.face_up[position.index()] => {
                let Card { rank, suit, .. } = before.cards[position.index()];
                let player_id = self.game.entrants[seat].id.clone();
                Some(ServerMessage::CardRevealed { player_id, position, card: Face { rank, suit } })
            }
            _ => None,
        };
        Ok(forewarning.into_iter().chain(self.moved_on(None)).collect())
    }

    pub fn pause(&self, timing: &Timing) -> Option<f32> {
        Some(match self.next()? {
            Upcoming::Cpu(action) => {
                let personality = self.game.entrants[self.game.state.current].cpu.map(|(who, _)| who);
                thinking_time(personality, action, timing, &mut self.game.chance(u8::MAX - 1))
            }
            Upcoming::HandOver(_) => timing[Duration::HandOver],
        })
    }

    pub fn step(&mut self) -> Replies {
        match self.next().cloned() {
            None => Ok(Vec::new()),
            Some(Upcoming::Cpu(action)) => self.play(self.game.state.current, &action),
            Some(Upcoming::HandOver(seat)) => {
                self.viewer = seat;
                let handed = ServerMessage::ViewerChanged { player_id: self.game.entrants[seat].id.clone() };
                Ok([handed].into_iter().chain(self.moved_on(None)).collect())
            }
        }
    }

    /// The viewer's snapshot, and what follows one.
    pub fn broadcast(&self, begins: Option<Beginning>) -> Vec<ServerMessage> {
        let considering = if self.has_decided() { self.considering() } else { None };
        protocol::broadcast(begins, &self.game, self.viewer, considering)
    }

    /// Lets a lazy table's CPU decide. If it has a pile in mind, the snapshot is sent again to say so.
    pub fn think(&self) -> Vec<ServerMessage> {
        let is_news = !self.has_decided() && self.considering().is_some();
        if is_news { self.broadcast(None) } else { Vec::new() }
    }

    fn has_decided(&self) -> bool {
        !self.is_lazy || self.next.get().is_some()
    }

    fn next(&self) -> Option<&Upcoming> {
        self.next.get_or_init(|| upcoming(&self.game, self.viewer)).as_ref()
    }

    /// The pile that a CPU who is about to draw has in mind. One who will flip or knock has no eye for the discard.
    fn considering(&self) -> Option<Source> {
        let Some(Upcoming::Cpu(action)) = self.next() else { return None };
        match *action {
            Action::Draw { source } => Some(source),
            _ => (self.game.view().decision(self.game.state.current) == Some(Decision::Draw))
                .then_some(Source::Deck),
        }
    }

    fn moved_on(&mut self, begins: Option<Beginning>) -> Vec<ServerMessage> {
        self.next.take();
        self.broadcast(begins)
    }
}

fn cpu_move(game: &Game, seat: usize) -> Option<Action> {
    let who = game.entrants[seat].cpu?;
    choose(&game.view(), seat, who, &mut game.chance(seat as u8))
}

/// The device stays where it is until another person has something to decide.
fn upcoming(game: &Game, viewer: usize) -> Option<Upcoming> {
    let view = game.view();
    let is_awaited = |&seat: &usize| game.entrants[seat].cpu.is_none() && view.decision(seat).is_some();
    match view.seats_from(viewer).find(is_awaited) {
        Some(seat) => (seat != viewer).then_some(Upcoming::HandOver(seat)),
        None => cpu_move(game, game.state.current).map(Upcoming::Cpu),
    }
}
