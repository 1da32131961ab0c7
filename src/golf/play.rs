//! The rules of a turn. The referee, the differ, the journal and the display all get their next view here.

use super::{
    Action, Card, Column, Event, Hand, Held, Illegal, Phase, PlayerId, Position, Source, Turned, Turns, View,
    score,
};

/// A card that a move brings to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hidden {
    DeckTop,
    /// Under the last card that we knew of in the pile. There may be none.
    UnderPile,
    /// A face-down card that a swap sends to the pile.
    Leaving {
        seat: usize,
        position: Position,
    },
    InHand {
        seat: usize,
        position: Position,
    },
}

/// Supplies what a view cannot know: a referee from the real cards, an onlooker from the next snapshot.
pub trait Unseen {
    fn card(&mut self, hidden: Hidden) -> Option<Card>;

    /// The deck is empty, and is refilled from under the pile's top card, where `known` cards were seen.
    /// Gives how many there really were.
    fn refill(&mut self, known: u16) -> u16 {
        known
    }
}

/// A move with all that it showed, which is enough to play it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub seat: usize,
    pub action: Action,
    /// In the order in which they came to light.
    pub faces: Vec<Card>,
    /// The size of the new deck, if the move needed one.
    pub refill: Option<u16>,
}

/// An event, and the table just after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transition {
    pub event: Event,
    pub view: View,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub played: Move,
    pub transitions: Vec<Transition>,
    /// The next position. If the hole has ended, it is scored.
    pub view: View,
}

impl View {
    /// From a position and a move, the next position.
    pub fn play(&self, seat: usize, action: &Action, unseen: &mut dyn Unseen) -> Result<Outcome, Illegal> {
        self.check(seat, action)?;
        let played = Move { seat, action: action.clone(), faces: Vec::new(), refill: None };
        let (mut view, mut log) = (self.clone(), Log { played, transitions: Vec::new() });
        Turn::new(&mut view, seat, unseen, Some(&mut log)).take(action).ok_or(Illegal::WrongCard)?;
        Ok(Outcome { played: log.played, transitions: log.transitions, view })
    }

    /// As [`View::play`], but in place and with no events, for playing many holes out. The move must be one
    /// of [`View::actions`]. After an error, the view is partway through it.
    pub fn play_unchecked(
        &mut self,
        seat: usize,
        action: &Action,
        unseen: &mut dyn Unseen,
    ) -> Result<(), Illegal> {
        Turn::new(self, seat, unseen, None).take(action).ok_or(Illegal::WrongCard)
    }

    /// As [`View::play`], for an onlooker. No snapshot says that a flip is owed, and the server lets its
    /// debtor draw instead, so the move itself settles whether one was.
    pub fn follow(&self, seat: usize, action: &Action, unseen: &mut dyn Unseen) -> Result<Outcome, Illegal> {
        self.owing_flip(matches!(action, Action::FlipCard { .. } | Action::SkipFlip))
            .play(seat, action, unseen)
    }

    /// Plays a move again, with the cards that it showed.
    pub fn repeat(&self, played: &Move) -> Result<Outcome, Illegal> {
        struct Recalled<'a>(std::slice::Iter<'a, Card>, Option<u16>);
        impl Unseen for Recalled<'_> {
            fn card(&mut self, _: Hidden) -> Option<Card> {
                self.0.next().copied()
            }

            fn refill(&mut self, known: u16) -> u16 {
                self.1.unwrap_or(known)
            }
        }
        self.follow(played.seat, &played.action, &mut Recalled(played.faces.iter(), played.refill))
    }
}

/// What a move has shown so far.
struct Log {
    played: Move,
    transitions: Vec<Transition>,
}

/// A legal move being played. Each step gives `None` if a card that it needs is missing or impossible.
struct Turn<'a> {
    view: &'a mut View,
    seat: usize,
    player: PlayerId,
    unseen: &'a mut dyn Unseen,
    log: Option<&'a mut Log>,
}

