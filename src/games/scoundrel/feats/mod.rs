//! Feats: things to try for besides winning. Only ranked games with every monster in them count.

mod story;
mod totals;

pub use story::Story;
pub use totals::Totals;

#[derive(Clone, Copy)]
pub struct Feat {
    pub name: &'static str,
    pub task: &'static str,
    pub test: Test,
}

#[derive(Clone, Copy)]
pub enum Test {
    /// Of the history up to a run.
    Totals(fn(&Totals) -> bool),
    /// Of the moves of one game.
    Game(fn(&Story) -> bool),
}

const fn of_totals(name: &'static str, task: &'static str, test: fn(&Totals) -> bool) -> Feat {
    Feat { name, task, test: Test::Totals(test) }
}

const fn of_game(name: &'static str, task: &'static str, test: fn(&Story) -> bool) -> Feat {
    Feat { name, task, test: Test::Game(test) }
}

/// Raise it whenever a feat changes, so that the history is gone over again.
pub const VERSION: u32 = 1;

/// Roughly the easiest first.
pub const FEATS: [Feat; 22] = [
    of_totals("Daylight", "Win a game", |it| it.wins >= 1),
    of_game("Old Faithful", "Slay five monsters with one weapon", |it| it.most_kills >= 5),
    of_game("Packmule", "Carry one card out of 3 rooms in a row", |it| it.longest_carry >= 3),
    of_game("Second Wind", "Win after falling to 2 life or less", |it| {
        it.is_won && it.lowest_life <= 2
    }),
    of_game("By a Thread", "Win with exactly 1 life", |it| it.is_won && it.last_life == 1),
    of_game("Hale", "Win with all 20 life", |it| it.is_won && it.last_life == 20),
    of_game("Wrestler", "Slay an ace barehanded, and win", |it| {
        it.is_won && it.has_wrestled_an_ace
    }),
    of_game("Regicide", "Slay A, K, Q and J with one weapon", |it| it.has_slain_the_court),
    of_game("Heirloom", "Slay eight monsters with one weapon", |it| it.most_kills >= 8),
    of_game("Not a Drop", "Win without wasting any of a potion", |it| it.is_won && it.wasted == 0),
    of_game("Untroubled", "Win without falling below 8 life", |it| {
        it.is_won && it.lowest_life >= 8
    }),
    of_game("No Way Back", "Win without a skip", |it| it.is_won && it.skips == 0),
    of_game("Flawless", "Win with the deal's best possible score", Story::has_best_score),
    of_totals("By the Book", "Win under the strict rules", |it| it.has_won_strict),
    of_totals("A Toast", "Score over 20, by the last-potion bonus", |it| it.best_win > 20),
    of_totals("Once More", "Reach the second lap of an endless game", |it| it.best_lap >= 2),
    of_totals("On a Roll", "Win three games in a row", |it| it.streak >= 3),
    of_totals("Regular", "Win the daily deal three days running", |it| it.daily_streak >= 3),
    of_totals("Wiser", "Put one of your own blunders right", |it| it.mistakes_put_right >= 1),
    of_totals("Puzzler", "Solve ten puzzles at the first try", |it| it.puzzles_solved >= 10),
    of_totals("High Stakes", "Win stake 5", |it| it.highest_stake >= 5),
    of_totals("True Scoundrel", "Win stake 10", |it| it.highest_stake >= 10),
];
