/// As `format!`, for `{}` alone. It costs a tenth of the code at each use.
pub fn fill(template: &str, values: &[&str]) -> String {
    let (mut text, mut values) = (String::new(), values.iter());
    for character in template.chars() {
        match character {
            '{' => text.push_str(values.next().unwrap_or(&"")),
            '}' => {}
            other => text.push(other),
        }
    }
    text
}

/// With each character replaced, or left out.
pub(super) fn rewritten(text: &str, replace: &dyn Fn(char) -> Option<char>) -> String {
    let mut rewritten = String::new();
    text.chars().filter_map(replace).for_each(|character| rewritten.push(character));
    rewritten
}

pub fn listed(items: &mut dyn Iterator<Item = String>, separator: &str) -> String {
    items.reduce(|list, item| fill("{}{}{}", &[&list, separator, &item])).unwrap_or_default()
}

pub fn count(number: usize) -> String {
    let mut text = if number < 10 { String::new() } else { count(number / 10) };
    text.push(char::from(b'0' + (number % 10) as u8));
    text
}

/// A name made safe to put in a sentence: right-to-left text cannot reorder the words around it.
pub fn isolated(name: &str) -> String {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    if name.chars().all(|character| character < FIRST_RIGHT_TO_LEFT) {
        return name.into();
    }
    let is_control =
        |character: &char| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain = rewritten(name, &|character| Some(character).filter(|it| !is_control(it)));
    fill("\u{2068}{}\u{2069}", &[&plain])
}

/// Points with their sign, and a true minus: "+5", "−2", "0".
pub fn signed(points: i32) -> String {
    if points > 0 { fill("+{}", &[&total(points)]) } else { total(points) }
}

/// Points with a true minus: "5", "−2".
pub fn total(points: i32) -> String {
    fill(if points < 0 { "−{}" } else { "{}" }, &[&count(points.unsigned_abs() as usize)])
}
