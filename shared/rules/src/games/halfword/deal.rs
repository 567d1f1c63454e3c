//! Dealing the words and roles.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::{repeat, repeat_n};

use serde::{Deserialize, Serialize};

use super::own_pairs::PAIRS;
use super::settings::USUAL_FEWEST;
use super::{
    AnswerKey, Family, Halfword, HalfwordSettings, Holder, Level, Pack, Packs, Pair, Role, Stage, TableRules,
    Word, families,
};
use crate::room::{Dealer, OwnLists, Refusal, RoomAccess, bad_settings, require};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dealt {
    pub pair: Pair,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<AnswerKey>,
}

impl Halfword {
    pub(super) fn deal(settings: &HalfwordSettings, room: &mut RoomAccess<Self>) -> Result<Self, Refusal> {
        let (rules, players) = (&settings.rules, room.table.playing_seats().count());
        let fewest = rules.min_players();
        require(players >= fewest.min(USUAL_FEWEST), Refusal::TooFewPlayers(fewest))?;
        let cast = rules.cast(players)?;
        let Dealt { pair: Pair(one, other), key } = match &settings.saved {
            Some(saved) => Dealt::clone(saved),
            None => deal_pair(settings, room.lists(), room.dealer, room.catalogue)?,
        };
        room.begin_turn();
        let mut random = room.dealer.random(room.table.turn());

        let hunted = repeat_n(Role::Undercover, cast.undercover as usize)
            .chain(repeat_n(Role::MrWhite, cast.mr_white as usize));
        let mut roles: Vec<_> = hunted.chain(repeat(Role::Civilian)).take(players).collect();
        let chosen = rules.specials.iter().flat_map(|&special| repeat_n(Some(special), special.seats()));
        let mut specials: Vec<_> = chosen.chain(repeat(None)).take(players).collect();
        random.shuffle(&mut roles);
        random.shuffle(&mut specials);
        let holders = room.table.playing_seats().zip(roles).zip(specials);
        let holders = Vec::from_iter(holders.map(|((seat, role), special)| Holder { seat, role, special }));

        Ok(Self {
            rules: rules.clone(),
            words: if random.below(2) == 0 { Pair(one, other) } else { Pair(other, one) },
            key,
            random,
            dealt_in: room.table.turn(),
            out: vec![],
            round: 1,
            first_speaker: holders[0].seat,
            holders,
            spoken: BTreeSet::new(),
            speaker_began: room.clock.now,
            clues: vec![],
            mime: None,
            boomerang: None,
            boomerang_picked_by: None,
            revenge: None,
            guessers: vec![],
            guesses: BTreeMap::new(),
            out_at_guess: BTreeMap::new(),
            lot: None,
            stage: Stage::Deal { ready: BTreeSet::new() },
        })
    }

    pub(super) fn open_clues_if_all_ready(&mut self, room: &mut RoomAccess<Self>) {
        if self.playing().into_iter().all(|seat| self.is_done(seat)) {
            self.open_clues(room);
        }
    }

    pub(super) fn enter(&mut self, stage: Stage, room: &mut RoomAccess<Self>) {
        self.stage = stage;
        room.begin_turn();
    }
}

/// The next pair: of the room's own if it has any, and else of its pack.
pub(super) fn deal_pair(
    settings: &HalfwordSettings,
    lists: &OwnLists,
    dealer: &mut Dealer,
    packs: &Packs,
) -> Result<Dealt, Refusal> {
    let TableRules { words: language, themes, level, .. } = &settings.rules;
    let families = packs.get(language).map(Pack::families).unwrap_or_default();
    let own = Vec::from_iter(lists.rows(PAIRS).iter().filter_map(Pair::from_row));
    let built_in = families.iter().flat_map(|family| &family.words).map(|word| word.text);
    let pack = built_in.chain(own.iter().flat_map(Pair::words));

    let all_families;
    let (id, words) = if own.is_empty() {
        let is_chosen = |family: &&Family| {
            (themes.is_empty() || themes.contains(&family.theme))
                && [Level::Any, family.level].contains(level)
        };
        families::deal(families.iter().filter(is_chosen), *language, lists.seen(), dealer)
    } else {
        // A room's own words need not be in the language that its settings name.
        all_families = Vec::from_iter(packs.values().flat_map(Pack::families));
        let known = || families.iter().chain(&all_families).flat_map(|family| &family.words);
        deal_own(&own, lists, dealer)
            .map(|pair| (pair.own_id(), pair.words().map(|word| Word::own(word, known()))))
    }
    .ok_or(bad_settings("There are no words in that language."))?;
    let pair = Pair(words[0].text.to_owned(), words[1].text.to_owned());
    Ok(Dealt { pair, key: Some(AnswerKey::new(id, words, pack, *language)) })
}

fn deal_own<'a>(own: &'a [Pair], lists: &OwnLists, dealer: &mut Dealer) -> Option<&'a Pair> {
    let id = |pair: &&Pair| pair.words().join("\n");
    let pool = dealer.edition("w/own", &String::from_iter(own.iter().map(|pair| id(&pair))));
    let seen = &BTreeSet::from_iter(lists.seen());
    let part = |part| own.iter().filter(move |pair| seen.contains(pair.own_id().as_str()) == (part == 1));
    dealer.deal_in_parts(&pool, 2, part, id)
}
