use std::path::Path;
use std::{env, fs};

const CATALOGUE: &str = "src/words/en/core";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let modules = words::rust::modules(&words::read(CATALOGUE)?)?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), modules)?)
}
