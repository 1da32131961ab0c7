//! Turns one snapshot's events into beats: what to play, and what to commit before and after.

use super::board::Shown;
use super::notices::notices;
use super::queue::Task;
use super::roster::Roster;
use super::words::{self, Narrator};
use crate::diff::{self, Event, Turned};
use crate::golf::{Action, Decision, Phase, PlayerId, Source, View};
use crate::plan::{Animation, Effect, Sound};
use crate::timing::{Duration, Timing};

pub struct Script<'a> {
    beats: Vec<Task>,
    /// What will be displayed once the beats so far have played.
    shown: Shown,
    target: &'a Shown,
    roster: &'a Roster,
    timing: &'a Timing,
}

impl<'a> Script<'a> {
    pub fn new(from: Shown, target: &'a Shown, roster: &'a Roster, timing: &'a Timing) -> Self {
        Self { beats: Vec::new(), shown: Shown { unfolding: true, ..from }, target, roster, timing }
    }

    pub fn write(mut self, events: &[Event]) -> Vec<Task> {
        // A last turn spent on a flip or a knock shows only as its reveal, and is over before that plays.
        if let [Event::Reveal { .. }, ..] = events {
            self.commit(&[], events);
        }
        let mut rest = events;
        while let Some((event, later)) = rest.split_first() {
            // A player's flips play together, and a deal includes everyone's.
            let joined = match event {
                Event::Deal { .. } => later.len(),
                Event::Flip { player, .. } => {
                    later.iter().take_while(|next| is_flip_by(next, player)).count()
                }
                _ => 0,
            };
            let (group, later) = rest.split_at(1 + joined);
            self.scene(group, later);
            rest = later;
        }
        self.beats.push(Task::Show(Box::new(self.target.clone())));
        if !events.is_empty() {
            self.announce_turn();
        }
        self.beats.push(Task::Deliver);
        self.beats
    }

    fn scene(&mut self, group: &[Event], later: &[Event]) {
        let event = &group[0];
        match event {
            Event::Deal { .. } => return self.deal(group),
            // These commit first, so that the card is seen to leave the pile that it came from.
            &Event::Draw { source, card, .. } => {
                self.commit(group, later);
                self.play(Animation::Draw { source, card: Some(card) });
            }
            Event::Reshuffle => {
                let pile = &self.shown.view.pile;
                let cards = pile[..pile.len().saturating_sub(1)].to_vec();
                self.commit(group, later);
                self.play(Animation::Reshuffle { cards });
            }
            Event::Pair { player, column, .. } => {
                self.tell(event);
                return self.play(Animation::Pair { player: player.clone(), column: *column });
            }
            _ => {
                if let Some(act) = self.act(group, later) {
                    self.play(act);
                }
                // A leaver's name is gone after the commit.
                if let Event::Left { .. } = event {
                    self.tell(event);
                    return self.commit(group, later);
                }
                self.commit(group, later);
            }
        }
        group.iter().for_each(|event| self.tell(event));
    }

    fn act(&self, group: &[Event], later: &[Event]) -> Option<Animation> {
        let is_down = |player: &PlayerId, position| {
            self.shown.view.player(player).is_some_and(|player| player.hand[position].is_down())
        };
        Some(match &group[0] {
            &Event::Swap { ref player, position, placed, discarded, .. } => {
                let face_down = is_down(player, position);
                Animation::Swap { player: player.clone(), position, placed, discarded, face_down }
            }
            &Event::Discard { card, .. } | &Event::PutBack { card, .. } => Animation::Discard { card },
            Event::Flip { player, .. } => {
                let turned = |event: &Event| match *event {
                    Event::Flip { position, card, .. } if is_down(player, position) => {
                        Some(Turned { position, card })
                    }
                    _ => None,
                };
                let cards: Vec<Turned> = group.iter().filter_map(turned).collect();
                let knocks = later.iter().any(|event| matches!(event, Event::Knock { early: true, .. }));
                let stagger = if knocks { Duration::KnockStagger } else { Duration::OpeningStagger };
                return (!cards.is_empty()).then(|| Animation::Flip {
                    player: player.clone(),
                    cards,
                    stagger,
                });
            }
            Event::Reveal { player, cards } => {
                let follows_one =
                    self.beats.iter().any(|beat| matches!(beat, Task::Play(Animation::Reveal { .. })));
                let pause = if follows_one { Duration::RevealBetween } else { Duration::RevealPause };
                Animation::Reveal { player: player.clone(), cards: cards.clone(), pause }
            }
            Event::Knock { player, early: true } => {
                Animation::Knock { banner: self.narrator().knock(player, true) }
            }
            Event::RoundOver { tallies } => Animation::Tally(
                tallies.iter().map(|tally| (self.narrator().name(&tally.player), tally.clone())).collect(),
            ),
            _ => return None,
        })
    }

