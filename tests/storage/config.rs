//! The config file.

use std::fs;

use crate::support::{Home, Ran, shows};

fn check(text: &str) -> Ran {
    let home = Home::with_config(text);
    let ran = home.run(&["config", "check"]);
    assert_eq!(fs::read_to_string(home.config()).unwrap(), text, "the file is left untouched");
    ran
}

#[test]
fn a_file_overrides_only_what_it_names() {
    let home = Home::with_config("[keys]\nskip = \"x\"\nengage = [\"Enter\", \"Space\"]\n");
    let shown: toml::Table = home.run(&["config", "show"]).out.parse().unwrap();
    assert_eq!(
        ["skip", "engage", "pause"].map(|name| shown["keys"][name].to_string()),
        ["\"x\"", "[\"Enter\", \"Space\"]", "\"p\""]
    );
    let mut game = home.deal("AS KS QS JS 2H 3H 4H 5H");
    shows(game.press("s"), "x skip");
    shows(game.press("x Space"), "You drank");
}

#[test]
fn tables_of_keys_add_up_however_each_is_spelt() {
    let home = Home::with_config("[KEYS]\nskip = 5\n[keys.duel]\nLeft-Lane = \"z\"\n");
    let shown = home.run(&["config", "show"]).out;
    assert!(shown.contains("skip = \"5\"") && shown.contains("left_lane = \"z\""), "{shown}");
}

#[test]
fn a_setting_is_read_in_each_of_its_forms() {
    let forms = [
        ("Vi-Keys = \"Yes\"", "vi_keys = true"),
        ("mouse = \"off\"", "mouse = false"),
        ("ascii = \"on\"", "ascii = true"),
        ("ascii = \"AUTO\"", "ascii = \"auto\""),
        ("colours = 256", "colours = \"256\""),
        ("colours = true", "colours = \"true\""),
        ("THEME = \"High Contrast\"", "theme = \"high-contrast\""),
        ("hero = \"red\"\nHero = \"blue\"", "hero = \"red\""),
        ("name = \"Ada\u{a0}L\"", "name = \"Ada L\""),
    ];
    for (text, setting) in forms {
        let shown = Home::with_config(text).run(&["config", "show"]);
        assert!(shown.err.is_empty() && shown.out.contains(setting), "{text}: {}", shown.err);
    }
}

#[test]
fn every_wrong_setting_is_named_at_once() {
    let err = check("Name = 7\nmouse = \"maybe\"\nascii = 3\nkeys = 3\n").err;
    let causes = [
        "1: `name`: it must be text in quotes",
        "2: `mouse`: it must be true or false\n",
        "3: `ascii`: it must be true or false, or \"auto\"",
        "4: `keys`: it must be a table",
    ];
    assert!(causes.iter().all(|cause| err.contains(cause)), "{err}");
}

#[test]
fn what_is_shown_is_a_sound_config_itself() {
    let shown = Home::with_config("[keys]\nskip = \"b\"").run(&["config", "show"]).out;
    assert_eq!(Home::with_config(&shown).run(&["config", "show"]).out, shown);
}

#[test]
fn a_fault_stops_the_program_with_file_line_and_cause() {
    let faults = [
        ("name = \"Ada\"\n\n[keys\n", "config.toml, line 3: this is not valid TOML"),
        ("[keys]\nskip = \"Entr\"\n", "config.toml, line 2: `skip`: `Entr` is not a key"),
        (
            "[keys]\nskip = \"x\"\n\npause = \"x\"\n",
            "line 4: `x` is given to both `pause` and `skip`",
        ),
        ("[keys]\nskip = \"ctrl+c\"\n", "line 2: `Ctrl+c` cannot be assigned"),
        ("name = “Ada”", "line 1: this is not valid TOML: it has curly quotes"),
        ("name = \"C:\\Users\\ada\"", "a backslash begins an escape"),
        (
            "[keys]\nskip = \"x\"\nskip = \"y\"",
            "line 3: this is not valid TOML: an earlier line sets the same as `skip = \"y\"`",
        ),
        ("[keys]\nskip = \"\"", "write []"),
        ("[keys]\nskip = \"Entr\"", "Did you mean `Enter`?"),
        ("[keys]\nskip = \"banana\"", "`banana` is not a key. Write one character"),
        ("\nname = 7\n", "line 2: `name`: it must be text"),
    ];
    for (text, message) in faults {
        let ran = check(text);
        assert!(ran.code == 2 && ran.err.contains(message), "{}", ran.err);
        assert_eq!(Home::with_config(text).run(&["play"]).code, 2);
    }
}

