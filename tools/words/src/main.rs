//! Writes the TypeScript's sentences. It is run in the project's root. `build.rs` does the same for the Rust's.

use std::fs;

use words::typescript::{functions, placeholder_types};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut all = words::read("src/words/en/core")?;
    for (group, folder, translator) in [
        ("page", "src/page/generated", "../words/translator.js"),
        ("www", "www/src/generated", "golf-director"),
    ] {
        let mut catalogue = words::read(&format!("src/words/en/{group}"))?;
        fs::create_dir_all(folder)?;
        fs::write(format!("{folder}/words.ts"), functions(&catalogue, translator))?;
        all.append(&mut catalogue);
    }
    Ok(fs::write("src/page/generated/placeholders.ts", placeholder_types(&all))?)
}
