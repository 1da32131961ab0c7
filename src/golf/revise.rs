//! The changes to a view that are not moves.

use super::{Phase, Turned, View};

impl View {
    /// The player in `seat` leaves. A turn of theirs passes to the next seat, with any card that they held.
    #[must_use]
    pub fn without(&self, seat: usize) -> Self {
        self.revised(|view| {
            if seat >= view.players.len() {
                return;
            }
            let leaver = view.players.remove(seat);
            view.memory.gone.extend(leaver.hand.shown().map(|(_, card)| card));
            let had_turn = view.current == Some(seat);
            view.flip_owed &= !had_turn;
            let count = view.players.len();
            view.current =
                view.current.and_then(|current| (current - usize::from(current > seat)).checked_rem(count));
            let heir = view.current.filter(|_| had_turn && view.phase == Phase::FinalTurn);
            let heir = heir.map(|seat| &view.players[seat]).filter(|heir| heir.hand.hidden_count() > 0);
            view.memory.uncounted.extend(heir.map(|heir| heir.id.clone()));
            // The server keeps the dealer's place at the table, whoever moves into it.
            view.dealer = view.dealer.and_then(|dealer| dealer.checked_rem(count));
        })
    }

    /// The hole ends with these scores, by seat. They replace any that it had.
    #[must_use]
    pub fn scored(&self, scores: &[i32]) -> Self {
        let lowest_before = self.players.iter().filter_map(|player| player.score).min();
        self.revised(|view| {
            (view.phase, view.flip_owed) = (Phase::RoundOver, false);
            for (player, &score) in view.players.iter_mut().zip(scores) {
                let before = player.score.replace(score);
                let had_won = before.is_some() && before == lowest_before;
                player.total = player.total.saturating_add(score - before.unwrap_or(0));
                player.holes_won +=
                    i32::from(scores.iter().all(|&other| other >= score)) - i32::from(had_won);
            }
        })
    }

    /// As it was dealt, before anyone turned a card up.
    #[must_use]
    pub fn face_down(&self) -> Self {
        self.revised(|view| {
            for player in &mut view.players {
                player.hand.0.iter_mut().for_each(|slot| *slot = slot.turned_down());
            }
            view.flip_owed = false;
            if view.rules.opening_flips > 0 {
                view.phase = Phase::InitialFlip;
            }
        })
    }

    #[must_use]
    pub fn without_pile(&self) -> Self {
        self.revised(|view| view.pile.clear())
    }

    /// With a card shown ahead of the move that turns it up.
    #[must_use]
    pub fn showing(&self, player: &str, Turned { position, card }: Turned) -> Self {
        let seat = self.seat_of(player);
        self.revised(|view| {
            if let Some(player) = seat.and_then(|seat| view.players.get_mut(seat)) {
                player.hand = player.hand.with(position, card);
            }
        })
    }

    /// With a flip owed or not, as far as the rules allow one.
    #[must_use]
    pub fn owing_flip(&self, owed: bool) -> Self {
        let owed = owed && self.mover().is_some() && self.held.is_none() && self.flips_on_discard();
        if owed == self.flip_owed { self.clone() } else { self.revised(|view| view.flip_owed = owed) }
    }

    /// This snapshot, with what no snapshot says taken from a view of the same position.
    #[must_use]
    pub fn remembering(&self, same: &Self) -> Self {
        let remembered =
            self.revised(|view| (view.pile, view.memory) = (same.pile.clone(), same.memory.clone()));
        remembered.owing_flip(same.flip_owed)
    }

    /// This snapshot, with what must still hold of an earlier view of its hole, whatever came between.
    #[must_use]
    pub fn after_gap(&self, earlier: &Self) -> Self {
        self.revised(|view| {
            if earlier.hole == view.hole {
                view.memory.decks = view.memory.decks.max(earlier.memory.decks);
                view.memory.draws = earlier.memory.draws;
                view.memory.gone = earlier.memory.gone.clone();
            }
        })
    }

    fn revised(&self, change: impl FnOnce(&mut super::ViewParts)) -> Self {
        let mut view = self.clone();
        change(view.edit());
        view
    }
}
