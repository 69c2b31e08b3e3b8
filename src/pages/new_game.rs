//! The form on which a game is set up: Scoundrel's rules, Duel's opponent or a crawl's difficulty.

use itertools::Itertools;

use crate::engine::{Game, Word, joined};
use crate::games::crawl::rules::Difficulty;
use crate::games::duel::rules::{self as duel, Contest, Level};
use crate::games::run::GameSetup;
use crate::progress::stakes::Ladder;
use crate::rules::{Card, MAX_LIFE, RuleSet, Setup};
use crate::ui::action::{CHOOSE, DOWN, EXIT, HELP, LEFT, RIGHT, UP};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{Canvas, Edit, Layout, Nav, Rect, Tone, beyond, dialog, inset, middle};
use crate::ui::{Effect, Key, Keys, Out, Route, Session};

const SEED_DIGITS: usize = 20;
const WIDTH: u16 = 62;
const VALUE_COLUMN: u16 = 13;
/// The rows that the list does not take: the border, and the words about the selected field.
const EXTRA_HEIGHT: u16 = 7;

const CONTESTS: [Contest; 6] = [
    Contest::Computer(Level::Easy),
    Contest::Computer(Level::Normal),
    Contest::Computer(Level::Hard),
    Contest::Gauntlet,
    Contest::Friend,
    Contest::Match,
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NewGame {
    pub setup: GameSetup,
    /// In Duel: the name of each deck, with what it is made of.
    decks: Vec<(String, String)>,
    /// Empty for a fresh deal.
    seed: String,
    cursor: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Nav(Nav),
    /// Digits go to the seed from anywhere on the page.
    EditSeed(Edit),
    Back,
    Help,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Field {
    Rules,
    Endless,
    Merchants,
    Life,
    Without,
    Winnable,
    Opponent,
    /// The deck of the player in this seat.
    Deck(usize),
    Difficulty,
    Seed,
    Start,
}

/// A field as the form shows it.
struct FormRow {
    field: Field,
    label: &'static str,
    value: String,
    about: String,
}

impl FormRow {
    fn new(field: Field, label: &'static str, value: &str, about: &str) -> Self {
        Self { field, label, value: value.into(), about: about.into() }
    }
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "the new-game screen",
        [
            (CHOOSE, "start", Msg::Nav(Nav::Choose)),
            (UP, "move", Msg::Nav(Nav::Up)),
            (DOWN, "move", Msg::Nav(Nav::Down)),
            (LEFT, "change", Msg::Nav(Nav::Left)),
            (RIGHT, "change", Msg::Nav(Nav::Right)),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

/// The keys that edit the seed: digits, and those that delete.
pub fn on_key(key: Key) -> Option<Msg> {
    match key.edit()? {
        Edit::Insert(text) if text.parse::<u8>().is_err() => None,
        edit => Some(Msg::EditSeed(edit)),
    }
}

impl NewGame {
    pub fn new(game: Game, session: &Session) -> Self {
        let mut decks = Vec::new();
        if game == Game::Duel
            && let Ok(tables) =
                duel::Tables::read(&session.content(duel::Tables::built_in_content()))
        {
            decks = tables.summaries();
        }
        Self { setup: session.chosen_setup(game), decks, seed: String::new(), cursor: 0 }
    }

    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Nav(nav) => self.navigate(nav, session),
            Msg::EditSeed(edit) => self.edit_seed(edit),
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),
        };
        (self, out)
    }

    fn navigate(&mut self, nav: Nav, session: &Session) -> Out<Msg> {
        let rows = self.rows();
        self.cursor = nav.in_menu(self.cursor, rows.len());
        let field = rows[self.cursor].field;
        if nav == Nav::Choose || (nav.chooses() && field == Field::Start) {
            return self.remember(session).and(self.start());
        }
        if matches!(nav, Nav::Left | Nav::Right | Nav::To(_)) {
            self.change(field, nav);
        }
        Out::none()
    }

    /// Gives a field the value before or after its present one.
    fn change(&mut self, field: Field, nav: Nav) {
        match (&mut self.setup, field) {
            (GameSetup::Scoundrel(setup), Field::Rules) => {
                setup.rules = nav.cycle(RuleSet::ALL, setup.rules)
            }
            (GameSetup::Scoundrel(setup), Field::Endless) => setup.endless = !setup.endless,
            (GameSetup::Scoundrel(setup), Field::Merchants) => setup.merchants = !setup.merchants,
            (GameSetup::Scoundrel(setup), Field::Winnable) => setup.winnable = !setup.winnable,
            (GameSetup::Scoundrel(setup), Field::Life) => {
                let life = nav.cycle(&Vec::from_iter(1..=MAX_LIFE), setup.starting_life());
                *setup = setup.clone().with_life(life);
            }
            (GameSetup::Scoundrel(setup), Field::Without) => {
                let all = removals();
                let all: Vec<_> = all.iter().map(Vec::as_slice).collect();
                let cards = nav.cycle(&all, setup.removed()).to_vec();
                *setup = setup.clone().without(cards);
            }
            (GameSetup::Duel(setup), Field::Opponent) => {
                setup.contest = nav.cycle(&CONTESTS, setup.contest)
            }
            (GameSetup::Duel(setup), Field::Deck(seat)) => {
                let places = Vec::from_iter(0..self.decks.len());
                setup.decks[seat] = nav.cycle(&places, setup.decks[seat]);
            }
            (GameSetup::Crawl(setup), Field::Difficulty) => {
                setup.difficulty = nav.cycle(Difficulty::ALL, setup.difficulty);
            }
            _ => {}
        }
    }

    fn edit_seed(&mut self, edit: Edit) -> Out<Msg> {
        let seed = edit.apply(&self.seed, SEED_DIGITS + 1).trim().to_owned();
        if seed.len() > SEED_DIGITS || !seed.bytes().all(|byte| byte.is_ascii_digit()) {
            return Out::warn(format!("A seed is a number of up to {SEED_DIGITS} digits."));
        }
        self.seed = seed;
        self.cursor = self.rows().iter().position(|row| row.field == Field::Seed).unwrap_or(0);
        Out::none()
    }

    /// Stores the choices for the next time, if they have changed.
    fn remember(&self, session: &Session) -> Out<Msg> {
        if self.setup == session.chosen_setup(self.setup.game()) {
            return Out::none();
        }
        Out::effect(Effect::SaveChoices(self.setup.clone()))
    }

    fn start(&self) -> Out<Msg> {
        if self.seed.is_empty() {
            return Out::go(Route::play(self.setup.clone(), None));
        }
        match self.seed.parse() {
            Ok(seed) => Out::go(Route::play(self.setup.clone(), Some(seed))),
            Err(why) => Out::warn(format!("Not started: {why}.")),
        }
    }

    fn rows(&self) -> Vec<FormRow> {
        let mut rows = match &self.setup {
            GameSetup::Scoundrel(setup) => scoundrel_rows(setup),
            GameSetup::Duel(setup) => duel_rows(setup, &self.decks),
            GameSetup::Crawl(setup) => {
                let about = "How many monsters there are. Each difficulty has its own high scores.";
                vec![FormRow::new(Field::Difficulty, "Difficulty", setup.difficulty.word(), about)]
            }
            // An expedition is set up in town.
            GameSetup::Delve(_) | GameSetup::Expedition(_) => Vec::new(),
        };
        let about = "Type a number to play that game again. A chosen seed is practice, and stays out of the high scores.";
        rows.push(FormRow::new(Field::Seed, "Seed", &self.seed, about));
        rows.push(FormRow::new(Field::Start, "Start", "", ""));
        rows
    }

    pub fn view(&self, canvas: &mut Canvas<Msg>, area: Rect) {
        let rows = self.rows();
        let count = rows.len() as u16;
        let gap = if area.height > 2 * count + EXTRA_HEIGHT { 1 } else { 0 };
        let row_height = 1 + gap;
        let list_height = count * row_height;
        let title = match self.setup.game() {
            Game::Scoundrel => "Custom game".to_owned(),
            game => format!("New game of {}", game.title()),
        };
        let inside =
            dialog(canvas, middle(area, WIDTH, list_height + EXTRA_HEIGHT), Tone::Dim, &title);
        let [_, list, about] = Layout::vertical([Length(gap), Length(list_height), Fill(1)])
            .areas(inset(inside, gap, 0));

        canvas.on_wheel(Msg::Nav);
        let lines = list.rows().step_by(row_height.into());
        for (at, (row, line)) in rows.iter().zip(lines).enumerate() {
            let selected = at == self.cursor;
            let value = match row.field {
                Field::Start => Tone::Plain.span(""),
                Field::Seed if selected => Tone::Plain.bold(format!("  {}_", row.value)),
                Field::Seed if row.value.is_empty() => Tone::Dim.span("  random"),
                _ if selected => Tone::Plain.bold(format!("◂ {} ▸", row.value)),
                _ => Tone::Plain.span(format!("  {}", row.value)),
            };
            canvas.choice(line, selected, row.label);
            canvas.text(beyond(line, VALUE_COLUMN), value);
            canvas.on_click(line, Msg::Nav(Nav::To(at)));
            if selected {
                canvas.paragraph(about, Tone::Dim, &row.about);
            }
        }
    }
}

fn scoundrel_rows(setup: &Setup) -> Vec<FormRow> {
    let switch = |on| if on { "on" } else { "off" };
    let removed = match setup.removed() {
        [] => "-".to_owned(),
        cards => joined(cards.iter().map(|card| format!("{card:#}")), " "),
    };
    vec![
        FormRow::new(Field::Rules, "Rules", setup.rules.word(), rule_set_summary(setup.rules)),
        FormRow::new(
            Field::Endless,
            "Endless",
            switch(setup.endless),
            "A cleared dungeon is reshuffled, until you die. The score is the value of the monsters that you slew.",
        ),
        FormRow::new(
            Field::Merchants,
            "Merchants",
            switch(setup.merchants),
            "Two jokers join the deck. Each gives a boon or a bane, and shows you the odds first.",
        ),
        FormRow::new(
            Field::Life,
            "Life",
            &setup.starting_life().to_string(),
            "A house rule: the life that you start with. Potions still heal up to 20.",
        ),
        FormRow::new(
            Field::Without,
            "Without",
            &removed,
            "A house rule: take a potion or a weapon out of the deck, or several.",
        ),
        FormRow::new(
            Field::Winnable,
            "Winnable",
            if setup.winnable { "proved" } else { "any deal" },
            "One deal in a hundred cannot be won, and more under house rules. The solver can make sure that yours can.",
        ),
    ]
}

fn rule_set_summary(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::Classic => {
            "The usual game. Every potion heals. A used weapon strikes monsters up to and including the last one that it slew."
        }
        RuleSet::Official => {
            "Only the first potion of a room heals. Ending on a potion at full life adds its value to the score."
        }
        RuleSet::Strict => {
            "As official, but a used weapon strikes only monsters weaker than the last one that it slew."
        }
    }
}

