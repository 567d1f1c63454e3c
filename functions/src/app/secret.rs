use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

/// Something a request must know. Hashes are compared, so timing tells nothing of its length either.
#[derive(Clone)]
pub(crate) struct Secret([u8; 32]);

impl Secret {
    pub(crate) fn new(secret: &str) -> Self {
        Self(Sha256::digest(secret).into())
    }

    /// For a function that has to recognise a secret, and need not know it.
    pub(crate) fn from_hash(encoded: &str) -> Option<Self> {
        URL_SAFE_NO_PAD.decode(encoded).ok()?.try_into().ok().map(Self)
    }

    /// A hash of `message` that only the secret's holder can make, or test a guess against.
    pub(crate) fn disguise(&self, message: &str) -> String {
        URL_SAFE_NO_PAD.encode(&Sha256::new_with_prefix(self.0).chain_update(message).finalize()[..16])
    }

    pub(crate) fn is(&self, given: &[u8]) -> bool {
        self.0.ct_eq(&Sha256::digest(given)).into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}
