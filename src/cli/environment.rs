//! What the environment says that the terminal can show. Nothing here asks the terminal, which
//! could take a second to answer.

use crate::ui::Terminal;
use crate::ui::widgets::Depth;

/// The ends of the `TERM`s that mean true colour. Unlike `COLORTERM`, they pass through ssh.
const TRUE_COLOUR_TERMS: [&str; 9] =
    ["alacritty", "contour", "direct", "foot", "ghostty", "kitty", "rio", "st", "wezterm"];

/// Chooses the colours and the glyphs. `variable` gives an empty string for one that is not set.
pub fn terminal(variable: impl Fn(&str) -> String, is_windows: bool) -> Terminal {
    let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().map(&variable);
    let locale = locales.find(|locale| !locale.is_empty()).unwrap_or_default();
    // A Windows console draws Unicode whatever these variables say.
    let lacks_unicode = !is_windows && rules_out_unicode(&locale);
    Terminal {
        depth: depth(&variable, is_windows),
        no_colour: !variable("NO_COLOR").is_empty(),
        lacks_unicode,
        may_draw_wide: !is_windows && !lacks_unicode && is_east_asian(&locale),
        ..Terminal::default()
    }
}

fn depth(variable: impl Fn(&str) -> String, is_windows: bool) -> Depth {
    let is_set = |name| !variable(name).is_empty();
    let [term, colorterm, program] =
        ["TERM", "COLORTERM", "TERM_PROGRAM"].map(|name| variable(name).to_lowercase());

    // GNU screen garbles true colour, and passes on the variables of the terminal around it.
    let is_tmux = is_set("TMUX") || program == "tmux";
    let is_screen = is_set("STY") || (term.starts_with("screen") && !is_tmux);
    let has_true_colour = matches!(colorterm.as_str(), "truecolor" | "24bit")
        || matches!(program.as_str(), "iterm.app" | "mintty")
        || term.rsplit('-').next().is_some_and(|end| TRUE_COLOUR_TERMS.contains(&end))
        || is_set("WT_SESSION")
        || (is_windows && term.is_empty());
    // PuTTY and Docker say only `xterm`.
    let has_256_colours =
        term.contains("256color") || matches!(term.as_str(), "xterm" | "putty" | "tmux");

    if has_true_colour && !is_screen {
        Depth::True
    } else if has_256_colours || is_screen || is_tmux {
        Depth::Indexed
    } else {
        Depth::Basic
    }
}

/// A locale is written `language_COUNTRY.encoding@modifier`, and may leave out all but the first.
fn rules_out_unicode(locale: &str) -> bool {
    match locale.split_once('.') {
        Some((_, encoding)) => !encoding.to_lowercase().replace('-', "").starts_with("utf8"),
        None => matches!(locale, "C" | "POSIX"),
    }
}

fn is_east_asian(locale: &str) -> bool {
    matches!(locale.split(['_', '.', '@']).next(), Some("zh" | "ja" | "ko" | "cmn" | "yue"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terminal_of(variables: &str, is_windows: bool) -> Terminal {
        let variable = |name: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|pair| pair.0 == name).unwrap_or_default().1.to_owned()
        };
        terminal(variable, is_windows)
    }

    #[test]
    fn each_terminal_gets_the_most_colours_that_it_can_show() {
        for (variables, depth) in [
            ("WT_SESSION=1 TERM=xterm-256color", Depth::True),
            ("TERM=tmux-256color TMUX=1 COLORTERM=truecolor", Depth::True),
            ("TERM=screen-256color TMUX=1 COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-256color TERM_PROGRAM=iTerm.app", Depth::True),
            ("TERM=xterm-kitty", Depth::True),
            ("TERM=xterm-256color STY=1 COLORTERM=truecolor", Depth::Indexed),
            ("TERM=xterm-256color STY=1 TERM_PROGRAM=iTerm.app", Depth::Indexed),
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Depth::Indexed),
            ("TERM=screen TMUX=1", Depth::Indexed),
            ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", Depth::Indexed),
            ("TERM=xterm", Depth::Indexed),
            ("TERM=xterm-16color", Depth::Basic),
            ("TERM=linux", Depth::Basic),
            ("TERM=vt100", Depth::Basic),
            ("", Depth::Basic),
        ] {
            assert_eq!(terminal_of(variables, false).depth, depth, "{variables}");
        }
    }

    #[test]
    fn every_windows_console_gets_true_colour_and_unicode() {
        for variables in ["WT_SESSION=1", "", "LANG=C", "LANG=ja_JP.UTF-8"] {
            let best = Terminal { depth: Depth::True, ..Terminal::default() };
            assert_eq!(terminal_of(variables, true), best, "{variables}");
        }
    }

    #[test]
    fn only_a_locale_that_rules_out_unicode_gets_ascii() {
        for (variables, lacks_unicode) in [
            ("", false),
            ("LANG=en_IN", false),
            ("LANG=C.utf8", false),
            ("LC_CTYPE=UTF-8", false),
            ("LANG=sr_RS.UTF-8@latin", false),
            ("LC_ALL= LC_CTYPE=en_GB.UTF-8 LANG=C", false),
            ("LANG=C", true),
            ("LC_ALL=POSIX LANG=en_GB.UTF-8", true),
            ("LANG=de_DE.ISO-8859-15@euro", true),
            ("LANG=ja_JP.eucJP", true),
        ] {
            assert_eq!(terminal_of(variables, false).lacks_unicode, lacks_unicode, "{variables}");
        }
    }

    #[test]
    fn a_glyph_is_measured_only_in_chinese_japanese_and_korean() {
        for (variables, may_draw_wide) in [
            ("LANG=zh_TW.UTF-8", true),
            ("LANG=ja_JP", true),
            ("LC_CTYPE=ko_KR.utf8 LANG=en_US.UTF-8", true),
            ("LANG=zh_CN.GBK", false),
            ("LANG=kok_IN", false),
            ("LANG=en_US.UTF-8", false),
            ("", false),
        ] {
            assert_eq!(terminal_of(variables, false).may_draw_wide, may_draw_wide, "{variables}");
        }
    }
}
