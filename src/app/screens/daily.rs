//! Today's deal, the streak, and the result to share.

use jiff::civil::Date;

use crate::app::effect::Effect;
use crate::app::intent::{Intent, Notice, Order};
use crate::app::session::{Save, Session};
use crate::engine::any::AnySetup;
use crate::engine::daily::Calendar;
use crate::engine::record::Practice;
use crate::engine::rng::Seed;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    /// Absent until the deal has been found and the history read.
    pub dealt: Option<Dealt>,
    /// The player has asked to play, and is waiting for the deal.
    eager: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dealt {
    pub seed: Seed,
    pub calendar: Calendar,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Msg {
    Play,
    Copy,
}

impl Daily {
    pub fn new(date: Date, eager: bool) -> Self {
        Self { date, dealt: None, eager }
    }

    pub fn with_deal(self, dealt: Dealt, session: &Session) -> (Self, Vec<Intent>) {
        let daily = Self { dealt: Some(dealt), ..self };
        if daily.eager { daily.update(&Msg::Play, session) } else { (daily, Vec::new()) }
    }

    /// Today's unfinished try.
    pub fn save<'a>(&self, session: &'a Session) -> Option<&'a Save> {
        session.saves.iter().find(|save| save.header.daily == Some(self.date))
    }

    pub fn update(self, msg: &Msg, session: &Session) -> (Self, Vec<Intent>) {
        let Some(dealt) = &self.dealt else {
            return (Self { eager: *msg == Msg::Play, ..self }, Vec::new());
        };
        let intents = match (msg, self.save(session), dealt.calendar.share(self.date)) {
            (Msg::Play, Some(save), _) => vec![Intent::Resume(save.header.id)],
            (Msg::Play, None, tried) => vec![Intent::Start(Order {
                practice: tried.map(|_| Practice::Repeat),
                daily: Some(self.date),
                ..Order::new(AnySetup::default(), Some(dealt.seed))
            })],
            (Msg::Copy, _, Some(text)) => {
                let said = Notice::News(
                    "Sent to the clipboard. If your terminal refuses, run `scoundrel daily`."
                        .into(),
                );
                vec![Intent::Do(Effect::Copy(text)), Intent::Tell(said)]
            }
            (Msg::Copy, _, None) => vec![Intent::warn("Finish today's deal first.")],
        };
        (Self { eager: false, ..self }, intents)
    }
}
