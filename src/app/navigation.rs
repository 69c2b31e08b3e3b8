//! Following a `Route`: going from page to page, starting a run, and changing a setting.

use std::sync::Arc;

use super::Model;
use super::help::help;
use super::page::{Overlay, Page, PageMsg};
use crate::engine::{Faults, Header, Journal, Practice, RunId, Slot};
use crate::games::delve::entrance::Entrance;
use crate::games::expedition::ending::CampaignEnd;
use crate::games::expedition::text::cost_of_abandoning;
use crate::games::expedition::town::Town;
use crate::games::run::{GameRun, GameSetup};
use crate::pages::challenges::Challenges;
use crate::pages::daily::Daily;
use crate::pages::dealer::Dealer;
use crate::pages::end::End;
use crate::pages::help::Help;
use crate::pages::more_games::MoreGames;
use crate::pages::new_game::NewGame;
use crate::pages::puzzle_end::PuzzleEnd;
use crate::pages::records::Records;
use crate::pages::replay::Replay;
use crate::pages::review::ReviewPage;
use crate::pages::settings::SettingsPage;
use crate::pages::settings::capture::Capture;
use crate::pages::settings::rename::Rename;
use crate::pages::stakes::Stakes;
use crate::pages::themes::Themes;
use crate::ui::{DelveWanted, Effect, NewRun, Out, Query, Question, Route, Save, Setting};

impl Model {
    pub(super) fn go(&mut self, route: Route) -> Vec<Effect> {
        match route {
            Route::Back => self.back(),
            Route::Quit => [self.leave(), vec![Effect::Exit]].concat(),
            Route::Suspend => {
                if self.running_clock().is_some() {
                    self.cover(Overlay::Pause);
                }
                vec![Effect::Suspend]
            }

            Route::Help => self.open_overlay(Overlay::Help(help(self))),
            Route::Chapters(chapters) => self.open_overlay(Overlay::Help(Help::new(chapters))),
            Route::Pause => self.open_overlay(Overlay::Pause),
            Route::Rename => self.open_overlay(Overlay::Rename(Rename::default())),
            Route::CaptureKey(action, kept) => {
                self.open_overlay(Overlay::Capture(Capture { action, kept }))
            }

            Route::MoreGames => self.open(Page::MoreGames(MoreGames::default())),
            Route::Settings => self.open(Page::Settings(SettingsPage::default())),
            Route::Records(tab) => self.open(Page::Records(Records::at(tab))),
            Route::Scores(game, mode) => {
                self.open(Page::Records(Records::at_scores_of(game, mode)))
            }
            Route::Feats => self.open(Page::Records(Records::at_feats())),
            Route::ReviewLatest => self.open(Page::Records(Records::to_review_the_latest())),
            Route::Challenges => self.open(Page::Challenges(Challenges::new(&self.session))),
            Route::Stakes => self.open(Page::Stakes(Stakes::new(&self.session))),
            Route::Themes => self.open(Page::Themes(Themes::default())),
            Route::Daily(date) => self.open(Page::Daily(Daily::new(date, self.session.today()))),
            Route::PlayDaily(date) => {
                let today = self.session.today();
                self.open(Page::Daily(Daily::to_play(date.unwrap_or(today), today)))
            }
            Route::NewGame(game) => self.open(Page::NewGame(NewGame::new(game, &self.session))),
            Route::Deal(wanted) => {
                let (dealer, out) = Dealer::open(wanted, &mut self.rng);
                [self.open(Page::Dealer(dealer)), self.apply(out.map(PageMsg::Dealer))].concat()
            }
            Route::Replay(run, moves) => self.open(Page::Replay(Replay::new(*run, moves))),
            Route::Review(run) => self.open(Page::Review(ReviewPage::new(*run))),

            Route::BackToChallenges(challenge) => {
                self.replace(Page::Challenges(Challenges::at(challenge)))
            }
            Route::Delve => self.go_to_entrance(None),
            Route::PlayDelve(wanted) => self.go_to_entrance(Some(wanted)),
            Route::Town => self.go_to_town(Town::new(&self.session)),
            Route::Campaigns => self.go_to_town(Town::new(&self.session).map(Town::at_campaigns)),
            Route::End(finished) => self.end_run(Page::End(End::new(*finished, self.is_trial()))),
            Route::PuzzleEnd(run, record) => self
                .end_run(PuzzleEnd::new(&run, &record).map_or_else(Page::default, Page::PuzzleEnd)),
            Route::CampaignEnd(run) => self.end_run(Page::CampaignEnd(CampaignEnd { run: *run })),

            Route::Start(new) => [self.leave(), self.start(*new)].concat(),
            Route::StartInstead(old, new) => [self.abandon(old), self.start(*new)].concat(),
            Route::Resume(id) => [self.leave(), vec![Effect::Resume(id)]].concat(),

            Route::Change(setting) => self.change_or_ask(setting),
            Route::ChangeConfirmed(setting) => match self.session.settings.apply(setting.clone()) {
                Ok(()) => vec![Effect::SaveSetting(setting)],
                Err(clash) => self.apply(Out::warn(format!("Not changed: {clash}."))),
            },
        }
    }

