//! `--check` on putts and totals that have further words beside ours.

use labkit::check::Outcome;
use labkit::testing::Program;
use labkit::testing::remarks::{Line, Role};
use minigolf::{Chance, Game};

const GOLF: Program = Program(env!("CARGO_BIN_EXE_minigolf"));

const PUTTS: &str = "Player 1 missed.\nPlayer 2 holed in 1.\nPlayer 1 holed in 2.\n";
const TOTALS: &str = "Player 1: total 2\nPlayer 2: total 1\n";

fn run(seed: i64) -> Vec<Line> {
    let mut game = Game::seeded(3, 5, Chance::default(), seed);
    let totals = |game: &Game, role| -> Vec<Line> {
        let players = (1..).zip(game.players());
        let totals = players.map(|(at, it)| format!("Player {at}: total {}", it.total_strokes()));
        totals.map(|line| (role, line)).collect()
    };
    let mut lines = Vec::new();
    while !game.is_over() {
        let round = game.round();
        for turn in game.play_round() {
            let putt = if turn.putt.holed() {
                format!("Player {} holed in {round}.", turn.player)
            } else {
                format!("Player {} missed.", turn.player)
            };
            lines.push((Role::Event, putt));
        }
        lines.extend(totals(&game, Role::SoFar));
    }
    lines.extend(totals(&game, Role::Final));
    lines
}

#[test]
fn a_slip_never_passes_and_a_right_run_is_never_a_fault() {
    GOLF.assert_fair_to_remarks("", run);
}

#[test]
fn a_line_that_may_be_a_putt_allows_no_pass() {
    for line in [
        "Player 1 missed again.",
        "[debug] Player 1 missed.",
        "Best so far: Player 2 holed in 1.",
    ] {
        let putts = PUTTS.replace("Player 1 holed", &format!("{line}\nPlayer 1 holed"));
        GOLF.assert_unclear("", &(putts + TOTALS), line);
    }
}

#[test]
fn the_last_putt_may_have_words_before_it_and_so_may_a_recap() {
    let putts = PUTTS.replace("Player 1 holed", "At last! Player 1 holed");
    GOLF.assert_passes("", putts + TOTALS, &["2 holes"]);
    let line = "Worst hole: Player 1 holed in 2";
    GOLF.assert_unclear("", &format!("{PUTTS}{line}\n{TOTALS}"), line);
}

#[test]
fn a_remark_may_have_as_many_words_as_a_putt() {
    let line = "Player 1 missed by a mile";
    let game = format!(
        "Player 1 missed.\n{line}\nPlayer 1 missed by an inch\n\
         Player 1 holed in 3\nPlayer 1: total 3"
    );
    GOLF.assert_unclear("", &game, line);
}

#[test]
fn a_remark_after_the_totals_keeps_the_pass_and_hides_no_fault() {
    for remark in [
        "Best hole: Player 2 holed in 1.",
        "The winner is Player 2: total 1",
        "Player 1 missed the most",
    ] {
        let game = format!("{PUTTS}{TOTALS}{remark}");
        GOLF.assert_passes("", &game, &["2 holes"]);
        GOLF.assert_check(
            "",
            game.replace("total 2", "total 1"),
            1,
            &["took 2 strokes"],
        );
    }
}

#[test]
fn a_right_running_total_does_not_stand_for_a_wrong_final_one() {
    for line in ["Player 1: total 40 strokes", "Result: Player 1: total 40"] {
        GOLF.assert_unclear("", &format!("{PUTTS}{TOTALS}{line}"), line);
    }
    let without_a_number = format!("{PUTTS}{TOTALS}Player 1: total NaN");
    assert_eq!(
        GOLF.checked("", without_a_number).result,
        Outcome::Incomplete
    );
}

#[test]
fn a_wrong_total_so_far_is_a_remark_only_if_the_final_one_is_plainer() {
    let line = "Player 1: total 9 maybe";
    let putts = PUTTS.replace("Player 1 holed", &format!("{line}\nPlayer 1 holed"));
    GOLF.assert_passes("", putts.clone() + TOTALS, &["line 3, which was taken"]);
    GOLF.assert_unclear("", &(putts + &TOTALS.replace('\n', " strokes\n")), line);
}

#[test]
fn a_wrong_hole_or_total_is_blamed_whatever_its_further_words() {
    let right = format!("{PUTTS}{TOTALS}");
    let hole = right.replace("holed in 2.", "holed in 9 at last");
    let total = right.replace("Player 1: total 2", "Last, Player 1: total 1");
    GOLF.assert_check("", hole, 1, &["at last"]);
    GOLF.assert_check("", total, 1, &["Last, Player 1"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_line_takes_little_memory() {
    GOLF.assert_reads_a_long_line("Player 1 missed. Player 1 holed in 2. Player 1: total # ");
}
