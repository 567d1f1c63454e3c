use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Party games that friends open on their phones with a code.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Serve the site and its API from this computer
    #[command(after_help = VARIABLES)]
    Serve(parlour::Options),
    /// Write a whole copy of a data folder to one file, whether or not a server is using it
    Backup(Places),
    /// Make a data folder from such a file
    Restore(Places),
}

#[derive(clap::Args)]
struct Places {
    /// The data folder
    #[arg(long, value_name = "DIR", default_value = "parlour-data")]
    data: PathBuf,
    /// The backup
    file: PathBuf,
}

const VARIABLES: &str = "\
Environment:
  PARLOUR_ADMIN_TOKEN    The admin's secret [default: made at the first start, kept in DIR]
  PARLOUR_HOLD_S         Seconds a poll may wait for a change [default: 20]
  PARLOUR_PATIENCE_S     Seconds before any player may move a turn on [default: 120]
  PARLOUR_CONTENT_TTL_S  Seconds between checks for new questions and photos [default: 60]
  PARLOUR_RATE_LIMIT     `off` lifts the limits per address [default: on]
  PARLOUR_DAILY_REFRESH  `off` fetches photos only when the owner asks [default: on]
  PARLOUR_LEGAL_NOTICE   Who runs the site, for its privacy page
  PARLOUR_CONTACT        How to reach them
  UNSPLASH_ACCESS_KEY    Without it the built-in picture deck is used
  UNSPLASH_API_URL       Where photos are looked up [default: https://api.unsplash.com]";

fn main() -> ExitCode {
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_max_level(tracing::Level::WARN).init();
    let outcome = match Command::parse() {
        Command::Serve(options) => parlour::serve(&options),
        Command::Backup(Places { data, file }) => parlour::backup(&data, &file).map(|bytes| {
            println!(
                "Wrote a backup of {} to {} ({} KB).",
                data.display(),
                file.display(),
                bytes.div_ceil(1024)
            );
        }),
        Command::Restore(Places { data, file }) => parlour::restore(&data, &file)
            .map(|()| println!("Restored {} into {}.", file.display(), data.display())),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlour: {error}");
            ExitCode::FAILURE
        }
    }
}
