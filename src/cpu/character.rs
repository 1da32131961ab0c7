//! How a CPU departs from the advice: by its personality's tastes, and by its strength's slips.

use super::Personality;
use crate::advice::network::Network;
use crate::advice::{Search, Taste};
use crate::golf::{Action, Chance, Decision, Strength, View};

/// By how many points, at most, a move is misjudged.
fn slip(strength: Strength) -> f32 {
    [6.0, 3.0, 0.0][strength as usize]
}

pub fn taste_of(personality: Personality, view: &View, seat: usize) -> Taste {
    let plain = Taste { glory: 4.0, ..Taste::default() };
    match personality {
        Personality::Sofia => Taste { haste: -0.9, finish: -5.5, ..plain },
        Personality::Maya => Taste { haste: 1.6, finish: 3.0, ..plain },
        Personality::Priya => Taste { pairs: 3.5, ..plain },
        Personality::Marcus => Taste { gamble: -1.2, ..plain },
        Personality::Kenji => Taste { gamble: 2.0, ..plain },
        Personality::Diego => Taste { whim: 3.0, ..plain },
        Personality::River => {
            // Ahead, River shuts holes down. Behind, River keeps them open and gambles.
            let rivals = view.seats_from(seat).skip(1).map(|rival| view.players[rival].total);
            let lead = rivals.min().map_or(0, |best| best - view.players[seat].total);
            let lead = (lead as f32 / 10.0).clamp(-1.0, 1.0);
            Taste { haste: 1.8 * lead, finish: 5.0 * lead, gamble: -0.8 * lead, ..plain }
        }
        Personality::Sage => Taste { warning: -2.2, finish: 1.5, ..plain },
    }
}

/// A CPU's move, or `None` if it has nothing to decide.
pub fn choose(view: &View, seat: usize, who: (Personality, Strength), chance: &mut Chance) -> Option<Action> {
    let (personality, strength) = who;
    view.decision(seat)?;
    let search = Search::new(view, seat, Network::trained(), taste_of(personality, view, seat));
    let search = if strength == Strength::Expert { search.reconsidering() } else { search };
    choose_by(&search, strength, chance)
}

/// The move that a player of this strength makes of what the search finds.
pub fn choose_by(search: &Search, strength: Strength, chance: &mut Chance) -> Option<Action> {
    let taste = search.taste;
    let blur = match search.view.decision(search.seat)? {
        // Slips come once a card is in hand, so that even a casual player sees a good discard.
        Decision::Draw => taste.whim / 4.0,
        // A hair of chance, so that equal openings are all played.
        _ => (taste.whim + slip(strength)).max(1e-3),
    };
    let moves = search.ranked().into_iter().filter(|(action, _)| *action != Action::CancelDraw);
    let blurred = moves.map(|(action, outlook)| (action, outlook.worth() + blur * chance.either_way()));
    blurred.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(action, _)| action)
}
