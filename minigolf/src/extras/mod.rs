//! Internal: what the handout does not ask for. Any of it may change.

mod cli;
mod exact;
mod experiment;
mod games;
mod one_game;
mod parse_chance;
mod scorecard;
mod settings;

pub use cli::run;