#[test]
fn a_doubtful_setting_gets_a_warning() {
    let doubts = [
        (
            "nmae = \"Ada\"",
            "line 1: `nmae` is not a setting here, and is ignored. Did you mean `name`?",
        ),
        (
            "[keys]\nskpi = \"x\"",
            "line 2: `skpi` is not a setting here, and is ignored. Did you mean `skip`?",
        ),
        ("banana = 1", "`banana` is not a setting here, and is ignored.\n"),
        ("name = \"C:\\temp\"", "line 1: `name` holds a control character"),
        ("[keys]\nname = \"Ada\"", "Did you mean `name`, at the top of the file"),
        (
            "[keys]\nskip = \"b\"",
            "line 2: `skip` takes `b`, which leaves `barehanded` without a key",
        ),
    ];
    for (text, message) in doubts {
        let ran = check(text);
        assert!(ran.code == 0 && ran.err.contains(message), "{}", ran.err);
    }
}

#[test]
fn a_key_that_terminals_cannot_send_gets_a_warning() {
    for key in [
        "Ctrl+Enter",
        "Ctrl+1",
        "Ctrl+/",
        "Ctrl+Backspace",
        "Alt+[",
        "Shift+Enter",
        "Shift+F13",
        "Ctrl+Alt+c",
    ] {
        let ran = check(&format!("[keys]\nskip = \"{key}\""));
        assert!(ran.code == 0 && ran.err.contains(&format!("cannot send `{key}`")), "{}", ran.err);
    }
    assert_eq!(
        check("[keys]\nskip = [\"<c-u>\", \"Shift+Up\", \"Alt Left\", \"Ctrl+Space\"]").err,
        ""
    );
}

#[test]
fn only_the_first_of_many_unknown_settings_are_listed() {
    let err = check(&(0..90_000).map(|n| format!("k{n}=1\n")).collect::<String>()).err;
    assert_eq!(err.lines().count(), 21);
    assert!(err.ends_with("89980 more unknown settings are ignored too\n"));
}

#[cfg(unix)]
#[test]
fn a_read_only_file_and_a_dangling_link_are_left_as_they_are() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = Home::with_config("name = \"Ada\"");
    fs::set_permissions(home.config(), fs::Permissions::from_mode(0o444)).unwrap();
    shows(home.open(1).press("u x Enter"), "not saved");
    assert_eq!(fs::read_to_string(home.config()).unwrap(), "name = \"Ada\"");

    fs::remove_file(home.config()).unwrap();
    symlink("nowhere.toml", home.config()).unwrap();
    shows(home.open(1).press("u x Enter"), "not saved");
    assert!(home.plain(&[], "").contains("not saved"));
    assert!(home.config().is_symlink() && !home.config().exists());
}

#[test]
fn vi_keys_move_and_leave_no_command_without_a_key() {
    let home = Home::with_config("vi_keys = true");
    let shown = home.run(&["config", "show"]);
    assert!(shown.err.is_empty() && !shown.out.contains("[]"), "{}", shown.out);
    assert!(
        shown.out.contains("west = [\"Left\", \"a\", \"4\", \"h\"]")
            && shown.out.contains("leave = \"L\"")
    );
    assert_eq!(check(&shown.out).err, "");
    shows(home.deal("2S 3S 4S").press("l l h"), "▸ 2 ◂");
    shows(Home::with_config("vi_keys = true").deal("2S 3S 4S").press("H"), "to win)");
}

