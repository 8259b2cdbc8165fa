//! The handout's main program: the Die Tester rolls both dice side by side.

use std::io::{self, Write};
use std::process;

use counting_die::{Die, SixSidedDie, SixSidedDieWithCounts};

fn main() -> io::Result<()> {
    println!("Welcome to the Die Tester.");
    let seed = ask("Enter seed:")?;
    let mut rolls = ask("Enter # times to roll each die:")?;
    while rolls < 0 {
        rolls = ask("Please enter 0 or more:")?;
    }

    let mut regular = SixSidedDie::seeded(seed);
    let mut counting = SixSidedDieWithCounts::seeded(seed);
    for roll in 1..=rolls {
        regular.roll();
        counting.roll();
        let times = counting.times_rolled();
        println!("After the {roll}-th roll:");
        println!("  Regular die: {}", showing(&regular));
        println!(
            "  Counting die: {}; # times rolled: {times}",
            showing(&counting)
        );
    }
    for face in 1..=6 {
        println!("{face} was rolled {} times.", counting.count_of(face));
    }
    Ok(())
}

/// Takes either die, as a Java method that takes the parent class would.
fn showing(die: &dyn Die) -> String {
    match die.pips() {
        Some(pips) => format!("pips showing: {pips}"),
        None => String::from("not rolled yet"),
    }
}

/// Asks until the answer is a whole number.
fn ask(question: &str) -> io::Result<i64> {
    loop {
        print!("{question} ");
        io::stdout().flush()?;
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer)? == 0 {
            println!("The input has ended.");
            process::exit(1);
        }
        match answer.trim().parse() {
            Ok(number) => return Ok(number),
            Err(_) => println!("Please enter a whole number."),
        }
    }
}
