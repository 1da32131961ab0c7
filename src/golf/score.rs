//! Scoring, as named lines that add up.

use serde::Serialize;
use tsify::Tsify;

use super::{Card, Column, Hand, HouseRule, Phase, PlayerId, Position, Rank, Rules, Scoring, Standing, View};

pub const BLACKJACK: i32 = 21;
pub const KNOCK_PENALTY: i32 = 10;
pub const KNOCK_BONUS: i32 = -5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub points: i32,
    pub cause: Cause,
}

/// What a line's points are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Card(Position, Rank),
    /// By its top card.
    Pair(Position),
    Rule(HouseRule),
    /// What remains of the server's score when no known rule explains it.
    Unknown,
}

impl Line {
    /// The card that scores, or a pair's top card.
    pub fn position(&self) -> Option<Position> {
        match self.cause {
            Cause::Card(position, _) | Cause::Pair(position) => Some(position),
            Cause::Rule(_) | Cause::Unknown => None,
        }
    }

    /// The house rule that gives this bonus or penalty.
    pub fn rule(&self) -> Option<HouseRule> {
        if let Cause::Rule(rule) = self.cause { Some(rule) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Tally {
    pub player: PlayerId,
    pub lines: Vec<Line>,
    /// The sum of the lines.
    pub score: i32,
}

impl Tally {
    fn add(&mut self, line: Line) {
        self.score += line.points;
        self.lines.push(line);
    }
}

fn ruled_pair(rules: &Rules, pair: [Card; 2]) -> Option<(HouseRule, i32)> {
    rules.scorings().find_map(|(rule, scoring)| match scoring {
        Scoring::Pair(points) => Some((rule, points(rules, pair)?)),
        _ => None,
    })
}

/// The house rule that makes this pair score something other than 0.
pub fn pair_rule(rules: &Rules, pair: [Card; 2]) -> Option<HouseRule> {
    ruled_pair(rules, pair).map(|(rule, _)| rule)
}

pub fn pair_points(rules: &Rules, pair: [Card; 2]) -> i32 {
    ruled_pair(rules, pair).map_or(0, |(_, points)| points)
}

/// The bonuses for a rank that is paired in two columns.
pub fn set_bonuses(rules: &Rules, rank: Rank) -> impl Iterator<Item = Line> + use<> {
    rules.scorings().filter_map(move |(rule, scoring)| match scoring {
        Scoring::Set(applies, points) if applies(rank) => Some(Line { points, cause: Cause::Rule(rule) }),
        _ => None,
    })
}

/// The rank that a hand has paired in two columns.
pub fn set_rank(hand: &Hand) -> Option<Rank> {
    let rank = |index: usize| Some(hand.pair(Column::ALL[index])?[0].rank);
    let (a, b, c) = (rank(0), rank(1), rank(2));
    if a.is_some() && (a == b || a == c) { a } else { b.filter(|_| b == c) }
}

fn each_line(rules: &Rules, hand: &Hand, mut visit: impl FnMut(Line)) {
    for column in Column::ALL {
        let positions = column.positions();
        if let Some(pair) = hand.pair(column) {
            visit(Line { points: pair_points(rules, pair), cause: Cause::Pair(positions[0]) });
            continue;
        }
        for position in positions {
            if let Some(card) = hand[position].card() {
                visit(Line { points: rules.value(card), cause: Cause::Card(position, card.rank) });
            }
        }
    }
    if let Some(rank) = set_rank(hand) {
        set_bonuses(rules, rank).for_each(visit);
    }
}

/// What the face-up cards of a hand score.
pub fn showing(rules: &Rules, hand: &Hand) -> i32 {
    let mut total = 0;
    each_line(rules, hand, |line| total += line.points);
    total
}

/// Whether the hand is all face up, and Blackjack cancels its score.
pub fn is_blackjack(rules: &Rules, hand: &Hand) -> bool {
    rules.has(HouseRule::Blackjack) && hand.hidden_count() == 0 && showing(rules, hand) == BLACKJACK
}

/// What a hand has made sure of beyond the points of its columns, whatever the other hands score.
pub fn bonuses(rules: &Rules, hand: &Hand) -> i32 {
    let sets = set_rank(hand).map_or(0, |rank| set_bonuses(rules, rank).map(|line| line.points).sum());
    if hand.hidden_count() > 0 {
        return sets;
    }
    rules.scorings().fold(sets, |sum, (_, scoring)| match scoring {
        Scoring::Finished(applies, points) if applies(rules, hand) => sum + points,
        _ => sum,
    })
}

/// What going out adds to a score, whatever the other hands score.
pub fn knock_bonus(rules: &Rules) -> i32 {
    rules
        .scorings()
        .map(|(_, scoring)| if let Scoring::GoingOut(points) = scoring { points } else { 0 })
        .sum()
}

/// Scores a finished hole, in seat order. Each adjustment sees the scores that the one before left.
pub fn tally(view: &View) -> Vec<Tally> {
    let mut tallies = Vec::new();
    for player in &view.players {
        let mut tally = Tally { player: player.id.clone(), lines: Vec::new(), score: 0 };
        each_line(&view.rules, &player.hand, |line| tally.add(line));
        tallies.push(tally);
    }
    for (rule, scoring) in view.rules.scorings() {
        let scores = scores(&tallies);
        for (tally, player) in tallies.iter_mut().zip(&view.players) {
            let standing = Standing {
                went_out: view.finisher.as_ref() == Some(&tally.player),
                is_lowest: scores.iter().all(|&score| score >= tally.score),
                is_tied: scores.iter().filter(|&&score| score == tally.score).count() > 1,
            };
            let (applies, points) = match scoring {
                Scoring::Finished(applies, points) => (applies(&view.rules, &player.hand), points),
                Scoring::GoingOut(points) => (standing.went_out, points),
                Scoring::Compared(applies, points) => (applies(standing), points),
                // These are in the hand's own lines.
                Scoring::Value(..) | Scoring::Override(..) | Scoring::Pair(_) | Scoring::Set(..) => continue,
            };
            if applies {
                tally.add(Line { points, cause: Cause::Rule(rule) });
            }
        }
    }
    tallies
}

pub(super) fn scores(tallies: &[Tally]) -> Vec<i32> {
    tallies.iter().map(|tally| tally.score).collect()
}

/// As [`tally`], but the finisher comes first, and every tally ends at the server's score.
pub fn explain(view: &View) -> Vec<Tally> {
    let mut tallies = tally(view);
    for (tally, player) in tallies.iter_mut().zip(&view.players) {
        let points = player.score.map_or(0, |score| score - tally.score);
        if points != 0 {
            tally.add(Line { points, cause: Cause::Unknown });
        }
    }
    tallies.rotate_left(view.finisher_seat().unwrap_or(0));
    tallies
}

/// Whoever has the lowest score of a finished hole, or the lowest total of a finished game.
pub fn winners(view: &View) -> Vec<PlayerId> {
    let mut scores = scores(&tally(view));
    for (score, player) in scores.iter_mut().zip(&view.players) {
        *score = if view.phase == Phase::GameOver { player.total } else { player.score.unwrap_or(*score) };
    }
    let is_lowest = |score: i32| view.phase.is_over() && scores.iter().all(|&other| other >= score);
    let seats = view.players.iter().zip(&scores);
    seats.filter(|&(_, &score)| is_lowest(score)).map(|(player, _)| player.id.clone()).collect()
}