    pub(super) fn cover(&mut self, overlay: Overlay) {
        self.overlay = Some(overlay);
        self.changes += 1;
    }

    fn open_overlay(&mut self, overlay: Overlay) -> Vec<Effect> {
        self.cover(overlay);
        Vec::new()
    }

    /// Shows a page from which `Back` returns to this one.
    fn open(&mut self, page: Page) -> Vec<Effect> {
        let left = self.leave();
        self.previous.push(std::mem::take(&mut self.page));
        [left, self.show(page)].concat()
    }

    /// Shows a page from which `Back` leads to the menu.
    fn replace(&mut self, page: Page) -> Vec<Effect> {
        let left = self.leave();
        self.previous.clear();
        [left, self.show(page)].concat()
    }

    fn show(&mut self, page: Page) -> Vec<Effect> {
        self.page = page;
        self.overlay = None;
        self.changes += 1;
        self.page.load(&self.session)
    }

    fn back(&mut self) -> Vec<Effect> {
        if self.overlay.take().is_some() {
            self.changes += 1;
            return Vec::new();
        }
        let previous = self.previous.pop();
        if previous.is_none() && matches!(self.page, Page::Menu(_)) {
            return vec![Effect::Exit];
        }
        let mut effects = self.leave_run();
        // Another window may have changed the saves while this one was playing.
        if previous.is_none() || !effects.is_empty() {
            effects.push(Effect::Load(Query::Saves));
        }
        [effects, self.show(previous.unwrap_or_default())].concat()
    }

    /// Closes the page if it is one that is never returned to: a board, or the wait for a deal.
    fn leave(&mut self) -> Vec<Effect> {
        if matches!(self.page, Page::Dealer(_)) { self.back() } else { self.leave_run() }
    }

    /// Saves any run in play, and puts the menu in its place.
    fn leave_run(&mut self) -> Vec<Effect> {
        let Some(mut run) = self.page.run() else { return Vec::new() };
        let is_trial = self.is_trial();
        let is_untouched_puzzle =
            run.practice() == Some(Practice::Puzzle) && run.line_length() == 0;
        let is_recorded = matches!(&self.page, Page::Duel(board) if board.is_finished());
        self.show(Page::default());
        if is_recorded {
            return Vec::new();
        }
        if is_trial || is_untouched_puzzle {
            return vec![Effect::Discard];
        }
        let save = Save {
            header: run.header().clone(),
            setup: run.setup(),
            whereabouts: Some(run.whereabouts()),
        };
        self.session.saves.insert(0, save);
        vec![Effect::Append(run.rest()), Effect::Release]
    }

    /// Whether a move of a review is being tried again.
    fn is_trial(&self) -> bool {
        matches!(&self.page, Page::Table(table) if table.play.is_trial)
    }

    /// The run has been recorded, so there is nothing to save.
    fn end_run(&mut self, end: Page) -> Vec<Effect> {
        let letters = self.letters_that_play();
        if !self.is_trial() {
            self.previous.clear();
        }
        let effects = self.show(end);
        self.guard.settle(letters, self.focus(), self.session.now.millis);
        effects
    }

    fn go_to_entrance(&mut self, wanted: Option<DelveWanted>) -> Vec<Effect> {
        match Entrance::new(wanted, &self.session) {
            Ok(entrance) => self.replace(Page::Entrance(entrance)),
            Err(faults) => self.apply(Out::warn(faults)),
        }
    }

