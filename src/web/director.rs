use std::rc::Rc;

use js_sys::{Array, Function};
use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::measure::PageLayout;
use super::options::{Options, observe_viewer, read_options, read_seed};
use super::value::{Thrown, time, to_js};
use crate::decimals::round;
use crate::golf::Event;
use crate::golfgame::{ScoreCheck, Watch};
use crate::journal::Journal;
use crate::phrase::notes;
use crate::plan::{Place, PlanKind};
use crate::sequence::{Delivery, Director, Original, Step};
use crate::timing::{Duration, Timing};
use crate::wire::{Field, Message, Result, read_action, read_card, read_position};

#[wasm_bindgen]
pub struct WasmDirector {
    pub(super) director: Director,
    pub(super) watch: Watch,
    pub(super) score_check: ScoreCheck,
    reduced_motion: Option<bool>,
}

#[derive(Serialize, Tsify)]
struct Receipt {
    #[tsify(type = "GolfEvent[]")]
    events: Vec<Event>,
    delivery: Delivery,
}

pub(super) struct Durations<'a>(pub &'a Timing);

impl Serialize for Durations<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_map(Duration::spellings().map(|(duration, it)| (it.name, round(self.0[duration]))))
    }
}

#[wasm_bindgen]
impl WasmDirector {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Thrown<WasmDirector> {
        let Options { settings, reduced_motion } = read_options(&options)?;
        let director = Director::resuming(read_record(&options)?, read_seed(&options)?.into(), settings);
        Ok(Self { director, watch: Watch::default(), score_check: ScoreCheck::default(), reduced_motion })
    }

