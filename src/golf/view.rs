use std::ops::Deref;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::{Card, FlipMode, Hand, Rules, Skill, Source};

#[tsify::declare]
pub type PlayerId = Rc<str>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[cfg_attr(feature = "table", derive(serde::Deserialize))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    InitialFlip,
    Playing,
    FinalTurn,
    RoundOver,
    GameOver,
}

impl Phase {
    /// Whether players are taking turns.
    pub fn has_turns(self) -> bool {
        matches!(self, Self::Playing | Self::FinalTurn)
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::RoundOver | Self::GameOver)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Rc<str>,
    pub skill: Skill,
    pub hand: Hand,
    /// This hole's score, once it is over.
    pub score: Option<i32>,
    pub total: i32,
    pub holes_won: i32,
}

/// The card that the current player has drawn. Everyone can see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[cfg_attr(feature = "table", derive(serde::Deserialize))]
pub struct Held {
    pub card: Card,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Deck {
    pub remaining: u16,
    /// Which deck's back the top card has.
    pub deck_id: u8,
}

/// What an attentive player remembers of a hole, and no snapshot says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub decks: u8,
    /// Cards drawn and kept so far, by anyone. A card that was put back does not count.
    pub draws: u16,
    /// Cards that we saw reshuffled into the deck, and that have not been drawn since. It may hold more.
    pub recycled: Vec<Card>,
    /// Cards that were seen and can no longer be placed, such as those of a player who left.
    pub gone: Vec<Card>,
    /// Players to whom a leaver's last turn fell. The server has not counted it, so it may give them another.
    pub uncounted: Vec<PlayerId>,
}

/// The fields of a [`View`], unchecked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ViewParts {
    pub phase: Phase,
    pub hole: u16,
    pub holes: u16,
    pub players: Vec<Player>,
    pub current: Option<usize>,
    pub dealer: Option<usize>,
    /// An id and not a seat, because the finisher may have left.
    pub finisher: Option<PlayerId>,
    pub deck: Deck,
    /// The discard pile as far down as it is known, top last.
    pub pile: Vec<Card>,
    pub held: Option<Held>,
    /// The current player has discarded, and has yet to flip or to decline.
    pub flip_owed: bool,
    pub rules: Rules,
    pub memory: Memory,
}

/// Why some parts make no view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The current player or the dealer is not at the table.
    NoSuchSeat,
    /// The player in this seat has the id of an earlier one.
    SharedId { seat: usize },
    /// A flip is owed by nobody, or by someone who still holds a card.
    StrayFlip,
}

/// The table as everyone at it sees it. It is checked once, and changes only by the rules in [`golf`](super).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View(Rc<ViewParts>);

impl Deref for View {
    type Target = ViewParts;

    fn deref(&self) -> &ViewParts {
        &self.0
    }
}

impl View {
    pub fn new(parts: ViewParts) -> Result<Self, Flaw> {
        let view = Self(Rc::new(parts));
        let seats = view.players.len();
        if let Some(seat) = (0..seats).find(|&seat| view.seat_of(&view.players[seat].id) != Some(seat)) {
            return Err(Flaw::SharedId { seat });
        }
        if view.current.max(view.dealer) >= Some(seats) {
            return Err(Flaw::NoSuchSeat);
        }
        if view.flip_owed && (view.held.is_some() || view.mover().is_none()) {
            return Err(Flaw::StrayFlip);
        }
        Ok(view)
    }

    pub fn to_parts(&self) -> ViewParts {
        ViewParts::clone(self)
    }

    pub(super) fn edit(&mut self) -> &mut ViewParts {
        Rc::make_mut(&mut self.0)
    }

    pub fn seat_of(&self, id: &str) -> Option<usize> {
        self.players.iter().position(|player| *player.id == *id)
    }

    pub fn player(&self, id: &str) -> Option<&Player> {
        self.players.get(self.seat_of(id)?)
    }

    /// The player whose turn it is, while turns are being taken.
    pub fn mover(&self) -> Option<&Player> {
        self.players.get(self.current?).filter(|_| self.phase.has_turns())
    }

    pub fn finisher_seat(&self) -> Option<usize> {
        self.seat_of(self.finisher.as_ref()?)
    }

    pub fn pile_top(&self) -> Option<Card> {
        self.pile.last().copied()
    }

    /// Every seat once, clockwise from `first`.
    pub fn seats_from(&self, first: usize) -> impl Iterator<Item = usize> + use<> {
        let count = self.players.len();
        (0..count).map(move |step| (first + step) % count)
    }

    /// Whether discarding a card from the deck now leads to a flip.
    pub fn flips_on_discard(&self) -> bool {
        match self.rules.flip_mode {
            FlipMode::Never => false,
            FlipMode::Always => true,
            FlipMode::Endgame => self.players.iter().any(|player| player.hand.hidden_count() <= 1),
        }
    }

    /// The last turns still to be played, the current one included. 0 outside the final turn.
    pub fn turns_left(&self) -> usize {
        let (Phase::FinalTurn, Some(current)) = (self.phase, self.current) else { return 0 };
        1 + self.seats_from(current + 1).take_while(|&seat| self.is_owed_last_turn(seat)).count()
    }

    /// Whether the last turns go on once they reach this seat. Whoever has had one has no card face down.
    pub(super) fn is_owed_last_turn(&self, seat: usize) -> bool {
        let player = &self.players[seat];
        let has_had_one = [self.current, self.finisher_seat()].contains(&Some(seat));
        self.memory.uncounted.contains(&player.id) || (!has_had_one && player.hand.hidden_count() > 0)
    }
}
