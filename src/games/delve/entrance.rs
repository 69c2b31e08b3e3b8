//! Delve's own page, where a hero and a depth are chosen.

use std::sync::Arc;

use jiff::civil::Date;

use super::rules::{Build, Choice, Hero, Setup, Tables, WARE_SETS};
use super::text;
use crate::engine::{Faults, Game, Practice, Seed, Slot, count};
use crate::games::run::GameSetup;
use crate::progress::delves::Delves;
use crate::ui::action::{CHOOSE, DOWN, EXIT, HELP, LEFT, RIGHT, UP};
use crate::ui::descent::{draw_pack, pack_in_words};
use crate::ui::widgets::Constraint::{Fill, Length};
use crate::ui::widgets::{
    Canvas, Glow, Layout, Nav, Painter, Rect, Tone, below, dialog, fit, flow, menu, middle, row,
};
use crate::ui::{DelveWanted, Effect, Keys, NewRun, Out, Route, Save, Session};

const LIST_WIDTH: u16 = 42;
const NOTE_COLUMN: u16 = 15;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entrance {
    tables: Arc<Tables>,
    cursor: usize,
    depth: usize,
    /// The run to start as soon as it is known what the player has unlocked.
    wanted: Option<DelveWanted>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, derive_more::From)]
pub enum Msg {
    #[from]
    Nav(Nav),
    Back,
    Help,
    ProgressRead,
}

