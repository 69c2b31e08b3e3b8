//! The default keys of every game, and the player's laid over them.

use scoundrel::internal::app::action::{CONFIRM, ENGAGE, SKIP};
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
    shows(Home::with_config("[keys]\nskip = \"n\"").open(1).press("n"), "New game of Scoundrel");
}

#[test]
fn the_key_that_engages_can_never_confirm() {
    let mut map = defaults();
    map.assign(ENGAGE, vec![key("y")]).unwrap();
    assert_eq!(map.keys_everywhere(CONFIRM), [key("Y")]);
    assert!(map.assign(CONFIRM, vec![key("y")]).is_err());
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