/// What can be taken out of the deck, besides what each stake takes.
const REMOVALS: [&str; 4] = ["", "10H", "10D", "10D 10H"];

fn removals() -> Vec<Vec<Card>> {
    let own = REMOVALS.map(|cards| cards.split(' ').flat_map(str::parse).collect());
    let ladder = Ladder::built_in();
    let of_stakes = ladder.stakes().iter().map(|stake| stake.setup.removed().to_vec());
    own.into_iter().chain(of_stakes).unique().collect()
}

fn duel_rows(setup: &duel::Setup, decks: &[(String, String)]) -> Vec<FormRow> {
    let (opponent, about) = match setup.contest {
        Contest::Computer(level) => (
            level.word(),
            "One duel against the computer, which sees only what you would. Further to the right are the gauntlet, and games with a friend.",
        ),
        Contest::Gauntlet => (
            "the gauntlet",
            "Five opponents, each stronger than the last. After each win you swap a new creature into your deck. One loss ends it.",
        ),
        Contest::Friend => ("a friend", "One duel. You hand the keyboard over each turn."),
        Contest::Match => (
            "a friend, best of three",
            "The first to win two duels takes the match. You take turns to start.",
        ),
    };
    let mut rows = vec![FormRow::new(Field::Opponent, "Opponent", opponent, about)];
    // The gauntlet's opponents bring their own decks.
    let seats = if setup.contest == Contest::Gauntlet { 1 } else { 2 };
    for (seat, label) in ["Your deck", "Their deck"].into_iter().take(seats).enumerate() {
        if let Some(place) = setup.decks[seat].checked_rem(decks.len()) {
            let (name, about) = &decks[place];
            rows.push(FormRow::new(Field::Deck(seat), label, name, about));
        }
    }
    rows
}
