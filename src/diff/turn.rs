//! Reads one player's step in a turn. Each function gives `None` where the rules forbid what it sees.

use super::{Event, Reading};
use crate::golf::{FlipMode, Held, HouseRule, Phase, Position, Source};

pub fn read(reading: &mut Reading) -> Option<()> {
    let target = reading.target;
    let Some(seat) = reading.view.current else {
        return (target.current.is_none() && target.phase == reading.view.phase).then_some(());
    };
    let hole_over = target.phase == Phase::RoundOver;
    let turn_over = hole_over || target.current != Some(seat);
    match (reading.view.held, target.held) {
        (None, Some(held)) if !turn_over => read_draw(reading, seat, held)?,
        (Some(held), None) if !turn_over => read_release(reading, seat, held)?,
        (Some(held), None) => read_placing(reading, seat, held)?,
        (None, None) if turn_over => read_turn_without_draw(reading, seat)?,
        _ => require(!turn_over)?,
    }
    if turn_over {
        reading.view.flip_owed = false;
    }
    if hole_over {
        return read_hole_end(reading);
    }
    let next = (seat + usize::from(turn_over)) % target.players.len();
    let view = &reading.view;
    require(target.current == Some(next) && target.phase == view.phase && target.finisher == view.finisher)
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn read_draw(reading: &mut Reading, seat: usize, Held { card, source }: Held) -> Option<()> {
    match source {
        Source::Discard => require(reading.view.pile_top() == Some(card))?,
        Source::Deck if reading.view.deck.remaining == 0 => {
            reading.push(Event::Reshuffle);
            // The pile may have been deeper than we knew.
            reading.view.deck.remaining = reading.target.deck.remaining + 1;
        }
        Source::Deck => {}
    }
    reading.push(Event::Draw { player: reading.view.players[seat].id.clone(), source, card });
    Some(())
}

/// The held card went to the pile and the turn goes on: a put-back, or a discard that owes a flip.
fn read_release(reading: &mut Reading, seat: usize, Held { card, source }: Held) -> Option<()> {
    let player = reading.view.players[seat].id.clone();
    if source == Source::Discard {
        reading.push(Event::PutBack { player, card });
        return Some(());
    }
    reading.push(Event::Discard { player, card });
    reading.view.flip_owed = true;
    require(reading.view.flips_on_discard())
}

fn read_placing(reading: &mut Reading, seat: usize, Held { card, source }: Held) -> Option<()> {
    let player = reading.view.players[seat].id.clone();
    let (before, after) = (reading.view.players[seat].hand, reading.target.players[seat].hand);
    let discarded = reading.target.pile_top()?;
    if discarded == card && source == Source::Deck {
        reading.push(Event::Discard { player, card });
        if reading.view.phase == Phase::Playing {
            require(reading.turned(seat)?.len() <= reading.view.flips_on_discard().into())?;
            reading.flip_all(seat)?;
        }
    } else {
        let position = Position::ALL.into_iter().find(|&position| {
            let left = before[position];
            after[position].card() == Some(card)
                && left.card().map_or(left.deck_id() == discarded.deck_id, |left| left == discarded)
        })?;
        let was_face_up = !before[position].is_down();
        reading
            .change_hand(seat, vec![Event::Swap { player, position, placed: card, discarded, was_face_up }]);
    }
    end_turn(reading, seat, false)
}

/// A flip that was owed or declined, a flip as action, an early knock, or a deck with nothing left.
fn read_turn_without_draw(reading: &mut Reading, seat: usize) -> Option<()> {
    let view = &reading.view;
    let (rules, player) = (view.rules, &view.players[seat]);
    let hidden = player.hand.hidden_count();
    let may_flip = view.flips_on_discard() || rules.has(HouseRule::FlipAsAction);
    let may_knock = rules.has(HouseRule::KnockEarly) && hidden <= 2 && !view.flip_owed;
    if reading.target.phase == Phase::RoundOver && view.deck.remaining == 0 && view.pile.len() <= 1 {
        return Some(());
    }
    if view.phase == Phase::FinalTurn {
        require(may_flip || may_knock)?;
        return end_turn(reading, seat, false);
    }
    let turned = reading.turned(seat)?.len();
    if turned == 0 {
        require(rules.flip_mode == FlipMode::Endgame && view.flips_on_discard())?;
        reading.push(Event::SkipFlip { player: player.id.clone() });
        return Some(());
    }
    // With both rules on, a last card turned up could be either. They play alike.
    let knocked = may_knock && turned == hidden;
    require(knocked || (may_flip && turned == 1))?;
    reading.flip_all(seat)?;
    end_turn(reading, seat, knocked)
}

fn end_turn(reading: &mut Reading, seat: usize, early: bool) -> Option<()> {
    if reading.view.phase == Phase::FinalTurn {
        return reading.reveal(seat);
    }
    let player = &reading.view.players[seat];
    if player.hand.hidden_count() == 0 {
        reading.push(Event::Knock { player: player.id.clone(), early });
    }
    Some(())
}

fn read_hole_end(reading: &mut Reading) -> Option<()> {
    let view = &reading.view;
    let last_turns = view.phase == Phase::FinalTurn && view.turns_left() <= 1;
    require(last_turns || view.deck.remaining == 0)?;
    for seat in view.seats_from(view.finisher_seat().unwrap_or(0)) {
        reading.reveal(seat)?;
    }
    Some(())
}
