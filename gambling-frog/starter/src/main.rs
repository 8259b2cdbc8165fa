//! The handout's main program. Write it once `cargo test` passes.
//!
//! Begin from your hopping frog's main program, and take the same walk with dice of
//! several sizes. Include a die with one side: that frog hops as the hopping frog does.

use gambling_frog::Frog;

fn main() {
    todo!("write the main program that the top of src/main.rs describes")
}