impl<'a> Turn<'a> {
    fn new(view: &'a mut View, seat: usize, unseen: &'a mut dyn Unseen, log: Option<&'a mut Log>) -> Self {
        Self { player: view.players[seat].id.clone(), view, seat, unseen, log }
    }

    fn take(&mut self, action: &Action) -> Option<()> {
        match *action {
            Action::FlipInitial { ref positions } => self.open(positions),
            Action::Draw { source } => self.draw(source),
            Action::Swap { position } => self.swap(position),
            Action::Discard | Action::CancelDraw => self.release(),
            Action::FlipCard { position } | Action::FlipAsAction { position } => {
                self.flip_and_pass(&[position], false)
            }
            Action::SkipFlip => self.flip_and_pass(&[], false),
            Action::KnockEarly => self.flip_and_pass(&Position::ALL, true),
        }
    }

    fn open(&mut self, positions: &[Position]) -> Option<()> {
        self.flip(positions)?;
        let view = &mut *self.view;
        if (0..view.players.len()).all(|seat| view.decision(seat).is_none()) {
            view.edit().phase = Phase::Playing;
        }
        Some(())
    }

    fn draw(&mut self, source: Source) -> Option<()> {
        if source == Source::Deck && self.view.deck.remaining == 0 && !self.reshuffle()? {
            return self.end_hole();
        }
        let card = match source {
            Source::Deck => self.see(Hidden::DeckTop)?,
            Source::Discard => self.view.edit().pile.pop()?,
        };
        let is_bare = source == Source::Discard && self.view.pile.is_empty();
        let uncovered = if is_bare { self.see(Hidden::UnderPile) } else { None };
        let view = self.view.edit();
        view.pile.extend(uncovered);
        if source == Source::Deck {
            view.deck.remaining -= 1;
            view.memory.recycled.retain(|&recycled| recycled != card);
        }
        view.held = Some(Held { card, source });
        view.memory.draws = view.memory.draws.saturating_add(1);
        self.note(Event::Draw { player: self.player.clone(), source, card });
        Some(())
    }

    /// False if there is nothing to shuffle.
    fn reshuffle(&mut self) -> Option<bool> {
        let view = self.view.edit();
        let known = view.pile.len().saturating_sub(1);
        let refill = Some(self.unseen.refill(known as u16)).filter(|&refill| usize::from(refill) >= known)?;
        if let Some(log) = &mut self.log {
            log.played.refill = Some(refill);
        }
        if refill > 0 {
            let top = view.pile.pop();
            view.memory.recycled = std::mem::take(&mut view.pile);
            view.pile.extend(top);
            view.deck.remaining = refill;
            self.note(Event::Reshuffle);
        }
        Some(refill > 0)
    }

    fn swap(&mut self, position: Position) -> Option<()> {
        let (seat, before) = (self.seat, self.hand(self.seat));
        let face_up = before[position].card();
        let discarded = face_up.or_else(|| self.see(Hidden::Leaving { seat, position }))?;
        (discarded.deck_id == before[position].deck_id()).then_some(())?;
        let view = self.view.edit();
        let placed = view.held.take()?.card;
        view.players[seat].hand = before.with(position, placed);
        view.pile.push(discarded);
        self.pass_turn();
        let player = self.player.clone();
        self.note(Event::Swap { player, position, placed, discarded, was_face_up: face_up.is_some() });
        self.note_pairs(seat, before);
        self.settle(false)
    }

    /// The held card goes to the pile: a put-back if it came from there, else a discard.
    fn release(&mut self) -> Option<()> {
        let owes_flip = self.view.flips_on_discard() && self.hand(self.seat).hidden_count() > 0;
        let (player, view) = (self.player.clone(), self.view.edit());
        let Held { card, source } = view.held.take()?;
        view.pile.push(card);
        if source == Source::Discard {
            view.memory.draws = view.memory.draws.saturating_sub(1);
            self.note(Event::PutBack { player, card });
            return Some(());
        }
        view.flip_owed = owes_flip;
        if !owes_flip {
            self.pass_turn();
        }
        self.note(Event::Discard { player, card });
        if owes_flip { Some(()) } else { self.settle(false) }
    }

