//! The real binary in a pseudo-terminal.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use portable_pty::PtySize;
use rustix::process::{Pid, Signal, kill_process};
use scoundrel::internal::app::{Route, Wanted};

use crate::support::pty::Pty;
use crate::support::{Home, play_out, win};

fn play(home: &Home, deck: &str) -> Pty {
    let mut game = Pty::spawn(home.path(), &["play", "--deck", deck]);
    game.wait_for("20/20");
    game
}

fn signal(game: &Pty, signal: Signal) {
    kill_process(Pid::from_raw(game.pid() as i32).unwrap(), signal).unwrap();
}

#[track_caller]
fn assert_restored(game: &Pty) {
    let screen = game.parser.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    let modes = format!("{:?}", game.master.get_termios().unwrap().local_flags);
    assert!(modes.contains("ICANON") && modes.contains("ECHO |"), "{modes}");
}

#[test]
fn a_game_is_won() {
    let home = Home::new();
    let mut game = play(&home, "5D 8S 2C 3C 4H");
    assert_eq!(game.send("\r\r\r\r\r").wait_for("cleared the dungeon").send("\x03").finish(), 0);
    assert_restored(&game);
    assert_eq!(home.history("score"), [18]);
}

#[test]
fn a_game_is_lost() {
    let home = Home::new();
    play(&home, "AS KS 2H").send("\r\r").wait_for("This would kill you").send("y").wait_for("died");
    assert_eq!(home.history("score"), [-7]);
}

#[test]
fn a_rebound_key_works() {
    let home = Home::with_config("[keys]\nskip = \"x\"");
    play(&home, "AS KS QS JS 2H 3H 4H 5H").wait_for("x skip").send("x").wait_for("Dewdrop");
}

#[test]
fn a_run_resumes_after_a_kill() {
    let home = Home::new();
    let mut game = play(&home, "5D 8S 2C 3C 4H");
    game.send("\r\r").wait_for("17/20").kill();
    Pty::spawn(home.path(), &["resume"]).wait_for("17/20").wait_for("[8]");
}

#[test]
fn the_terminal_is_restored_after_a_signal() {
    for sent in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut game = play(&home, "AS KS");
        signal(&game, sent);
        assert_eq!(game.finish(), 0);
        assert_restored(&game);
    }
}

#[test]
fn a_resize_is_followed_down_to_nothing_and_back() {
    let home = Home::new();
    let mut game = play(&home, "AS KS");
    for (cols, rows, text) in [(0, 0, ""), (30, 8, "Too small"), (80, 24, "Reaper")] {
        game.master.resize(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        game.wait_for(text);
    }
}

/// The terminal is not the program's controlling one, so closing it sends no SIGHUP.
#[cfg(target_os = "linux")]
#[test]
fn a_closed_terminal_ends_the_process() {
    use std::fs::File;
    use std::io::Read;
    use std::os::unix::fs::OpenOptionsExt;

    let home = Home::new();
    let pair = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    let no_control = rustix::fs::OFlags::NOCTTY.bits() as i32;
    let tty = || {
        File::options()
            .read(true)
            .write(true)
            .custom_flags(no_control)
            .open(pair.master.tty_name().unwrap())
            .unwrap()
    };
    let mut command = home.command(&["play"]);
    let mut child = command.stdin(tty()).stdout(tty()).stderr(tty()).spawn().unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 200]).unwrap();
    drop(pair);
    assert!(child.wait().unwrap().code().is_some_and(|code| code != 101));
}

const LONG_DECK: &str = "2S 3S 4S 5S 6H 7H 8H 9H";

#[test]
fn a_slow_arrow_key_is_one_key_and_a_lone_esc_still_works() {
    let home = Home::new();
    let mut game = play(&home, LONG_DECK);
    game.send("\x1b");
    sleep(Duration::from_millis(5));
    game.send("[C").wait_for("▸ 2 ◂").send("\x1b\x1b[C").wait_for("▸ 3 ◂");
    game.send("?").wait_for("Help").send("\x1bs").wait_for("▸ 3 ◂");
    game.send("\x1b").wait_for("Continue");
}

#[test]
fn a_terminals_late_reply_makes_no_move() {
    let home = Home::new();
    let mut game = play(&home, LONG_DECK);
    game.send("\x1b]11;rgb:1e1e/2b2b/3a3a\x1b\\\x1b[?62;4c").send("ы").wait_for("Cyrillic");
    game.wait_for("20/20").wait_for("▸ 1 ◂");
}

#[test]
fn a_held_enter_stops_at_the_result() {
    let home = Home::new();
    play(&home, "AS KS QS JS").send(&"\r".repeat(30)).wait_for("repeating").send("\x03").finish();
    assert_eq!((home.history("id").len(), home.journals("unfinished").len()), (1, 0));
}

#[test]
fn a_resize_after_an_unknown_key_is_followed() {
    let home = Home::new();
    let mut game = play(&home, LONG_DECK);
    game.send("\x1b[E").master.resize(PtySize { cols: 30, rows: 8, ..PtySize::default() }).unwrap();
    game.wait_for("Too small");
}

#[test]
fn ctrl_l_repaints_and_so_does_coming_back_from_a_stop() {
    let home = Home::new();
    let mut game = play(&home, LONG_DECK);
    game.wait_for("help").parser.process(b"\x1b[2J");
    game.send("\x0c").wait_for("Crawler").wait_for("help");

    // As a shell does when its job stops.
    signal(&game, Signal::STOP);
    let tty = std::fs::File::open(game.master.tty_name().unwrap()).unwrap();
    assert!(Command::new("stty").arg("sane").stdin(tty).status().unwrap().success());
    game.parser.process(b"\x1b[2J");
    signal(&game, Signal::CONT);
    game.wait_for("Crawler").send("s").wait_for("room 2");
}

