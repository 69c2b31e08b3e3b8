//! A yes-or-no question.

use crate::engine::Data;
use crate::shell::action::{BAREHANDED, CANCEL, CONFIRM, ENGAGE, EXIT};
use crate::shell::{Answer, AnyMsg, Cmd, Keys, Screen, Session, Told};
use crate::widgets::{Canvas, Rect, Tone, columns, dialog, last_rows, middle, wrap};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// What yes and no would do, in two or three words each.
    pub answers: [&'static str; 2],
    pub on_yes: AnyMsg,
    /// It only guards against a slip of the finger, so a script is not asked.
    pub is_precaution: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    Yes,
    No,
    Ignore,
}

impl Question {
    pub fn new(title: &str, text: &str, answers: [&'static str; 2], on_yes: impl Data) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            answers,
            on_yes: AnyMsg::new(on_yes),
            is_precaution: false,
        }
    }

    pub fn key_table() -> Keys<Msg> {
        Keys::on(
            "a yes-or-no question",
            [
                (CONFIRM, "yes", Msg::Yes),
                // The keys that make a move are listed so that none of them can be given to `confirm`.
                (ENGAGE, "", Msg::Ignore),
                (BAREHANDED, "", Msg::Ignore),
                (EXIT, "", Msg::No),
                (CANCEL, "no", Msg::No),
            ],
        )
    }
}

impl Screen for Question {
    type Msg = Msg;

    fn keys(&self) -> Keys<Msg> {
        Self::key_table()
    }

    fn update(self, msg: Msg, _: &Session) -> (Self, Vec<Cmd>) {
        let cmds = match msg {
            Msg::Yes => vec![Cmd::back(), Cmd::Send(self.on_yes.clone())],
            Msg::No => vec![Cmd::back()],
            Msg::Ignore => Vec::new(),
        };
        (self, cmds)
    }

    fn view(&self, session: &Session, canvas: &mut Canvas<Msg>, area: Rect) {
        let width = area.width.min(76);
        let height = wrap(&self.text, width.saturating_sub(4)).len() as u16 + 4;
        // At the foot, so that the cards in question stay in sight.
        let place = last_rows(middle(area, width, 33), height);
        canvas.clear(Rect { x: area.x, width: area.width, ..place });
        let inside = dialog(canvas, place, Tone::Bad, &self.title);
        canvas.select(inside);
        canvas.paragraph(inside, Tone::Plain, &self.text);
        let answers = middle(last_rows(inside, 1), 36, 1);
        let [yes, no] = self.answers;
        for (x, action, label, msg) in [(0, CONFIRM, yes, Msg::Yes), (18, CANCEL, no, Msg::No)] {
            let place = columns(answers, x, 18);
            let key = session.key(&self.keys(), action);
            canvas.centered(
                place,
                vec![Tone::Accent.bold(format!("[{key}] ")), Tone::Plain.span(label)],
            );
            canvas.on_click(place, msg);
        }
    }

    fn on_line(&self, line: &str) -> Answer<Msg> {
        match line {
            "yes" | "y" => Answer::Send(Msg::Yes),
            "no" | "n" => Answer::Send(Msg::No),
            _ => Answer::say("Please answer yes or no."),
        }
    }

    fn tell(&self, _: &mut Told, _: &Session) -> Option<Vec<String>> {
        Some(vec![format!("{} Type yes or no.", self.text)])
    }
}