    /// The page must show the table before its slots can be measured, so the message goes first.
    fn deal(&mut self, group: &[Event]) {
        let mut view = diff::face_down(&self.target.view);
        view.pile.clear();
        self.beats.push(Task::Show(Box::new(Shown { dealing: true, ..Shown::at_rest(view) })));
        self.beats.push(Task::Deliver);
        self.play(Animation::Deal(Box::new(self.target.view.clone())));
        self.commit(&[], &[]);
        for event in group {
            match event {
                Event::Pair { .. } => self.scene(std::slice::from_ref(event), &[]),
                _ => self.tell(event),
            }
        }
    }

    fn commit(&mut self, group: &[Event], later: &[Event]) {
        let (view, target) = (&mut self.shown.view, &self.target.view);
        group.iter().for_each(|event| event.apply(view));
        let adds_nothing =
            |event: &Event| matches!(event, Event::Pair { .. } | Event::Knock { early: false, .. });
        let is_aftermath = |event: &Event| {
            matches!(
                event,
                Event::Pair { .. } | Event::Knock { .. } | Event::Reveal { .. } | Event::RoundOver { .. }
            )
        };
        if later.iter().all(adds_nothing) || matches!(group, [Event::Resync]) {
            self.shown = Shown { unfolding: true, ..self.target.clone() };
        } else if later.iter().all(is_aftermath) {
            // The move is made, so the turn passes now. At the hole's end, scores wait for the tally.
            view.current = target.current.filter(|_| target.phase.has_turns());
            view.flip_owed = false;
            self.shown.previews.clear();
        } else if let [Event::Discard { .. }] = group {
            view.flip_owed = true;
        }
        self.beats.push(Task::Show(Box::new(self.shown.clone())));
    }

    fn tell(&mut self, event: &Event) {
        let narrator = self.narrator();
        let duration = self.timing[Duration::RuleNotice];
        let mut effects = vec![Effect::Narration { text: narrator.narrate(event) }];
        effects.extend(notices(event, narrator).into_iter().map(|(title, text)| Effect::Notice {
            title,
            text,
            duration,
        }));
        match event {
            Event::Knock { player, early } => {
                if !early {
                    effects.push(Effect::Banner {
                        text: narrator.knock(player, false),
                        duration: self.timing[Duration::Banner],
                    });
                }
                effects.push(Effect::Sound { sound: Sound::Alert });
                effects.push(Effect::Narration {
                    text: format!("Final turn: {}", words::turns_left(self.target.view.turns_left())),
                });
            }
            Event::GameOver if self.viewer_leads() => effects.push(Effect::Sound { sound: Sound::Win }),
            _ => {}
        }
        self.beats.extend(effects.into_iter().map(Task::Cue));
    }

    fn announce_turn(&mut self) {
        let view = &self.target.view;
        let Some(seat) = self.roster.viewer_seat(view) else { return };
        let Some(decision) = view.decision(seat) else { return };
        let text = words::prompt(view, Some(decision), &view.actions(seat));
        self.beats.push(Task::Cue(Effect::Narration { text }));
        if decision == Decision::Draw {
            self.beats.push(Task::Cue(Effect::Sound { sound: Sound::YourTurn }));
        }
    }

    fn viewer_leads(&self) -> bool {
        let players = &self.target.view.players;
        let own = self.roster.viewer_seat(&self.target.view).map(|seat| players[seat].total);
        own.is_some_and(|own| players.iter().all(|player| player.total >= own))
    }

    fn play(&mut self, act: Animation) {
        self.beats.push(Task::Play(act));
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator { view: &self.shown.view, roster: self.roster }
    }
}

fn is_flip_by(event: &Event, id: &PlayerId) -> bool {
    matches!(event, Event::Flip { player, .. } if player == id)
}

/// The move that these events begin with, as far as a CPU's thinking time depends on it.
pub fn first_move(before: &View, events: &[Event]) -> Option<Action> {
    events.iter().find_map(|event| match *event {
        Event::Reshuffle => Some(Action::Draw { source: Source::Deck }),
        Event::Draw { source, .. } => Some(Action::Draw { source }),
        Event::Swap { position, .. } => Some(Action::Swap { position }),
        Event::Discard { .. } => Some(Action::Discard),
        Event::Flip { position, .. } if before.flip_owed => Some(Action::FlipCard { position }),
        Event::Flip { position, .. } if before.phase == Phase::Playing => {
            Some(Action::FlipAsAction { position })
        }
        _ => None,
    })
}
