//! Miniature golf for a group of any size. Start reading at `player.rs`.
//!
//! ```
//! use minigolf::{Chance, Game};
//!
//! let players = 3;
//! let holes = 2;
//! let seed = 36;
//! let mut game = Game::seeded(players, holes, Chance::default(), seed);
//! while !game.is_over() {
//!     game.play_round();
//! }
//! assert_eq!(game.scorecard(), [[2, 3, 1], [3, 1, 1]]);
//! assert_eq!(game.winners(), [3]);
//! ```

mod chance;
mod course;
mod game;
mod group;
mod player;

pub use chance::{Chance, InvalidChance};
pub use course::Course;
pub use game::{Game, Turn};
pub use group::Group;
pub use player::{Player, Putt};
