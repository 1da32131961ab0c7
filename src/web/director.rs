use js_sys::{Function, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::measure::PageLayout;
use super::options::{Options, observe_viewer, read_options, read_seed};
use super::value::{Thrown, time, to_js};
use crate::plan::Place;
use crate::sequence::Director;
use crate::timing::Duration;
use crate::wire::{Field, Message, read_action, read_card, read_position};

#[wasm_bindgen]
pub struct Engine {
    director: Director,
    reduced_motion: Option<bool>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Thrown<Engine> {
        let Options { settings, reduced_motion } = read_options(&options)?;
        Ok(Self { director: Director::new(read_seed(&options)?.into(), settings), reduced_motion })
    }

    pub fn configure(&mut self, options: JsValue) -> Thrown<()> {
        Options { settings: self.director.settings, reduced_motion: self.reduced_motion } =
            read_options(&options)?;
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Record<DurationName, number>")]
    pub fn durations(&self) -> Thrown<JsValue> {
        let table = Object::new();
        for &name in Duration::ALL {
            Reflect::set(&table, &name.name().into(), &self.director.settings.timing[name].into())?;
        }
        Ok(table.into())
    }

    #[wasm_bindgen(unchecked_return_type = "GolfEvent[]")]
    pub fn receive(&mut self, message: JsValue, now: JsValue) -> Thrown<JsValue> {
        to_js(&self.director.receive(Message::read(message)?, time(now)?))
    }

    pub fn received(&self) -> u32 {
        self.director.received()
    }

    #[wasm_bindgen(js_name = turnsLeft)]
    pub fn turns_left(&self) -> usize {
        self.director.turns_left()
    }

    #[wasm_bindgen(js_name = likelyPile, unchecked_return_type = "Source | null")]
    pub fn likely_pile(&self) -> Thrown<JsValue> {
        to_js(&self.director.likely_pile())
    }

    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn next(&mut self, locate: &Function, now: JsValue) -> Thrown<JsValue> {
        observe_viewer(&mut self.director.settings, self.reduced_motion);
        to_js(&self.director.next(time(now)?, &mut PageLayout::new(locate)))
    }

    #[wasm_bindgen(js_name = endBy)]
    pub fn end_by(&self, now: f64) -> Option<f64> {
        self.director.end_by(now)
    }

    pub fn skip(&mut self) {
        self.director.skip();
    }

    pub fn reset(&mut self) {
        self.director.reset();
    }

    #[wasm_bindgen(js_name = allowsClick)]
    pub fn allows_click(&self, repeated: bool, now: f64) -> bool {
        self.director.allows_click(repeated, now)
    }

    pub fn sent(&mut self, message: JsValue, now: f64) -> Thrown<()> {
        if let Some(action) = read_action(&Field::root("message", message))? {
            self.director.sent(&action, now);
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = openEarly)]
    pub fn open_early(&mut self, position: JsValue, card: JsValue) -> Thrown<()> {
        let position = read_position(&Field::root("position", position))?;
        self.director.open_early(position, read_card(&Field::root("card", card))?);
        Ok(())
    }

    #[wasm_bindgen(js_name = pressedFor, unchecked_return_type = "Place[]")]
    pub fn pressed_for(&self, action: JsValue) -> Thrown<JsValue> {
        let found = read_action(&Field::root("action", action))?.zip(self.director.viewer());
        to_js(&found.map_or(Vec::new(), |(action, viewer)| Place::pressed_for(&action, viewer)))
    }
}

/// What the drop-in's wasm goes without.
#[cfg(feature = "advice")]
#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(unchecked_return_type = "Advice | null")]
    pub fn advise(&self) -> Thrown<JsValue> {
        to_js(&self.director.advise())
    }

    #[wasm_bindgen(js_name = cardNote, unchecked_return_type = "CardNote | null")]
    pub fn card_note(&self, card: JsValue) -> Thrown<JsValue> {
        let card = read_card(&Field::root("card", card))?;
        to_js(&self.director.displayed().map(|view| crate::sequence::card_note(view, card)))
    }

    #[wasm_bindgen(js_name = swapPreview, unchecked_return_type = "SwapPreview | null")]
    pub fn swap_preview(&self, position: JsValue) -> Thrown<JsValue> {
        let position = read_position(&Field::root("position", position))?;
        let view = self.director.displayed();
        let own_turn = view.filter(|view| view.mover().map(|mover| &mover.id) == self.director.viewer());
        to_js(&own_turn.and_then(|view| crate::sequence::swap_preview(view, position)))
    }
}
