//! Miniature golf for a group of any size. Start reading at `player.rs`.
//!
//! ```
//! use minigolf::{Course, Player};
//!
//! let mut course = Course::new();
//! course.add_player(Player::seeded(36));
//!
//! while let Some(player) = course.group().next_player() {
//!     let putt = player.putt().unwrap();
//!     assert_eq!((putt.roll(), putt.holed()), (880, true));
//!     assert!(player.putt().is_none());
//! }
//! assert_eq!(course.group().players()[0].total_strokes(), 1);
//! ```

mod chance;
mod course;
#[doc(hidden)]
pub mod extras;
mod game;
mod group;
mod player;

pub use chance::{Chance, InvalidChance};
pub use course::Course;
pub use group::Group;
pub use player::{Player, Putt};
