//! The rules that a snapshot says are in force.

use std::ops::RangeInclusive;

use super::{Field, Json, Result};
use crate::golf::{Flag, FlipMode, HouseRule, Rank, Rules};

const MAX_RULES: usize = 64;
const CARD_VALUES: RangeInclusive<i32> = -1_000..=1_000;

pub(super) fn read_rules<J: Json>(state: &Field<J>, flip_mode: FlipMode) -> Result<Rules> {
    let mut enabled: Vec<HouseRule> =
        read_rule_names(state)?.iter().filter_map(|name| listed_rule(name)).collect();
    let (scoring, values) = (state.get("scoring_rules"), state.get("card_values"));
    scoring.optional(Field::object)?;
    for (flag, holder) in [(Flag::InState, state), (Flag::InScoringRules, &scoring)] {
        for rule in HouseRule::flagged(flag) {
            if holder.get(rule.key()).flag_or(false)? {
                enabled.push(rule);
            }
        }
    }
    let mut rules =
        Rules::new(enabled.iter().chain(enabled.iter().flat_map(|rule| &rule.declaration().needs)).copied());
    rules.flip_mode = flip_mode;
    rules.opening_flips = state.get("initial_flips").integer_or(2, 0..=2)? as u8;
    values.optional(Field::object)?;
    for (value, rank) in rules.values.iter_mut().zip(&Rank::ALL) {
        *value = values.get(rank.symbol()).integer_or(*value, CARD_VALUES)?;
    }
    Ok(rules)
}

pub(super) fn read_flip_mode<J: Json>(state: &Field<J>) -> Result<FlipMode> {
    let mode = state.get("flip_mode").optional(|mode| mode.one_of(&FlipMode::ALL, FlipMode::key))?;
    Ok(mode.unwrap_or_default())
}

pub(super) fn read_rule_names<J: Json>(state: &Field<J>) -> Result<Vec<String>> {
    let names = state.get("active_rules");
    if names.is_null() {
        Ok(Vec::new())
    } else {
        names.items(0..=MAX_RULES)?.map(|name| name.text()).collect()
    }
}

pub(super) fn is_known_rule(name: &str) -> bool {
    listed_rule(name).is_some() || FlipMode::ALL.iter().any(|mode| mode.listed_as() == Some(name))
}

fn listed_rule(name: &str) -> Option<HouseRule> {
    HouseRule::ALL.iter().copied().find(|rule| rule.declaration().listed_as == name)
}
