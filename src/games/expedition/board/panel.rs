//! Beside the map: the hand, the loot, and what the next step would cost.

use super::update::Msg;
use crate::engine::{Word, count};
use crate::games::expedition::rules::{Expedition, Loot, Move};
use crate::widgets::{Canvas, Rect, Span, Tone, fit, row};

pub fn draw(game: &Expedition, canvas: &mut Canvas<Msg>, area: Rect) {
    let roomy = area.width >= 28;
    let room = game.room();
    let mut lines: Vec<(Span, Option<Move>)> = Vec::new();
    let mut say = |tone: Tone, text: String, mv| {
        lines.extend(
            (roomy || !text.is_empty()).then(|| (tone.span(fit(&text, area.width.into())), mv)),
        )
    };
    say(Tone::Plain, format!("Hand {}, fatigue {}", game.hand_size(), game.state.fatigue), None);
    let shrinks = game.steps_to_spare().map_or("It can shrink no more".to_owned(), |steps| {
        format!("-1 card in {}", count(steps as usize, "step"))
    });
    say(Tone::Dim, shrinks, None);
    say(Tone::Plain, String::new(), None);
    let risk = game.ambush_risk();
    say(
        if risk > 0 { Tone::Bad } else { Tone::Dim },
        format!("Ambush {risk}%{}", if roomy { " in visited rooms" } else { "" }),
        None,
    );
    say(Tone::Plain, String::new(), None);
    let now = game.payout(None);
    say(
        Tone::Accent,
        format!("Loot carried {}, pay {}", game.loot_cards(), now.multiplier()),
        None,
    );
    if roomy {
        say(Tone::Plain, format!("Sells for ${} and {}◆", now.coins, now.crystals), None);
    }
    for (loot, lying) in [(Loot::Coin, room.coins), (Loot::Crystal, room.crystals)] {
        if lying > 0 {
            let next = game.payout(Some(loot));
            say(Tone::Plain, String::new(), None);
            say(
                Tone::Good,
                format!("Here: {}", count(lying as usize, loot.word())),
                Some(Move::Take(loot)),
            );
            say(Tone::Dim, format!("one more makes {}", next.brief()), Some(Move::Take(loot)));
        }
    }
    say(Tone::Plain, String::new(), None);
    for &(kind, _) in &game.state.relics {
        say(Tone::Magic, format!("* {}", game.tables.relics[kind].name), None);
    }
    for ((span, mv), at) in lines.into_iter().zip(0..) {
        canvas.text(row(area, at), span);
        mv.into_iter().for_each(|mv| canvas.on_click(row(area, at), Msg::Make(mv)));
    }
}
