//! The default keys of every game, and the player's laid over them.

use scoundrel::internal::app::action::{CONFIRM, ENGAGE, LEFT, SCORES, SKIP};
use scoundrel::internal::app::{Key, KeyMap};

use crate::support::{Home, shows};

fn key(name: &str) -> Key {
    name.parse().unwrap()
}

fn defaults() -> KeyMap {
    Home::new().open(1).model().session.settings.keys.clone()
}

#[test]
fn the_defaults_are_all_keys_and_never_clash() {
    let defaults = defaults();
    let mut map = defaults.clone();
    for action in defaults.actions() {
        let keys: Vec<_> = action.default_keys.iter().map(|name| key(name)).collect();
        assert_eq!(defaults.keys_everywhere(action), keys, "{} is on no screen", action.name);
        assert_eq!(map.assign(action, keys), Ok(()));
    }
}

#[test]
fn an_assigned_key_wins_only_where_the_commands_meet() {
    let mut map = defaults();
    let table = &Home::new().deal("2S").model().page.keys().without_messages();
    map.assign(SKIP, vec![key("b"), key("n")]).unwrap();
    assert_eq!(map.keys(table, SKIP), [key("b"), key("n")]);
    assert_eq!(map.message(table, key("s")), None);
    let warning = "`skip` takes `b`, which leaves `barehanded` without a key on the table";
    assert_eq!(map.warnings(), [(SKIP, warning.to_owned())]);
    shows(Home::with_config("[keys]\nskip = \"n\"").open(1).press("n"), "─ Custom game");
}

#[test]
fn the_key_that_engages_can_never_confirm() {
    let mut map = defaults();
    map.assign(ENGAGE, vec![key("y")]).unwrap();
    assert_eq!(map.keys_everywhere(CONFIRM), [key("Y")]);
    assert!(map.assign(CONFIRM, vec![key("y")]).is_err());
}

const FIRST_CONFIG: &str = include_str!("../formats/1/config.toml");

#[test]
fn the_first_releases_config_may_give_away_the_key_that_keeps_the_deck() {
    let home = Home::with_config(FIRST_CONFIG.replace("lists = \"l\"", "lists = \"k\""));
    let shown = home.run(&["config", "show"]);
    assert_eq!(shown.err, "");
    assert!(shown.out.contains("keep_deck = \"F2\"") && shown.out.contains("lists = \"k\""));
}

#[test]
fn every_later_command_keeps_a_key_whichever_older_one_takes_its_defaults() {
    let first: toml::Table = FIRST_CONFIG.parse().unwrap();
    let existed = |name: &str| {
        name.split('.').try_fold(&first["keys"], |inner, name| inner.get(name)).is_some()
    };
    let (older, later): (Vec<_>, Vec<_>) = defaults().actions().partition(|it| existed(it.name));
    let defaults = defaults();
    for (&taker, &loser) in itertools::iproduct!(&older, &later) {
        let mut map = defaults.clone();
        map.assign_stored(taker, defaults.keys_everywhere(loser)).unwrap();
        let names_loser = |text: &str| text.contains(&format!("leaves `{}`", loser.name));
        assert!(!map.warnings().iter().any(|(_, text)| names_loser(text)), "{}", loser.name);
    }
}

#[test]
fn spare_keys_differ_from_each_other_and_from_the_players() {
    let config = "[keys.crawl]\nexplore = [\"r\", \"f\", \"F2\"]";
    let shown = Home::with_config(config).run(&["config", "show"]);
    assert_eq!(shown.err, "");
    assert!(shown.out.contains("pockets = \"F3\"") && shown.out.contains("rest = \"F4\""));
}

#[test]
fn two_old_commands_that_came_to_share_a_screen_spoil_no_config() {
    // `left` was not on the menu, where `scores` has `h`.
    let moved = FIRST_CONFIG.replace("hint = \"h\"", "hint = \"F9\"");
    let every_line = moved.replace("left = \"Left\"", "left = \"h\"");
    for config in [&every_line, "[keys]\nleft = \"h\"\nhint = \"F9\""] {
        let home = Home::with_config(config);
        assert_eq!(home.run(&["config", "check"]).err, "");
        let game = home.open(1);
        let (keys, menu) =
            (&game.model().session.settings.keys, game.model().page.keys().without_messages());
        assert_eq!([LEFT, SCORES].map(|it| keys.keys(&menu, it)), [[key("h")], [key("F2")]]);
    }
}

#[test]
fn the_template_lists_every_command_with_its_default_keys() {
    let is_setting =
        |line: &&str| line.split_once(" = ").is_some_and(|(name, _)| !name.contains(' '));
    let lines = include_str!("../../config/default.toml").lines();
    let lines = lines.map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line));
    let live = lines.collect::<Vec<_>>().join("\n");
    let table: toml::Table = toml::from_str(&live).unwrap();
    for action in defaults().actions() {
        let listed = action.name.split('.').try_fold(&table["keys"], |inner, name| inner.get(name));
        assert!(listed.is_some(), "`{}` is not in config/default.toml", action.name);
    }
    let [uncommented, empty] =
        [&live, ""].map(|text| Home::with_config(text).run(&["config", "show"]));
    let without_name =
        |shown: &str| shown.lines().filter(|it| !it.starts_with("name")).collect::<String>();
    assert_eq!(
        (without_name(&uncommented.out), uncommented.err),
        (without_name(&empty.out), String::new())
    );
}
