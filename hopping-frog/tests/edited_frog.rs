//! Experiments show the frog that they are handed, even one with other rules.

use std::process::Command;

use clap::Parser;
use dice::{Dice, child_seeds};
use hopping_frog::extras::{Hopper, WalkFlags, run_frog};
use hopping_frog::{Frog, Track};

/// Heads come up 11 times in 20.
struct Loaded(Dice, Track);

impl Hopper for Loaded {
    const HAS_DIE: bool = false;

    fn hatch(_sides: u32, seed: i64) -> Self {
        Self(Dice::fixed::<20>(seed), Track::new())
    }

    fn hop(&mut self) -> i64 {
        let pads = if self.0.roll() <= 11 { 1 } else { -1 };
        self.1.record(pads);
        pads
    }

    fn track(&self) -> &Track {
        &self.1
    }
}

/// The usual frog, but for a wall so far out that the first trials never meet it.
struct Walled(Frog, Track);

const WALL: i64 = 40;

impl Hopper for Walled {
    const HAS_DIE: bool = false;

    fn hatch(_sides: u32, seed: i64) -> Self {
        Self(Frog::seeded(seed), Track::new())
    }

    fn hop(&mut self) -> i64 {
        let pads = self.0.hop().min(WALL - self.1.position());
        self.1.record(pads);
        pads
    }

    fn track(&self) -> &Track {
        &self.1
    }
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    walk: WalkFlags,
}

fn run<F: Hopper>(flags: &str) -> String {
    let flags = Flags::parse_from(format!("frog --seed 36 --steps 100 {flags}").split(' '));
    let mut out = Vec::new();
    run_frog::<F>(&[1], flags.walk, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// Runs the calling test again in a process of its own, to read its stderr.
fn assert_told_once(test: fn()) {
    if std::env::var_os("EDITED_FROG").is_some() {
        return test();
    }
    let run = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env("EDITED_FROG", "1")
        .output()
        .unwrap();
    assert!(
        run.status.success(),
        "{}",
        String::from_utf8_lossy(&run.stdout)
    );
    let notes = String::from_utf8(run.stderr).unwrap();
    assert_eq!(notes.matches("trials use the plain loop").count(), 1);
}

#[test]
fn a_frog_with_a_loaded_coin_gets_the_mark() {
    assert_told_once(|| {
        let text = run::<Loaded>("--trials 1000");
        let position = text.lines().find(|line| line.starts_with("position"));
        assert!(position.unwrap().ends_with("! too far off"), "{text}");
    });
}

#[test]
fn a_rule_that_seldom_applies_shows_in_every_row() {
    assert_told_once(|| {
        let csv = run::<Walled>("--trials 100000 --format csv");
        assert_eq!(csv.lines().count(), 100_001);
        for (row, seed) in csv.lines().skip(1).zip(child_seeds(36)) {
            let mut frog = Walled::hatch(1, seed);
            let position: i64 = (0..100).map(|_| frog.hop()).sum();
            let right = frog.track().farthest_right();
            assert!(
                row.contains(&format!(",{seed},{position},{right},")),
                "{row}"
            );
        }
    });
}
