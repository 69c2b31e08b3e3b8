//! The real binary in a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::fs::OFlags;
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    /// All the output so far.
    pub bytes: Vec<u8>,
    keys: Box<dyn Write + Send>,
    output: mpsc::Receiver<Vec<u8>>,
}

impl Pty {
    pub fn spawn(home: &Path, args: &[&str]) -> Self {
        Self::spawn_in(home, args, (80, 24), &[])
    }

    /// In a true-colour terminal of so many columns and rows, unless `env` says otherwise.
    pub fn spawn_in(
        home: &Path,
        args: &[&str],
        (cols, rows): (u16, u16),
        env: &[(&str, &str)],
    ) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_scoundrel"));
        command.args(args);
        command.env("SCOUNDREL_CONFIG", home.join("config.toml"));
        command.env("SCOUNDREL_DATA_DIR", home);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        command.env("COLORTERM", "truecolor");
        for name in ["NO_COLOR", "STY", "TERM_PROGRAM", "TMUX", "WT_SESSION"] {
            command.env_remove(name);
        }
        for (name, value) in env {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        Self::watch(pair.master, child)
    }

    /// As another program may leave the terminal. The file is the one that the child has open.
    pub fn spawn_non_blocking(mut command: Command) -> (Self, File) {
        let master = native_pty_system().openpty(PtySize::default()).unwrap().master;
        let flags = (OFlags::NOCTTY | OFlags::NONBLOCK).bits() as i32;
        let name = master.tty_name().unwrap();
        let tty = File::options().read(true).write(true).custom_flags(flags).open(name).unwrap();
        let shared = || tty.try_clone().unwrap();
        let child = command.stdin(shared()).stdout(shared()).stderr(shared()).spawn().unwrap();
        (Self::watch(master, Box::new(child)), tty)
    }

    fn watch(master: Box<dyn MasterPty + Send>, child: Box<dyn Child + Send + Sync>) -> Self {
        let PtySize { rows, cols, .. } = master.get_size().unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                sender.send(chunk[..length].to_vec()).ok();
            }
        });
        let keys = master.take_writer().unwrap();
        Self {
            master,
            child,
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            bytes: Vec::new(),
            keys,
            output,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in one piece of output. Returns whether there was any in time.
    pub fn read(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.output.recv_timeout(patience) else { return false };
        self.parser.process(&bytes);
        self.bytes.extend(bytes);
        true
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(|screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_shown: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !is_shown(self.parser.screen()) {
            assert!(self.read(PATIENCE), "waited in vain on:\n{}", self.parser.screen().contents());
        }
        self
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// As `kill -9` does. What was already on its way to the screen is read.
    pub fn kill(&mut self) {
        kill_process(Pid::from_raw(self.pid() as i32).unwrap(), Signal::KILL).unwrap();
        self.finish();
    }

    /// Reads to the end of the output, and returns the exit code.
    pub fn finish(&mut self) -> u32 {
        while self.read(PATIENCE) {}
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}
