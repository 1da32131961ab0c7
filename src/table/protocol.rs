//! Writes the server's messages.

use serde_json::{Map, Value, json};

use super::{Entrant, Game};
use crate::golf::{Card, Decision, FlipMode, HouseRule, Phase, Player, Rank, Rules, Source, View};

pub fn card(card: Card, face_up: bool) -> Value {
    json!({ "suit": card.suit, "rank": card.rank, "face_up": face_up, "deck_id": card.deck_id })
}

pub fn roster(kind: &str, entrants: &[Entrant]) -> Value {
    let entry = |entrant: &Entrant| {
        let mut entry = json!({ "id": entrant.id, "name": entrant.name, "is_host": entrant.is_host(), "is_cpu": entrant.cpu.is_some() });
        if let Some((personality, strength)) = entrant.cpu {
            entry["style"] = personality.style().into();
            entry["strength"] = strength.name().into();
        }
        entry
    };
    json!({ "type": kind, "players": entrants.iter().map(entry).collect::<Vec<_>>() })
}

/// A snapshot for the player in `viewer`, and whatever the server sends after one.
pub fn broadcast(kind: &str, game: &Game, viewer: usize) -> Vec<Value> {
    let view = game.view();
    let mut messages = vec![json!({ "type": kind, "game_state": snapshot(game, &view, viewer) })];
    match view.decision(viewer) {
        Some(Decision::Draw) => messages.push(json!({ "type": "your_turn" })),
        Some(Decision::Flip { optional }) => {
            messages.extend([
                json!({ "type": "your_turn" }),
                json!({ "type": "can_flip", "optional": optional }),
            ]);
        }
        _ if view.phase.is_over() => messages.push(results(&view)),
        _ => {}
    }
    messages
}

fn snapshot(game: &Game, view: &View, viewer: usize) -> Value {
    let rules = &view.rules;
    let id = |seat: Option<usize>| seat.map(|seat| &view.players[seat].id);
    let player = |(index, player): (usize, &Player)| {
        let seat = &game.seats()[index];
        // As the server does, the viewer is sent their own face-down faces: the existing client needs them.
        let slot = |(&face, face_up): (&Card, bool)| match face_up || index == viewer {
            true => card(face, face_up),
            false => json!({ "face_up": false, "deck_id": face.deck_id }),
        };
        let mut entry = json!({
            "id": player.id,
            "name": player.name,
            "cards": seat.cards.iter().zip(seat.face_up).map(slot).collect::<Vec<_>>(),
            "score": player.score,
            "total_score": player.total,
            "rounds_won": player.holes_won,
            "all_face_up": player.hand.hidden_count() == 0,
        });
        if let Some(strength) = player.skill.strength() {
            entry["strength"] = strength.name().into();
        }
        entry
    };
    let values = Rank::ALL.iter().zip(rules.values).map(|(rank, value)| (rank.symbol().into(), value.into()));
    let scoring = {
        use HouseRule::*;
        [NegativePairs, EagleEye, Wolfpack, FourOfAKind, OneEyedJacks]
            .map(|rule| (rule.key().into(), rules.has(rule).into()))
    };
    json!({
        "phase": view.phase,
        "players": view.players.iter().enumerate().map(player).collect::<Vec<_>>(),
        "current_player_id": id(view.current),
        "dealer_id": id(view.dealer),
        "dealer_idx": view.dealer,
        "discard_top": view.pile_top().map(|top| card(top, true)),
        "deck_remaining": view.deck.remaining,
        "deck_top_deck_id": (view.deck.remaining > 0).then_some(view.deck.deck_id),
        "current_round": view.hole,
        "total_rounds": view.holes,
        "has_drawn_card": view.held.is_some(),
        "drawn_card": view.held.map(|held| card(held.card, held.source == Source::Discard)),
        "drawn_player_id": id(view.held.and(view.current)),
        "can_discard": view.held.is_none_or(|held| held.source == Source::Deck),
        "waiting_for_initial_flip": matches!(view.decision(viewer), Some(Decision::Open { .. })),
        "initial_flips": rules.opening_flips,
        "flip_on_discard": view.flips_on_discard(),
        "flip_mode": rules.flip_mode,
        "flip_is_optional": rules.flip_mode == FlipMode::Endgame && view.flips_on_discard(),
        "flip_as_action": rules.has(HouseRule::FlipAsAction),
        "knock_early": rules.has(HouseRule::KnockEarly),
        "finisher_id": view.finisher,
        "card_values": Map::from_iter(values),
        "active_rules": rule_names(rules),
        "scoring_rules": Map::from_iter(scoring),
        "deck_colors": game.setup.deck_colors,
        "is_standard_rules": *rules == Rules::default(),
    })
}

fn rule_names(rules: &Rules) -> Vec<&'static str> {
    let special_jokers = rules.has(HouseRule::LuckySwing) || rules.has(HouseRule::EagleEye);
    let listed = |&&rule: &&HouseRule| rules.has(rule) && !(rule == HouseRule::Jokers && special_jokers);
    let names = HouseRule::ALL.iter().filter(listed).map(|rule| rule.listed_as());
    rules.flip_mode.listed_as().into_iter().chain(names).collect()
}

fn results(view: &View) -> Value {
    let rows_by = |key: fn(&Player) -> i32| {
        let mut players: Vec<&Player> = view.players.iter().collect();
        players.sort_by_key(|player| key(player));
        let row = |p: &Player| json!({ "id": p.id, "name": p.name, "score": p.score, "total": p.total, "rounds_won": p.holes_won });
        players.into_iter().map(row).collect::<Vec<_>>()
    };
    let by_points = rows_by(|player| player.total);
    let rankings = json!({ "by_points": by_points, "by_holes_won": rows_by(|player| -player.holes_won) });
    match view.phase {
        Phase::GameOver => json!({ "type": "game_over", "final_scores": by_points, "rankings": rankings }),
        _ => json!({
            "type": "round_over",
            "scores": rows_by(|_| 0),
            "finisher_id": view.finisher,
            "round": view.hole,
            "total_rounds": view.holes,
            "rankings": rankings,
        }),
    }
}
