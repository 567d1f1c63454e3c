//! Dealing without repeats, and without a list of what was dealt.
//!
//! A pool is dealt in the order of `hash(seed, id)`, so the last hash is all a room has to
//! remember. That still holds when the pool gains or loses entries between two deals. Only
//! [`Dealer::deal_once`] keeps a list.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::random::{Random, hash};

const ORDERS_TRIED: u64 = 40;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dealer {
    seed: u64,
    cursors: BTreeMap<String, Cursor>,
    /// Of the few pools that are dealt once: the hashes of what has been, in that order.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    dealt: BTreeMap<String, Vec<u32>>,
}

/// How often the pool or a part of it has been used up, and the hash of the entry dealt last.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Cursor(u64, u64);

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { seed, cursors: BTreeMap::new(), dealt: BTreeMap::new() }
    }

    /// The source of chance for a game that begins in that turn.
    pub fn random(&self, turn: u32) -> Random {
        Random::new(hash(self.seed, &format!("game {turn}")))
    }

    /// A pool for one edition of a list that is replaced whole. Dealing a new edition from the old
    /// one's cursor would skip most of it.
    pub fn edition(&mut self, list: &str, contents: &str) -> String {
        let pool = format!("{list}/{:x}", hash(self.seed, contents));
        self.cursors.retain(|other, _| *other == pool || !other.starts_with(list));
        pool
    }

    /// The next of `entries`, or `None` if there is none. A used-up pool starts again in a new order.
    pub fn deal<'a, T, Id: AsRef<str>>(
        &mut self,
        pool: &str,
        entries: impl Iterator<Item = &'a T> + Clone,
        id: impl Fn(&'a T) -> Id,
    ) -> Option<&'a T> {
        self.deal_in_parts(pool, 1, |_| entries.clone(), |entry| id(entry))
    }

    /// So many different ones, even if the pool runs out and starts again between them. `None` if it has fewer.
    pub fn deal_several<'a, T>(
        &mut self,
        count: usize,
        pool: &str,
        entries: impl Iterator<Item = &'a T> + Clone,
        id: impl Fn(&'a T) -> &'a str,
    ) -> Option<Vec<&'a T>> {
        let mut held = vec![];
        while held.len() < count {
            let others = entries.clone().filter(|&entry| held.iter().all(|&other| id(other) != id(entry)));
            held.push(self.deal(pool, others, &id)?);
        }
        Some(held)
    }

    /// For a pool in `parts`, each of which is used up before the next is begun.
    pub fn deal_in_parts<T, Part: Iterator<Item = T>, Id: AsRef<str>>(
        &mut self,
        pool: &str,
        parts: u64,
        part: impl Fn(u64) -> Part,
        id: impl Fn(&T) -> Id,
    ) -> Option<T> {
        let Cursor(current, last) = self.cursors.get(pool).copied().unwrap_or_default();
        let seed = |pass: u64| self.order(pool, pass);
        let first_of = |pass: u64| {
            let (seed, after) = (seed(pass), if pass == current { last } else { 0 });
            part(pass % parts)
                .map(|entry| (Cursor(pass, hash(seed, id(&entry).as_ref())), entry))
                .filter(|(cursor, _)| cursor.1 > after)
                .min_by_key(|(cursor, _)| cursor.1)
        };
        // A new order that would begin with the entry dealt last is passed over, unless no other turns up.
        let firsts = || (current..=current + parts * ORDERS_TRIED).filter_map(first_of);
        let is_another = |(_, entry): &(Cursor, T)| hash(seed(current), id(entry).as_ref()) != last;
        let (cursor, entry) = firsts().find(is_another).or_else(|| firsts().next())?;
        self.cursors.insert(pool.to_owned(), cursor);
        Some(entry)
    }

    /// The place of an id that this pool has never given, if there is one. Those that `can_wait` come last.
    ///
    /// A cursor could not tell that of a short list which is edited, or of which more and more can wait.
    pub fn deal_once(&mut self, pool: &str, ids: &[&str], can_wait: impl Fn(&str) -> bool) -> Option<usize> {
        let order = Vec::from_iter(ids.iter().map(|id| hash(self.order(pool, 0), id)));
        let hashes = Vec::from_iter(order.iter().map(|&hash| hash as u32));
        let mut dealt = self.dealt.remove(pool).unwrap_or_default();
        dealt.retain(|dealt| hashes.contains(dealt));
        let new = (0..ids.len()).filter(|&place| !dealt.contains(&hashes[place]));
        let place = new.min_by_key(|&place| (can_wait(ids[place]), order[place]));
        if let Some(place) = place {
            dealt.push(hashes[place]);
            // So that `deal`, once it takes over, does not begin with the same one.
            self.cursors.insert(pool.to_owned(), Cursor(0, order[place]));
        }
        self.dealt.extend((!dealt.is_empty()).then(|| (pool.to_owned(), dealt)));
        place
    }

    /// The seed of the order in which a pool is dealt in that pass.
    fn order(&self, pool: &str, pass: u64) -> u64 {
        hash(hash(self.seed, pool) ^ pass, pool)
    }

    /// Whether the last deal from a pool came after its first part had been used up.
    pub fn is_repeating(&self, pool: &str) -> bool {
        self.cursors.get(pool).is_some_and(|&Cursor(pass, _)| pass > 0)
    }

    /// A key to sort ids by, which gives each room an order of its own.
    pub fn sort_key(&self) -> impl Fn(u64) -> u64 + use<> {
        let seed = self.seed;
        move |id| Random::new(seed ^ id).draw()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deal(dealer: &mut Dealer, pool: &[String], count: usize) -> Vec<String> {
        (0..count).map(|_| dealer.deal("pool", pool.iter(), |id| id).unwrap().clone()).collect()
    }

    fn pool(size: usize) -> Vec<String> {
        (0..size).map(|number| format!("{number:02}")).collect()
    }

    #[test]
    fn each_pass_deals_the_whole_pool_in_a_new_order() {
        let mut dealer = Dealer::new(1);
        let mut passes = [deal(&mut dealer, &pool(20), 20), deal(&mut dealer, &pool(20), 20)];
        assert_ne!(passes[0], passes[1]);
        passes.iter_mut().for_each(|pass| pass.sort());
        assert_eq!(passes, [pool(20), pool(20)]);
    }

    #[test]
    fn a_pool_that_grows_repeats_nothing() {
        let mut dealer = Dealer::new(2);
        let before = deal(&mut dealer, &pool(20), 10);
        let after = deal(&mut dealer, &pool(40), 10);
        assert!(after.iter().all(|id| !before.contains(id)));
    }

    #[test]
    fn nothing_comes_twice_running_while_there_is_another() {
        for seed in 0..50 {
            let dealt = deal(&mut Dealer::new(seed), &pool(2), 20);
            assert!(dealt.windows(2).all(|two| two[0] != two[1]), "{dealt:?}");
        }
        assert_eq!(deal(&mut Dealer::new(1), &pool(1), 2), ["00", "00"]);
    }

    #[test]
    fn an_empty_pool_deals_nothing() {
        assert_eq!(Dealer::new(3).deal("pool", pool(0).iter(), |id| id), None);
    }
}
