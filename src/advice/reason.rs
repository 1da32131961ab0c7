//! Why a move is best. Each field is a fact of the position, which `phrase` puts into words.
//!
//! A saving is what comes off the hand's score, with face-down cards at their odds.

use crate::golf::{Action, HouseRule, Rank};

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub effect: Effect,
    /// A move that would save more at once.
    pub passed_up: Option<PassedUp>,
    /// What decides, where the effect does not. There is always one if something is passed up.
    pub cause: Option<Cause>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PassedUp {
    pub action: Action,
    pub saves: f32,
}

/// What the move does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    OpensOneColumn,
    OpensTwoColumns,
    OpensAnyCard,
    /// Makes exactly 21 with every card up.
    Blackjack,
    Set {
        rule: HouseRule,
        saves: i32,
    },
    Pairs {
        rank: Rank,
        saves: i32,
    },
    /// Goes over a face-up card. It may save nothing, or cost.
    Replaces {
        old: Rank,
        saves: i32,
    },
    /// Goes over a face-down card, which adds `unknown` to the hand on average.
    Covers {
        rank: Rank,
        adds: i32,
        unknown: f32,
    },
    /// `saves` is the most that the card would save anywhere.
    Discards {
        rank: Rank,
        saves: f32,
    },
    /// The deck saves `gain` on average, and the pile's card at most `saves`.
    Draws {
        gain: f32,
        pile: Option<(Rank, f32)>,
    },
    /// Turns up the card beside this rank, or one in a column with none up.
    Flips {
        beside: Option<Rank>,
    },
    Knocks {
        hidden: usize,
    },
    SkipsFlip {
        hidden: usize,
    },
    /// The rest of the hand turns up whatever is chosen.
    LastTurn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// Another move has the better margin, but `against` for its chance of the game.
    Standings { lead: i32, chance: f32, against: f32 },
    /// Every player has had about this many turns.
    LongHole { turns: usize },
    /// The hand's last hidden card makes 21 with this chance.
    BlackjackChance { chance: f32 },
    /// The hand would hold this many of a rank that a house rule rewards four of.
    SetHope { rule: HouseRule, rank: Rank, held: usize },
    /// The other move would leave this rank on the pile, which would save the next player so much.
    Denies { rank: Rank, seat: usize, saves: f32 },
    /// `seat` is the rival with the lowest score so far.
    GoesOut { score: f32, seat: usize, theirs: f32 },
    /// The other move would go out, on `score`.
    StaysIn { score: f32, seat: usize, theirs: f32, penalty: bool },
    /// So many cards that would pair this one have yet to come, and so many for the card that it is kept over.
    PairOdds { rank: Rank, live: usize, against: Option<(Rank, usize)> },
    /// The player before shows a card that would pair one of the hand's, and is likely to throw it away.
    Awaits { rank: Rank, seat: usize },
    /// Leaves this many cards face down, which is fewer than the other move does.
    Pace { hidden: usize },
    /// What the next draw saves on average, after this move and after the other.
    Prospects { gain: f32, against: f32 },
    /// No one thing decides. Played out, this is ahead of the other move by `gap`.
    Judgement { gap: f32 },
}
