use golf_director::advice::advise;
use golf_director::golf::Event;
use golf_director::golf::{Action, Card, Chance, FlipMode, HouseRule, Position, Rank, Rules, Suit, View};
use golf_director::golfgame::Watch;
use golf_director::phrase::advice::Advice;
use golf_director::plan::{Effect, Layout, Place, PlanKind, Spot};
use golf_director::sequence::{Board, Director, Settings, Step};
use golf_director::table::{Entrant, Game, Setup, protocol};
use golf_director::wire::{Beginning, Field, Message, WireCard, read_view};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub const ME: &str = "me";
pub const KENJI: &str = "cpu_kenji";
pub const BO: &str = "bo";

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

/// "7h", "10s", "★h", or "7h1" from the second deck.
pub fn card(text: &str) -> Card {
    let at = text.find(['h', 'd', 'c', 's']).unwrap();
    Card {
        rank: *Rank::ALL.iter().find(|rank| rank.symbol() == &text[..at]).unwrap(),
        suit: *Suit::ALL.iter().find(|suit| suit.key().starts_with(&text[at..=at])).unwrap(),
        deck_id: text[at + 1..].parse().unwrap_or(0),
    }
}

pub fn wire(text: &str) -> Value {
    match text {
        "?" => json!({ "face_up": false, "deck_id": 0 }),
        "-" => Value::Null,
        _ => json!(WireCard::new(card(text), true)),
    }
}

pub fn at(index: usize) -> Position {
    Position::ALL[index]
}

/// A `game_state`, changed step by step.
#[derive(Clone)]
pub struct State(pub Value);

impl State {
    /// The viewer, a CPU and a person, in that order, with the CPU to play.
    pub fn new() -> Self {
        let player = |id, name| json!({ "id": id, "name": name, "total_score": 0 });
        let players = [player(ME, "Ada"), player(KENJI, "Kenji"), player(BO, "Bo")];
        Self(json!({ "phase": "playing", "players": players, "dealer_id": ME, "deck_remaining": 33 }))
            .hand(0, "9h 4c ? ? ? ?")
            .hand(1, "Qd 5s ? ? ? ?")
            .hand(2, "Kc 8d ? ? ? ?")
            .top("6h")
            .turn(KENJI)
    }

    pub fn set(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.0[key] = value.into();
        self
    }

    pub fn hand(mut self, seat: usize, cards: &str) -> Self {
        self.0["players"][seat]["cards"] = cards.split(' ').map(wire).collect();
        self
    }

    pub fn top(self, card: &str) -> Self {
        self.set("discard_top", wire(card))
    }

    pub fn turn(self, player: &str) -> Self {
        self.set("current_player_id", player)
    }

    pub fn rules(self, names: &[&str]) -> Self {
        self.set("active_rules", names)
    }

    pub fn finished_by(self, player: &str) -> Self {
        self.set("phase", "final_turn").set("finisher_id", player)
    }

    pub fn without(mut self, seat: usize) -> Self {
        self.0["players"].as_array_mut().unwrap().remove(seat);
        self
    }

    pub fn draws(self, card: &str) -> Self {
        let remaining = self.0["deck_remaining"].as_u64().unwrap() - 1;
        self.set("drawn_card", wire(card)).set("deck_remaining", remaining)
    }

    pub fn takes(self, uncovering: &str) -> Self {
        let top = self.0["discard_top"].clone();
        self.set("drawn_card", top).set("can_discard", false).top(uncovering)
    }

    /// The held card is gone, and this one is on the pile.
    pub fn leaves(self, top: &str) -> Self {
        self.set("drawn_card", Value::Null).set("can_discard", true).top(top)
    }

    pub fn view(&self) -> View {
        read_view(&Field::root("state", &self.0)).unwrap()
    }

    pub fn message(&self) -> Value {
        json!({ "type": "game_state", "game_state": self.0 })
    }
}

/// Hands in rows across a page, the opponents' small and turned.
pub struct Page;

impl Layout for Page {
    fn spot(&mut self, place: &Place) -> Option<Spot> {
        let large = |x, y| Spot { x, y, width: 80.0, height: 112.0, angle: 0.0, font_size: 36.0 };
        Some(match place {
            Place::Deck => large(540.0, 400.0),
            Place::Held => large(600.0, 360.0),
            Place::Slot { player, position } => {
                let (column, row) = ((position.index() % 3) as f32, (position.index() / 3) as f32);
                let x = 100.0 + 90.0 * player.len() as f32 + 56.0 * column;
                match &**player {
                    ME => large(510.0 + 90.0 * column, 580.0 + 120.0 * row),
                    _ => Spot {
                        x,
                        y: 110.0 + 78.0 * row,
                        width: 50.0,
                        height: 70.0,
                        angle: 6.0,
                        font_size: 20.0,
                    },
                }
            }
            _ => large(660.0, 400.0),
        })
    }

