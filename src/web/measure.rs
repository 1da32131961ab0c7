//! The one place where the page is measured.

use js_sys::{Function, Math};
use wasm_bindgen::prelude::*;
use web_sys::{DomMatrixReadOnly, Element, console, window};

use super::value::{SOURCE, Thrown, to_js};
use crate::plan::{Layout, Place, Spot};
use crate::wire::Json;

#[wasm_bindgen]
extern "C" {
    /// It takes the string where it lies, which `js_sys` would copy in and out.
    #[wasm_bindgen(js_name = parseFloat)]
    fn parse_float(value: &JsValue) -> f64;
}

/// Asks the page for each place's element once, and measures it.
pub struct PageLayout<'a> {
    locate: Option<&'a Function>,
    measured: Vec<(Place, Option<Spot>)>,
}

impl<'a> PageLayout<'a> {
    pub fn new(locate: &'a Function) -> Self {
        Self { locate: Some(locate), measured: Vec::new() }
    }

    /// If the page throws, that is reported once, and the plan goes without.
    fn find(&mut self, place: &Place) -> Option<Spot> {
        let found = self.locate?.call1(&JsValue::NULL, &to_js(place).ok()?);
        self.locate = self.locate.filter(|_| found.is_ok());
        let found = found.map_err(|error| console::error_2(&SOURCE.into(), &error)).ok()?;
        found.dyn_ref().map_or_else(|| from_rectangle(&found), measure)
    }
}

impl Layout for PageLayout<'_> {
    fn spot(&mut self, place: &Place) -> Option<Spot> {
        if let Some((_, spot)) = self.measured.iter().find(|(known, _)| known == place) {
            return *spot;
        }
        let spot = self.find(place);
        self.measured.push((place.clone(), spot));
        spot
    }

    fn viewport(&self) -> (f32, f32) {
        // With no window there is no edge to stay within.
        let global = JsValue::from(js_sys::global());
        let side = |key| global.get(key).as_f64().map_or(1e6, |side| side as f32);
        (side("innerWidth"), side("innerHeight"))
    }
}

fn from_rectangle(rectangle: &JsValue) -> Option<Spot> {
    let number = |key| rectangle.get(key).as_f64().map(|number| number as f32);
    let (width, height) = (number("width")?, number("height")?);
    let (x, y) = (number("left")? + width / 2.0, number("top")? + height / 2.0);
    let (angle, font_size) = (number("angle").unwrap_or(0.0), number("fontSize").unwrap_or(0.0));
    Some(Spot { x, y, width, height, angle, font_size })
}

/// For a page that measures ahead of time.
#[wasm_bindgen(js_name = measure, unchecked_return_type = "Spot | null")]
pub fn measure_for_page(element: &JsValue) -> Thrown<JsValue> {
    to_js(&element.dyn_ref().and_then(measure))
}

/// Where an element lies at rest, in the window's pixels. `None` if it is not displayed.
///
/// A rotated element's bounding box is too large, so its size comes from its style. The box gives the centre, and tells
/// how much its parents scale or zoom it. A lift or pulse of the element's own is left out, since it will be gone by the
/// time that a card lands there.
pub fn measure(element: &Element) -> Option<Spot> {
    let window = window()?;
    let style_of = |element: &Element| window.get_computed_style(element).ok()?.map(JsValue::from);
    let (bounds, style) = (element.get_bounding_client_rect(), style_of(element)?);
    if bounds.width() == 0.0 {
        return None;
    }
    const WIDTHS: &[&str] = &["width", "paddingLeft", "paddingRight", "borderLeftWidth", "borderRightWidth"];
    const HEIGHTS: &[&str] =
        &["height", "paddingTop", "paddingBottom", "borderTopWidth", "borderBottomWidth"];
    let has_content_box = style.get("boxSizing").text().is_some_and(|sizing| sizing == "content-box");
    let size = |keys: &[&'static str]| {
        let counted = if has_content_box { keys } else { &keys[..1] };
        counted.iter().map(|key| pixels(&style, key)).sum::<f64>()
    };
    let (width, height) = (size(WIDTHS), size(HEIGHTS));

    let turn = |matrix: &DomMatrixReadOnly| Math::atan2(matrix.b(), matrix.a());
    let mut outer_angle = 0.0;
    for ancestor in std::iter::successors(parent(element), parent) {
        outer_angle += transform(&style_of(&ancestor)?).map_or(0.0, |matrix| turn(&matrix));
    }
    let own = transform(&style);
    let [a, b, c, d, right, down] = own
        .as_ref()
        .map_or([1.0, 0.0, 0.0, 1.0, 0.0, 0.0], |it| [it.a(), it.b(), it.c(), it.d(), it.e(), it.f()]);
    let (sin, cos) = (Math::sin(outer_angle), Math::cos(outer_angle));
    // How much one side adds to the width and height of the bounding box.
    let reach = |x: f64, y: f64| (x * cos - y * sin).abs() + (x * sin + y * cos).abs();
    let scale = (bounds.width() + bounds.height()) / (width * reach(a, b) + height * reach(c, d));
    Some(Spot {
        x: (bounds.left() + bounds.width() / 2.0 - right * scale) as f32,
        y: (bounds.top() + bounds.height() / 2.0 - down * scale) as f32,
        width: (width * scale) as f32,
        height: (height * scale) as f32,
        angle: (outer_angle + own.as_ref().map_or(0.0, turn)).to_degrees() as f32,
        font_size: (pixels(&style, "fontSize") * scale) as f32,
    })
}

/// From the top of a shadow root, its host.
fn parent(element: &Element) -> Option<Element> {
    element.parent_element().or_else(|| JsValue::from(element.parent_node()?).get("host").dyn_into().ok())
}

fn pixels(style: &JsValue, property: &'static str) -> f64 {
    parse_float(&style.get(property))
}

fn transform(style: &JsValue) -> Option<DomMatrixReadOnly> {
    let text = style.get("transform").text().filter(|text| text != "none")?;
    DomMatrixReadOnly::new_with_str(&text).ok()
}
