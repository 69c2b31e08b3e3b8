//! The one way in which the Model changes.

use super::boards::{self, table};
use super::effect::Effect;
use super::follow::follow;
use super::intent::{Consent, Intent, Notice, Order, Route};
use super::model::Model;
use super::msg::{Msg, News};
use super::nav::{Edit, Nav};
use super::overlay::{Capture, Overlay};
use super::screen::{Screen, lift};
use super::screens::end::Choice;
use super::screens::play::{self, Play};
use super::session::Session;
use super::settings::Setting;
use crate::engine::any::AnySetup;

type Step = (Model, Vec<Intent>);

/// Hands a message to the overlay or screen that it is for, then follows up what they ask.
pub fn update(model: Model, msg: Msg) -> (Model, Vec<Effect>) {
    let model = if matches!(msg, Msg::Heard(_)) { model } else { Model { notice: None, ..model } };
    let (model, intents) = match msg {
        Msg::SelectCard(place) => {
            at_board(model, boards::Msg::Table(table::Msg::SelectCard(place)))
        }
        Msg::Engage => at_board(model, boards::Msg::Table(table::Msg::Engage)),
        Msg::Skip => at_board(model, boards::Msg::Table(table::Msg::Skip)),
        Msg::Barehanded => at_board(model, boards::Msg::Table(table::Msg::Barehanded)),
        Msg::Expedition(msg) => at_board(model, boards::Msg::Expedition(msg)),
        Msg::Duel(msg) => at_board(model, boards::Msg::Duel(msg)),
        Msg::Crawl(msg) => at_board(model, boards::Msg::Crawl(msg)),
        Msg::Halt => in_play(model, play::Msg::Halt),
        Msg::Pause => (toggle_pause(model), Vec::new()),
        Msg::Move(mv) => in_play(model, play::Msg::Move(mv)),
        Msg::Undo if model.play().is_some() => in_play(model, play::Msg::Undo),
        Msg::Undo => at_end(model, Choice::Undo),
        Msg::Redo => in_play(model, play::Msg::Redo),
        Msg::End(choice) => at_end(model, choice),
        Msg::Daily(msg) => on_screen(model, |screen, session| match screen {
            Screen::Daily(daily) => lift(Screen::Daily, daily.update(&msg, session)),
            other => (other, Vec::new()),
        }),
        Msg::Do(deed) => ask_screen(model, |screen| screen.act(deed)),
        Msg::Hint => in_play(model, play::Msg::Hint),
        Msg::Town(msg) => ask_screen(model, |screen| match screen {
            Screen::Town(town) => town.act(msg),
            _ => Vec::new(),
        }),
        Msg::ResetKeys => ask_screen(model, |screen| match screen {
            Screen::Settings(options) => options.reset(),
            _ => Vec::new(),
        }),
        Msg::Bind(key) => match model.overlay {
            Some(Overlay::Capture(Capture(command))) => {
                (model, vec![Intent::Back, Intent::Change(Setting::Keys(command, Some(vec![key])))])
            }
            _ => (model, Vec::new()),
        },
        Msg::Help if matches!(model.overlay, Some(Overlay::Help(_))) => (model, vec![Intent::Back]),
        Msg::Help => (model, vec![Intent::Open(Route::Help)]),
        Msg::Nav(nav) => navigate(model, nav),
        Msg::Edit(edit) => type_in(model, edit),
        Msg::Open(route) => (model, vec![Intent::Open(route)]),
        Msg::Start(order) => (model, vec![Intent::Start(order)]),
        Msg::Continue(id) => (model, vec![Intent::Resume(id)]),
        Msg::Confirm => confirm(model),
        Msg::Back => (model, vec![Intent::Back]),
        Msg::Suspend => {
            let model = if model.clock_runs() {
                Model { overlay: Some(Overlay::Pause), ..model }
            } else {
                model
            };
            (model, vec![Intent::Do(Effect::Suspend)])
        }
        Msg::Quit => (model, vec![Intent::Quit]),
        Msg::Heard(news) => hear(model, news),
    };
    follow(model, intents)
}

/// An overlay shields the screen under it.
fn on_screen(model: Model, update: impl FnOnce(Screen, &Session) -> (Screen, Vec<Intent>)) -> Step {
    if model.overlay.is_some() {
        return (model, Vec::new());
    }
    let (screen, intents) = update(model.screen, &model.session);
    (Model { screen, ..model }, intents)
}

fn ask_screen(model: Model, ask: impl FnOnce(&Screen) -> Vec<Intent>) -> Step {
    on_screen(model, |screen, _| {
        let intents = ask(&screen);
        (screen, intents)
    })
}

fn at_end(model: Model, choice: Choice) -> Step {
    ask_screen(
        model,
        |screen| if let Screen::End(end) = screen { end.choose(choice) } else { Vec::new() },
    )
}

fn at_board(model: Model, msg: boards::Msg) -> Step {
    in_play(model, play::Msg::Board(msg))
}

fn in_play(model: Model, msg: play::Msg) -> Step {
    on_screen(model, |screen, session| match screen {
        Screen::Play(play) => lift(Screen::play, play.update(msg, session)),
        other => (other, Vec::new()),
    })
}

fn proceed(model: Model) -> Step {
    on_screen(model, |screen, session| match screen {
        Screen::Play(play) => lift(Screen::play, play.proceed(session)),
        other => (other, Vec::new()),
    })
}

