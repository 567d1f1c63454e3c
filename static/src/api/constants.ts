// Generated from the Rust code by `make generated`.

export const LANGUAGES = ["en","de","es","ru","be","uk"] as const;
export const MAX_PLAYERS = 20;
export const MAX_SEEN = 500;
