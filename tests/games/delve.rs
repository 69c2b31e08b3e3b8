//! Delve through the shell: its screens, plain mode, what it unlocks, and the daily Delve.

use scoundrel::internal::app::{Route, Sprite};
use scoundrel::internal::games::{Delve, DelveBot, DelveMove, DelveTables, Shopping, Stage};
use scoundrel::internal::{Player, Seed};
use serde_json::{Value, json};

use crate::screens::pictures::picture;
use crate::support::driver::{Driver, Playable};
use crate::support::{Home, game_of, hides, make_move, resumed, shows, start, write_history};

fn delve(game: &Driver) -> Delve {
    game_of::<Delve>(game).unwrap()
}

fn on_seed(home: &Home, seed: u64) -> Driver {
    let mut game = home.open(1);
    start::<Delve>(&mut game, &Delve::setup(), Some(seed));
    game
}

/// Lets a computer player go on until a position, or to the end of the run.
fn play_to(game: &mut Driver, player: Player, is_there: impl Fn(&Delve) -> bool) -> &mut Driver {
    let mut bot = DelveBot::new(player, Shopping::Best, Seed(0));
    while let Some(now) = game_of::<Delve>(game)
        && !is_there(&now)
    {
        make_move::<Delve>(game, bot.choose(&now).unwrap());
    }
    game.wait(1000)
}

/// Goes on with a run on seed 3 that was won by following the hints, until a position.
fn follow_to(game: &mut Driver, is_there: impl Fn(&Delve) -> bool) -> &mut Driver {
    let moves = include_str!("../cases/delve-win.txt").split_whitespace();
    for mv in moves.skip(game.run::<Delve>().unwrap().moves().len()) {
        if is_there(&delve(game)) {
            break;
        }
        make_move::<Delve>(game, mv.parse().unwrap());
    }
    game.wait(1000)
}

fn to_the_first_shop(game: &mut Driver) -> &mut Driver {
    play_to(game, Player::Student, |delve| matches!(delve.stage, Stage::Gambler(_)));
    make_move::<Delve>(game, DelveMove::Pass)
}

fn in_three_sizes(name: &str, game: &mut Driver) {
    picture(&format!("{name}_160x48"), game.resize(160, 48));
    picture(&format!("{name}_40x12"), game.resize(40, 12));
    picture(name, game.resize(80, 24));
}

fn finished(hero: &str, depth: usize, floors: usize, changes: Value) -> Value {
    let mut run = json!({
        "game": "delve", "mode": format!("{hero}, depth {depth}"),
        "status": if floors >= 6 { "won" } else { "lost" },
        "haul": {"hero": hero, "depth": depth, "floors": floors},
    });
    run.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    run
}

#[test]
fn the_screens_of_a_whole_run() {
    let home = Home::new();
    in_three_sizes("delve_entrance", home.open(1).choose("Delve"));
    let mut game = on_seed(&home, 3);
    in_three_sizes("delve_doors", &mut game);
    picture("delve_first_room", game.press("Enter"));
    picture("delve_help", game.press("?"));
    follow_to(game.press("Esc"), |delve| matches!(delve.stage, Stage::Gambler(_)));
    in_three_sizes("delve_gambler", &mut game);
    in_three_sizes("delve_shop", game.press("Down Enter Up Up Up Up"));
    picture("delve_sales", game.press("s"));
    let is_late = |delve: &Delve| {
        let has_chain = delve
            .floor()
            .is_some_and(|it| it.extras().chain > 1 && it.dungeon().room().count() == 4);
        delve.floor_number() > 4 && has_chain
    };
    in_three_sizes("delve_floor", follow_to(game.press("Esc"), is_late));
    picture("delve_holdings", game.press("i"));
    picture("delve_hint", game.press("Esc h"));
    in_three_sizes("delve_stairs", follow_to(&mut game, Delve::is_won));
    shows(game.press("Enter"), "▸ Retire");
    in_three_sizes("delve_end", game.sleep(1000).press("Enter"));
    assert_eq!(home.history("status"), ["won"]);
    shows(game.sleep(1000).press("r End Left Left"), "floor 6 of 6");
}

#[test]
fn everything_has_a_sprite() {
    let tables = DelveTables::built_in();
    let charms = tables.charms.iter().map(|charm| charm.rule.name.as_str());
    let helpers = tables.helpers.iter().map(|(card, _)| card.name());
    let heroes = tables.heroes.iter().map(|hero| hero.name.as_str());
    let places =
        ["Peddler's Stall", "Gambler's Table", "Stairs", "Door", "Great Door", "Edge", "Infusion"];
    for name in charms.chain(helpers).chain(heroes).chain(places) {
        assert!(Sprite::named(name).is_some(), "{name}");
    }
}

#[test]
fn a_floor_is_played_with_the_tables_keys_and_a_deadly_move_is_asked_about() {
    let home = Home::with_config("[keys]\nskip = \"x\"\n");
    let mut game = on_seed(&home, 3);
    shows(game.press("Enter x"), "face 3, no skip");
    shows(game.press("x"), "You cannot skip two rooms in a row.");
    let is_deadly =
        |delve: &Delve, mv| delve.floor().unwrap().preview(mv).unwrap().after.life() <= 0;
    loop {
        let now = delve(&game);
        let mut moves = now.floor().unwrap().legal_moves();
        moves.sort_by_key(|&mv| now.floor().unwrap().preview(mv).unwrap().after.life());
        if is_deadly(&now, moves[0]) {
            assert!(!is_deadly(&now, *moves.last().unwrap()));
            shows(game.send(Delve::message(DelveMove::Table(moves[0]))), "This would kill you");
            break;
        }
        make_move::<Delve>(&mut game, DelveMove::Table(moves[0]));
    }
    shows(game.press("y"), "1: † died");
}

