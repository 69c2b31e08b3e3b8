//! The games, one folder each. This is the one list of them.

pub mod crawl;
pub mod duel;
pub mod expedition;
pub mod scoundrel;

use self::crawl::rules::{Caverns, Keep};
use self::duel::rules::Duel;
use self::expedition::rules::Expedition;
use crate::engine::{GameId, Rules};
use crate::play::{Games, entry};
use crate::rules::Dungeon;

pub const ALL: Games = Games(&[
    entry::<Dungeon>(),
    entry::<Expedition>(),
    entry::<Duel>(),
    entry::<Caverns>(),
    entry::<Keep>(),
]);

/// The games that the command line's help uses as examples.
pub const EXAMPLE_TO_PLAY: GameId = Keep::ID;
pub const EXAMPLE_TO_SIMULATE: GameId = Duel::ID;
