//! The new-game screen: choosing how to play, before a run.

use super::form::{Form, Row};
use super::text::Text;
use crate::engine::Rules;
use crate::shell::action::{CHOOSE, DOWN, EXIT, HELP, LEFT, RIGHT, UP};
use crate::shell::{Choices, Cmd, Key, Keys, Manual, Screen, Session, SessionChange};
use crate::widgets::{Canvas, Edit, Nav, Rect, Tone, below, beyond, dialog, inset, middle};

const SEED_DIGITS: usize = 20;
/// More than any field has.
const MOST_VALUES: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub struct NewGame<F> {
    form: F,
    /// Empty for a fresh deal.
    seed: String,
    cursor: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Nav(Nav),
    /// Digits go to the seed from anywhere on the screen.
    EditSeed(Edit),
    Back,
    Help,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Field<Own> {
    Own(Own),
    Seed,
    Start,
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

impl<F: Form> NewGame<F> {
    pub fn new(session: &Session) -> Self {
        let mut form = F::new(session);
        for (label, value) in session.choices.get(&F::Game::ID).into_iter().flatten() {
            form = with_value(&form, label, value).unwrap_or(form);
        }
        Self { form, seed: String::new(), cursor: 0 }
    }

    /// Keeps the form's values for the next time, unless it began with them.
    fn remember(&self, session: &Session) -> Vec<Cmd> {
        if self.form == Self::new(session).form {
            return Vec::new();
        }
        let rows = self.form.rows().into_iter();
        let choices: Choices = rows.map(|row| (row.label.to_owned(), row.value)).collect();
        vec![
            Cmd::SaveChoices(F::Game::ID, choices.clone()),
            Cmd::session(SessionChange::Chose(F::Game::ID, choices)),
        ]
    }

    fn rows(&self) -> Vec<Row<Field<F::Field>>> {
        let own = self.form.rows().into_iter();
        let own = own.map(|row| Row::new(Field::Own(row.field), row.label, &row.value, &row.about));
        let about = "Type a number to play that game again. A chosen seed is practice, and stays out of the high scores.";
        own.chain([
            Row::new(Field::Seed, "Seed", &self.seed, about),
            Row::new(Field::Start, "Start", "", ""),
        ])
        .collect()
    }

    fn navigate(mut self, nav: Nav, session: &Session) -> (Self, Vec<Cmd>) {
        let rows = self.rows();
        self.cursor = nav.in_menu(self.cursor, rows.len());
        let field = rows[self.cursor].field;
        if nav == Nav::Choose || (nav.chooses() && field == Field::Start) {
            let cmds = self.remember(session).into_iter().chain([self.start()]).collect();
            return (self, cmds);
        }
        if let (Nav::Left | Nav::Right | Nav::To(_), Field::Own(field)) = (nav, field) {
            self.form = self.form.change(field, nav);
        }
        (self, Vec::new())
    }

    fn edit_seed(self, edit: Edit) -> (Self, Option<Cmd>) {
        let seed = edit.apply(&self.seed, SEED_DIGITS + 1).trim().to_owned();
        if seed.len() > SEED_DIGITS || !seed.bytes().all(|byte| byte.is_ascii_digit()) {
            return (
                self,
                Some(Cmd::warn(format!("A seed is a number of up to {SEED_DIGITS} digits."))),
            );
        }
        (Self { seed, cursor: self.form.rows().len(), ..self }, None)
    }

    fn start(&self) -> Cmd {
        match (!self.seed.is_empty()).then(|| self.seed.parse()).transpose() {
            Ok(seed) => self.form.start(seed),
            Err(why) => Cmd::warn(format!("Not started: {why}.")),
        }
    }
}

/// The form with the row of this label stepped on to this value, if it still has both.
fn with_value<F: Form>(form: &F, label: &str, value: &str) -> Option<F> {
    let row = |form: &F| form.rows().into_iter().find(|row| row.label == label);
    let field = row(form)?.field;
    let step = |form: &F| Some(form.clone().change(field, Nav::Right));
    let mut forms = std::iter::successors(Some(form.clone()), step).take(MOST_VALUES);
    forms.find(|form| row(form).is_some_and(|row| row.value == value))
}

impl<F: Form> Screen for NewGame<F> {
    type Msg = Msg;

    fn keys(&self) -> Keys<Msg> {
        keys()
    }

    fn on_key(&self, key: Key) -> Option<Msg> {
        let digit =
            |edit: &Edit| !matches!(edit, Edit::Insert(text) if text.parse::<u8>().is_err());
        key.edit().filter(digit).map(Msg::EditSeed)
    }

    fn on_paste(&self, text: &str) -> Option<Msg> {
        Some(Msg::EditSeed(Edit::Insert(text.into())))
    }

    fn manual(&self) -> Option<Manual> {
        Some(F::Game::manual(&self.form.setup()))
    }

    fn update(self, msg: Msg, session: &Session) -> (Self, Vec<Cmd>) {
        let (screen, cmd) = match msg {
            Msg::Nav(nav) => return self.navigate(nav, session),
            Msg::EditSeed(edit) => self.edit_seed(edit),
            Msg::Back => (self, Some(Cmd::back())),
            Msg::Help => (self, Some(Cmd::help())),
        };
        (screen, Vec::from_iter(cmd))
    }

    fn view(&self, _: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let fields = self.rows();
        let step = if area.height >= fields.len() as u16 * 2 + 8 { 2 } else { 1 };
        let list_height = fields.len() as u16 * step;
        let title = format!("New game of {}", F::Game::TITLE);
        let inside = dialog(canvas, middle(area, 62, list_height + 7), Tone::Dim, &title);
        let inside = inset(below(inside, step - 1), step - 1, 0);
        canvas.on_wheel(Msg::Nav);
        for ((at, field), line) in fields.iter().enumerate().zip(inside.rows().step_by(step.into()))
        {
            let selected = at == self.cursor;
            let value = match field.field {
                Field::Start => Tone::Plain.span(""),
                Field::Seed if selected => Tone::Plain.bold(format!("  {}_", field.value)),
                Field::Seed if field.value.is_empty() => Tone::Dim.span("  random"),
                Field::Own(_) if selected => Tone::Plain.bold(format!("◂ {} ▸", field.value)),
                Field::Own(_) | Field::Seed => Tone::Plain.span(format!("  {}", field.value)),
            };
            canvas.choice(line, selected, field.label);
            canvas.text(beyond(line, 13), value);
            canvas.on_click(line, Msg::Nav(Nav::To(at)));
            if selected {
                canvas.paragraph(below(inside, list_height), Tone::Dim, &field.about);
            }
        }
    }
}
