//! Delve's own actions, and the board's keys. `config/default.toml` lists each action too.

use super::{Board, Msg};
use crate::games::delve::rules::{Move, Stage};
use crate::pages::table;
use crate::ui::action::{CHOOSE, DOWN, EXIT, HELP, HINT, LEFT, PAUSE, REDO, RIGHT, UNDO, UP};
use crate::ui::widgets::Nav;
use crate::ui::{Action, Binding, KeyTable, Keys};

pub const HOLDINGS: Action =
    Action::new("delve.holdings", &["i"], "Read about your charms, your pack and the floors");
const SELL: Action = Action::new("delve.sell", &["s"], "Sell or drop a card or a charm");
const RESTOCK: Action = Action::new("delve.restock", &["r"], "Pay to see other wares");
const LEAVE: Action = Action::new("delve.leave", &["d"], "Leave the shop for the doors");

impl Board {
    /// The keys in force just now.
    pub fn keys(&self) -> Keys<Msg> {
        match self.play.game().stage {
            Stage::Floor(..) => on_floor(),
            Stage::Doors(_) => at_doors(),
            Stage::Peddler(_) => in_shop(),
            Stage::Gambler(_) | Stage::Stairs | Stage::Retired => deciding(),
        }
    }
}

pub fn all() -> Vec<KeyTable> {
    [on_floor(), in_shop(), at_doors(), deciding()].iter().map(Keys::without_messages).collect()
}

/// The table's keys, and one more.
pub fn on_floor() -> Keys<Msg> {
    let mut keys = Keys { place: "a floor of Delve", ..table::keys("menu").map(Msg::Table) };
    let before_hint = keys.bindings.iter().position(|it| it.action == HINT).unwrap_or(0);
    keys.bindings
        .insert(before_hint, Binding { action: HOLDINGS, label: "info", msg: Msg::ShowHoldings });
    keys
}

fn in_shop() -> Keys<Msg> {
    let rows = [
        (UP, "select", Nav::Up.into()),
        (DOWN, "select", Nav::Down.into()),
        (CHOOSE, "buy", Nav::Choose.into()),
        (SELL, "sell", Msg::ShowSales),
        (RESTOCK, "restock", Msg::Move(Move::Restock)),
        (LEAVE, "doors", Msg::Move(Move::Leave)),
    ];
    between_floors("the Peddler's shop", rows).in_help_as("Shop keys")
}

fn at_doors() -> Keys<Msg> {
    let rows = [
        (LEFT, "select", Nav::Left.into()),
        (RIGHT, "select", Nav::Right.into()),
        (CHOOSE, "open", Nav::Choose.into()),
    ];
    between_floors("Delve's doors", rows)
}

fn deciding() -> Keys<Msg> {
    let rows = [
        (UP, "select", Nav::Up.into()),
        (DOWN, "select", Nav::Down.into()),
        (CHOOSE, "choose", Nav::Choose.into()),
    ];
    between_floors("the Gambler's table and the stairs", rows)
}

fn between_floors(
    place: &'static str,
    own: impl IntoIterator<Item = (Action, &'static str, Msg)>,
) -> Keys<Msg> {
    let usual = [
        (HOLDINGS, "info", Msg::ShowHoldings),
        (HINT, "hint", table::Msg::Hint.into()),
        (UNDO, "undo", table::Msg::Undo.into()),
        (REDO, "", table::Msg::Redo.into()),
        (PAUSE, "", table::Msg::Pause.into()),
        (EXIT, "menu", table::Msg::Back.into()),
        (HELP, "help", table::Msg::Help.into()),
    ];
    Keys::on(place, own.into_iter().chain(usual))
}
