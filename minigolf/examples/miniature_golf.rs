//! The handout's main program: it asks for players and holes, and plays.

use std::io;

use minigolf::{Chance, Game};

/// The seed makes every run the same. `dice::fresh_seed()` picks one for you.
const SEED: i64 = 36;

fn main() -> io::Result<()> {
    let players = how_many("players")?;
    let holes = how_many("holes")?;

    let mut game = Game::seeded(players, holes, Chance::default(), SEED);
    while !game.is_over() {
        println!("Hole {}, round {}", game.hole(), game.round());
        for turn in game.play_round() {
            let result = if turn.putt.holed() { "holes" } else { "misses" };
            println!("  Player {} {result}.", turn.player);
        }
    }

    for (index, player) in game.players().iter().enumerate() {
        let (total, place) = (player.total_strokes(), game.place(player));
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
    Err(io::Error::other("the input ended"))
}
