//! What a review picks out of a hole.

use serde::Serialize;
use tsify::Tsify;

use super::Named;
use super::luck::story;
use super::names::the;
use super::text::listed;
use crate::decimals::rounded;
use crate::golf::{Action, Source};
use crate::review::{Evaluation, Hole, Verdict};
use crate::words::{did, join};

/// In points: the least luck that is worth a line.
const NOTABLE: f32 = 1.0;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Moment {
    pub entry: usize,
    pub kind: MomentKind,
    pub text: String,
    /// What it added to the expected margin.
    #[serde(serialize_with = "rounded")]
    pub points: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum MomentKind {
    Fault,
    Hinted,
    Lucky,
    Unlucky,
}

/// Every fault and hinted move, and of the cards whose luck has a plain reason, the best and the worst.
pub fn moments(hole: &Hole) -> Vec<Moment> {
    let of_move = |evaluation: &Evaluation| {
        let (entry, verdict) = (evaluation.entry, evaluation.verdict.as_ref()?);
        let kind = if evaluation.is_hinted { MomentKind::Hinted } else { MomentKind::Fault };
        let times = 1 + hole.evaluations.iter().filter(|other| other.repeat_of == Some(entry)).count();
        let mut text = deed(verdict);
        if times > 1 {
            text = join::Sentences { first: &text, next: &did::Again { times: times as f64 }.say() }.say();
        }
        let is_listed =
            evaluation.is_hinted || verdict.played.grade.is_fault() && evaluation.repeat_of.is_none();
        is_listed.then(|| Moment { entry, kind, text, points: -evaluation.lost() })
    };
    let of_luck = |(kind, sign): (MomentKind, f32)| {
        let cards = hole.evaluations.iter().flat_map(|it| it.fortunes.iter().map(|card| (it.entry, card)));
        let notable = cards.filter(|(_, card)| sign * card.luck >= NOTABLE && card.why.is_some());
        let (entry, card) = notable.max_by(|a, b| a.1.luck.abs().total_cmp(&b.1.luck.abs()))?;
        let text = story(&hole.view, &hole.view.players[hole.seat].id, card)?;
        Some(Moment { entry, kind, text, points: card.luck })
    };
    let cards = [(MomentKind::Lucky, 1.0), (MomentKind::Unlucky, -1.0)].into_iter().filter_map(of_luck);
    let mut moments: Vec<Moment> = hole.evaluations.iter().filter_map(of_move).chain(cards).collect();
    moments.sort_by_key(|moment| moment.entry);
    moments
}

/// What the player did, with nothing that they could not yet know.
fn deed(Verdict { view, played, .. }: &Verdict) -> String {
    let card = &view.held.map(|held| held.card).or(view.pile_top()).map(the).unwrap_or_default();
    match &played.choice.action {
        Action::FlipInitial { positions } => {
            did::Flip { place: &listed(positions.iter().map(|it| it.name())) }.say()
        }
        Action::FlipCard { position } | Action::FlipAsAction { position } => {
            did::Flip { place: &position.name() }.say()
        }
        Action::Draw { source: Source::Deck } | Action::CancelDraw => did::DRAW.say(),
        Action::Draw { .. } => did::Take { card }.say(),
        Action::Swap { position } => did::Swap { card, place: &position.name() }.say(),
        Action::Discard => did::Discard { card }.say(),
        Action::SkipFlip => did::SKIP_FLIP.say(),
        Action::KnockEarly => did::KNOCK.say(),
    }
}
