//! What the cursor moves over between floors.

use crate::games::delve::rules::{Delve, Move, Stage, Ware};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Move(Move),
    /// The ware at this place is an edge, so a card has to be picked for it.
    Edge(usize),
    /// The lists of what the Peddler would buy.
    Sales,
}

/// In the order in which they are shown.
pub fn choices(delve: &Delve) -> Vec<Choice> {
    match &delve.stage {
        Stage::Peddler(shop) => {
            let wares = shop.offers.iter().enumerate().map(|(place, offer)| match offer.ware {
                Ware::Edge(_) => Choice::Edge(place),
                Ware::Card(_) | Ware::Charm(_) => Choice::Move(Move::Buy(place)),
            });
            wares
                .chain([Choice::Sales, Choice::Move(Move::Restock), Choice::Move(Move::Leave)])
                .collect()
        }
        // The first key selects the first row, so that is the one that risks nothing.
        Stage::Gambler(_) => vec![Choice::Move(Move::Pass), Choice::Move(Move::Bet)],
        Stage::Doors(_) | Stage::Stairs => {
            delve.allowed_moves().into_iter().map(Choice::Move).collect()
        }
        Stage::Floor(..) | Stage::Retired => Vec::new(),
    }
}

/// The place of the choice that leads to a move.
pub fn place_of(mv: Move, delve: &Delve) -> Option<usize> {
    let wanted = match mv {
        Move::BuyFor(ware, _) => Choice::Edge(ware),
        Move::Sell(_) | Move::SellCharm(_) => Choice::Sales,
        mv => Choice::Move(mv),
    };
    choices(delve).iter().position(|&choice| choice == wanted)
}
