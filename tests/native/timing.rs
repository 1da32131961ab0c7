use golf_director::timing::{Curve, Duration, Timing};
use golf_director::wire::Field;
use serde_json::{Value, json};

fn from_page(page: Value) -> Result<Timing, String> {
    let mut timing = Timing::default();
    timing.read_page(&Field::root("TIMING", &page)).map(|()| timing).map_err(|error| error.to_string())
}

fn easing(text: &str) -> Result<Timing, String> {
    from_page(json!({ "anime": { "easing": { "arc": text } } }))
}

#[test]
fn the_pages_values_win_zero_included() {
    let timing =
        from_page(json!({ "swap": { "arc": 320, "lift": 0 }, "unknown": { "thing": "x" } })).unwrap();
    assert_eq!(
        [Duration::SwapTravel, Duration::SwapLift, Duration::SwapSettle].map(|name| timing[name]),
        [320.0, 0.0, 60.0]
    );
}

#[test]
fn bad_durations_are_refused_by_name() {
    let error = from_page(json!({ "card": { "flip": -5 } })).unwrap_err();
    assert_eq!(error, "TIMING.card.flip: expected a number from 0 to 60000, got -5");
    assert!(from_page(json!({ "card": { "flip": "400" } })).is_err());
}

#[test]
fn easings_are_read_as_anime_spells_them() {
    let middle = |text| easing(text).unwrap().easing(Curve::Arc).point(0.5);
    assert_eq!(middle("linear"), (0.5, 0.5));
    assert_eq!(middle("cubicBezier(0, -.5, 1.0, 0.5)"), (0.5, 0.125));
    assert!(
        middle("easeInQuad").1 < middle("easeInQuad").0
            && middle("easeOutCubic").1 > middle("easeOutCubic").0
    );
    for bad in [
        "ease-out",
        "cubic-bezier(0,0,1,1)",
        "cubicBezier(2,0,1,1)",
        "cubicBezier(0,0,1)",
        "cubicBezier(0,NaN,1,1)",
        "",
    ] {
        assert!(easing(bad).unwrap_err().starts_with("TIMING.anime.easing.arc: expected linear"), "{bad}");
    }
}

#[test]
fn the_docs_list_every_duration_as_the_table_has_it() {
    let timing = Timing::default();
    let row = |&name: &Duration| {
        let in_page = Duration::IN_PAGE.iter().find(|entry| entry.0 == name);
        let path = in_page.map_or(String::new(), |(_, group, key)| format!("`{group}.{key}` "));
        format!("| `{}` | {} | {path}| {} |\n", name.name(), timing[name], name.meaning())
    };
    let table: String = Duration::ALL.iter().map(row).collect();
    assert!(include_str!("../../docs/timing.md").contains(&table), "docs/timing.md should hold:\n{table}");
}
