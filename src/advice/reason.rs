//! Why a move is advised. Each field is a fact that the player can check, which `phrase` puts into words.

use crate::golf::{Card, HouseRule, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The advised move speaks for itself.
    Plain(Effect),
    /// What is wrong with the obvious move.
    Tempting(Deed, Fault),
    /// What was wrong with the move that was played.
    Played(Deed, Fault),
}

/// What a move does. A number is what comes off the score that the hand shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    OpensOneColumn,
    OpensTwoColumns,
    OpensAnyCard,
    Blackjack,
    CompletesSet(HouseRule, i32),
    Pairs(Rank, i32),
    /// Pairs a card that was costing nothing, in place of a face-down one.
    PairsFree(Rank),
    /// The new card, and then the old.
    Replaces(Card, Card, i32),
    /// Goes over a face-down card, and scores less than the average one.
    Covers(Card),
    /// Ends the hole with a hand that should beat every other. True for a swap, and false for flips.
    GoesOutAhead(bool),
    Discards(Card),
    Declines(Card),
    DeckSavesMore(Card),
    PileIsEmpty,
    /// Turns up the card beside this rank, or one in a column with none up.
    Flips(Option<Rank>),
    FlipsOnlyCard,
    LastTurn,
}

/// The move that the advised one is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Draw,
    PutBack(Card),
    Discard(Card),
    DiscardAndFlip(Card),
    Pair(Rank),
    Swap(Target),
    Take(Card, Target),
    /// Wherever the card would go.
    TakeAny(Card),
    GoOutWith(Card),
    Flip,
    FlipLast,
    SkipFlip,
    Knock,
}

/// The card that a swap replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    FaceUp(Card),
    FaceDown,
    LastFaceDown,
}

/// What is true of that move, and not of the advised one. A `usize` is a rival's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    MissesBonus(HouseRule),
    MissesPair(Rank),
    /// The new card, and then the old.
    MissesSwap(Card, Card),
    MissesCover(Card),
    SavesLessThanDeck,
    BreaksPair,
    CancelsMinus,
    Adds(i32),
    LosesLowCard,
    CoversWithHigh(Card),
    SpoilsBlackjack,
    /// Leaves the next player a card that they can use, and true if they can pair it.
    Gift(usize, Card, bool),
    BlindGift(usize),
    OutBehind(usize),
    OutIntoPenalty,
    OutWith(Card),
    OutEarly,
    StaysIn,
    FurtherFromSet(HouseRule),
    /// Gives up a rank that the player before shows, and may throw away.
    Awaited(Rank, usize),
    /// Gives up the first rank for the second, of which fewer are still to come.
    PairOdds(Rank, Rank),
    /// Fills the face-down place in this rank's column.
    Blocks(Rank),
    GivesUp(Rank),
    /// Replaces a card that most draws would improve on.
    CanWait,
    Settles(Card),
    PassesUp(Card),
    LessRoom,
    /// Leaves more cards face down. It is `Slower` where the better move leaves only one.
    Blinder,
    Slower,
    Hastier,
    Standings,
    LongHole,
    /// The moves are close, and no cause stands out.
    Close,
    Diffuse,
}
