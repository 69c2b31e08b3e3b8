//! Runs `update`, and carries out the effects that it returns. It decides nothing.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tuirealm::event::Event;

use super::queries::Reader;
use crate::app::component::UserEvent;
use crate::app::{Model, Msg, jobs, update};
use crate::engine::Seed;
use crate::store::config::ConfigFile;
use crate::store::file::FileError;
use crate::store::folder::Folder;
use crate::store::runs::Store;
use crate::store::{caches, choices};
use crate::ui::{Answer, Effect, Now, Query, Session};

const UNSAVED: &str = "Not saved, but you can play on";
const DROPPED: &str =
    "Another window has changed the campaign, so what was bought here and not saved is undone.";

/// The way in for keys, signals and the answers of slow work.
pub type Inbox = mpsc::Sender<Event<UserEvent>>;

/// What only the owner of the terminal can do.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TerminalRequest {
    Copy(String),
    Repaint,
    Suspend,
    Exit,
}

pub struct Program {
    /// Absent only while `update` has it.
    model: Option<Model>,
    store: Store,
    reader: Arc<Reader>,
    config: ConfigFile,
    pub clock: Clock,
    /// Where slow work sends its answers. Without one, it is done on the spot.
    inbox: Option<Inbox>,
    requests: Vec<TerminalRequest>,
}

impl Program {
    /// At the menu, with the saves listed. The seed decides the seeds and the ids of new runs.
    pub fn new(
        session: Session,
        folder: Folder,
        config: ConfigFile,
        clock: Clock,
        seed: Seed,
    ) -> Self {
        let mut store = Store::new(folder.clone());
        // First, since listing the saves completes a result that a crash interrupted.
        let (saves, errors) = store.saves();
        let progress = caches::known_progress(&folder).unwrap_or_default();
        let session = Session {
            now: clock.now(),
            played: progress.played.clone(),
            choices: choices::read(&folder, session.edited.as_deref()),
            progress: Arc::new(progress),
            ..session
        };
        let mut program = Self {
            model: Some(Model::new(session, seed)),
            reader: Arc::new(Reader::new(folder)),
            store,
            config,
            clock,
            inbox: None,
            requests: Vec::new(),
        };
        for msg in answer(Answer::Saves(saves), errors) {
            program.dispatch(msg);
        }
        program
    }

    pub fn work_in_background(&mut self, inbox: Inbox) {
        self.inbox = Some(inbox);
    }

    pub fn model(&self) -> &Model {
        self.model.as_ref().expect("a Model between updates")
    }

    pub fn take_requests(&mut self) -> Vec<TerminalRequest> {
        std::mem::take(&mut self.requests)
    }

    /// Tells the Model the time first, so that no `update` reads a stale clock.
    pub fn send(&mut self, msg: Msg) {
        self.dispatch(Msg::Tick(self.clock.now()));
        // Only on the player's input, so that an idle program never wakes.
        if matches!(msg, Msg::Key(..) | Msg::Input(_)) {
            self.store.retry();
        }
        self.dispatch(msg);
        if self.store.has_dropped_changes() {
            self.dispatch(Msg::Warn(DROPPED.into()));
        }
    }

    /// Tries a last time to save everything. Returns what the player must be told.
    pub fn close(&mut self) -> Vec<String> {
        // Now and not at the start, where the first frame would wait for it.
        self.store.folder().remove_temporary_files(self.config.path().ok());
        let mut warnings = Vec::new();
        if let Some(why) = self.store.retry().pop() {
            warnings.push(format!("Some of your play could not be saved: {why}."));
        }
        if self.store.has_dropped_changes() {
            warnings.push(DROPPED.into());
        }
        warnings
    }

    fn dispatch(&mut self, msg: Msg) {
        let (model, effects) = update(self.model.take().expect("a Model between updates"), msg);
        self.model = Some(model);
        self.carry_out(effects);
    }

