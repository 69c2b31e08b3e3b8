//! The commands that print.

use std::process::Stdio;

use crate::support::{Home, play_out, snapshot};

#[test]
fn replay_tells_the_game_move_by_move() {
    let ran = Home::new().run(&[
        "replay",
        "--deck",
        "as,ks,qs,js,7♦,tc,4h,2c",
        "--moves",
        "skip 7d 10C bare:2c as ks",
    ]);
    snapshot("cli_replay", &ran.out);
}

#[test]
fn bad_input_exits_two_and_says_what_and_where() {
    let home = Home::new();
    let faults: [(&[&str], &str); 7] = [
        (&["replay"], "name a deal"),
        (&["replay", "--deck", "2S 3S 2s"], "card 3: 2S is in the deck twice"),
        (&["replay", "--deck", "2S JH"], "card 2: `JH` is not a card"),
        (&["replay", "--deck", ""], "at least one card"),
        (&["replay", "--seed", "-1"], "a seed is a whole number"),
        (
            &["replay", "--seed", "1", "--moves", "skip dance"],
            "move 2 (dance): `dance` is not a move",
        ),
        (&["play", "--rules", "easy"], "classic, official, strict"),
    ];
    for (args, message) in faults {
        let ran = home.run(args);
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(message),
            "{args:?}: {}",
            ran.err
        );
    }
}

#[test]
fn without_a_terminal_there_is_a_clear_message() {
    let home = Home::new();
    let ran = home.run(&["play"]);
    assert!(ran.code == 1 && ran.err.contains("needs a terminal"), "{}", ran.err);
    assert!(home.journals("unfinished").is_empty());
}

#[test]
fn scores_and_history_print_tables() {
    let home = Home::new();
    assert!(home.run(&["scores"]).out.starts_with("No high scores yet."));
    play_out(home.open(1).press("n Enter").wait(61_000));
    play_out(home.open(2).wait(61_000).press("n Right 7 Enter"));
    let in_utc = |command| {
        let mut command = home.command(&[command]);
        command.env("TZ", "UTC");
        crate::support::Ran::from(command).out
    };
    snapshot("cli_scores_and_history", &(in_utc("scores") + "\n" + &in_utc("history")));
}

#[test]
fn help_completions_and_the_manual_page_know_the_commands_and_the_games() {
    let home = Home::new();
    snapshot("cli_help", &home.run(&["--help"]).out);
    assert_eq!(home.run(&["--version"]).out, format!("scoundrel {}\n", env!("CARGO_PKG_VERSION")));
    for args in [&["completions", "bash"][..], &["completions", "zsh"], &["man"]] {
        let text = home.run(args).out;
        assert!(
            ["simulate", "caverns", "strict"].iter().all(|word| text.contains(word)),
            "{args:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Home::new()
        .command(&["replay", "--seed", "1"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
