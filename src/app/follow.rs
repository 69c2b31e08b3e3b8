//! Following up what screens ask for: going between them, and beginning and ending runs.

use std::sync::Arc;

use super::boards;
use super::effect::Effect;
use super::intent::{Consent, Intent, Notice, Order, Question, Route};
use super::manual::{self, Page};
use super::model::Model;
use super::overlay::{Capture, Help, Overlay, Rename};
use super::screen::Screen;
use super::screens::daily::Daily;
use super::screens::end::End;
use super::screens::history::Runs;
use super::screens::new_game::NewGame;
use super::screens::options::Options;
use super::screens::play::Play;
use super::screens::replay::Replay;
use super::screens::review::Reviewing;
use super::screens::scores::Scores;
use super::screens::stats::Stats;
use super::screens::town::Town;
use super::session::Save;
use super::settings::Setting;
use crate::engine::any::{AnySetup, GameId};
use crate::engine::journal::{Header, Slot};
use crate::engine::record::{Practice, RunId};
use crate::engine::rng::Seed;
use crate::engine::run::Run;
use crate::games::expedition::rules::Tables;
use crate::players::review::{Review, Unreviewable};

type Next = (Model, Vec<Effect>);

pub fn follow(model: Model, intents: Vec<Intent>) -> Next {
    intents
        .into_iter()
        .fold((model, Vec::new()), |next, intent| then(next, |model| follow_one(model, intent)))
}

fn then((model, mut effects): Next, step: impl FnOnce(Model) -> Next) -> Next {
    let (model, more) = step(model);
    effects.extend(more);
    (model, effects)
}

fn follow_one(mut model: Model, intent: Intent) -> Next {
    match intent {
        Intent::Open(route) => open(model, route),
        Intent::Back => back(model),
        Intent::Quit => then(leave_run(model), |model| (model, vec![Effect::Quit])),
        Intent::Start(order) => then(leave_run(model), |model| start(model, order)),
        Intent::StartWinnable(setup) => {
            let from = Seed(model.luck.number());
            (model, vec![Effect::FindWinnable(setup, from)])
        }
        Intent::Finish => finish(model),
        Intent::Ask(question) => cover(model, Overlay::Question(question)),
        Intent::Tell(notice) => (Model { notice: Some(notice), ..model }, Vec::new()),
        Intent::Resume(id) => then(leave_run(model), |model| (model, vec![Effect::Resume(id)])),
        Intent::Change(setting) => change(model, setting, false),
        Intent::Insist(setting) => change(model, setting, true),
        Intent::Do(effect) => (model, vec![effect]),
    }
}

fn change(mut model: Model, setting: Setting, told: bool) -> Next {
    let mut settings = model.session.settings.clone();
    if let Err(clash) = settings.apply(setting.clone()) {
        return follow_one(model, Intent::warn(format!("Not changed: {clash}.")));
    }
    let known = model.session.settings.keys.warnings();
    if let Some((_, text)) =
        settings.keys.warnings().into_iter().find(|warning| !told && !known.contains(warning))
    {
        let question = Question {
            title: "That key is in use".into(),
            text: text + ".",
            on_yes: Consent::Change(setting),
        };
        return cover(model, Overlay::Question(question));
    }
    model.session.settings = settings;
    (model, vec![Effect::SaveSetting(setting)])
}

fn cover(model: Model, overlay: Overlay) -> Next {
    (Model { overlay: Some(overlay), ..model }, Vec::new())
}

fn open(model: Model, route: Route) -> Next {
    let (screen, effects) = match route {
        Route::Rename => return cover(model, Overlay::Rename(Rename::default())),
        Route::Help => {
            let help = Help::new(help_pages(&model));
            return cover(model, Overlay::Help(help));
        }
        Route::Picker(picker) => return cover(model, Overlay::Picker(picker)),
        Route::Town => return then(leave_run(model), go_to_town),
        Route::Capture(command) => return cover(model, Overlay::Capture(Capture(command))),
        Route::Daily { play } => {
            let today = model.session.today();
            (Screen::Daily(Daily::new(today, play)), vec![Effect::DealDaily(today)])
        }
        Route::History => (Screen::History(Runs::default()), vec![Effect::LoadHistory]),
        Route::Replay(run, moves) => {
            (Screen::Replay(Box::new(Replay::new(*run, moves))), Vec::new())
        }
        Route::Review(run) if !Review::is_possible(&run) => {
            return follow_one(model, Intent::warn(Unreviewable));
        }
        Route::Review(run) => {
            (Screen::Review(Box::new(Reviewing::new((*run).clone()))), vec![Effect::Review(run)])
        }
        Route::Stats => (Screen::Stats(Stats::default()), vec![Effect::LoadHistory]),
        Route::Settings => (Screen::Settings(Options::default()), Vec::new()),
        Route::NewGame(game) => (Screen::NewGame(NewGame::new(game, &model.session)), Vec::new()),
        Route::Scores(table) => (Screen::Scores(Scores::new(table)), vec![Effect::LoadHistory]),
    };
    then(leave_run(model), |mut model| {
        model.trail.push(model.screen);
        (Model { screen, overlay: None, ..model }, effects)
    })
}

