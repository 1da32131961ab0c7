//! For code written against the existing client's `state-differ.js` and `animation-queue.js`.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::WasmDirector;
use super::value::{Thrown, to_js};
use crate::diff;
use crate::golf::{Source, Turned};
use crate::plan::Animation;
use crate::timing::Duration;
use crate::wire::{Field, Result, read_card, read_position, read_view};

#[wasm_bindgen(js_name = diffStates, unchecked_return_type = "GolfEvent[]")]
pub fn diff_states(old: JsValue, new: JsValue) -> Thrown<JsValue> {
    let old = read_view(&Field::root("oldState", old))?;
    to_js(&diff::diff(&old, &read_view(&Field::root("newState", new))?).into_events())
}

#[wasm_bindgen(js_name = countRemainingTurns)]
pub fn count_remaining_turns(state: JsValue) -> Thrown<usize> {
    Ok(Field::root("state", state).optional(read_view)?.map_or(0, |view| view.turns_left()))
}

#[wasm_bindgen]
impl WasmDirector {
    /// A movement of an unknown type is passed over, as the old queue did. `next` gives `then` back after it.
    #[wasm_bindgen(js_name = queueMovement)]
    pub fn queue_movement(&mut self, movement: JsValue, then: JsValue) -> Thrown<()> {
        let mut outcome = Ok(());
        let animation = read_movement(&Field::root("movement", movement)).unwrap_or_else(|error| {
            outcome = Err(error.into());
            None
        });
        self.director.animate(animation, Some(Rc::new(then)));
        outcome
    }

    #[wasm_bindgen(js_name = dropWaiting)]
    pub fn drop_waiting(&mut self) {
        self.director.drop_waiting();
    }
}

fn read_movement(movement: &Field<JsValue>) -> Result<Option<Animation>> {
    movement.object()?;
    let player = || movement.get("playerId").text().map(Into::into);
    let position = || read_position(&movement.get("position"));
    let card = |key| read_card(&movement.get(key));
    Ok(Some(match movement.get("type").text()?.as_str() {
        "flip" => {
            let cards = vec![Turned { position: position()?, card: card("card")? }];
            Animation::Flip { player: player()?, cards, stagger: Duration::OpeningStagger }
        }
        "swap" => Animation::Swap {
            player: player()?,
            position: position()?,
            placed: card("newCard")?,
            discarded: card("oldCard")?,
            face_down: !movement.get("wasFaceUp").flag_or(true)?,
        },
        "discard" => Animation::Discard { card: card("card")? },
        "draw-discard" => Animation::Draw { source: Source::Discard, card: Some(card("card")?) },
        "draw-deck" => {
            Animation::Draw { source: Source::Deck, card: movement.get("card").optional(read_card)? }
        }
        _ => return Ok(None),
    }))
}
