use crate::golf::{Column, Hand, Phase, View};

/// After this many turns each, everyone grows keener to turn cards up, so that every hole ends.
pub(super) const LONG_HOLE: f32 = 12.0;

/// Points that a player would give up to have things their way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Taste {
    /// For each card turned up.
    pub haste: f32,
    /// For going out.
    pub finish: f32,
    /// For each paired column.
    pub pairs: f32,
    /// For sitting on one hidden card, which warns the table.
    pub warning: f32,
    /// For a draw from the deck, or a swap with a card unseen.
    pub gamble: f32,
    /// For winning the hole.
    pub glory: f32,
    /// The size of a whim that comes with every choice.
    pub whim: f32,
}

impl Taste {
    pub(super) fn hurried(self, view: &View) -> Self {
        let turns = f32::from(view.memory.draws) / view.players.len() as f32;
        Self { haste: self.haste + (turns - LONG_HOLE).max(0.0) / 2.0, ..self }
    }

    pub(super) fn bias(&self, view: &View, hand: &Hand, knocks: bool) -> f32 {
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
