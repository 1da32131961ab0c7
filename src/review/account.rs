//! A result, as the sum of its causes.

use std::iter::Sum;
use std::ops::Index;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// What the seat and the opponents' strength promised before any card was seen.
    Edge,
    Cards,
    Opponents,
    OwnMoves,
    /// A gap in the record, or a score of the server's that our rules do not give.
    Unread,
}

/// What each cause has added to the player's expected margin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Account([f32; 5]);

impl Account {
    pub fn total(&self) -> f32 {
        self.0.iter().sum()
    }

    pub(super) fn add(&mut self, cause: Cause, points: f32) {
        self.0[cause as usize] += points;
    }

    /// In whole units, of which a point has `per_point`. The parts still add up to the rounded total, because those
    /// with the largest fractions are the ones rounded up.
    #[must_use]
    pub fn rounded(&self, per_point: f32) -> Self {
        let exact = self.0.map(|part| part * per_point);
        let mut whole = exact.map(f32::floor);
        let mut by_fraction = [0, 1, 2, 3, 4];
        by_fraction.sort_by(|&a, &b| (exact[b] - whole[b]).total_cmp(&(exact[a] - whole[a])));
        // A margin is a multiple of a sixtieth, and the parts' own errors must not tip a half either way.
        let total = ((self.total() * 60.0).round() * per_point / 60.0).round();
        let missing = total - whole.iter().sum::<f32>();
        by_fraction.iter().take(missing as usize).for_each(|&index| whole[index] += 1.0);
        Self(whole.map(|part| part / per_point))
    }
}

impl Index<Cause> for Account {
    type Output = f32;

    fn index(&self, cause: Cause) -> &f32 {
        &self.0[cause as usize]
    }
}

impl Sum for Account {
    fn sum<I: Iterator<Item = Self>>(accounts: I) -> Self {
        accounts.fold(Self::default(), |sum, next| Self(std::array::from_fn(|at| sum.0[at] + next.0[at])))
    }
}
