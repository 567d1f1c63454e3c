//! Starts everything, and stops it again with nothing lost.

use std::error::Error;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use parlour_engine::Engine;
use parlour_functions::{App, Config, refresh};
use parlour_store::{Store, Watch};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};

use crate::banner::{Addresses, Pictures};
use crate::connections::{Connections, listen};
use crate::folder::Folder;
use crate::sockets::Sockets;
use crate::{Failure, database, routes, site};

const DEFAULT_HOLD_S: u32 = 20;
const REFRESH_EVERY: Duration = Duration::from_secs(24 * 60 * 60);
const SWEEP_EVERY: Duration = Duration::from_secs(60 * 60);
/// Longer than the store lets a move take.
const TO_STOP: Duration = Duration::from_secs(3);

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The address to listen on; 0.0.0.0 lets phones on the same network join
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The folder for everything that is stored, created if need be
    #[arg(long, value_name = "DIR", default_value = "parlour-data")]
    data: PathBuf,
    /// Take a visitor's address from the end of X-Forwarded-For; only if nothing but your proxy can connect
    #[arg(long)]
    trust_proxy: bool,
}

/// Serves until SIGTERM or Ctrl+C, and leaves all data in the database file. Every answered move is on disk
/// already, so being killed loses nothing either.
pub fn serve(options: &Options) -> Result<(), Failure> {
    let runtime = Runtime::new().map_err(Failure::System)?;
    let folder = runtime.block_on(run(options))?;
    runtime.shutdown_timeout(Duration::from_millis(500));
    database::fold_log(&folder.database()).map_err(|cause| options.database_failed(cause))
}

impl Options {
    fn database_failed(&self, cause: impl ToString) -> Failure {
        Failure::Database(self.data.clone(), cause.to_string())
    }

    async fn listen(&self) -> Result<(TcpListener, Addresses), Failure> {
        let cannot = |cause: io::Error| match cause.kind() {
            io::ErrorKind::AddrInUse => Failure::PortTaken(self.port),
            _ => Failure::Listen { host: self.host.clone(), port: self.port, cause },
        };
        let listener = listen(&self.host, self.port).await.map_err(cannot)?;
        let addresses = Addresses::of(listener.local_addr().map_err(cannot)?, self.trust_proxy);
        Ok((listener, addresses))
    }

    fn open(&self, folder: &Folder) -> Result<Engine, Failure> {
        if folder.database().exists() {
            database::open_checked(&folder.database())
                .map_err(|cause| Failure::Damaged(self.data.clone(), cause.to_string()))?;
        }
        Engine::open(&folder.database()).map_err(|cause| self.database_failed(cause))
    }
}

async fn run(options: &Options) -> Result<Folder, Failure> {
    let mut config = Config::from_env(DEFAULT_HOLD_S)?;
    let stop = stop_signal().map_err(Failure::System)?;
    let connections = Connections::new().map_err(Failure::System)?;
    let (listener, addresses) = options.listen().await?;
    let folder = Folder::claim(&options.data)?;
    let engine = options.open(&folder)?;
    let (sign_in, has_key) = (sign_in(&folder, &mut config)?, config.has_unsplash_key());

    let (watch, sockets) = (Watch::in_process(), Arc::new(Sockets::default()));
    let store = Store::new(engine.client(), Engine::TABLE);
    let app = App::new(store, watch.clone(), config).pushing_through(sockets.clone());
    // No refresh of an earlier process can still be running.
    refresh::abandon(&app).await.map_err(|cause| options.database_failed(cause))?;
    let pictures = match app.deals_photos().await.map_err(|cause| options.database_failed(cause))? {
        _ if has_key => Pictures::Fetched,
        true => Pictures::Stored,
        false => Pictures::Deck,
    };
    tokio::spawn(sweep_hourly(engine, folder.database()));
    tokio::spawn(refresh_daily(app.clone()));

    if !site::has_one_phone_app() {
        eprintln!(
            "Halfword on one phone is not in this build: `rustup target add wasm32-unknown-unknown`, and build again."
        );
    }
    println!("{}", addresses.banner(&options.data, &sign_in, pictures));
    let router = routes::router(app, sockets, addresses.for_phones, options.trust_proxy);
    tokio::select! {
        () = connections.accept(listener, router) => {}
        () = stop => {}
    }

    // Again and again, for a poll that was on its way in.
    let release_polls = async {
        loop {
            watch.release();
            sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::select! {
        _ = timeout(TO_STOP, connections.drain()) => {}
        () = release_polls => {}
    }
    Ok(folder)
}

/// What follows the admin page's address. The folder's token is used unless the environment has given one.
fn sign_in(folder: &Folder, config: &mut Config) -> Result<String, Failure> {
    if config.has_admin_token() {
        return Ok(" (its token is PARLOUR_ADMIN_TOKEN)".to_owned());
    }
    let token = folder.admin_token()?;
    config.set_admin_token(&token);
    // The token is for the owner's eyes, and not for a file that the output is sent to.
    Ok(match io::stdout().is_terminal() {
        true => format!("#{token}"),
        false => format!(" (its token is in {})", folder.token_file().display()),
    })
}

/// It listens from the moment it is made.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

/// Leaves nothing of an expired room in the database or in its log.
async fn sweep_hourly(engine: Engine, file: PathBuf) {
    let mut timer = tokio::time::interval(SWEEP_EVERY);
    loop {
        timer.tick().await;
        let (engine, file) = (engine.clone(), file.clone());
        let sweep = move || -> Result<(), Box<dyn Error + Send + Sync>> {
            engine.sweep()?;
            Ok(database::fold_log(&file)?)
        };
        if let Ok(Err(error)) = spawn_blocking(sweep).await {
            tracing::error!(%error, "expired rooms could not be deleted");
        }
    }
}

/// Does what the schedule does on AWS.
async fn refresh_daily(app: App) {
    let mut timer = tokio::time::interval(REFRESH_EVERY);
    loop {
        timer.tick().await;
        if let Err(error) = refresh::work(&app, None).await {
            tracing::error!(%error, "the photos were not refreshed");
        }
    }
}
