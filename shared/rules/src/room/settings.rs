//! What every game needs in order to read its settings.

use std::ops::RangeInclusive;

use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::{Refusal, Unchecked};

/// The variant that is called `name` in JSON. The refusal lists those there are.
pub fn named<T: DeserializeOwned>(name: &str, field: &str) -> Result<T, Refusal> {
    T::deserialize(name.into_deserializer())
        .map_err(|cause: value::Error| bad_settings(&format!("`{field}`: {cause}.")))
}

pub fn within(
    range: RangeInclusive<u32>,
    sent: Option<Unchecked>,
    field: &str,
) -> Result<Option<u32>, Refusal> {
    let outside = || bad_settings(&format!("`{field}` must be from {} to {}.", range.start(), range.end()));
    sent.map(|sent| u32::try_from(sent).ok().filter(|it| range.contains(it)).ok_or_else(outside)).transpose()
}

pub fn bad_settings(why: &str) -> Refusal {
    Refusal::BadSettings(why.to_owned())
}
