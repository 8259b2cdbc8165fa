//! The handout's main program: it asks for players and holes, and plays.

use std::{io, process};

use dice::fresh_seed;
use minigolf::{Chance, Game};

fn main() -> io::Result<()> {
    let players = how_many("players")?;
    let holes = how_many("holes")?;

    let mut game = Game::seeded(players, holes, Chance::default(), fresh_seed());
    while !game.is_over() {
        let round = game.round();
        println!("Hole {}, round {round}", game.hole());
        for turn in game.play_round() {
            if turn.putt.holed() {
                // A player takes one stroke in each round.
                println!("  Player {} holed in {round}.", turn.player);
            } else {
                println!("  Player {} missed.", turn.player);
            }
        }
    }

    for (index, player) in game.players().iter().enumerate() {
        let total = player.total_strokes();
        let place = game.place(player);
        println!("Player {}: total {total}, place {place}", index + 1);
    }
    Ok(())
}

/// Asks until the answer makes sense.
fn how_many(things: &str) -> io::Result<u64> {
    let mut answer = String::new();
    println!("How many {things}?");
    while io::stdin().read_line(&mut answer)? > 0 {
        if let Ok(number) = answer.trim().parse()
            && (1..=100).contains(&number)
        {
            return Ok(number);
        }
        println!("Please enter a whole number from 1 to 100.");
        answer.clear();
    }
    println!("The input has ended.");
    process::exit(1);
}
