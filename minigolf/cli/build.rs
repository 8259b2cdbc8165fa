//! Tells the program whether `src/` has been edited.

fn main() {
    println!("cargo::rerun-if-changed=src");
    #[cfg(feature = "fingerprint")]
    lab_fingerprint::tell_cargo();
}
