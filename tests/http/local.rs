//! The real `parlour` binary, on a free port and a folder of its own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use parlour_test_stack::{ADMIN_TOKEN, Api};

pub(crate) fn parlour(port: u16, data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(["serve", "--port", &port.to_string(), "--data"]).arg(data).env_clear();
    command
}

/// The one line that a command prints when it fails.
pub(crate) fn complaint(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.lines().count(), output.stdout.len()), (Some(1), 1, 0), "{said}");
    said
}

pub(crate) struct Local {
    pub(crate) api: Api,
    pub(crate) banner: String,
    pub(crate) data: TempDir,
    pub(crate) process: Child,
}

impl Local {
    pub(crate) fn start() -> Self {
        Self::with(&[])
    }

    pub(crate) fn with(variables: &[(&str, &str)]) -> Self {
        let data = TempDir::new().unwrap();
        let mut command = parlour(0, data.path());
        Self::run(command.env("PARLOUR_ADMIN_TOKEN", ADMIN_TOKEN).envs(variables.iter().copied()), data)
    }

    pub(crate) fn run(command: &mut Command, data: TempDir) -> Self {
        let (process, banner, api) = spawn(command);
        Self { api, banner, data, process }
    }

    /// From a shell that has run `first`, with the limits that this sets.
    pub(crate) fn after(first: &str) -> Self {
        let (data, script) = (TempDir::new().unwrap(), format!("{first}; exec \"$0\" \"$@\""));
        let plain = parlour(0, data.path());
        Self::run(
            Command::new("/bin/sh").args(["-c", &script]).arg(plain.get_program()).args(plain.get_args()),
            data,
        )
    }

    pub(crate) fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.process.id());
        assert!(Command::new("/bin/sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Whether it then exits with 0.
    pub(crate) async fn stop(&mut self, signal: &str) -> bool {
        self.signal(signal);
        loop {
            match self.process.try_wait().unwrap() {
                Some(status) => return status.success(),
                None => tokio::time::sleep(std::time::Duration::from_millis(20)).await,
            }
        }
    }

    /// `kill -9`, then a new process on the same folder. It has a new port, so use `api` afresh.
    pub(crate) fn crash_and_restart(&mut self) {
        self.kill();
        (self.process, self.banner, self.api) = spawn(&mut parlour(0, self.data.path()));
    }

    /// A second server on a copy of this one's folder.
    pub(crate) fn twin(&mut self) -> Self {
        self.kill();
        let data = TempDir::new().unwrap();
        for file in std::fs::read_dir(self.data.path()).unwrap().map(Result::unwrap) {
            std::fs::copy(file.path(), data.path().join(file.file_name())).unwrap();
        }
        self.crash_and_restart();
        Self::run(&mut parlour(0, data.path()), data)
    }

    fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn spawn(command: &mut Command) -> (Child, String, Api) {
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(process.stdout.as_mut().unwrap());
    let mut banner = String::new();
    while !banner.contains("Ctrl+C") {
        assert!(output.read_line(&mut banner).unwrap() > 0, "parlour did not start");
    }
    let url = banner.split_whitespace().find(|word| word.starts_with("http://")).unwrap().to_owned();
    (process, banner, Api::new(url))
}

impl Drop for Local {
    fn drop(&mut self) {
        self.kill();
    }
}
