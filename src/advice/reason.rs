//! Why a move is advised. Each field is a fact that the player can check, which `phrase` puts into words.

use crate::golf::{HouseRule, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move speaks for itself.
    Plain(Effect),
    /// Another move looks better, and is not.
    Despite(Temptation, Cause),
}

/// What a move does. `saves` is what comes off the score that the hand shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    OpensOneColumn,
    OpensTwoColumns,
    OpensAnyCard,
    /// Makes exactly 21 with every card up.
    Blackjack,
    CompletesSet {
        rule: HouseRule,
        saves: i32,
    },
    Pairs {
        rank: Rank,
        saves: i32,
    },
    Replaces {
        rank: Rank,
        old: Rank,
        saves: i32,
    },
    /// Goes over a face-down card, and scores less than the average one.
    Covers {
        rank: Rank,
    },
    /// The same, and scores about as much.
    CoversEvenly {
        rank: Rank,
    },
    /// The card helps nowhere, and may not be given up.
    HarmsLeast {
        rank: Rank,
    },
    /// Turns up the rest of a hand that is expected to beat every other, by a swap or by flips.
    GoesOutAhead {
        swaps: bool,
    },
    /// The card in hand helps nowhere.
    Discards {
        rank: Rank,
    },
    /// The pile's card helps nowhere.
    Declines {
        rank: Rank,
    },
    /// The deck saves more on average than the pile's card does.
    DeckSavesMore {
        rank: Rank,
    },
    PileIsEmpty,
    /// Turns up the card beside this rank, or one in a column with none up.
    Flips {
        beside: Option<Rank>,
    },
    /// The rules ask for a flip, and there is one card to flip.
    FlipsOnlyCard,
    SkipsFlip,
    /// The rest of the hand turns up whatever is chosen.
    LastTurn,
}

/// The move that a beginner would make instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temptation {
    Draw,
    Discard(Rank),
    /// The rules ask for a flip after a discard, and one card is face down.
    DiscardAndFlip(Rank),
    Pair(Rank),
    Swap(Target),
    Take(Rank, Target),
    FlipLast,
}

/// The card that a swap would replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    FaceUp(Rank),
    FaceDown,
    LastFaceDown,
}

/// What puts the advised move ahead of the tempting one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The tempting move is better for the hole, but not for the game.
    Standings,
    /// The hole has gone on so long that ending it counts.
    LongHole,
    /// The hand's last face-down card may make 21.
    BlackjackChance,
    /// The hand keeps more of a rank that a house rule rewards four of.
    SetHope { rule: HouseRule, rank: Rank },
    /// The tempting move would leave this rank for the next player, who could use it.
    Denies { rank: Rank, seat: usize, pairs: bool },
    /// Goes out without the lead, as the others have more to gain from playing on.
    StopsRivals,
    /// The tempting move would go out on a higher score than this rival's.
    OutBehind { seat: usize },
    /// It would go out without a safe lead, under Knock Penalty.
    OutIntoPenalty,
    /// It would go out with this card unpaired.
    OutWith { rank: Rank },
    /// It would go out while the hand can still improve, and no rival is about to.
    OutEarly,
    /// It would disturb a column whose face-down card may pair this rank.
    MayBePaired { rank: Rank },
    /// The player before shows this rank, and is likely to throw it away.
    Awaits { rank: Rank, seat: usize },
    /// It would replace this card, which most draws would improve on. The advised move may cover a face-down one.
    CanWait { rank: Rank, covers: bool },
    /// More cards that would pair `rank` have yet to come than for `other`, which is given up.
    PairOdds { rank: Rank, other: Rank },
    /// There are as many, and `rank` is the higher, which rivals are likelier to throw away.
    OftenThrown { rank: Rank, other: Rank },
    /// It would throw away this high card, and turn up none.
    Progress { rank: Rank },
    /// It would leave more cards face down.
    Pace,
    /// It would leave fewer, and the player gains by a longer hole.
    Patience,
    /// It would keep this card, and so miss the flip that follows a discard.
    EarnsFlip { rank: Rank },
    /// It would replace this card, which may yet be paired.
    KeepForNow { rank: Rank },
    /// It would settle for this card, with a turn or more to come.
    HoldOut { rank: Rank },
    /// No one thing decides.
    Judgement,
}
