//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{
    BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute, queue};
use tuirealm::ratatui::backend::CrosstermBackend;
use tuirealm::ratatui::buffer::Buffer;
use tuirealm::ratatui::layout::{Position, Rect};
use tuirealm::ratatui::{self, Frame};

use super::changes::bytes_between;
use crate::engine::clean_lines;

/// While the mouse is not captured, many terminals turn the wheel into arrow keys, which walk.
const WHEEL_AS_ARROWS_OFF: &str = "\x1b[?1007l";
const WHEEL_AS_ARROWS_ON: &str = "\x1b[?1007h";

/// Draws a suit at the start of the second row, asks where the cursor is, and wipes the row. A
/// reply about the first row would look like F3 with a modifier.
const GLYPH_QUESTION: &str = "\x1b[2;1H♠\x1b[6n\x1b[2K";
#[cfg(unix)]
pub const WIDE_GLYPH_REPLY: &[u8] = b"\x1b[2;3R";

static TAKEN: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    /// ratatui's own destructor panics once the terminal has hung up, so it is never run.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// The last frame that was sent.
    shown: Buffer,
    /// Printed on exit, since a terminal may ignore a request to copy and does not say so.
    copied: Vec<String>,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // A worker's panic must not leave the game running on a restored terminal.
            std::process::exit(101);
        }));
        // Large enough that a whole frame goes out in one write.
        let output = BufWriter::with_capacity(1 << 16, io::stdout());
        let screen = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(output))?);
        let terminal = Self { screen, shown: Buffer::default(), copied: Vec::new() };
        enter()?;
        Ok(terminal)
    }

    pub fn size(&self) -> io::Result<(u16, u16)> {
        self.screen.size().map(|size| (size.width, size.height))
    }

    /// `paint` returns the place of the selection. The hidden cursor is left there, since screen
    /// readers and magnifiers follow it.
    pub fn draw(
        &mut self,
        (columns, rows): (u16, u16),
        paint: impl FnOnce(&mut Frame) -> Option<Position>,
    ) -> io::Result<()> {
        make_blocking().ok();
        queue!(self.screen.backend_mut(), BeginSynchronizedUpdate)?;
        // The Model hears of each change of size, so the terminal need not be asked for every frame.
        if self.shown.area != Rect::new(0, 0, columns, rows) {
            self.screen.autoresize()?;
        }
        let Position { x, y } = paint(&mut self.screen.get_frame()).unwrap_or_default();
        let next = self.screen.current_buffer_mut();
        // A change of size has cleared the screen.
        if self.shown.area != next.area {
            self.shown = Buffer::empty(next.area);
        }
        let bytes = bytes_between(&self.shown, next)?;
        std::mem::swap(&mut self.shown, next);
        self.screen.backend_mut().write_all(&bytes)?;
        execute!(self.screen.backend_mut(), cursor::MoveTo(x, y), EndSynchronizedUpdate)?;
        // Last, so that the frame does not wait for it.
        self.screen.current_buffer_mut().reset();
        Ok(())
    }

    /// The reply comes among the keys, so nothing waits for it.
    pub fn measure_glyph(&mut self) {
        execute!(io::stdout(), Print(GLYPH_QUESTION)).ok();
    }

    /// Asks for clicks, or stops asking. A terminal that cannot do it is played without.
    pub fn set_mouse(&mut self, wanted: bool) {
        if MOUSE.swap(wanted, Ordering::SeqCst) == wanted {
            return;
        }
        if wanted {
            execute!(io::stdout(), EnableMouseCapture).ok();
            // crossterm asks for every motion too, which would wake the program for nothing.
            #[cfg(unix)]
            execute!(io::stdout(), Print("\x1b[?1003l\x1b[?1002l\x1b[?1000h")).ok();
        } else {
            execute!(io::stdout(), DisableMouseCapture).ok();
        }
    }

    pub fn copy(&mut self, text: String) {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(&text)).ok();
        if !self.copied.contains(&text) {
            self.copied.push(text);
        }
    }

    /// Stops the process until the shell lets it go on.
    pub fn suspend(&mut self) -> io::Result<()> {
        give_back();
        // The whole group, as Ctrl-Z would, so that a `cargo run` around us stops too.
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        self.take_again()
    }

    /// Sets every mode again and forgets what is on the screen, whatever another program did to it.
    pub fn take_again(&mut self) -> io::Result<()> {
        // crossterm sets raw mode only if it believes that it is off.
        disable_raw_mode()?;
        MOUSE.store(false, Ordering::SeqCst);
        enter()?;
        self.shown.reset();
        let (columns, rows) = self.size()?;
        self.screen.resize(Rect::new(0, 0, columns, rows))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
        for text in &self.copied {
            writeln!(io::stdout(), "{}", clean_lines(text)).ok();
        }
    }
}

/// Another program may have left the terminal non-blocking. A read with no key waiting would then
/// fail, and so would a write that outruns the terminal.
pub fn make_blocking() -> io::Result<()> {
    #[cfg(unix)]
    {
        rustix::io::ioctl_fionbio(io::stdin(), false)?;
        rustix::io::ioctl_fionbio(io::stdout(), false)?;
    }
    Ok(())
}

fn enter() -> io::Result<()> {
    make_blocking().ok();
    TAKEN.store(true, Ordering::SeqCst);
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
    // Pasted text then arrives as such, and plays no moves. Old Windows consoles cannot do it.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    execute!(io::stdout(), Print(WHEEL_AS_ARROWS_OFF)).ok();
    Ok(())
}

/// Each step is tried whatever became of the last: the terminal may be gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        execute!(out, EndSynchronizedUpdate).ok();
        if MOUSE.swap(false, Ordering::SeqCst) {
            execute!(out, DisableMouseCapture).ok();
        }
        execute!(out, DisableBracketedPaste, Print(WHEEL_AS_ARROWS_ON)).ok();
        execute!(out, LeaveAlternateScreen, cursor::Show).ok();
        disable_raw_mode().ok();
        out.flush().ok();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const DOOMED: &str = "SCOUNDREL_TEST_PANICS";

    /// Runs itself again inside a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back() {
        if std::env::var_os(DOOMED).is_some() {
            let _terminal = super::Terminal::take();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(DOOMED, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        let (_, after_leaving) = output.split_once("\x1b[?1049l\x1b[?25h").unwrap();
        assert!(after_leaving.contains("on purpose"));
        assert!(format!("{:?}", pair.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}