fn toggle_pause(model: Model) -> Model {
    match model.overlay {
        Some(Overlay::Pause) => Model { overlay: None, ..model },
        None if model.play().is_some() => Model { overlay: Some(Overlay::Pause), ..model },
        _ => model,
    }
}

fn navigate(model: Model, nav: Nav) -> Step {
    match model.overlay {
        None => on_screen(model, |screen, session| screen.navigate(nav, session)),
        Some(Overlay::Help(help)) => {
            (Model { overlay: Some(Overlay::Help(help.update(nav))), ..model }, Vec::new())
        }
        Some(Overlay::Picker(picker)) => match picker.update(nav) {
            (_, Some(mv)) => in_play(Model { overlay: None, ..model }, play::Msg::Move(mv)),
            (picker, None) => {
                (Model { overlay: Some(Overlay::Picker(picker)), ..model }, Vec::new())
            }
        },
        Some(Overlay::Rename(ref rename)) if nav == Nav::Choose => {
            let intents = rename.submit();
            (model, intents)
        }
        Some(_) => (model, Vec::new()),
    }
}

fn type_in(model: Model, edit: Edit) -> Step {
    if let Some(Overlay::Rename(rename)) = model.overlay {
        return (Model { overlay: Some(Overlay::Rename(rename.edit(edit))), ..model }, Vec::new());
    }
    on_screen(model, |screen, _| match screen {
        Screen::NewGame(form) => lift(Screen::NewGame, form.edit(edit)),
        other => (other, Vec::new()),
    })
}

fn confirm(model: Model) -> Step {
    let Some(Overlay::Question(question)) = model.overlay else {
        return (model, Vec::new());
    };
    let mut model = Model { overlay: None, ..model };
    match question.on_yes {
        Consent::Move(mv) => in_play(model, play::Msg::Commit(mv)),
        Consent::Change(setting) => (model, vec![Intent::Insist(setting)]),
        Consent::Hint => in_play(model, play::Msg::Consult),
        Consent::Undo => in_play(model, play::Msg::Peek),
        Consent::Start(order) => (model, vec![Intent::Start(*order)]),
        Consent::Abandon(id, order) => {
            model.session.saves.retain(|save| save.header.id != id);
            let date = model.session.now.date;
            (model, vec![Intent::Do(Effect::Abandon { id, date }), Intent::Start(*order)])
        }
    }
}

fn hear(mut model: Model, news: News) -> Step {
    let mut intents = Vec::new();
    match news {
        News::Tick(now) => {
            let counts = model.clock_runs();
            if let (true, Screen::Play(play)) = (counts, &mut model.screen) {
                play.run.spend(now.millis.saturating_sub(model.session.now.millis));
            }
            model.session.now = now;
            return proceed(model);
        }
        News::Resized(columns, rows) => model.session.size = (columns, rows),
        News::Saves(saves) => model.session.saves = saves,
        News::Resumed(mut run) => {
            model.session.saves.retain(|save| save.header.id != run.header().id);
            let renamed = run.rename(model.session.settings.name.as_str());
            intents.extend(renamed.map(|entry| Intent::Do(Effect::Journal(vec![entry]))));
            // The program may have died between a run's last move and its record.
            intents.extend(run.game().outcome().map(|_| Intent::Finish));
            let play = Play::new(*run);
            intents.extend(play.prompt().map(Intent::Do));
            model = Model { screen: Screen::play(play), trail: Vec::new(), overlay: None, ..model };
        }
        News::History(history) => {
            model = model.with_screens(|screen| screen.with_history(&history));
            if matches!(model.screen, Screen::Stats(_)) {
                intents.push(Intent::Do(Effect::LoadAccuracy(history.records)));
            }
        }
        News::Loaded { run, review } => intents.push(Intent::Open(if review {
            Route::Review(run)
        } else {
            Route::Replay(run, 0)
        })),
        News::Reply(about, mv) => {
            if let Screen::Play(play) = model.screen {
                model.screen = Screen::play(play.with_reply(&about, mv));
            }
            return proceed(model);
        }
        News::Hint(about, hint) => {
            if let Screen::Play(play) = model.screen {
                model.screen = Screen::play(play.with_hint(&about, hint));
            }
        }
        News::Review(id, review) => {
            let fill = |screen| match screen {
                Screen::Review(page) if page.run.header().id == id && page.review.is_none() => {
                    Screen::Review(Box::new(page.with_review(review.clone())))
                }
                other => other,
            };
            model = model.with_screens(fill);
        }
        News::Campaign(campaign) => {
            if let Screen::Town(town) = model.screen {
                model.screen = Screen::Town(Box::new(town.with_campaign(*campaign)));
            }
        }
        News::Accuracy(accuracy) => {
            if let Screen::Stats(stats) = &mut model.screen {
                stats.accuracy = accuracy;
            }
        }
        News::Winnable(setup, seed) => {
            let order = Order { seed: Some(seed), ..Order::new(AnySetup::Scoundrel(setup), None) };
            intents
                .extend(matches!(model.screen, Screen::NewGame(_)).then_some(Intent::Start(order)));
        }
        News::Daily(dealt) => {
            if let Screen::Daily(daily) = model.screen {
                (model.screen, intents) =
                    lift(Screen::Daily, daily.with_deal(dealt, &model.session));
            }
        }
        News::Notice(notice) => {
            // The first trouble is usually the cause of the rest.
            if !matches!(model.notice, Some(Notice::Warning(_))) {
                intents.push(Intent::Tell(notice));
            }
        }
    }
    (model, intents)
}
