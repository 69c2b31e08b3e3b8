//! Runs `update`, and carries out the effects that it returns.

use std::collections::VecDeque;
use std::thread;
use std::time::Instant;

use jiff::Timestamp;
use tuirealm::event::Event;

use super::jobs;
use crate::app::effect::Effect;
use crate::app::intent::Notice;
use crate::app::model::Model;
use crate::app::msg::{Msg, News};
use crate::app::session::Now;
use crate::app::update::update;
use crate::store::config::ConfigFile;
use crate::store::data::Store;
use crate::store::file::Trouble;
use crate::store::folder::Folder;
use crate::ui::stage::Inbox;

/// What only the owner of the terminal can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    Suspend,
    Quit,
}

pub struct Program {
    store: Store,
    config: ConfigFile,
    /// Where slow work sends its answers. Without one, it is done on the spot.
    inbox: Option<Inbox>,
    began: Instant,
    requests: Vec<Request>,
}

impl Program {
    pub fn new(store: Store, config: ConfigFile) -> Self {
        Self { store, config, inbox: None, began: Instant::now(), requests: Vec::new() }
    }

    pub fn working_in_background(self, inbox: Inbox) -> Self {
        Self { inbox: Some(inbox), ..self }
    }

    /// Tells the Model the time.
    pub fn tick(&mut self, model: Model) -> Model {
        let now = Now { millis: self.began.elapsed().as_millis() as u64, date: Timestamp::now() };
        self.send(model, Msg::Heard(News::Tick(now)))
    }

    /// Updates the Model with a message, and then with every answer that is ready at once.
    pub fn send(&mut self, mut model: Model, msg: Msg) -> Model {
        let mut queue = VecDeque::from([msg]);
        while let Some(msg) = queue.pop_front() {
            let effects;
            (model, effects) = update(model, msg);
            queue.extend(
                effects.into_iter().flat_map(|effect| self.perform(effect)).map(Msg::Heard),
            );
        }
        model
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn perform(&mut self, effect: Effect) -> Vec<News> {
        const UNSAVED: &str = "Not saved, but you can play on";
        match effect {
            Effect::Begin { header, content, entries } => {
                report(UNSAVED, self.store.begin(&header, content, &entries))
            }
            Effect::Journal(entries) => report(UNSAVED, self.store.append(&entries)),
            Effect::Finish(record) => {
                report("This result is not saved", self.store.finish(&record))
            }
            Effect::Abandon { id, date } => {
                report("The old run was not abandoned", self.store.abandon(id, date))
            }
            Effect::SaveSetting(setting) => {
                report("Changed until you quit, but not saved", self.config.save(&setting))
            }
            Effect::Release => {
                self.store.release();
                Vec::new()
            }
            Effect::Resume(id) => match self.store.resume(id) {
                Ok(run) => vec![News::Resumed(Box::new(run))],
                Err(trouble) => {
                    [vec![warning(format!("{trouble}."))], self.perform(Effect::ListSaves)].concat()
                }
            },
            Effect::ListSaves => {
                let (saves, troubles) = self.store.saves();
                let warnings = troubles.into_iter().map(|trouble| warning(format!("{trouble}.")));
                warnings.chain([News::Saves(saves)]).collect()
            }
            Effect::Town { name, tables, errand } => {
                let mut refusal = None;
                let (campaign, trouble) = self.store.change_campaign(&name, &tables, |campaign| {
                    let Some(errand) = &errand else { return campaign };
                    campaign
                        .run_errand(errand, &tables)
                        .map_err(|why| refusal = Some(why.to_string()))
                        .unwrap_or(campaign)
                });
                let receipt = campaign.as_ref().zip(errand).map(|(campaign, errand)| {
                    News::Notice(Notice::News(campaign.receipt(&errand, &tables)))
                });
                let warnings = refusal
                    .into_iter()
                    .chain(trouble.map(|trouble| format!("{trouble}.")))
                    .map(warning);
                warnings
                    .chain(receipt)
                    .chain(campaign.map(|campaign| News::Campaign(Box::new(campaign))))
                    .collect()
            }
            Effect::LoadHistory => self.in_background(jobs::load_history),
            Effect::LoadAccuracy(records) => {
                self.in_background(move |folder| jobs::load_accuracy(folder, &records))
            }
            Effect::DealDaily(date) => {
                self.in_background(move |folder| jobs::deal_daily(folder, date))
            }
            Effect::FindWinnable(setup, from) => {
                self.in_background(move |_| jobs::find_winnable(setup, from))
            }
            Effect::Think(game, whim) => self.in_background(move |_| jobs::think(game, whim)),
            Effect::Hint(game) => self.in_background(|_| jobs::hint(game)),
            Effect::Review(run) => self.in_background(move |_| jobs::review(&run)),
            Effect::LoadRun { id, review } => match self.store.folder().replay(id) {
                Ok(run) => vec![News::Loaded { run: Box::new(run), review }],
                Err(trouble) => report("There is no replay", Err(trouble)),
            },
            Effect::Export { id, text } => match self.store.folder().export(id, &text) {
                Ok(path) => {
                    vec![News::Notice(Notice::News(format!("Exported to {}", path.display())))]
                }
                Err(trouble) => report("Not exported", Err(trouble)),
            },
            Effect::Copy(text) => self.request(Request::Copy(text)),
            Effect::Suspend => self.request(Request::Suspend),
            Effect::Quit => self.request(Request::Quit),
        }
    }

    fn request(&mut self, request: Request) -> Vec<News> {
        self.requests.push(request);
        Vec::new()
    }

    fn in_background(&self, job: impl FnOnce(&Folder) -> Vec<News> + Send + 'static) -> Vec<News> {
        let folder = self.store.folder().clone();
        let Some(inbox) = self.inbox.clone() else { return job(&folder) };
        // A closed inbox means that the program is ending, and wants no answer.
        thread::spawn(move || {
            job(&folder)
                .into_iter()
                .try_for_each(|news| inbox.send(Event::User(Msg::Heard(news))).ok())
        });
        Vec::new()
    }
}

fn report(consequence: &str, result: Result<(), Trouble>) -> Vec<News> {
    result.err().map(|trouble| warning(format!("{consequence}: {trouble}."))).into_iter().collect()
}

fn warning(text: String) -> News {
    News::Notice(Notice::Warning(text))
}