    fn flip_and_pass(&mut self, positions: &[Position], knocks: bool) -> Option<()> {
        self.pass_turn();
        // In a last turn the whole hand turns up at once, so nobody can tell what was chosen.
        if self.view.phase == Phase::Playing {
            self.flip(positions)?;
            if positions.is_empty() {
                self.note(Event::SkipFlip { player: self.player.clone() });
            }
        }
        self.settle(knocks)
    }

    fn flip(&mut self, positions: &[Position]) -> Option<()> {
        let before = self.hand(self.seat);
        for position in before.hidden().filter(|position| positions.contains(position)) {
            let Turned { card, .. } = self.turn_up(self.seat, position)?;
            self.note(Event::Flip { player: self.player.clone(), position, card });
        }
        self.note_pairs(self.seat, before);
        Some(())
    }

    /// Once the next player has had their last turn, it is nobody's.
    fn pass_turn(&mut self) {
        let next = Turns::of(self.view).passed_by(self.seat).next;
        let goes_on = self.view.phase == Phase::Playing || self.view.is_owed_last_turn(next);
        let view = self.view.edit();
        view.memory.uncounted.retain(|id| *id != view.players[next].id);
        (view.flip_owed, view.current) = (false, goes_on.then_some(next));
    }

    /// What follows from a turn: the rest of a hand turns up, its owner goes out, or the hole ends.
    fn settle(&mut self, knocked_early: bool) -> Option<()> {
        if self.view.phase == Phase::FinalTurn {
            self.reveal(self.seat)?;
        } else if Turns::of(self.view).goes_out(self.hand(self.seat).hidden_count()) {
            let view = self.view.edit();
            (view.phase, view.finisher) = (Phase::FinalTurn, Some(self.player.clone()));
            view.current = Some(self.seat);
            self.pass_turn();
            self.note(Event::Knock { player: self.player.clone(), early: knocked_early });
        }
        if self.view.current.is_none() { self.end_hole() } else { Some(()) }
    }

    fn end_hole(&mut self) -> Option<()> {
        let view = &mut *self.view;
        view.edit().current = None;
        for seat in view.seats_from(view.finisher_seat().unwrap_or(0)) {
            self.reveal(seat)?;
        }
        let view = &mut *self.view;
        let scores = score::scores(&score::tally(view));
        // As on the server, the turn stays with whoever moved last.
        view.edit().current = Some(self.seat);
        *view = view.scored(&scores);
        Some(())
    }

    fn reveal(&mut self, seat: usize) -> Option<()> {
        let (before, mut cards) = (self.hand(seat), Vec::new());
        for position in before.hidden() {
            cards.push(self.turn_up(seat, position)?);
        }
        if !cards.is_empty() {
            self.note(Event::Reveal { player: self.view.players[seat].id.clone(), cards });
            self.note_pairs(seat, before);
        }
        Some(())
    }

    fn turn_up(&mut self, seat: usize, position: Position) -> Option<Turned> {
        let hand = self.hand(seat);
        let card = self.see(Hidden::InHand { seat, position })?;
        self.view.edit().players[seat].hand = hand.with(position, card);
        (card.deck_id == hand[position].deck_id()).then_some(Turned { position, card })
    }

    fn note_pairs(&mut self, seat: usize, before: Hand) {
        for column in Column::ALL {
            if let (None, Some(pair)) = (before.pair(column), self.hand(seat).pair(column)) {
                let view = &*self.view;
                let (player, points) = (view.players[seat].id.clone(), score::pair_points(&view.rules, pair));
                self.note(Event::Pair { player, column, rank: pair[0].rank, points });
            }
        }
    }

    fn see(&mut self, hidden: Hidden) -> Option<Card> {
        let card = self.unseen.card(hidden)?;
        if let Some(log) = &mut self.log {
            log.played.faces.push(card);
        }
        Some(card)
    }

    fn note(&mut self, event: Event) {
        if let Some(log) = &mut self.log {
            log.transitions.push(Transition { event, view: self.view.clone() });
        }
    }

    fn hand(&self, seat: usize) -> Hand {
        self.view.players[seat].hand
    }
}
