//! Reading what a client has sent as one of the rules' own types.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};
use serde_path_to_error::Segment;
use strum::VariantNames;

use super::Refusal;

/// The body of a request.
pub type Fields = Map<String, Value>;

/// Reads the fields that `T` has. The refusal names the one that does not fit.
pub fn read_fields<T: DeserializeOwned>(body: &Fields) -> Result<T, Refusal> {
    read(body).map_err(does_not_fit)
}

/// The variant of `T` that has that name, with the body as its fields.
pub(super) fn read_variant<T: DeserializeOwned>(name: &str, body: Fields) -> Result<T, Refusal> {
    read_fields(&Fields::from_iter([(name.to_owned(), body.into())]))
}

/// For `#[serde(deserialize_with)]` on a body that asks for one of several things, by having the field that a
/// variant of `T` is named for.
pub fn one_of<'de, T: DeserializeOwned + VariantNames, D: Deserializer<'de>>(body: D) -> Result<T, D::Error> {
    let body = Fields::deserialize(body)?;
    let name = exactly_one(T::VARIANTS.iter().map(|&name| (name, asks_for(&body, name).then_some(name))));
    read(&Fields::from_iter([(name.map_err(D::Error::custom)?.to_owned(), body.into())]))
        .map_err(D::Error::custom)
}

/// Null and false ask for nothing.
pub(super) fn asks_for(body: &Fields, field: &str) -> bool {
    !matches!(body.get(field), None | Some(Value::Null | Value::Bool(false)))
}

/// The one of these fields that a body has.
pub fn exactly_one<T>(fields: impl IntoIterator<Item = (&'static str, Option<T>)>) -> Result<T, Refusal> {
    let (names, values): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
    let mut given = values.into_iter().flatten();
    match (given.next(), given.next()) {
        (Some(only), None) => Ok(only),
        _ => Err(Refusal::BadRequest(format!("Send exactly one of `{}`.", names.join("`, `")))),
    }
}

fn read<T: DeserializeOwned>(body: &Fields) -> Result<T, String> {
    serde_path_to_error::deserialize(body).map_err(|error| {
        // A variant's name is not in the body as the client sent it.
        let path = error.path().iter().filter(|step| !matches!(step, Segment::Enum { .. }));
        String::from_iter(path.map(|step| format!("{step}: ")).chain([error.inner().to_string()]))
    })
}

fn does_not_fit(cause: String) -> Refusal {
    Refusal::BadRequest(format!("The body does not fit: {}.", cause.trim_end_matches('.')))
}
