use crate::words::join;

/// Such as "the ace, the 7".
pub fn listed(items: impl Iterator<Item = String>) -> String {
    items.reduce(|first, next| join::Items { first: &first, next: &next }.say()).unwrap_or_default()
}

/// A name made safe to put in a sentence: right-to-left text cannot reorder the words around it.
pub fn isolated(name: &str) -> String {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    if name.chars().all(|character| character < FIRST_RIGHT_TO_LEFT) {
        return name.into();
    }
    let is_control = |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    format!("\u{2068}{}\u{2069}", name.replace(is_control, ""))
}

/// Points with their sign, and a true minus: "+5", "−2", "0".
pub fn signed(points: i32) -> String {
    if points > 0 { format!("+{points}") } else { total(points) }
}

/// Points with a true minus: "5", "−2".
pub fn total(points: i32) -> String {
    if points < 0 { format!("−{}", points.unsigned_abs()) } else { points.to_string() }
}