    pub fn configure(&mut self, options: JsValue) -> Thrown<()> {
        Options { settings: self.director.settings, reduced_motion: self.reduced_motion } =
            read_options(&options)?;
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Record<DurationName, number>")]
    pub fn durations(&self) -> Thrown<JsValue> {
        to_js(&Durations(&self.director.settings.timing))
    }

    /// If it `is_kept`, the message comes back from `next`.
    #[wasm_bindgen(unchecked_return_type = "Receipt")]
    pub fn receive(&mut self, message: JsValue, now: JsValue, is_kept: bool) -> Thrown<JsValue> {
        let (read, now) = (Message::read(message.clone())?, time(now)?);
        let (delivery, original) =
            (Delivery::of(&read, &self.director.settings), is_kept.then(|| Rc::new(message) as Original));
        to_js(&Receipt { events: self.watch.receive(&mut self.director, read, original, now), delivery })
    }

    /// The messages that its commit carries are added to `carried`.
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn next(&mut self, locate: &Function, now: JsValue, carried: &Array) -> Thrown<JsValue> {
        observe_viewer(&mut self.director.settings, self.reduced_motion);
        let step = self.director.next(time(now)?, &mut PageLayout::new(locate));
        if let Some(Step { commit: Some(commit), .. }) = &step {
            let messages = commit.messages.iter().filter_map(|original| original.downcast_ref());
            messages.for_each(|message| _ = carried.push(message));
        }
        to_js(&step)
    }

    /// If `as_seen`, it ends with any opening card that has been turned but not sent.
    #[wasm_bindgen(unchecked_return_type = "GameRecord")]
    pub fn record(&self, as_seen: bool) -> Thrown<JsValue> {
        let unsent = if as_seen { self.director.known.unsent_entries() } else { Vec::new() };
        to_js(&self.director.known.journal().record_with(&unsent))
    }

    #[wasm_bindgen(js_name = endBy)]
    pub fn end_by(&self, now: f64) -> Option<f64> {
        self.director.end_by(now)
    }

    pub fn skip(&mut self) {
        self.director.skip();
    }

    pub fn hurry(&mut self) -> bool {
        self.director.hurry()
    }

    #[wasm_bindgen(js_name = isHurrying)]
    pub fn is_hurrying(&self) -> bool {
        self.director.is_hurrying()
    }

    #[wasm_bindgen(js_name = hasUnknownRule)]
    pub fn has_unknown_rule(&self) -> bool {
        self.director.known.journal().has_unknown_rule
    }

    pub fn reset(&mut self) {
        self.director.reset();
    }

    #[wasm_bindgen(js_name = loseTrack)]
    pub fn lose_track(&mut self) {
        self.director.lose_track();
    }

    pub fn disconnect(&mut self) {
        self.director.disconnect();
    }

    pub fn rehearse(&mut self, kind: JsValue) -> Thrown<bool> {
        use PlanKind::*;
        const KINDS: &[PlanKind] = &[Deal, Reshuffle, Draw, Swap, Discard, Flip, Reveal, Pair, Knock, Tally];
        let kind = KINDS.iter().find(|known| to_js(known).is_ok_and(|name| name == kind));
        Ok(kind.is_some_and(|&kind| self.director.rehearse(kind)))
    }

    #[wasm_bindgen(unchecked_return_type = "Press")]
    pub fn press(&mut self, place: JsValue) -> Thrown<JsValue> {
        to_js(&self.director.input().press(read_place(place)?))
    }

    #[wasm_bindgen(js_name = placeOfKey, unchecked_return_type = "Place | null")]
    pub fn place_of_key(&mut self, key: JsValue) -> Thrown<JsValue> {
        to_js(&key.as_string().and_then(|key| self.director.input().place_of_key(&key)))
    }

    #[wasm_bindgen(js_name = placesOf, unchecked_return_type = "Place[]")]
    pub fn places_of(&mut self, action: JsValue) -> Thrown<JsValue> {
        let action = read_action(&Field::root("action", action))?;
        to_js(&action.map_or(Vec::new(), |action| self.director.input().places_of(&action)))
    }

    pub fn hinted(&mut self, action: JsValue) -> Thrown<()> {
        if let Some(action) = read_action(&Field::root("action", action))? {
            self.director.known.note_hint(action);
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = isDeciding)]
    pub fn is_deciding(&mut self) -> bool {
        self.director.input().is_deciding()
    }

    pub fn sent(&mut self, message: JsValue, now: f64) -> Thrown<()> {
        let message = Field::root("message", message);
        match read_action(&message)? {
            Some(action) => self.director.input().sent(&action, now),
            None if message.get("type").text()? == "next_round" => self.director.input().asked_for_deal(),
            None => {}
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = openEarly)]
    pub fn open_early(&mut self, position: JsValue, card: JsValue) -> Thrown<()> {
        let position = read_position(&Field::root("position", position))?;
        self.director.input().open_early(position, read_card(&Field::root("card", card))?);
        Ok(())
    }

    #[wasm_bindgen(js_name = cardNote, unchecked_return_type = "CardNote | null")]
    pub fn card_note(&self, card: JsValue) -> Thrown<JsValue> {
        let card = read_card(&Field::root("card", card))?;
        to_js(&self.director.scorable().map(|view| notes::card_note(view, card)))
    }

    #[wasm_bindgen(js_name = swapPreview, unchecked_return_type = "SwapPreview | null")]
    pub fn swap_preview(&self, position: JsValue) -> Thrown<JsValue> {
        let position = read_position(&Field::root("position", position))?;
        let view = self.director.scorable();
        let own_turn =
            view.filter(|view| view.mover().map(|mover| &mover.id) == self.director.known.viewer());
        to_js(&own_turn.and_then(|view| notes::swap_preview(view, position)))
    }
}

/// What the drop-in's wasm goes without.
#[cfg(feature = "advice")]
#[wasm_bindgen]
impl WasmDirector {
    #[wasm_bindgen(js_name = turnsLeft)]
    pub fn turns_left(&self) -> usize {
        self.director.known.turns_left()
    }

    #[wasm_bindgen(js_name = likelyPile, unchecked_return_type = "Source | null")]
    pub fn likely_pile(&self) -> Thrown<JsValue> {
        to_js(&self.director.known.likely_pile())
    }

    #[wasm_bindgen(unchecked_return_type = "Advice | null")]
    pub fn advise(&self) -> Thrown<JsValue> {
        to_js(&self.director.known.advise())
    }
}

#[cfg(feature = "table")]
fn read_record(options: &JsValue) -> Thrown<Journal> {
    let options = Field::root("options", options.clone());
    let record = options.get("record");
    Ok(if record.is_null() { Journal::default() } else { Journal::read(&record)? })
}

#[cfg(not(feature = "table"))]
fn read_record(_: &JsValue) -> Thrown<Journal> {
    Ok(Journal::default())
}

pub(super) fn read_place(place: JsValue) -> Result<Place> {
    const KINDS: &[&str] = &["deck", "pile", "discardButton", "skipButton", "knockButton", "slot", "held"];
    let place = Field::root("place", place);
    Ok(match place.get("kind").one_of(KINDS, |kind| kind)? {
        "deck" => Place::Deck,
        "pile" => Place::Pile,
        "discardButton" => Place::DiscardButton,
        "skipButton" => Place::SkipButton,
        "knockButton" => Place::KnockButton,
        "slot" => Place::slot(&place.get("player").text()?.into(), read_position(&place.get("position"))?),
        _ => Place::Held,
    })
}
