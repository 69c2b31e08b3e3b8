//! `scoundrel completions` and `scoundrel man`, both made from the grammar.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::{Cli, examples};
use super::output::Done;

const REFERENCE: &str = "\
.SH ENVIRONMENT
SCOUNDREL_CONFIG and SCOUNDREL_DATA_DIR stand for \\-\\-config and \\-\\-data\\-dir.
NO_COLOR turns colour off, and TERM=dumb chooses \\-\\-plain.
.SH FILES
The settings are in ~/.config/scoundrel/config.toml, and saves and history in ~/.local/share/scoundrel.
.SH EXIT STATUS
2 for bad input, an illegal move included, and 1 for any other failure.";

pub fn completions(out: &mut dyn Write, shell: Shell) -> Done {
    // The generator panics if it cannot write, as on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "scoundrel", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page for everything: the program, and then a section for each command.
pub fn man(out: &mut dyn Write) -> Done {
    let program = Cli::command().disable_help_subcommand(true);
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        let name = format!("scoundrel {}", command.get_name());
        if !command.has_subcommands() {
            write_section(out, command.clone().bin_name(&name))?;
        }
        for subcommand in command.get_subcommands() {
            let name = format!("{name} {}", subcommand.get_name());
            write_section(out, subcommand.clone().bin_name(name))?;
        }
    }
    let examples = examples().replace('-', "\\-").replace("Examples:\n", "");
    writeln!(out, ".SH EXAMPLES\n.nf\n{examples}\n.fi")?;
    writeln!(out, "{REFERENCE}")?;
    Ok(page.render_version_section(out)?)
}

fn write_section(out: &mut dyn Write, command: clap::Command) -> Done {
    writeln!(out, ".SS {}", command.get_bin_name().unwrap_or_default())?;
    let page = Man::new(command.disable_help_flag(true));
    let mut roff = Vec::new();
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    // Headings are dropped, since each would begin a top-level section of the page.
    for line in String::from_utf8_lossy(&roff).lines().filter(|line| !line.starts_with(".SH")) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}