#[derive(Clone, Copy)]
enum Row<'a> {
    Continue(&'a Save),
    Hero(&'a Hero),
    Daily,
}

pub fn keys() -> Keys<Msg> {
    Keys::on(
        "Delve's page",
        [
            (UP, "hero", Msg::Nav(Nav::Up)),
            (DOWN, "hero", Msg::Nav(Nav::Down)),
            (LEFT, "depth", Msg::Nav(Nav::Left)),
            (RIGHT, "depth", Msg::Nav(Nav::Right)),
            (CHOOSE, "go down", Msg::Nav(Nav::Choose)),
            (EXIT, "back", Msg::Back),
            (HELP, "help", Msg::Help),
        ],
    )
}

impl Entrance {
    /// It opens on an unfinished run, or else on the hero and the depth that were chosen last.
    pub fn new(wanted: Option<DelveWanted>, session: &Session) -> Result<Self, Faults> {
        let tables = Tables::read(&session.content(Tables::built_in_content()))?;
        let (hero, depth) = match session.chosen_setup(Game::Delve) {
            GameSetup::Delve(last) => {
                last.hero_in(&tables).map_or((0, 1), |hero| (hero, last.depth))
            }
            _ => (0, 1),
        };
        let cursor = if saves(session).next().is_some() { 0 } else { hero };
        Ok(Self { tables: Arc::new(tables), cursor, depth, wanted })
    }

    pub fn update(mut self, msg: Msg, session: &Session) -> (Self, Out<Msg>) {
        let out = match msg {
            Msg::Nav(nav @ (Nav::Left | Nav::Right)) => {
                self.depth = nav.across(self.depth - 1, self.tables.deepest()) + 1;
                Out::none()
            }
            Msg::Nav(nav) => {
                self.cursor = nav.in_menu(self.cursor, self.rows(session).len());
                if nav.chooses() { self.choose(session) } else { Out::none() }
            }
            Msg::Back => Out::go(Route::Back),
            Msg::Help => Out::go(Route::Help),
            Msg::ProgressRead => match self.wanted.take() {
                Some(DelveWanted::Run(choice, seed)) => self.start(&choice, seed, session),
                Some(DelveWanted::Daily(date)) => {
                    self.start_daily(date.unwrap_or(session.today()), session)
                }
                None => Out::none(),
            },
        };
        (self, out)
    }

    fn rows<'a>(&'a self, session: &'a Session) -> Vec<Row<'a>> {
        let heroes = self.tables.heroes.iter().map(Row::Hero);
        saves(session).map(Row::Continue).chain(heroes).chain([Row::Daily]).collect()
    }

    fn selected<'a>(&'a self, session: &'a Session) -> Row<'a> {
        self.rows(session).get(self.cursor).copied().unwrap_or(Row::Daily)
    }

    fn choose(&self, session: &Session) -> Out<Msg> {
        match self.selected(session) {
            Row::Continue(save) => Out::go(Route::Resume(save.header.id)),
            Row::Hero(hero) => {
                let choice =
                    Choice { hero: Some(hero.id.clone()), depth: Some(self.depth), wares: None };
                let chosen = choice.setup(WARE_SETS, &self.tables).into();
                Out::effect(Effect::SaveChoices(chosen)).and(self.start(&choice, None, session))
            }
            Row::Daily => self.start_daily(session.today(), session),
        }
    }

    /// A seed gives everyone the same run, so it has all the wares unless the player says otherwise.
    fn start(&self, choice: &Choice, seed: Option<Seed>, session: &Session) -> Out<Msg> {
        let delves = &session.progress.delves;
        let wares = if seed.is_some() { WARE_SETS } else { self.tables.wares_unlocked(delves) };
        let setup = choice.setup(wares, &self.tables);
        let is_locked = !setup.is_unlocked(delves, &self.tables);
        let mut new = NewRun::new(setup, seed);
        if is_locked && new.practice.is_none() {
            new.practice = Some(Practice::Locked);
        }
        Out::go(Route::start(new))
    }

    fn start_daily(&self, date: Date, session: &Session) -> Out<Msg> {
        let is_its_try = |save: &&Save| {
            save.header.daily == Some(date) && save.header.slot() == Slot::Daily(Game::Delve)
        };
        if let Some(save) = session.saves.iter().find(is_its_try) {
            return Out::go(Route::Resume(save.header.id));
        }
        let is_tried = session.progress.delves.daily.contains_key(&date)
            || session.in_other_windows.iter().any(|save| is_its_try(&save));
        let practice = match (is_tried, date == session.today()) {
            (true, _) => Some(Practice::Repeat),
            (false, false) => Some(Practice::Chosen),
            (false, true) => None,
        };
        let (setup, seed) = Setup::daily(date, &self.tables);
        Out::go(Route::start(NewRun {
            practice,
            daily: Some(date),
            ..NewRun::new(setup, Some(seed))
        }))
    }

    pub fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let (width, height, upper_height) = match (area.width, area.height) {
            (100.., 32..) => (100, 31, 16),
            _ => (78, 23, 9),
        };
        let inside = dialog(canvas, middle(area, width, height), Tone::Dim, "Delve");
        let labels: Vec<_> =
            self.rows(session).into_iter().map(|row| self.label(row, session)).collect();
        if inside.height < 19 || inside.width < 60 {
            let [list, foot] = Layout::vertical([Fill(1), Length(3)]).areas(inside);
            menu(canvas, list, &labels, Some(self.cursor), NOTE_COLUMN);
            return self.draw_depth(&session.progress.delves, canvas, foot);
        }
        let [lead, upper, about, depth] =
            Layout::vertical([Length(2), Length(upper_height), Length(5), Fill(1)]).areas(inside);
        let [list, picture] =
            Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(2).areas(upper);
        let pitch = "Six short dungeons in a row. The red cards are a pack that you build.";
        canvas.text(lead, Tone::Plain.span(pitch));
        menu(
            canvas,
            middle(list, list.width, labels.len() as u16),
            &labels,
            Some(self.cursor),
            NOTE_COLUMN,
        );
        let selected = self.selected(session);
        if let Some(hero) = self.hero_of(selected, session) {
            canvas.glow(picture, Glow::TORCH);
            canvas.illustration(picture, Tone::Accent, &hero.name);
            self.draw_hero(hero, canvas, below(about, 1));
        }
        match selected {
            Row::Hero(_) => self.draw_depth(&session.progress.delves, canvas, depth),
            Row::Continue(save) => canvas.text(depth, Tone::Plain.span(save.summary())),
            Row::Daily => {
                let words =
                    "Everyone has the same hero, doors and wares today. Your first try counts.";
                canvas.paragraph(depth, Tone::Plain, words);
            }
        }
    }

    fn hero_of<'a>(&'a self, row: Row<'a>, session: &Session) -> Option<&'a Hero> {
        let setup = match row {
            Row::Hero(hero) => return Some(hero),
            Row::Continue(Save { setup: GameSetup::Delve(setup), .. }) => setup.clone(),
            Row::Continue(_) => return None,
            Row::Daily => Setup::daily(session.today(), &self.tables).0,
        };
        setup.hero_in(&self.tables).ok().map(|hero| &self.tables.heroes[hero])
    }

    fn label(&self, row: Row, session: &Session) -> (String, String) {
        let delves = &session.progress.delves;
        match row {
            Row::Continue(save) => {
                ("Continue".to_owned(), save.whereabouts.clone().unwrap_or_else(|| save.kind()))
            }
            Row::Hero(hero) => (hero.name.clone(), standing(hero, delves)),
            Row::Daily => match delves.daily.get(&session.today()) {
                Some(score) => ("Daily Delve".to_owned(), format!("you scored {score}")),
                None => ("Daily Delve".to_owned(), session.today().to_string()),
            },
        }
    }

    fn draw_hero(&self, hero: &Hero, canvas: &mut Painter, area: Rect) {
        let charm = &self.tables.charms[hero.charm].rule;
        canvas.text(
            row(area, 0),
            vec![Tone::Accent.bold(format!("{}  ", hero.name)), Tone::Plain.span(&hero.text)],
        );
        draw_pack(&Build::of(hero), &self.tables, canvas, row(area, 1));
        let words = vec![Tone::Dim.span("Charm  "), Tone::Magic.span(text::rule(charm))];
        canvas.text(row(area, 2), words);
    }

    fn draw_depth(&self, delves: &Delves, canvas: &mut Painter, area: Rect) {
        let title =
            Tone::Accent.bold(format!("◂ Depth {} of {} ▸", self.depth, self.tables.deepest()));
        let remark = if self.depth > self.tables.depth_unlocked(delves) {
            format!("Practice, until you win depth {}.", self.depth - 1)
        } else {
            self.wares_in_words(delves)
        };
        let mut lines = flow([title, Tone::Dim.span(remark)], area.width);
        // The newest rule comes first, in case there are not rows for all.
        for rule in self.tables.depths[..self.depth - 1].iter().rev() {
            lines.push(vec![Tone::Plain.span(fit(&text::rule(rule), area.width.into()))]);
        }
        canvas.lines(area, lines);
    }

    fn wares_in_words(&self, delves: &Delves) -> String {
        match self.tables.wares_unlocked(delves) {
            WARE_SETS => "All the wares are unlocked.".to_owned(),
            sets => {
                let more = usize::from(sets) * self.tables.numbers.floors_for_a_set - delves.floors;
                format!("Clear {} to unlock more wares.", count(more, "floor"))
            }
        }
    }

    /// For plain mode. It says nothing while a run is about to begin.
    pub fn tell(&self, session: &Session) -> Vec<String> {
        if self.wanted.is_some() {
            return Vec::new();
        }
        let (tables, delves) = (&self.tables, &session.progress.delves);
        let hero = |hero: &Hero| {
            let (pack, charm) =
                (pack_in_words(&Build::of(hero), tables), &tables.charms[hero.charm].rule);
            format!("{}, {}. {pack} Charm {}", hero.name, standing(hero, delves), text::rule(charm))
        };
        let depth = format!(
            "Depths up to {} of {} are open. {}",
            tables.depth_unlocked(delves),
            tables.deepest(),
            self.wares_in_words(delves)
        );
        let offer =
            "Type new delve, with --hero and --depth if you like, or daily delve.".to_owned();
        tables.heroes.iter().map(hero).chain([depth, offer]).collect()
    }
}

fn saves(session: &Session) -> impl Iterator<Item = &Save> {
    session.saves.iter().filter(|save| save.header.game == Game::Delve)
}

fn standing(hero: &Hero, delves: &Delves) -> String {
    match delves.deepest.get(&hero.id) {
        _ if !hero.is_unlocked(delves) => {
            format!("{} to unlock", count(hero.unlock - delves.floors, "floor"))
        }
        Some(depth) => format!("depth {depth} won"),
        None => "no win yet".to_owned(),
    }
}
