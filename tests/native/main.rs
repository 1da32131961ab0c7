//! Everything that runs without a browser.
#![cfg(all(not(target_arch = "wasm32"), feature = "table"))]

mod advice;
mod board;
mod cards;
mod characters;
mod games;
mod growth;
mod hint_choice;
mod hole_end;
mod input;
mod interruptions;
mod journal;
mod leavers;
mod mirror;
mod parts;
mod people;
mod pile_hint;
mod plan_properties;
mod plans;
mod playouts;
mod pressing;
mod reading;
mod reasons;
mod referee;
mod replay;
mod review;
mod saves;
mod scoring;
mod script;
mod sequencing;
mod strength;
mod support;
mod telling;
mod timing;
mod turns;
