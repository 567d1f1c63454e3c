//! The settings that come from the environment, on Lambda and locally alike.

use std::env;
use std::time::Duration;

use aws_sdk_dynamodb::config::Credentials;

use super::secret::Secret;

#[derive(Debug, Clone)]
pub struct Config {
    /// How long a poll may wait for a change.
    pub(crate) hold: Duration,
    /// How long a turn lasts before any player may move it on.
    pub(crate) patience: Duration,
    /// How long a function may go without checking for new questions and pictures.
    pub(crate) content_ttl: Duration,
    pub(crate) rate_limit: bool,
    /// Without it, photos are fetched only when the owner asks.
    pub(crate) daily_refresh: bool,
    pub(crate) pushes_per_day: Option<u32>,
    /// The table's cap, a second.
    pub(crate) max_write_units: Option<u32>,
    /// Without one nobody is admin.
    pub(crate) admin_token: Option<Secret>,
    /// The headers that only CloudFront knows: two while one is being renewed, and none locally.
    pub(crate) origin_secrets: Vec<Secret>,
    /// For the function that stores its counts of addresses and has no admin's token to disguise them with.
    pub(crate) address_key: Option<Secret>,
    pub(crate) unsplash_key: Option<UnsplashKey>,
    pub(crate) unsplash_url: String,
    /// The Lambda that does a refresh. Without one, a task of this process does.
    pub(crate) refresh_function: Option<String>,
}

#[derive(Clone)]
pub(crate) struct UnsplashKey(pub(crate) String);

impl std::fmt::Debug for UnsplashKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("UnsplashKey")
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{variable} must be {wanted}")]
pub struct ConfigError {
    variable: &'static str,
    wanted: &'static str,
}

impl Config {
    pub fn from_env(default_hold_s: u32) -> Result<Self, ConfigError> {
        Self::from_variables(default_hold_s, |name| env::var(name).ok())
    }

    /// A variable that is blank counts as unset.
    pub fn from_variables(
        default_hold_s: u32,
        get: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, ConfigError> {
        let text =
            |variable| get(variable).map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        let seconds = |variable, default: u32| {
            let seconds = text(variable).map_or(Ok(default), |text| text.parse());
            seconds
                .map(|seconds| Duration::from_secs(seconds.into()))
                .map_err(|_| ConfigError { variable, wanted: "a whole number of seconds" })
        };
        let number = |variable| {
            let number = text(variable).map(|text| text.parse()).transpose();
            number.map_err(|_| ConfigError { variable, wanted: "a whole number" })
        };
        let is_on = |variable| match text(variable).map(|text| text.to_lowercase()).as_deref() {
            None | Some("on") => Ok(true),
            Some("off") => Ok(false),
            Some(_) => Err(ConfigError { variable, wanted: "`on` or `off`" }),
        };
        let hashes = text("PARLOUR_ORIGIN_HASHES").unwrap_or_default();
        let origin_secrets: Option<_> = hashes.split_terminator(',').map(Secret::from_hash).collect();
        Ok(Self {
            hold: seconds("PARLOUR_HOLD_S", default_hold_s)?,
            patience: seconds("PARLOUR_PATIENCE_S", 120)?,
            content_ttl: seconds("PARLOUR_CONTENT_TTL_S", 60)?,
            rate_limit: is_on("PARLOUR_RATE_LIMIT")?,
            daily_refresh: is_on("PARLOUR_DAILY_REFRESH")?,
            pushes_per_day: number("PARLOUR_PUSHES_PER_DAY")?,
            max_write_units: number("PARLOUR_MAX_WRITE_UNITS")?,
            admin_token: text("PARLOUR_ADMIN_TOKEN").as_deref().map(Secret::new),
            origin_secrets: origin_secrets.ok_or(ConfigError {
                variable: "PARLOUR_ORIGIN_HASHES",
                wanted: "SHA-256 hashes in Base64",
            })?,
            address_key: text("PARLOUR_ADDRESS_KEY").as_deref().map(Secret::new),
            unsplash_key: text("UNSPLASH_ACCESS_KEY").map(UnsplashKey),
            unsplash_url: text("UNSPLASH_API_URL").unwrap_or_else(|| "https://api.unsplash.com".to_owned()),
            refresh_function: text("PARLOUR_REFRESH_FUNCTION"),
        })
    }

    pub fn has_admin_token(&self) -> bool {
        self.admin_token.is_some()
    }

    pub fn set_admin_token(&mut self, token: &str) {
        self.admin_token = Some(Secret::new(token));
    }

    pub fn has_unsplash_key(&self) -> bool {
        self.unsplash_key.is_some()
    }
}

/// For what only Lambda needs.
pub(crate) fn required(variable: &'static str) -> Result<String, ConfigError> {
    env::var(variable)
        .ok()
        .filter(|value| !value.trim().is_empty())
        .ok_or(ConfigError { variable, wanted: "set" })
}

pub(crate) fn credentials() -> Result<Credentials, ConfigError> {
    let (id, secret) = (required("AWS_ACCESS_KEY_ID")?, required("AWS_SECRET_ACCESS_KEY")?);
    Ok(Credentials::new(id, secret, env::var("AWS_SESSION_TOKEN").ok(), None, "lambda"))
}