#[test]
fn the_wheel_is_not_turned_into_arrows_and_the_cursor_follows_the_selection() {
    let home = Home::with_config("mouse = false");
    let mut game = play(&home, LONG_DECK);
    assert!(String::from_utf8_lossy(&game.bytes).contains("\x1b[?1007l"));
    game.send("3").wait_until(|screen| {
        let (row, column) = screen.cursor_position();
        screen.cell(row, column).is_some_and(|cell| cell.contents() == "4")
    });
}

#[test]
fn challenges_opened_again_and_again_reviews_each_game_once_and_shows_no_false_count() {
    let home = Home::new();
    win(home.open(1).go(Route::Deal(Wanted::Stake(1, None))));
    play_out(home.open(2).press("n Enter"));
    fs::remove_file(home.path().join("progress.json")).unwrap();
    let mut game = Pty::spawn(home.path(), &[]);
    game.wait_for("▸ Play").send("\x1b[B\x1b[B\x1b[B").wait_for("▸ Challenges");
    for _ in 0..3 {
        game.send("\r").wait_for("Your mistakes").send("\x1b").wait_for("▸ Challenges");
    }
    game.send("\r").wait_until(|screen| {
        let text = screen.contents();
        assert!(!text.contains("0 of 10 won"));
        text.contains("1 of 10 won") && text.contains("to put right")
    });
    let reviews = fs::read_to_string(home.path().join("reviews.jsonl")).unwrap();
    assert_eq!(reviews.lines().count(), 2);
}

#[test]
fn ctrl_c_quits_even_just_after_esc() {
    let home = Home::new();
    assert_eq!(play(&home, LONG_DECK).send("\x1b\x03").wait_until(has_left).finish(), 0);
}

fn has_left(screen: &vt100::Screen) -> bool {
    !screen.alternate_screen()
}

#[test]
fn shift_f3_and_f13_fire() {
    for (key, sent) in [("Shift+F3", "\x1b[1;2R"), ("F13", "\x1b[1;2P"), ("F13", "\x1b[25~")] {
        let home = Home::with_config(format!("[keys]\nskip = \"{key}\""));
        play(&home, LONG_DECK).send(sent).wait_for("room 2");
    }
}

#[test]
fn each_frame_is_sent_as_synchronized_output() {
    let home = Home::new();
    let mut game = play(&home, LONG_DECK);
    game.send("s").wait_for("room 2").send("\x03").finish();
    let sent = String::from_utf8_lossy(&game.bytes);
    let frames: Vec<_> = sent.split("\x1b[?2026h").collect();
    assert!(frames.len() > 2);
    let after_frames = frames[1..].iter().map(|frame| frame.split_once("\x1b[?2026l").unwrap().1);
    let mut outside = vt100::Parser::default();
    outside.process(frames[0].as_bytes());
    for text in after_frames {
        assert_eq!(outside.screen().contents().trim(), "");
        outside.process(text.as_bytes());
    }
}

#[test]
fn a_glyph_is_measured_only_in_an_east_asian_locale_and_ascii_is_used_if_it_is_wide() {
    for (locale, reply, is_asked, is_ascii) in [
        ("ja_JP.UTF-8", "\x1b[2;3R", true, true),
        ("ja_JP.UTF-8", "\x1b[2;2R", true, false),
        ("ja_JP.UTF-8", "", true, false),
        ("en_IN", "\x1b[2;3R", false, false),
    ] {
        let home = Home::new();
        let args = ["play", "--deck", LONG_DECK];
        let mut game = Pty::spawn_in(home.path(), &args, (80, 24), &[("LC_ALL", locale)]);
        game.wait_for("20/20").send(reply).send("s").wait_for("room 2").wait_for("help");
        assert_eq!(String::from_utf8_lossy(&game.bytes).contains("♠\x1b[6n"), is_asked);
        assert_eq!(game.parser.screen().contents().is_ascii(), is_ascii, "{locale} {reply:?}");
    }
}

#[test]
fn what_was_copied_is_printed_on_exit() {
    let home = Home::new();
    let mut game = play(&home, "2H");
    game.send("\r").wait_for("cleared the dungeon").send("c").wait_for("printed when you quit");
    assert_eq!(game.send("\x03").finish(), 0);
    assert_restored(&game);
    assert!(game.parser.screen().contents().starts_with("scoundrel play --deck"));
}

#[test]
fn a_terminal_that_was_left_non_blocking_plays() {
    let home = Home::new();
    let (mut game, tty) = Pty::spawn_non_blocking(home.command(&["play", "--deck", LONG_DECK]));
    game.wait_for("20/20");
    // Another program may do it again during play.
    rustix::io::ioctl_fionbio(&tty, true).unwrap();
    game.send("2").wait_for("▸ 2 ◂").send("s").wait_for("room 2");

    let home = Home::new();
    let (mut game, _tty) = Pty::spawn_non_blocking(home.command(&["play", "--deck=2H", "--plain"]));
    assert!(game.read(Duration::from_secs(30)));
    // Time for the program to find that no line is waiting.
    sleep(Duration::from_millis(100));
    game.send("2H\n").wait_for("score");
}
