use golf_director::timing::{Curve, Duration, Timing};
use golf_director::wire::Field;
use serde_json::{Value, json};

fn from_page(page: Value) -> (Timing, Vec<String>) {
    let (mut timing, mut warnings) = (Timing::default(), Vec::new());
    timing.read_page(&Field::root("TIMING", &page), |error| warnings.push(error.to_string()));
    (timing, warnings)
}

fn with_arc(text: &str) -> (Timing, Vec<String>) {
    from_page(json!({ "anime": { "easing": { "arc": text } } }))
}

#[test]
fn the_pages_values_win_zero_included() {
    let (timing, warnings) =
        from_page(json!({ "swap": { "arc": 320, "lift": 0 }, "unknown": { "thing": "x" } }));
    assert_eq!(
        [Duration::SwapTravel, Duration::SwapLift, Duration::SwapSettle].map(|it| timing[it]),
        [320.0, 0.0, 60.0]
    );
    assert!(warnings.is_empty());
}

#[test]
fn a_bad_value_costs_only_itself() {
    let (timing, warnings) =
        from_page(json!({ "card": { "flip": -5, "move": 9 }, "swap": { "arc": "400" } }));
    assert_eq!([Duration::Flip, Duration::DiscardTravel].map(|it| timing[it]), [400.0, 9.0]);
    assert_eq!(warnings[0], "TIMING.card.flip: expected a number from 0 to 60000, got -5");
    assert!(warnings.len() == 2 && warnings[1].starts_with("TIMING.swap.arc"));
}

#[test]
fn no_two_durations_share_a_path() {
    let mut paths: Vec<_> = Duration::spellings().map(|(_, it)| (it.group, it.key)).collect();
    paths.sort_unstable();
    paths.dedup();
    assert_eq!(paths.len(), Duration::ALL.len());
}

#[test]
fn easings_are_read_as_anime_spells_them() {
    let points = |text| with_arc(text).0.easing(Curve::Arc).points(2);
    assert_eq!(points("linear"), [(0.5, 0.5)]);
    assert_eq!(points("cubicBezier(0, -.5, 1.0, 0.5)"), [(0.5, 0.125)]);
    assert_eq!([points("easeInQuad"), points("easeOutCubic")], [[(0.5, 0.25)], [(0.5, 0.875)]]);
    assert_eq!(points("steps(2)"), [(0.0, 0.5), (0.5, 0.5), (0.5, 1.0)]);
    let bad =
        ["ease-out", "cubic-bezier(0,0,1,1)", "cubicBezier(2,0,1,1)", "cubicBezier(0,0,1)", "steps(0)", ""];
    for text in bad.into_iter().chain(["cubicBezier(0,NaN,1,1)"]) {
        let (timing, warnings) = with_arc(text);
        assert!(
            timing == Timing::default() && warnings[0].starts_with("TIMING.anime.easing.arc: expected"),
            "{text}"
        );
    }
}

#[test]
fn the_docs_list_every_duration_as_the_table_has_it() {
    let row = |(duration, it): (Duration, golf_director::timing::Spelling)| {
        let (default, meaning) = (duration.default_length(), duration.meaning());
        format!("| `{}` | {default} | `{}.{}` | {meaning} |\n", it.name, it.group, it.key)
    };
    let table: String = Duration::spellings().map(row).collect();
    assert!(include_str!("../../docs/timing.md").contains(&table), "docs/timing.md should hold:\n{table}");
}