    /// All that follows from one effect comes before the next.
    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            for msg in self.perform(effect) {
                self.dispatch(msg);
            }
        }
    }

    /// Returns the answer and any failures, unless they are to come through the inbox.
    fn perform(&mut self, effect: Effect) -> Vec<Msg> {
        match effect {
            Effect::Begin(journal) => failure(UNSAVED, self.store.begin(*journal)),
            Effect::Resume(id) => match self.store.resume(id) {
                Ok((run, damage)) => answer(Answer::Resumed(Box::new(run)), damage),
                Err(error) => [warnings([error]), self.load(Query::Saves)].concat(),
            },
            Effect::Append(entries) => failure(UNSAVED, self.store.append(&entries)),
            Effect::Finish(record) => {
                failure("This result is not saved yet", self.store.finish(&record))
            }
            Effect::Release => {
                self.store.release();
                Vec::new()
            }
            Effect::Discard => {
                self.store.discard();
                Vec::new()
            }
            Effect::Abandon { id, date } => {
                failure("The old run was not abandoned", self.store.abandon(id, date))
            }
            Effect::Load(query) => self.load(query),
            Effect::Compute(job) => self.answer_later(|_| jobs::work(job)),
            Effect::SaveCampaigns { name, before, after } => {
                let mut outcome = None;
                let saved = self.store.change_campaigns(&name, |stored| {
                    if stored.as_ref() != before.as_deref() {
                        outcome = Some(Answer::Campaigns(name.clone(), stored.map(Box::new)));
                        return None;
                    }
                    outcome = Some(Answer::CampaignsSaved(name.clone(), after.clone()));
                    Some(*after)
                });
                warnings(saved.err()).into_iter().chain(outcome.map(Msg::Answer)).collect()
            }
            Effect::SaveSetting(setting) => {
                failure("Changed until you quit, but not saved", self.config.save(&setting))
            }
            Effect::SaveChoices(setup) => {
                choices::write(self.store.folder(), &setup);
                Vec::new()
            }
            Effect::Export { id, text } => match self.store.folder().export(id, &text) {
                Ok(path) => vec![Msg::Answer(Answer::Exported(path))],
                Err(error) => failure("Not exported", Err(error)),
            },
            Effect::Copy(text) => self.request(TerminalRequest::Copy(text)),
            Effect::Repaint => self.request(TerminalRequest::Repaint),
            Effect::Suspend => self.request(TerminalRequest::Suspend),
            Effect::Exit => self.request(TerminalRequest::Exit),
        }
    }

    fn load(&mut self, query: Query) -> Vec<Msg> {
        match query {
            Query::Saves => {
                let (saves, errors) = self.store.saves();
                answer(Answer::Saves(saves), errors)
            }
            Query::Campaigns(name) => {
                let mut found = None;
                let read = self.store.change_campaigns(&name, |stored| {
                    found = Some(Answer::Campaigns(name.clone(), stored.map(Box::new)));
                    None
                });
                warnings(read.err()).into_iter().chain(found.map(Msg::Answer)).collect()
            }
            Query::History => self.in_background(Box::new(|reader| {
                let (history, error) = reader.history();
                let warning = error.map(|error| Msg::Failed(format!("History: {error}.")));
                [Msg::Answer(Answer::History(history))].into_iter().chain(warning).collect()
            })),
            Query::FinishedRun(record) => self.in_background(Box::new(move |reader| match reader
                .finished_run(&record)
            {
                Ok((run, damage)) => answer(Answer::FinishedRun(record.id, Box::new(run)), damage),
                Err(error) => failure("There is no replay", Err(error)),
            })),
            Query::Progress => {
                self.answer_later(|reader| Some(Answer::Progress(reader.progress())))
            }
            Query::Assessments(runs) => self
                .answer_later(move |reader| Some(Answer::Assessments(reader.assessments(&runs)))),
            Query::Mistakes => {
                self.answer_later(|reader| Some(Answer::Mistakes(reader.mistakes())))
            }
            Query::DailyDetails(run) => self.answer_later(move |reader| {
                Some(Answer::DailyDetails(run.id, reader.daily_details(&run)?))
            }),
        }
    }

    fn request(&mut self, request: TerminalRequest) -> Vec<Msg> {
        self.requests.push(request);
        Vec::new()
    }

    fn answer_later(
        &self,
        work: impl FnOnce(&Reader) -> Option<Answer> + Send + 'static,
    ) -> Vec<Msg> {
        self.in_background(Box::new(|reader| Vec::from_iter(work(reader).map(Msg::Answer))))
    }

    fn in_background(&self, work: Work) -> Vec<Msg> {
        let reader = self.reader.clone();
        let Some(inbox) = self.inbox.clone() else { return work(&reader) };
        thread::spawn(move || {
            for msg in work(&reader) {
                // A closed inbox means that the program is ending, and wants no answer.
                inbox.send(Event::User(UserEvent(Box::new(msg)))).ok();
            }
        });
        Vec::new()
    }
}

/// Boxed, because each kind of closure given to a thread is slow to compile.
type Work = Box<dyn FnOnce(&Reader) -> Vec<Msg> + Send>;

fn failure(consequence: &str, result: Result<(), FileError>) -> Vec<Msg> {
    Vec::from_iter(result.err().map(|error| Msg::Failed(format!("{consequence}: {error}."))))
}

fn warnings(errors: impl IntoIterator<Item = FileError>) -> Vec<Msg> {
    errors.into_iter().map(|error| Msg::Failed(format!("{error}."))).collect()
}

fn answer(answer: Answer, errors: impl IntoIterator<Item = FileError>) -> Vec<Msg> {
    let mut msgs = warnings(errors);
    msgs.push(Msg::Answer(answer));
    msgs
}

/// Where the time comes from.
pub enum Clock {
    /// With the moment at which the program began.
    System(Instant),
    /// For tests: it moves only when told to.
    Manual(Now),
}

impl Clock {
    pub fn system() -> Self {
        Self::System(Instant::now())
    }

    pub fn now(&self) -> Now {
        match self {
            Self::System(began) => {
                Now { millis: began.elapsed().as_millis() as u64, date: Timestamp::now() }
            }
            Self::Manual(now) => *now,
        }
    }

    /// The same clock, stopped so much later.
    pub fn advanced(&self, millis: u64) -> Self {
        let now = self.now();
        Self::Manual(Now {
            millis: now.millis + millis,
            date: now.date + Duration::from_millis(millis),
        })
    }
}
