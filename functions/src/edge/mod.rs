//! Where HTTP meets the game: routes, reading requests, and writing errors.

pub(crate) mod endpoint;
pub(crate) mod error;
pub(crate) mod limit;
pub(crate) mod long_work;
pub(crate) mod request;
