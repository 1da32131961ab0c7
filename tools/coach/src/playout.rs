//! A hole with every card fixed, which is cheap to copy and to play.

use golf_director::golf::{Action, Card, Chance, Hidden, Position, Skill, Source, Unseen, View};
use golf_director::table::{Entrant, Game, Setup};

#[derive(Clone)]
pub struct Playout {
    pub view: View,
    cards: Cards,
    /// For reshuffles.
    chance: Chance,
}

#[derive(Clone)]
struct Cards {
    face_down: Vec<[Option<Card>; 6]>,
    /// Top last.
    deck: Vec<Card>,
}

impl Unseen for Cards {
    fn card(&mut self, hidden: Hidden) -> Option<Card> {
        match hidden {
            Hidden::DeckTop => self.deck.pop(),
            Hidden::UnderPile => None,
            Hidden::Leaving { seat, position } | Hidden::InHand { seat, position } => {
                self.face_down[seat][position.index()]
            }
        }
    }
}

impl Playout {
    /// A new hole, with a seat for each skill.
    pub fn deal(setup: Setup, skills: &[Skill], seed: u32) -> Self {
        let entrants = (0..skills.len()).map(|seat| Entrant::person(&seat.to_string(), "Player")).collect();
        let mut parts = Game::new(setup, entrants, seed).expect("2 to 6 seats").view().to_parts();
        parts.players.iter_mut().zip(skills).for_each(|(player, &skill)| player.skill = skill);
        Self::guess(&View::new(parts).expect("the same seats"), Chance::new(!u64::from(seed)))
    }

    /// One of the ways in which the cards that `view` hides could lie. All are equally likely.
    pub fn guess(view: &View, mut chance: Chance) -> Self {
        let mut unseen = view.rules.pack(view.memory.decks);
        let in_hands = view.players.iter().flat_map(|player| player.hand.shown()).map(|(_, card)| card);
        let remembered = view.pile.iter().chain(&view.memory.recycled).copied();
        for seen in in_hands.chain(remembered).chain(view.held.map(|held| held.card)) {
            take(&mut unseen, |card| card == seen);
        }
        chance.shuffle(&mut unseen);
        let hands = view.players.iter().map(|player| {
            Position::ALL.map(|position| {
                let slot = player.hand[position];
                slot.is_down().then(|| take(&mut unseen, |card| card.deck_id == slot.deck_id()))
            })
        });
        let face_down = hands.collect();
        let mut deck = [&unseen[..], &view.memory.recycled].concat();
        chance.shuffle(&mut deck);
        Self { view: view.clone(), cards: Cards { face_down, deck }, chance }
    }

    /// The first seat with something to decide. `None` once the hole is over.
    pub fn mover(&self) -> Option<usize> {
        (0..self.view.players.len()).find(|&seat| self.view.decision(seat).is_some())
    }

    /// The move must be a legal one.
    pub fn play(&mut self, seat: usize, action: &Action) {
        if self.cards.deck.is_empty() && *action == (Action::Draw { source: Source::Deck }) {
            self.cards.deck.extend(self.view.pile.iter().rev().skip(1));
            self.chance.shuffle(&mut self.cards.deck);
        }
        self.view.play_unchecked(seat, action, &mut self.cards).expect("a card in every place");
    }
}

fn take(cards: &mut Vec<Card>, fits: impl Fn(Card) -> bool) -> Card {
    cards.remove(cards.iter().position(|&card| fits(card)).expect("a whole pack"))
}
