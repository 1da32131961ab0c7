use super::{Event, Turned};
use crate::golf::{Column, View, score};

/// A guess at what happened, and the view that it leads to so far.
pub struct Reading<'a> {
    pub events: Vec<Event>,
    pub view: View,
    pub target: &'a View,
}

impl<'a> Reading<'a> {
    pub fn new(old: &View, target: &'a View) -> Self {
        Self { events: Vec::new(), view: old.clone(), target }
    }

    pub fn push(&mut self, event: Event) {
        event.apply(&mut self.view);
        self.events.push(event);
    }

    /// Pushes events that change the hand in `seat`, then the pairs that they make.
    pub fn change_hand(&mut self, seat: usize, events: Vec<Event>) {
        let before = self.view.players[seat].hand;
        for event in events {
            self.push(event);
        }
        let player = &self.view.players[seat];
        for column in Column::ALL.into_iter().filter(|&column| before.pair(column).is_none()) {
            if let Some(pair) = player.hand.pair(column) {
                let points = score::pair_points(&self.view.rules, pair);
                self.events.push(Event::Pair {
                    player: player.id.clone(),
                    column,
                    rank: pair[0].rank,
                    points,
                });
            }
        }
    }

    /// The cards in `seat` that have yet to turn up. `None` if one has a different back than before.
    pub fn turned(&self, seat: usize) -> Option<Vec<Turned>> {
        let hand = &self.view.players[seat].hand;
        let mut turned = Vec::new();
        for (position, card) in self.target.players[seat].hand.shown() {
            if hand[position].is_down() {
                (hand[position].deck_id() == card.deck_id).then_some(())?;
                turned.push(Turned { position, card });
            }
        }
        Some(turned)
    }

    pub fn flip_all(&mut self, seat: usize) -> Option<()> {
        let player = &self.target.players[seat].id;
        let flip = |Turned { position, card }| Event::Flip { player: player.clone(), position, card };
        self.change_hand(seat, self.turned(seat)?.into_iter().map(flip).collect());
        Some(())
    }

    pub fn reveal(&mut self, seat: usize) -> Option<()> {
        let cards = self.turned(seat)?;
        if !cards.is_empty() {
            let player = self.target.players[seat].id.clone();
            self.change_hand(seat, vec![Event::Reveal { player, cards }]);
        }
        Some(())
    }

    /// Whether every card lies where the target has it.
    pub fn has_same_cards(&self) -> bool {
        let (view, target) = (&self.view, self.target);
        // A draw from the pile can uncover a card that was there before we began to watch.
        let uncovered = view.pile.is_empty() && view.held.is_some();
        view.players.iter().zip(&target.players).all(|(ours, theirs)| ours.hand == theirs.hand)
            && view.held == target.held
            && view.deck.remaining == target.deck.remaining
            && (view.pile_top() == target.pile_top() || uncovered)
    }
}