    fn go_to_town(&mut self, town: Result<Town, Faults>) -> Vec<Effect> {
        match town {
            Ok(town) => self.replace(Page::Town(town)),
            Err(faults) => self.apply(Out::warn(faults)),
        }
    }

    /// Makes room for a run, and begins it.
    fn start(&mut self, new: NewRun) -> Vec<Effect> {
        let journal = self.new_journal(&new);
        let slot = journal.header.slot();
        let in_the_way =
            self.session.saves.iter().find(|save| !new.is_trial && save.header.slot() == slot);
        let made_room = match in_the_way {
            None => Vec::new(),
            // The tutorial and the lessons are too short to be worth a question.
            Some(old) if slot == Slot::Tutorial => self.abandon(old.header.id),
            Some(old) => {
                let cost = match &old.setup {
                    GameSetup::Expedition(setup) => {
                        cost_of_abandoning(setup, &old.header, &self.session)
                    }
                    _ => None,
                };
                let cost = cost.map(|sentence| sentence + " ").unwrap_or_default();
                let text = format!(
                    "You have an unfinished run: {}. Starting anew records it as abandoned. {cost}Abandon it?",
                    old.summary()
                );
                let on_yes = PageMsg::Go(Route::StartInstead(old.header.id, Box::new(new)));
                return self.apply(Out::ask(Question::new(
                    "Abandon your run?",
                    &text,
                    ["Abandon it", "Keep it"],
                    on_yes,
                )));
            }
        };
        [made_room, self.begin(new.setup, journal, new.is_trial)].concat()
    }

    /// Draws the run's id, and its seed unless it has one.
    fn new_journal(&mut self, new: &NewRun) -> Journal {
        let id = RunId(self.rng.number());
        let seed = new.seed.unwrap_or_else(|| self.rng.seed());
        let session = &self.session;
        let (content, entries) = match &new.branch {
            Some(branch) => branch.clone(),
            None => (Arc::new(session.content(new.setup.content())), Vec::new()),
        };
        let hash = content.hash();
        let has_edited_tables = session.edited.is_some() && hash.is_some();
        let header = Header {
            format: Header::FORMAT,
            id,
            game: new.setup.game(),
            setup: new.setup.to_json(),
            seed,
            rules_version: Header::RULES_VERSION,
            content: hash,
            name: session.settings.name.to_string(),
            started: session.now.date,
            practice: new.practice.or(has_edited_tables.then_some(Practice::Content)),
            daily: new.daily,
            is_retry: new.is_retry,
        };
        Journal { header, content, entries }
    }

    fn begin(&mut self, setup: GameSetup, journal: Journal, is_trial: bool) -> Vec<Effect> {
        let run = match setup.restore(journal) {
            Ok(run) => run,
            Err(why) => return self.apply(Out::warn(why)),
        };
        let begun = vec![Effect::Begin(Box::new(run.journal()))];
        let (page, out) = Page::of_run(run, is_trial, &self.session);
        let shown = if is_trial { self.open(page) } else { self.replace(page) };
        [begun, shown, self.apply(out)].concat()
    }

    pub(super) fn resumed(&mut self, run: GameRun) -> Vec<Effect> {
        self.session.saves.retain(|save| save.header.id != run.header().id);
        let (page, out) = Page::of_run(run, false, &self.session);
        [self.replace(page), self.apply(out)].concat()
    }

    fn abandon(&mut self, id: RunId) -> Vec<Effect> {
        self.session.saves.retain(|save| save.header.id != id);
        vec![Effect::Abandon { id, date: self.session.now.date }]
    }

    /// Closes the overlay that the setting came from, and asks first if a command would lose its key.
    fn change_or_ask(&mut self, setting: Setting) -> Vec<Effect> {
        if self.overlay.take().is_some() {
            self.changes += 1;
        }
        let mut changed = self.session.settings.clone();
        changed.apply(setting.clone()).ok();
        let known = self.session.settings.keys.warnings();
        let confirmed = Route::ChangeConfirmed(setting);
        match changed.keys.warnings().into_iter().find(|warning| !known.contains(warning)) {
            Some((_, text)) => {
                let question = Question::new(
                    "That key is in use",
                    &(text + "."),
                    ["Take it", "Leave it"],
                    PageMsg::Go(confirmed),
                );
                self.apply(Out::ask(question))
            }
            None => self.go(confirmed),
        }
    }
}
