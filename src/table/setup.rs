use std::ops::RangeInclusive;

use serde_json::{Value, json};
use tsify::Tsify;

use crate::cpu::{Personality, Strength};
use crate::golf::{FlipMode, HouseRule, PlayerId, Rules};
use crate::wire::{Field, Json, Result};

pub const SEATS: RangeInclusive<usize> = 2..=6;
pub const HOLES: RangeInclusive<i32> = 1..=18;
pub const DECKS: RangeInclusive<i32> = 1..=3;
pub const OPENING_FLIPS: RangeInclusive<i32> = 0..=2;
const HOST_ID: &str = "you";
const BACKS: [&str; 3] = ["red", "blue", "gold"];

/// Someone at the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub id: PlayerId,
    pub name: std::rc::Rc<str>,
    pub cpu: Option<(Personality, Strength)>,
}

impl Entrant {
    pub fn person(id: &str, name: &str) -> Self {
        Self { id: id.into(), name: name.into(), cpu: None }
    }

    /// The person who opens the room.
    pub fn host(name: &str) -> Self {
        Self::person(HOST_ID, name)
    }

    pub fn is_host(&self) -> bool {
        &*self.id == HOST_ID
    }

    pub fn cpu(personality: Personality, strength: Strength) -> Self {
        let name = personality.name();
        Self {
            id: format!("cpu_{}", name.to_lowercase()).into(),
            name: name.into(),
            cpu: Some((personality, strength)),
        }
    }
}

/// The options of `start_game`.
#[derive(Clone, Debug, PartialEq, Eq, Tsify)]
#[serde(default)]
#[tsify(rename = "StartOptions")]
pub struct Setup {
    #[serde(flatten)]
    #[tsify(type = "RuleOptions")]
    pub rules: Rules,
    pub decks: u8,
    #[serde(rename = "rounds")]
    pub holes: u16,
    pub deck_colors: Vec<String>,
}

impl Setup {
    pub fn new(rules: Rules, decks: u8, holes: u16) -> Self {
        Self { rules, decks, holes, deck_colors: BACKS.map(String::from).into() }
    }

    pub fn read<J: Json>(options: &Field<J>) -> Result<Self> {
        let mut enabled = Vec::new();
        for &rule in HouseRule::ALL {
            if options.get(rule.key()).flag_or(false)? {
                enabled.push(rule);
            }
        }
        let is_in_force =
            |rule: &HouseRule| rule.declaration().needs.is_none_or(|needed| enabled.contains(&needed));
        let mut rules = Rules::new(enabled.iter().copied().filter(is_in_force));
        let mode = options.get("flip_mode").optional(|mode| mode.one_of(&FlipMode::ALL, FlipMode::key))?;
        rules.flip_mode = mode.unwrap_or_default();
        rules.opening_flips = options.get("initial_flips").integer_or(2, OPENING_FLIPS)? as u8;

        let decks = options.get("decks").integer_or(1, DECKS)? as u8;
        let mut setup = Self::new(rules, decks, options.get("rounds").integer_or(1, HOLES)? as u16);
        let colors = options.get("deck_colors");
        if !colors.is_null() {
            setup.deck_colors =
                colors.items(1..=BACKS.len())?.map(|color| read_color(&color)).collect::<Result<_>>()?;
        }
        Ok(setup)
    }

    /// The inverse of [`Setup::read`].
    pub fn options(&self) -> Value {
        let mut options = json!({
            "decks": self.decks,
            "rounds": self.holes,
            "deck_colors": self.deck_colors,
            "flip_mode": self.rules.flip_mode,
            "initial_flips": self.rules.opening_flips,
        });
        for rule in self.rules.house_rules() {
            options[rule.key()] = true.into();
        }
        options
    }
}

/// Clients put a colour into a class name, so it must be a plain word.
fn read_color<J: Json>(color: &Field<J>) -> Result<String> {
    let word = color.text()?;
    let plain = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    if plain { Ok(word) } else { Err(color.expected("a colour's name in lower case")) }
}