    fn viewport(&self) -> (f32, f32) {
        (1280.0, 800.0)
    }
}

/// A director with a clock, driven as a page would drive it.
pub struct Screen {
    pub director: Director,
    pub stalls: Watch,
    pub now: f64,
    /// Each step that was taken, with its time.
    pub steps: Vec<(f64, Step)>,
}

impl Screen {
    /// It has caught up with `state` at time 0.
    pub fn showing(state: &State) -> Self {
        let mut screen = Self {
            director: Director::new(1, Settings::default()),
            stalls: Watch::default(),
            now: 0.0,
            steps: Vec::new(),
        };
        screen.hear(&json!({ "type": "room_joined", "player_id": ME }));
        screen.hear(&state.message());
        screen.play();
        screen
    }

    pub fn hear(&mut self, message: &Value) -> Vec<Event> {
        self.stalls.receive(&mut self.director, Message::read(message).unwrap(), None, self.now)
    }

    /// Plays all that is queued. `steps` then holds just these.
    pub fn play(&mut self) -> &mut Self {
        self.steps.clear();
        while let Some(step) = self.director.next(self.now, &mut Page) {
            let duration = f64::from(step.plan.duration);
            self.steps.push((self.now, step));
            self.now += duration;
        }
        self
    }

    /// After a long pause, so that no CPU has to be seen thinking.
    pub fn watch(&mut self, state: &State) -> &mut Self {
        self.now += 10_000.0;
        self.hear(&state.message());
        self.play()
    }

    pub fn kinds(&self) -> Vec<PlanKind> {
        self.steps.iter().map(|(_, step)| step.plan.kind).collect()
    }

    pub fn boards(&self) -> Vec<&Board> {
        self.steps.iter().filter_map(|(_, step)| step.commit.as_ref()?.board.as_ref()).collect()
    }

    pub fn board(&self) -> &Board {
        self.boards().pop().unwrap()
    }

    pub fn effects(&self) -> Vec<&Effect> {
        self.steps.iter().flat_map(|(_, step)| &step.plan.cues).map(|cue| &cue.effect).collect()
    }
}

pub fn random_setup(chance: &mut Chance) -> Setup {
    let mut options = json!({ "decks": 1 + chance.below(3), "rounds": 1 + chance.below(2) });
    for rule in HouseRule::ALL {
        options[rule.key()] = (chance.unit() < 0.35).into();
    }
    options["flip_mode"] = FlipMode::ALL[chance.below(3)].key().into();
    options["initial_flips"] = chance.below(3).into();
    Setup::read(&Field::root("options", &options)).unwrap()
}

pub fn game(setup: Setup, seats: usize, seed: u32) -> Game {
    let entrants = (0..seats).map(|seat| Entrant::person(&format!("p{seat}"), &format!("P{seat}"))).collect();
    Game::new(setup, entrants, seed).unwrap()
}

/// A snapshot of this type for the player in `viewer`, and what the server sends after it.
pub fn broadcast(kind: &str, game: &Game, viewer: usize) -> Vec<Value> {
    let begins = match kind {
        "game_started" => Some(Beginning::Game),
        "round_started" => Some(Beginning::Hole),
        _ => None,
    };
    protocol::broadcast(begins, game, viewer, None).iter().map(|message| json!(message)).collect()
}

pub fn standard_game(seats: usize, seed: u32) -> Game {
    game(Setup::new(Rules::default(), 1, 1), seats, seed)
}

pub fn random_game(seed: u32) -> (Game, Chance) {
    let mut chance = Chance::new(seed.into());
    (game(random_setup(&mut chance), 2 + chance.below(5), seed), chance)
}

pub fn decider(view: &View) -> Option<usize> {
    (0..view.players.len()).find(|&seat| view.decision(seat).is_some())
}

pub fn random_move(view: &View, chance: &mut Chance) -> Option<(usize, Action)> {
    let seat = decider(view)?;
    let mut actions = view.actions(seat);
    Some((seat, actions.swap_remove(chance.below(actions.len()))))
}

pub fn move_hint(game: &Game, seat: usize) -> Advice {
    Advice::new(&game.view(), advise(&game.view(), seat).unwrap())
}

/// Visits each decision of some games under random rules, which mostly follow the hints.
pub fn each_hint(mut visit: impl FnMut(&Game, usize, &Advice)) {
    for seed in 0..20 {
        let (mut game, mut chance) = random_game(seed);
        while let Some((seat, random)) = random_move(&game.view(), &mut chance) {
            let advice = move_hint(&game, seat);
            visit(&game, seat, &advice);
            game.play(seat, if chance.unit() < 0.15 { &random } else { &advice.action }).unwrap();
        }
    }
}