#[test]
fn a_purchase_is_taken_back_freely_but_a_bet_or_a_restock_makes_practice() {
    let home = Home::new();
    let mut game = home.open(1);
    to_the_first_shop(game.choose("Delve").press("Enter"));
    let before = delve(&game);
    let purchase = before.allowed_moves().into_iter().find(|mv| matches!(mv, DelveMove::Buy(_)));
    make_move::<Delve>(&mut game, purchase.unwrap()).press("u");
    assert_eq!((delve(&game), game.run::<Delve>().unwrap().practice()), (before, None));
    shows(game.press("r u"), "Make this practice?");
}

#[test]
fn an_edge_asks_for_its_card_and_the_run_resumes_in_the_shop() {
    let home = Home::new();
    let mut game = on_seed(&home, 3);
    shows(to_the_first_shop(&mut game).press("Down Down Down Enter"), "Which card is to be");
    shows(game.press("Enter"), "You bought the edge");
    let left = delve(&game);
    assert_eq!(left.build.pack.iter().filter(|packed| packed.edge.is_some()).count(), 1);
    game.press("Esc");
    assert_eq!(delve(&resumed(&home)), left);
}

#[test]
fn floors_unlock_heroes_and_wares_and_a_ranked_win_the_next_depth() {
    let home = Home::new();
    let mut game = home.open(1);
    shows(game.choose("Delve").press("Down"), "Brawler 3 floors to unlock");
    shows(game.press("Enter"), "practice Brawler, depth 1");

    let home = Home::new();
    let hinted = finished("rogue", 2, 6, json!({"practice": "hint"}));
    let edited = finished("rogue", 1, 6, json!({"practice": "content"}));
    write_history(&home, [finished("rogue", 1, 6, json!({})), hinted, edited]);
    let mut game = home.open(1);
    shows(game.choose("Delve"), "Alchemist no win yet");
    shows(&mut game, "Scout 2 floors to unlock");
    shows(game.press("Right Right"), "Practice, until you win depth 2.");
    hides(game.press("Left Down Enter"), "practice");
    let setup = game.run::<Delve>().unwrap().setup().clone();
    assert_eq!((setup.hero.as_str(), setup.depth, setup.wares), ("brawler", 2, 3));
    picture("delve_records", game.press("Esc h Tab Tab").choose("Delve"));
}

#[test]
fn the_daily_delve_is_the_same_for_everyone_and_apart_from_the_daily_deal() {
    let (home, veteran) = (Home::new(), Home::new());
    let daily_deal = json!({"daily": "2030-06-15", "date": "2030-06-15T08:00:00Z"});
    write_history(&veteran, [finished("rogue", 1, 30, json!({})), daily_deal]);
    let [mut game, mut other] = [home.open(1), veteran.open(2)];
    for game in [&mut game, &mut other] {
        game.choose("Delve").choose("Daily Delve");
    }
    assert_eq!(delve(&game), delve(&other));

    play_to(&mut other, Player::Random, |_| false);
    assert_eq!(veteran.history("practice"), [Value::Null, Value::Null, Value::Null]);
    shows(other.go(Route::Delve), "Daily Delve you scored");
    shows(other.choose("Daily Delve"), "practice");

    play_to(&mut game, Player::Random, |_| false);
    assert!(game.model().session.progress.daily_deals.is_empty());
}

#[test]
fn plain_mode_plays_it_with_numbers_or_whole_moves() {
    let said =
        Home::new().plain(&["play", "delve", "--seed", "3"], "bet\n1\ns\n4\nb7c\nlists\nbuy:1\n");
    crate::support::snapshot("delve_plain", &said);
}

#[test]
fn bad_options_are_refused_with_their_cause() {
    let home = Home::new();
    for (args, cause) in [
        (
            &["play", "delve", "--hero", "wizard"][..],
            "`wizard` is not one of the heroes: rogue, brawler",
        ),
        (&["play", "delve", "--depth", "6"], "the depths run from 1 to 5"),
        (&["simulate", "delve", "--wares", "0"], "the sets of wares run from 1 to 3"),
        (&["play", "delve", "--daily", "--depth", "2"], "has its own hero, depth and wares"),
        (&["play", "duel", "--hero", "rogue"], "some of these options are for delve, not duel"),
    ] {
        let ran = home.run(args);
        assert!(ran.code == 2 && ran.err.contains(cause), "{args:?}: {}", ran.err);
    }
}

#[test]
fn simulate_tells_where_the_runs_were_lost() {
    let report = Home::new().json(&["simulate", "delve", "--player", "random", "--games", "8"]);
    let deaths = report["deaths_by_floor"].as_array().unwrap().iter().filter_map(Value::as_u64);
    assert_eq!((deaths.sum::<u64>(), &report["losses"]), (8, &json!(8)));
}
