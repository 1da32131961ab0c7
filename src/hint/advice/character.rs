//! How a CPU departs from the advice: by its personality's tastes, and by its strength's slips.

use super::Search;
use super::network::Network;
use crate::golf::{Action, Chance, Column, Decision, Hand, Phase, Source, View};
use crate::hint::Personality;

/// After this many turns each, everyone grows keener to turn cards up, so that every hole ends.
const LONG_HOLE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Casual,
    Skilled,
    Expert,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Casual, Self::Skilled, Self::Expert];

    pub fn name(self) -> &'static str {
        ["casual", "skilled", "expert"][self as usize]
    }

    /// By how many points, at most, a move is misjudged.
    fn slip(self) -> f32 {
        [6.0, 3.0, 0.0][self as usize]
    }
}

/// Points that a player would give up to have things their way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Taste {
    /// For each card turned up.
    haste: f32,
    /// For going out.
    finish: f32,
    /// For each paired column.
    pairs: f32,
    /// For sitting on one hidden card, which warns the table.
    warning: f32,
    /// For a draw from the deck, or a swap with a card unseen.
    pub(super) gamble: f32,
    /// The size of a whim that comes with every choice.
    whim: f32,
}

impl Taste {
    fn of(personality: Personality, view: &View, seat: usize) -> Self {
        let plain = Self::default();
        match personality {
            Personality::Sofia => Self { haste: -0.6, finish: -2.5, ..plain },
            Personality::Maya => Self { haste: 1.6, finish: 3.0, ..plain },
            Personality::Priya => Self { pairs: 3.5, ..plain },
            Personality::Marcus => Self { gamble: -1.2, ..plain },
            Personality::Kenji => Self { gamble: 2.0, ..plain },
            Personality::Diego => Self { whim: 3.0, ..plain },
            Personality::River => {
                // Ahead, River shuts holes down. Behind, River keeps them open and gambles.
                let rivals = view.seats_from(seat).skip(1).map(|rival| view.players[rival].total);
                let lead = rivals.min().map_or(0, |best| best - view.players[seat].total);
                let lead = (lead as f32 / 10.0).clamp(-1.0, 1.0);
                Self { haste: 1.3 * lead, finish: 3.0 * lead, gamble: -0.8 * lead, ..plain }
            }
            Personality::Sage => Self { warning: -2.2, finish: 1.5, ..plain },
        }
    }

    pub(super) fn hurried(self, view: &View) -> Self {
        let turns = f32::from(view.memory.draws) / view.players.len() as f32;
        Self { haste: self.haste + (turns - LONG_HOLE).max(0.0) / 2.0, ..self }
    }

    pub(super) fn liking(&self, view: &View, hand: &Hand, knocks: bool) -> f32 {
        let pairs = Column::ALL.into_iter().filter(|&column| hand.pair(column).is_some()).count();
        let hidden = if knocks { 0 } else { hand.hidden_count() };
        let for_pace = match hidden {
            _ if view.phase == Phase::FinalTurn => 0.0,
            0 => self.finish,
            1 => self.warning - self.haste,
            _ => -self.haste * hidden as f32,
        };
        for_pace + self.pairs * pairs as f32
    }
}

/// The pile that a personality would rather draw from, before any whim.
pub fn favourite_pile(view: &View, seat: usize, personality: Personality) -> Source {
    let search = Search::new(view, seat, Network::trained(), Taste::of(personality, view, seat));
    let draws = search.ranked().into_iter().find_map(|(action, _)| match action {
        Action::Draw { source } => Some(source),
        _ => None,
    });
    draws.unwrap_or(Source::Deck)
}

/// A CPU's move, or `None` if it has nothing to decide.
pub fn choose(view: &View, seat: usize, who: (Personality, Strength), chance: &mut Chance) -> Option<Action> {
    let (personality, strength) = who;
    let taste = Taste::of(personality, view, seat);
    let blur = match view.decision(seat)? {
        // Slips come once a card is in hand, so that the pile hint holds at every strength.
        Decision::Draw => taste.whim / 4.0,
        // A hair of chance, so that equal openings are all played.
        _ => (taste.whim + strength.slip()).max(1e-3),
    };
    let ranked = Search::new(view, seat, Network::trained(), taste).ranked();
    let moves = ranked.into_iter().filter(|(action, _)| *action != Action::CancelDraw);
    let blurred = moves.map(|(action, outlook)| (action, outlook.worth() + blur * chance.either_way()));
    blurred.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(action, _)| action)
}
