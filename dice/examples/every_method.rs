//! The handout's main program: it tests the die by calling every method.

use dice::{Dice, InvalidSides};

fn main() -> Result<(), InvalidSides> {
    // The seed makes every run the same.
    let mut die = Dice::seeded(6, 36)?;
    println!("This die has {} sides.", die.sides());
    println!("Before the first roll, its value is {:?}.", die.value());

    for roll in 1..=10 {
        println!("Roll {roll}: {}", die.roll());
    }
    println!("Now its value is {:?}.", die.value());

    match Dice::new(0) {
        Ok(_) => println!("A die with no sides was made!"),
        Err(error) => println!("Refused: {error}."),
    }
    Ok(())
}
