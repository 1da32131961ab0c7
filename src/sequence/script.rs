//! Turns one reading into tasks: what to play, what to say, and what to commit before and after.

use std::rc::Rc;

use super::display::{Activity, Context};
use super::queue::{Queue, Task};
use super::{Part, Settings};
use crate::diff::Reading;
use crate::golf::score::{self, Cause, Line, Tally};
use crate::golf::{Decision, Event, PlayerId, Position, Transition, Turned, View};
use crate::phrase::score::{labelled_points, whole_score};
use crate::phrase::text::{signed, total};
use crate::phrase::{Narrator, Notice};
use crate::plan::{Animation, CountedHand, CountedLine, Effect, Sound};
use crate::timing::Duration;

pub struct Script<'a> {
    pub queue: &'a mut Queue,
    pub settings: &'a Settings,
    pub context: &'a Context,
    pub reading: &'a Reading,
    /// The table before the transition that is being written.
    pub before: View,
    /// How briskly the mover's cards travel.
    pub briskness: f32,
    /// Only the server knows what cards and pairs score.
    pub has_unknown_rule: bool,
}

impl Script<'_> {
    pub fn write(mut self) {
        let mut rest = &self.reading.transitions[..];
        // A last turn spent on a flip shows only as its reveal, and is over before that plays.
        if let [Transition { event: Event::Reveal { .. }, .. }, ..] = rest {
            self.commit(&self.before.clone(), rest);
        }
        let mut reveals = 0;
        while let Some((Transition { event, .. }, later)) = rest.split_first() {
            // A player's flips play together, and a deal includes everyone's.
            let joined = match event {
                Event::Deal { .. } => later.len(),
                Event::Flip { player, .. } => later
                    .iter()
                    .take_while(|it| matches!(&it.event, Event::Flip { player: id, .. } if id == player))
                    .count(),
                _ => 0,
            };
            let (group, later) = rest.split_at(1 + joined);
            if matches!(event, Event::Reveal { .. } | Event::RoundOver { .. }) {
                if reveals == 0 && self.ends_hole() {
                    self.play(Animation::LastPlay);
                }
                reveals += 1;
            }
            self.scene(group, later, reveals);
            (self.before, rest) = (group[joined].view.clone(), later);
        }
    }

    /// Says what the viewer has to do now.
    pub fn prompt(queue: &mut Queue, context: &Context, view: &View) {
        let Some(decision) = context.decision(view) else { return };
        queue.push(Task::Cue(Effect::Narration {
            text: context.narrator(view).prompt(context.viewer_seat(view)),
        }));
        if decision == Decision::Draw {
            queue.push(Task::Cue(Effect::Sound { sound: Sound::YourTurn }));
        }
    }

    fn ends_hole(&self) -> bool {
        self.reading.view.phase.is_over() && !self.reading.is_resync()
    }

    fn scene(&mut self, group: &[Transition], later: &[Transition], reveals: usize) {
        let (event, after) = (&group[0].event, &group[group.len() - 1].view);
        let animation = self.animation(group, later, reveals);
        match event {
            Event::Deal { .. } => return self.deal(group),
            Event::Pair { .. } if self.has_unknown_rule => {}
            Event::Pair { .. } => self.tell(&group[0]),
            // These commit first, so that a card is seen to leave the pile that it came from.
            Event::Draw { .. } | Event::Reshuffle => self.commit(after, later),
            _ => {}
        }
        animation.into_iter().for_each(|animation| self.play(animation));
        if !matches!(event, Event::Pair { .. }) {
            self.commit(after, later);
            group.iter().for_each(|transition| self.tell(transition));
        }
    }

    fn animation(&self, group: &[Transition], later: &[Transition], reveals: usize) -> Option<Animation> {
        Some(match &group[0].event {
            &Event::Draw { ref player, source, card } => {
                Animation::Draw { player: player.clone(), source, card }
            }
            Event::Reshuffle => Animation::Reshuffle { cards: group[0].view.memory.recycled.clone() },
            &Event::Swap { ref player, position, placed, discarded, was_face_up } => {
                let face_down = !was_face_up && !self.is_previewed(player, position);
                Animation::Swap { player: player.clone(), position, placed, discarded, face_down }
            }
            &Event::Discard { ref player, card } | &Event::PutBack { ref player, card } => {
                Animation::Discard { player: player.clone(), card }
            }
            Event::Flip { player, .. } => {
                let cards = Some(self.turned(group, player)).filter(|cards| !cards.is_empty())?;
                let knocks = later.iter().any(|it| matches!(it.event, Event::Knock { early: true, .. }));
                let stagger = if knocks { Duration::KnockStagger } else { Duration::OpeningStagger };
                Animation::Flip { player: player.clone(), cards, stagger }
            }
            Event::Reveal { player, cards } => {
                let pause = match reveals {
                    1 => (!self.ends_hole()).then_some(Duration::RevealPause),
                    _ => Some(Duration::RevealBetween),
                };
                Animation::Reveal { player: player.clone(), cards: cards.clone(), pause }
            }
            Event::Pair { player, column, .. } => Animation::Pair { player: player.clone(), column: *column },
            Event::Knock { player, early: true } => {
                Animation::Knock { banner: self.narrator().knock(player, true) }
            }
            Event::RoundOver { tallies } => {
                Animation::Tally(tallies.iter().map(|tally| self.counted(tally)).collect())
            }
            _ => return None,
        })
    }

    /// The page must show the table before its slots can be measured, so the message goes first.
    fn deal(&mut self, group: &[Transition]) {
        let dealt = &group[0].view;
        self.show(&dealt.without_pile(), Activity::Dealing);
        self.queue.push(Task::Deliver);
        self.play(Animation::Deal(dealt.clone()));
        self.tell(&group[0]);
        let seats = dealt.seats_from(dealt.dealer.map_or(0, |dealer| dealer + 1));
        let hands = seats.map(|seat| &dealt.players[seat].id).map(|id| (id.clone(), self.turned(group, id)));
        let openings: Vec<_> = hands.filter(|(_, cards)| !cards.is_empty()).collect();
        if !openings.is_empty() {
            self.show(dealt, Activity::Unfolding);
            self.play(Animation::Openings(openings));
        }
        self.commit(dealt, &[]);
        for transition in &group[1..] {
            match transition.event {
                Event::Pair { .. } => self.scene(std::slice::from_ref(transition), &[], 0),
                _ => self.tell(transition),
            }
        }
    }

    /// The cards that this player flips in these transitions, and that are not on show already.
    fn turned(&self, transitions: &[Transition], id: &PlayerId) -> Vec<Turned> {
        let turned = |transition: &Transition| match transition.event {
            Event::Flip { ref player, position, card }
                if player == id && !self.is_previewed(id, position) =>
            {
                Some(Turned { position, card })
            }
            _ => None,
        };
        transitions.iter().filter_map(turned).collect()
    }

    fn is_previewed(&self, player: &PlayerId, position: Position) -> bool {
        self.context.previews.iter().any(|(id, turned)| id == player && turned.position == position)
    }

    fn counted(&self, Tally { player, lines, score }: &Tally) -> CountedHand {
        let (narrator, winners) = (self.narrator(), score::winners(&self.reading.view));
        let win = winners.contains(player).then(|| narrator.wins(player, winners.len() > 1));
        if self.has_unknown_rule {
            return CountedHand { player: player.clone(), lines: vec![uncounted(*score)], win };
        }
        let mut sum = 0;
        let lines = lines.iter().map(|line| {
            sum += line.points;
            let is_named = line.position().is_none() && self.settings.has(Part::RuleNotices);
            CountedLine {
                line: *line,
                points: signed(line.points),
                in_full: labelled_points(line),
                running_total: total(sum),
                notice: is_named.then(|| notice(narrator.bonus(player, line), self.settings)),
            }
        });
        CountedHand { player: player.clone(), lines: lines.collect(), win }
    }

    /// Once no card is left to move, the snapshot itself is shown.
    fn commit(&mut self, view: &View, later: &[Transition]) {
        let moves_nothing =
            |it: &Transition| matches!(it.event, Event::Pair { .. } | Event::Knock { early: false, .. });
        let revealing = later.iter().find_map(|it| match &it.event {
            Event::Reveal { player, .. } => Some(Activity::Revealing(player.clone())),
            _ => None,
        });
        let is_last = later.iter().all(moves_nothing);
        self.show(if is_last { &self.reading.view } else { view }, revealing.unwrap_or(Activity::Unfolding));
    }

    fn show(&mut self, view: &View, activity: Activity) {
        self.queue.push(Task::Show(Rc::new(self.context.display(view, activity))));
    }

    fn play(&mut self, animation: Animation) {
        self.queue.push(Task::Play { animation: Rc::new(animation), briskness: self.briskness });
    }

    fn tell(&mut self, Transition { event, view }: &Transition) {
        // A leaver's name is gone afterwards.
        let narrator =
            self.context.narrator(if matches!(event, Event::Left { .. }) { &self.before } else { view });
        self.queue.push(Task::Report(event.clone()));
        let mut cue = |effect| self.queue.push(Task::Cue(effect));
        cue(Effect::Narration { text: narrator.narrate(event) });
        if self.settings.has(Part::RuleNotices) {
            narrator.rules_applied(event).into_iter().for_each(|it| cue(notice(it, self.settings)));
        }
        match event {
            Event::Knock { player, early } => {
                if !early {
                    let duration = self.settings.timing[Duration::Banner];
                    cue(Effect::Banner { text: narrator.knock(player, false), duration });
                }
                cue(Effect::Sound { sound: Sound::Alert });
                cue(Effect::Narration { text: narrator.final_turn() });
            }
            Event::Left { player } => cue(notice(narrator.leaver(player), self.settings)),
            Event::GameOver
                if self.context.viewer.as_ref().is_some_and(|id| score::winners(view).contains(id)) =>
            {
                cue(Effect::Sound { sound: Sound::Win });
            }
            _ => {}
        }
    }

    fn narrator(&self) -> Narrator<'_> {
        self.context.narrator(&self.reading.view)
    }
}

/// A hand's whole score as one line.
fn uncounted(points: i32) -> CountedLine {
    CountedLine {
        line: Line { points, cause: Cause::Unknown },
        points: signed(points),
        in_full: whole_score(points),
        running_total: total(points),
        notice: None,
    }
}

pub fn notice(Notice { title, text }: Notice, settings: &Settings) -> Effect {
    Effect::Notice { title, text, duration: settings.timing[Duration::RuleNotice] }
}
