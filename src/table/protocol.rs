//! Writes the server's messages.

use super::server_message::{GameState, PlayerState, Rankings, RosterPlayer, ScoreRow};
use super::{Entrant, Game, ServerMessage};
use crate::golf::{Decision, Flag, FlipMode, HouseRule, Phase, Player, Rank, Rules, Source, View};
use crate::wire::{Beginning, WireCard};

pub fn roster(entrants: &[Entrant]) -> ServerMessage {
    let entry = |entrant: &Entrant| RosterPlayer {
        id: entrant.id.clone(),
        name: entrant.name.clone(),
        is_host: entrant.is_host(),
        is_cpu: entrant.cpu.is_some(),
        style: entrant.cpu.map(|(personality, _)| personality.style()),
        strength: entrant.cpu.map(|(_, strength)| strength),
    };
    ServerMessage::PlayerJoined { players: entrants.iter().map(entry).collect() }
}

/// A snapshot for the player in `viewer`, and whatever the server sends after one.
pub fn broadcast(
    begins: Option<Beginning>,
    game: &Game,
    viewer: usize,
    considering: Option<Source>,
) -> Vec<ServerMessage> {
    let view = game.view();
    let mut game_state = Box::new(GameState {
        waiting_for_initial_flip: matches!(view.decision(viewer), Some(Decision::Open { .. })),
        deck_colors: game.setup.deck_colors.clone(),
        considering,
        shared_screen: game.entrants.iter().filter(|entrant| entrant.cpu.is_none()).count() > 1,
        ..snapshot(&view)
    });
    // As the server does, the viewer is sent their own face-down faces: the existing client needs them.
    for (sent, &card) in game_state.players[viewer].cards.iter_mut().zip(&game.seats()[viewer].cards) {
        *sent = WireCard::new(card, sent.face_up);
    }
    let mut messages = vec![match begins {
        Some(Beginning::Game) => ServerMessage::GameStarted { game_state },
        Some(Beginning::Hole) => ServerMessage::RoundStarted { game_state },
        None => ServerMessage::GameState { game_state },
    }];
    match view.decision(viewer) {
        Some(Decision::Draw) => messages.push(ServerMessage::YourTurn),
        Some(Decision::Flip { optional }) => {
            messages.extend([ServerMessage::YourTurn, ServerMessage::CanFlip { optional }]);
        }
        _ if view.phase.is_over() => messages.push(results(&view)),
        _ => {}
    }
    messages
}

/// The table as an onlooker is shown it.
pub fn snapshot(view: &View) -> GameState {
    let rules = &view.rules;
    let id = |seat: Option<usize>| seat.map(|seat| view.players[seat].id.clone());
    let flags = |flag| HouseRule::flagged(flag).map(|rule| (rule.key(), rules.has(rule))).collect();
    let player = |player: &Player| PlayerState {
        id: player.id.clone(),
        name: player.name.clone(),
        cards: WireCard::hand(&player.hand),
        score: player.score,
        total_score: player.total,
        rounds_won: player.holes_won,
        all_face_up: player.hand.hidden_count() == 0,
        strength: player.skill.strength(),
    };
    GameState {
        phase: view.phase,
        players: view.players.iter().map(player).collect(),
        current_player_id: id(view.current),
        dealer_id: id(view.dealer),
        dealer_idx: view.dealer,
        finisher_id: view.finisher.clone(),
        current_round: view.hole,
        total_rounds: view.holes,
        deck_remaining: view.deck.remaining,
        deck_top_deck_id: (view.deck.remaining > 0).then_some(view.deck.deck_id),
        deck_colors: Vec::new(),
        discard_top: view.pile_top().map(|top| WireCard::new(top, true)),
        has_drawn_card: view.held.is_some(),
        drawn_card: view.held.map(WireCard::held),
        drawn_player_id: id(view.held.and(view.current)),
        can_discard: view.held.is_none_or(|held| held.source == Source::Deck),
        waiting_for_initial_flip: false,
        initial_flips: rules.opening_flips,
        flip_mode: rules.flip_mode,
        flip_on_discard: view.flips_on_discard(),
        flip_is_optional: rules.flip_mode == FlipMode::Endgame && view.flips_on_discard(),
        flags: flags(Flag::InState),
        scoring_rules: flags(Flag::InScoringRules),
        active_rules: rule_names(rules),
        is_standard_rules: *rules == Rules::default(),
        card_values: Rank::ALL.into_iter().zip(rules.values).collect(),
        considering: None,
        shared_screen: false,
    }
}

fn rule_names(rules: &Rules) -> Vec<&'static str> {
    let is_implied = |rule| rules.house_rules().any(|other| other.declaration().needs == Some(rule));
    let names =
        rules.house_rules().filter(|&rule| !is_implied(rule)).map(|rule| rule.declaration().listed_as);
    rules.flip_mode.listed_as().into_iter().chain(names).collect()
}

fn results(view: &View) -> ServerMessage {
    let rows_by = |key: fn(&ScoreRow) -> i32| {
        let row = |player: &Player| ScoreRow {
            id: player.id.clone(),
            name: player.name.clone(),
            score: player.score,
            total: player.total,
            rounds_won: player.holes_won,
        };
        let mut rows: Vec<ScoreRow> = view.players.iter().map(row).collect();
        rows.sort_by_key(key);
        rows
    };
    let rankings =
        Rankings { by_points: rows_by(|row| row.total), by_holes_won: rows_by(|row| -row.rounds_won) };
    if view.phase == Phase::GameOver {
        return ServerMessage::GameOver { final_scores: rankings.by_points.clone(), rankings };
    }
    let (scores, finisher_id) = (rows_by(|_| 0), view.finisher.clone());
    ServerMessage::RoundOver { scores, finisher_id, round: view.hole, total_rounds: view.holes, rankings }
}
