//! A hint, which is what the computer player would do.

use super::bot::{Style, choose, plan};
use super::rules::{Expedition, Move};
use crate::engine::{Seed, joined};
use crate::play::Hint;

pub fn hint(game: &Expedition) -> Option<Hint<Move>> {
    let view = game.player_view(Seed(0));
    let best = choose(&view, Style::default())?;
    let words = match best {
        Move::Play(_) => turn_in_words(&view),
        Move::EndTurn => format!("End your turn, which costs {}.", game.incoming()),
        Move::Choose(choice) => format!("Choose: {}.", game.choices().get(choice)?.0),
        Move::Cast(place) => format!("Cast {}.", game.card_name(*game.state.deck.get(place)?)),
        Move::Take(loot) => format!("Take a {loot}."),
        Move::Go(way) => format!("The computer would go {way}."),
        Move::Leave => "Go home.".to_owned(),
    };
    Some(Hint::in_words(best, words))
}

fn turn_in_words(view: &Expedition) -> String {
    let plan = plan(view);
    let hand = view.fight().map_or(&[][..], |fight| &fight.hand);
    // A card that the plan would draw first is only a guess.
    let known = plan.plays.iter().take_while(|(card, _)| hand.contains(card));
    let cards = joined(known.clone().map(|&(card, _)| view.card_name(card)), ", then ");
    let enemies = |game: &Expedition| game.fight().map_or(0, |fight| fight.enemies.len());
    let result = match (enemies(&plan.after), enemies(view) - enemies(&plan.after)) {
        _ if known.count() < plan.plays.len() => "See what that draws.".to_owned(),
        (0, _) => "That wins the fight.".to_owned(),
        (_, slain) => {
            let kills =
                if slain > 0 { format!("That slays {slain}, and the") } else { "The".to_owned() };
            format!(
                "{kills} turn then costs {} health; ending it now costs {}.",
                plan.after.incoming(),
                view.incoming()
            )
        }
    };
    format!("Play {cards}. {result}")
}