#[test]
fn one_key_may_serve_two_screens() {
    assert_eq!(check("[keys]\nskip = \"x\"\nscores = \"x\"").err, "");
}

#[test]
fn renaming_keeps_the_comments_and_any_script() {
    let home = Home::with_config("# Mine.\nname = \"Ada\" # Me.\n\n[keys] # Keys.\n");
    shows(home.open(1).press("u 李 x Backspace").paste("\u{1b}é\n").press("Enter"), "Welcome, 李é");
    assert_eq!(
        fs::read_to_string(home.config()).unwrap(),
        "# Mine.\nname = \"李é\" # Me.\n\n[keys] # Keys.\n"
    );
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let text = "Name = \"Zoë\"\r\n[Keys]\r\nSKIP = \"ctrl-s\"\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), format!("\u{feff}{text}").into(), utf16] {
        let shown = Home::with_config(bytes).run(&["config", "show"]).out;
        assert!(shown.contains("name = \"Zoë\"") && shown.contains("skip = \"Ctrl+s\""), "{shown}");
    }
}

#[test]
fn a_file_in_a_legacy_code_page_is_refused_and_left_untouched() {
    let latin = b"mouse = true\r\nname = \"H\xe9l\xe8ne\"\r\n";
    let home = Home::new();
    let mut game = home.open(1);
    fs::write(home.config(), latin).unwrap();
    shows(game.press("u x Enter"), "not saved");
    for args in [&["config", "check"][..], &["--plain"]] {
        let ran = home.run(args);
        let message = "config.toml: line 2 is not UTF-8 text. Save the file as UTF-8";
        assert!(ran.code == 2 && ran.err.contains(message), "{}", ran.err);
    }
    assert_eq!(fs::read(home.config()).unwrap(), latin);
}

#[test]
fn a_change_that_clashes_with_another_windows_is_not_saved() {
    let home = Home::new();
    let (mut first, mut second) = (home.open(1), home.open(2));
    first.choose("Settings").press("Tab").choose("Skip the room").press("z");
    let saved = fs::read_to_string(home.config()).unwrap();
    second.choose("Settings").press("Tab").choose("Pause, or play on").press("z");
    shows(&mut second, "`z` is given to both `pause` and `skip`");
    assert_eq!(fs::read_to_string(home.config()).unwrap(), saved);

    second.press("Enter F5");
    let shown = home.run(&["config", "show"]).out;
    assert!(shown.contains("skip = \"z\"") && shown.contains("pause = \"F5\""), "{shown}");
}

#[cfg(unix)]
#[test]
fn a_saved_file_keeps_its_permissions_and_leaves_nothing_behind() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    fs::set_permissions(home.config(), fs::Permissions::from_mode(0o640)).unwrap();
    shows(home.open(1).press("u x Enter"), "Welcome, x");
    assert!(fs::read_to_string(home.config()).unwrap().contains("name = \"x\""));
    assert_eq!(home.config().metadata().unwrap().permissions().mode() & 0o777, 0o640);
    let mut names = fs::read_dir(home.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(!names.any(|name| name.to_string_lossy().starts_with(".config")));
}

#[cfg(target_os = "linux")]
#[test]
fn the_first_run_writes_the_commented_default_with_the_login_name() {
    let home = Home::new();
    let mut command = home.command(&["config", "path"]);
    command.env_remove("SCOUNDREL_CONFIG").env("XDG_CONFIG_HOME", home.path()).env("USER", "grace");
    let written = fs::read_to_string(Ran::from(command).out.trim()).unwrap();
    assert_eq!(
        written,
        include_str!("../../config/default.toml").replace("name = \"\"", "name = \"grace\"")
    );
}
