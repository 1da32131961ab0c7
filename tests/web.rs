//! The real boundary and real measuring, in a browser.
#![cfg(target_arch = "wasm32")]

use golf_director::golf::Chance;
use golf_director::web::{WasmDirector, WasmTable, count_remaining_turns, measure};
use js_sys::{Array, Function, JSON, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::*;
use web_sys::Element;

wasm_bindgen_test_configure!(run_in_browser);

/// The value of a JavaScript expression.
fn js(expression: &str) -> JsValue {
    Function::new_no_args(&format!("return ({expression})")).call0(&JsValue::NULL).unwrap()
}

fn ask(value: &JsValue, expression: &str) -> String {
    let answer =
        Function::new_with_args("it", &format!("return ({expression})")).call1(&JsValue::NULL, value);
    JSON::stringify(&answer.unwrap()).unwrap().into()
}

fn message_of(error: JsValue) -> String {
    error.dyn_into::<js_sys::Error>().unwrap().message().into()
}

fn page(html: &str) -> Element {
    let document = web_sys::window().unwrap().document().unwrap();
    let holder = document.create_element("div").unwrap();
    holder.set_inner_html(html);
    document.body().unwrap().append_child(&holder).unwrap();
    holder.query_selector(".card").unwrap().unwrap()
}

/// An engine that has heard a table deal, and the deal's events.
fn dealt() -> (WasmDirector, JsValue) {
    let mut engine = WasmDirector::new(js("{ seed: 1, reducedMotion: false }")).unwrap();
    let mut table = WasmTable::new(js("{ seed: 1 }")).unwrap();
    let mut events = JsValue::NULL;
    for kind in ["create_room", "add_cpu", "start_game"] {
        for reply in Array::from(&table.send(js(&format!("{{ type: '{kind}' }}"))).unwrap()) {
            events =
                Reflect::get(&engine.receive(reply, 0.into(), false).unwrap(), &"events".into()).unwrap();
        }
    }
    (engine, events)
}

#[wasm_bindgen_test]
fn results_are_plain_json() {
    let (engine, events) = dealt();
    assert_eq!(ask(&events, "it.map((event) => event.type)"), r#"["deal","flip","flip"]"#);
    assert_eq!(ask(&events, "Object.getPrototypeOf(it[1].card) === Object.prototype"), "true");
    assert_eq!(engine.likely_pile().unwrap(), JsValue::NULL);
    assert_eq!(ask(&engine.advise().unwrap(), "it.action.type"), r#""flip_initial""#);
}

#[wasm_bindgen_test]
fn bad_input_throws_an_error_that_names_it_and_changes_nothing() {
    let (mut engine, _) = dealt();
    let before = (ask(&engine.record(false).unwrap(), "it"), ask(&engine.advise().unwrap(), "it"));
    for (message, expected) in [
        ("undefined", "message: expected an object, got nothing"),
        ("[]", "message: expected an object, got a list of 0"),
        ("{ type: 10n }", "message.type: expected a string, got a value that JSON cannot hold"),
        (
            "(({ proxy, revoke }) => (revoke(), proxy))(Proxy.revocable({}, {}))",
            "message: expected an object, got a value that JSON cannot hold",
        ),
        ("{ get type() { throw 1 } }", "message.type: expected a string, got a value that JSON cannot hold"),
        (
            "{ type: 'x'.repeat(1e7) }",
            "message.type: expected at most 1000 characters, got a string of 10000000 characters",
        ),
        (
            "{ type: 'player_left', players: new Array(1e9) }",
            "message.players: expected a list of 0 to 16, got a list of 1000000000",
        ),
        (
            "{ type: 'card_revealed', player_id: 'a', position: NaN }",
            "message.position: expected a whole number from 0 to 5, got NaN",
        ),
    ] {
        assert_eq!(message_of(engine.receive(js(message), 0.into(), false).unwrap_err()), expected);
    }
    assert_eq!((ask(&engine.record(false).unwrap(), "it"), ask(&engine.advise().unwrap(), "it")), before);
    assert!(
        message_of(count_remaining_turns(js("{}")).unwrap_err()).starts_with("state.phase: expected one of")
    );
}

#[wasm_bindgen_test]
fn a_cyclic_field_that_we_do_not_know_is_left_alone() {
    let cyclic = js("{ type: 'your_turn' }");
    Reflect::set(&cyclic, &"self".into(), &cyclic).unwrap();
    assert_eq!(ask(&dealt().0.receive(cyclic, 0.into(), false).unwrap(), "it.events"), "[]");
}

#[wasm_bindgen_test]
fn bad_options_are_refused() {
    for (options, expected) in [
        ("{ timing: { flip: NaN } }", "options.timing.flip: expected a number from 0 to 60000, got NaN"),
        ("{ timing: { flop: 1 } }", "options.timing: unknown field \"flop\""),
        ("{ seed: -1 }", "options.seed: expected a whole number from 0 to 4294967295, got -1"),
    ] {
        assert_eq!(message_of(WasmDirector::new(js(options)).err().unwrap()), expected);
    }
}

#[wasm_bindgen_test]
fn without_a_seed_tables_deal_differently() {
    let save = || {
        let mut table = WasmTable::new(JsValue::UNDEFINED).unwrap();
        for kind in ["create_room", "add_cpu", "start_game"] {
            table.send(js(&format!("{{ type: '{kind}' }}"))).unwrap();
        }
        table.save()
    };
    assert_ne!(save(), save());
}

#[wasm_bindgen_test]
fn a_seed_gives_the_numbers_that_it_gives_natively() {
    let mut chance = Chance::new(7);
    assert_eq!([(); 4].map(|()| chance.below(1000)), [568, 96, 638, 820]);
}

#[wasm_bindgen_test]
fn a_card_in_a_rotated_area_keeps_its_own_size_and_takes_the_angle() {
    let card = page(
        r#"<div style="position:fixed;left:100px;top:200px;transform:rotate(6deg)">
             <div class="card" style="width:47px;height:68px;border:2px solid;font-size:21px"></div></div>"#,
    );
    assert!(card.get_bounding_client_rect().width() > 57.0);
    let spot = measure(&card).unwrap();
    let measured = [spot.x, spot.y, spot.width, spot.height, spot.angle, spot.font_size];
    assert!(
        measured.iter().zip([125.5, 236.0, 51.0, 72.0, 6.0, 21.0]).all(|(a, b)| (a - b).abs() < 0.1),
        "{spot:?}"
    );
}

#[wasm_bindgen_test]
fn a_hover_lift_is_left_out_and_a_hidden_card_has_no_spot() {
    let lifted = page(
        r#"<div class="card" style="position:fixed;left:0;top:100px;width:50px;height:70px;transform:translateY(-5px) scale(1.02)"></div>"#,
    );
    let spot = measure(&lifted).unwrap();
    assert!((spot.y - 135.0).abs() < 0.1 && spot.width == 50.0, "{spot:?}");
    assert_eq!(
        measure(&page(r#"<div hidden><div class="card" style="width:50px;height:70px"></div></div>"#)),
        None
    );
}

#[wasm_bindgen_test]
fn plans_are_made_from_elements_and_skipped_if_the_page_throws() {
    page(
        r#"<div class="card" id="only" style="position:fixed;left:10px;top:20px;width:50px;height:70px"></div>"#,
    );
    for (locate, expected) in
        [("() => document.getElementById('only')", "[35,55]"), ("() => { throw 1 }", "null")]
    {
        let (mut engine, locate): (WasmDirector, Function) = (dealt().0, js(locate).into());
        assert_eq!(
            ask(&engine.next(&locate, 0.into(), &Array::new()).unwrap(), "it.commit.board.dealing"),
            "true"
        );
        let step = engine.next(&locate, 0.into(), &Array::new()).unwrap();
        assert_eq!(ask(&step, "it.plan.sprites.map(({ spot }) => [spot.x, spot.y])[0] ?? null"), expected);
    }
}

#[wasm_bindgen_test]
fn any_name_crosses_the_boundary_as_it_is() {
    let name = r#"'"\\ \n\u0000 ★😀,'"#;
    let state = format!("{{ phase: 'waiting', players: [{{ id: 'a', name: {name} }}] }}");
    let mut engine = WasmDirector::new(JsValue::UNDEFINED).unwrap();
    engine.receive(js(&format!("{{ type: 'game_state', game_state: {state} }}")), 0.into(), false).unwrap();
    let record = engine.record(false).unwrap();
    assert_eq!(ask(&record, &format!("it.entries[0].game_state.players[0].name === {name}")), "true");
}
