//! Packs tasks and checks small classes. Each student must get their own result, whatever came
//! before.
//!
//! Most of these start the compiler, and take minutes together. `cargo test --workspace` is a
//! student's command too, so they run only with `cargo test --test classes -- --ignored`.

mod also_pack;
mod bugs;
mod class;
mod flags;
mod instructor;
mod lacks;
mod machine;
mod main_programs;
mod output;
mod packing;
mod refusals;
mod rust;
mod sources;
mod tasks;
