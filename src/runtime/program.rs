//! Runs `update`, and carries out the commands that it returns.

use std::thread;

use tuirealm::event::Event;

use super::clock::Clock;
use super::components::Inbox;
use super::jobs;
use crate::app::model::Model;
use crate::app::update::update;
use crate::engine::{GameId, Json, Rng, RunId, Seed, clean};
use crate::play::{AnyRun, NO_REVIEW};
use crate::shell::{AnyMsg, AnyScreen, AppMsg, Cmd, Session, SessionChange, UserEvent};
use crate::store::config::ConfigFile;
use crate::store::file::FileError;
use crate::store::folder::Folder;
use crate::store::runs::Store;
use crate::store::{choices, litter, progress};

const UNSAVED: &str = "Not saved, but you can play on";
const DROPPED: &str =
    "Another window has changed the campaign, so what was bought here and not saved is undone.";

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
    config: ConfigFile,
    pub clock: Clock,
    /// The source of fresh seeds and run ids.
    rng: Rng,
    /// Where slow work sends its answers. Without one, it is done on the spot.
    inbox: Option<Inbox>,
    requests: Vec<TerminalRequest>,
}

impl Program {
    /// At the menu, with the saves listed.
    pub fn new(
        session: Session,
        folder: Folder,
        config: ConfigFile,
        clock: Clock,
        seed: Seed,
    ) -> Self {
        litter::sweep(&folder, config.path().ok());
        let session = Session {
            now: clock.now(),
            played: folder.played(),
            choices: choices::read(&folder),
            progress: progress::read(&folder),
            ..session
        };
        let mut program = Self {
            model: Some(Model::new(folder.games, session)),
            store: Store::new(folder),
            config,
            clock,
            rng: Rng::new(seed),
            inbox: None,
            requests: Vec::new(),
        };
        program.perform(Cmd::ListSaves);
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
    pub fn send(&mut self, msg: AppMsg) {
        self.dispatch(AppMsg::Tick(self.clock.now()));
        // Only on an event, so that an idle program never wakes.
        if matches!(msg, AppMsg::Input(_)) {
            self.store.retry();
        }
        self.dispatch(msg);
        if self.store.has_dropped_changes() {
            self.dispatch(AppMsg::AddWarning(DROPPED.into()));
        }
    }

    /// Tries a last time to save everything. Returns what the player must be told.
    pub fn close(&mut self) -> Vec<String> {
        let lost = self
            .store
            .retry()
            .pop()
            .map(|why| format!("Some of your play could not be saved: {why}."));
        lost.into_iter().chain(self.store.has_dropped_changes().then(|| DROPPED.into())).collect()
    }

    fn dispatch(&mut self, msg: AppMsg) {
        let (model, cmds) = update(self.model.take().expect("a Model between updates"), msg);
        self.model = Some(model);
        for cmd in cmds {
            self.perform(cmd);
        }
    }

    fn perform(&mut self, cmd: Cmd) {
        let follow_up = match cmd {
            Cmd::Send(msg) => return self.dispatch(AppMsg::from_any(msg)),
            Cmd::Random(then) => vec![then(&mut self.rng)],
            Cmd::Compute(work) => self.in_background(|_| Vec::from_iter(work())),

            Cmd::ClaimDaily { date, if_first, otherwise } => {
                if self.store.claim_daily(date) {
                    if_first
                } else {
                    otherwise
                }
            }
            Cmd::Begin(journal) => report(UNSAVED, self.store.begin(*journal)),
            Cmd::Resume(id) => match self.store.resume(id) {
                Ok((run, damage)) => warnings(damage)
                    .chain([Cmd::send(AppMsg::Replace(run.play_screen()))])
                    .collect(),
                Err(error) => vec![Cmd::warn(format!("{error}.")), Cmd::ListSaves],
            },
            Cmd::Append(entries) => report(UNSAVED, self.store.append(&entries)),
            Cmd::Finish(record) => {
                report("This result is not saved yet", self.store.finish(&record))
            }
            Cmd::Release => {
                self.store.release();
                Vec::new()
            }
            Cmd::Abandon { id, date } => {
                report("The old run was not abandoned", self.store.abandon(id, date))
            }
            Cmd::ListSaves => {
                let (saves, errors) = self.store.saves();
                warnings(errors).chain([Cmd::session(SessionChange::Saves(saves))]).collect()
            }

            Cmd::LoadHistory(reply) => {
                self.in_background(|folder| jobs::load_history(folder, reply))
            }
            Cmd::LoadAssessments(runs, reply) => {
                self.in_background(|folder| vec![reply.with(jobs::load_assessments(folder, runs))])
            }
            Cmd::LoadMistakes(reply) => {
                self.in_background(|folder| vec![reply.with(jobs::load_mistakes(folder))])
            }
            Cmd::LoadJournal(id, reply) => self.in_background(move |folder| {
                vec![reply.with(folder.peek_at(id).map(|run| run.to_journal()))]
            }),
            Cmd::UpdateProgress => self.in_background(jobs::update_progress),
            Cmd::OpenReplay(id) => self.open_finished(id, |run| Some(run.replay_screen())),
            Cmd::OpenReview(id) => self.open_finished(id, |run| run.review_screen()),
            Cmd::Export { id, text } => match self.store.folder().export(id, &text) {
                Ok(path) => vec![Cmd::inform(clean(&format!("Exported to {}", path.display())))],
                Err(error) => report("Not exported", Err(error)),
            },
            Cmd::LoadCampaign { game, name, reply } => {
                self.with_campaign(&game, &name, |stored| (reply.with(stored), None))
            }
            Cmd::SaveCampaign { game, name, before, after, on_saved, on_conflict } => self
                .with_campaign(&game, &name, |stored| {
                    if stored == before { (on_saved, Some(after)) } else { (on_conflict, None) }
                }),
            Cmd::SaveSetting(setting) => {
                report("Changed until you quit, but not saved", self.config.save(&setting))
            }
            Cmd::SaveChoices(game, chosen) => {
                return choices::remember(self.store.folder(), &game, &chosen);
            }

            Cmd::Copy(text) => {
                self.requests.push(TerminalRequest::Copy(text));
                vec![Cmd::inform("Sent to the clipboard, if your terminal allows that.")]
            }
            Cmd::Repaint => return self.requests.push(TerminalRequest::Repaint),
            Cmd::Suspend => return self.requests.push(TerminalRequest::Suspend),
            Cmd::Exit => return self.requests.push(TerminalRequest::Exit),
        };
        for cmd in follow_up {
            self.perform(cmd);
        }
    }

    fn open_finished(&self, id: RunId, screen: fn(&dyn AnyRun) -> Option<AnyScreen>) -> Vec<Cmd> {
        match self.store.folder().replay(id).map(|(run, damage)| (screen(&*run), damage)) {
            Ok((Some(screen), damage)) => {
                warnings(damage).chain([Cmd::send(AppMsg::Open(screen))]).collect()
            }
            Ok((None, _)) => vec![Cmd::warn(NO_REVIEW)],
            Err(error) => report("There is no replay", Err(error)),
        }
    }

    /// `visit` gives the message to deliver, and perhaps a campaign to store.
    fn with_campaign(
        &mut self,
        game: &GameId,
        name: &str,
        visit: impl FnOnce(Option<Json>) -> (AnyMsg, Option<Json>),
    ) -> Vec<Cmd> {
        let mut answer = None;
        let stored = self.store.change_campaign(game, name, |campaign| {
            let (msg, changed) = visit(campaign);
            answer = Some(Cmd::Send(msg));
            changed
        });
        warnings(stored.err()).chain(answer).collect()
    }

    fn in_background(&self, job: impl FnOnce(&Folder) -> Vec<AnyMsg> + Send + 'static) -> Vec<Cmd> {
        let folder = self.store.folder().clone();
        let Some(inbox) = self.inbox.clone() else {
            return job(&folder).into_iter().map(Cmd::Send).collect();
        };
        // A closed inbox means that the program is ending, and wants no answer.
        thread::spawn(move || {
            job(&folder)
                .into_iter()
                .try_for_each(|msg| inbox.send(Event::User(UserEvent::Message(msg))).ok())
        });
        Vec::new()
    }
}

fn report(consequence: &str, result: Result<(), FileError>) -> Vec<Cmd> {
    Vec::from_iter(result.err().map(|error| Cmd::warn(format!("{consequence}: {error}."))))
}

fn warnings(errors: impl IntoIterator<Item = FileError>) -> impl Iterator<Item = Cmd> {
    errors.into_iter().map(|error| Cmd::warn(format!("{error}.")))
}
