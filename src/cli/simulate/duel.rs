//! Duel's own option: which decks meet.

use std::sync::Arc;

use crate::cli::output::Failure;
use crate::engine::content::Content;
use crate::engine::text::{joined, same_word};
use crate::games::duel::rules::Tables;

pub type Pairing = Option<[usize; 2]>;

pub fn decks(names: &[String], content: &Content) -> Result<(Arc<Tables>, Pairing), Failure> {
    let tables = Tables::read(content).map_err(Failure::bad_input)?;
    let find = |name: &String| tables.decks.iter().position(|deck| same_word(&deck.0, name));
    let pairing = match names.iter().map(find).collect::<Vec<_>>()[..] {
        [] => None,
        [Some(first), Some(second)] => Some([first, second]),
        _ => {
            return Err(Failure::BadInput(format!(
                "--pairing takes two of: {}",
                joined(tables.decks.iter().map(|deck| &deck.0), ", ")
            )));
        }
    };
    Ok((Arc::new(tables), pairing))
}