/// Leaving the town always leads to the menu, however it was reached.
fn go_to_town(model: Model) -> Next {
    let tables = match Tables::read(&model.session.content(&AnySetup::usual(GameId::Expedition))) {
        Ok(tables) => Arc::new(tables),
        Err(faults) => return follow_one(model, Intent::warn(faults)),
    };
    let town = Town::new(
        model.session.edited.as_ref().map_or("main", |edited| &edited.campaign).to_owned(),
        tables,
    );
    let effects = vec![town.visit(None)];
    (
        Model { screen: Screen::Town(Box::new(town)), trail: Vec::new(), overlay: None, ..model },
        effects,
    )
}

fn help_pages(model: &Model) -> Vec<Page> {
    let (keys, setup) = (&model.session.settings.keys, model.screen.setup().unwrap_or_default());
    let (here, scopes) = (model.screen.scope(), boards::scopes(setup.game()));
    let elsewhere = scopes.iter().all(|&(_, scope)| scope != here).then_some(("Keys here", here));
    let controls = scopes
        .iter()
        .copied()
        .chain(elsewhere)
        .map(|(title, scope)| manual::controls(title, scope, keys));
    manual::rules(&setup).into_iter().chain(controls).collect()
}

fn back(mut model: Model) -> Next {
    if model.overlay.take().is_some() {
        return (model, Vec::new());
    }
    match (model.trail.pop(), &model.screen) {
        (Some(screen), _) => (Model { screen, ..model }, Vec::new()),
        (None, Screen::Menu(_)) => (model, vec![Effect::Quit]),
        (None, _) => then(leave_run(model), |model| {
            (Model { screen: Screen::default(), ..model }, vec![Effect::ListSaves])
        }),
    }
}

/// Puts the run in play to rest, if there is one.
fn leave_run(mut model: Model) -> Next {
    let Screen::Play(play) = &mut model.screen else {
        return (model, Vec::new());
    };
    let effects = vec![Effect::Journal(play.run.rest()), Effect::Release];
    let whereabouts = Some(play.run.game().whereabouts());
    model.session.saves.insert(0, Save { header: play.run.header().clone(), whereabouts });
    (Model { screen: Screen::default(), overlay: None, ..model }, effects)
}

fn start(mut model: Model, order: Order) -> Next {
    let content = order
        .branch
        .as_ref()
        .map_or_else(|| Arc::new(model.session.content(&order.setup)), |run| run.content().clone());
    let id = RunId(model.luck.number());
    let seed = order.seed.unwrap_or_else(|| model.luck.seed());
    let header = Header {
        id,
        name: model.session.settings.name.to_string(),
        started: model.session.now.date,
        practice: order.practice.or((model.session.edited.is_some() && content.hash().is_some())
            .then_some(Practice::Content)),
        daily: order.daily,
        ..Header::unstored(order.setup.clone(), seed, &content)
    };
    let mut effects = Vec::new();
    if let Some(at) =
        model.session.saves.iter().position(|save| save.header.slot() == header.slot())
    {
        let save = &model.session.saves[at];
        if header.slot() != Slot::Tutorial {
            let text = format!(
                "You have an unfinished run: {}. Starting anew records it as abandoned. Abandon it?",
                save.summary()
            );
            let on_yes = Consent::Abandon(save.header.id, Box::new(order));
            return cover(
                model,
                Overlay::Question(Question { title: "Abandon your run?".into(), text, on_yes }),
            );
        }
        effects.push(Effect::Abandon {
            id: model.session.saves.remove(at).header.id,
            date: header.started,
        });
    }
    let run = match order.branch {
        Some(run) => Ok(run.branch(header.clone())),
        None => Run::new(header.clone(), content.clone()),
    };
    match run {
        Ok(run) => {
            effects.push(Effect::Begin {
                header: Box::new(header),
                content,
                entries: run.opening(),
            });
            let play = Play::new(run);
            effects.extend(play.prompt());
            (
                Model { screen: Screen::play(play), trail: Vec::new(), overlay: None, ..model },
                effects,
            )
        }
        Err(faults) => {
            (Model { notice: Some(Notice::Warning(faults.to_string())), ..model }, effects)
        }
    }
}

fn finish(mut model: Model) -> Next {
    let Screen::Play(play) = model.screen else {
        return (model, Vec::new());
    };
    if !model.session.played.contains(&play.run.game().id()) {
        model.session.played.push(play.run.game().id());
    }
    let record = play.run.record(model.session.now.date);
    // Plain mode tells no place in the high scores, and would have to wait for it.
    let rank = (!model.session.terminal.is_plain).then_some(Effect::LoadHistory);
    let effects = [Effect::Finish(Box::new(record.clone()))].into_iter().chain(rank).collect();
    (
        Model {
            screen: Screen::end(End::new(play.run, record, model.session.now.millis)),
            ..model
        },
        effects,
    )
}
