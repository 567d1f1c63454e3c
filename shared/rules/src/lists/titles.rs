//! Telling a list's entries from the titles and notes among them, by where each row stands.

use std::ops::RangeInclusive;

use super::cells::without_pictures;
use super::rows::{Format, Marker, Parsed, Row};

/// How the entries of a list stand.
struct Layout {
    /// They have bullets or numbers.
    is_marked: bool,
    marker: Option<Marker>,
    /// An empty line stands before each, and so sets nothing apart.
    is_spaced: bool,
    lines: RangeInclusive<usize>,
}

impl Layout {
    fn of(entries: &[&Row]) -> Self {
        let marked = entries.iter().filter(|row| row.marker.is_some()).count();
        Self {
            is_marked: marked > 1 && 2 * marked >= entries.len(),
            marker: entries.iter().find_map(|row| row.marker),
            is_spaced: entries.len() > 1 && entries[1..].iter().all(|row| row.follows_a_gap),
            lines: entries.first().map_or(0, |row| row.line)..=entries.last().map_or(0, |row| row.line),
        }
    }

    /// Of a row that does not look like an entry, and lacks the entries' marker.
    fn sets_apart(&self, row: &Row, is_alone: bool, is_last: bool) -> bool {
        let is_bold = !row.bold.is_empty() && row.bold.trim() == row.cell(0);
        let gaps_tell =
            !(self.is_spaced && self.lines.contains(&row.line)) && self.lines != (row.line..=row.line);
        // A word at the end is more likely half an entry than a farewell.
        let may_close = without_pictures(&row.source).ends_with(['.', '!', '?', ')']);
        self.is_marked || is_bold || (is_alone && gaps_tell && (!is_last || may_close))
    }
}

impl Parsed {
    /// `fits` says which rows look like entries, and `may_head` which others may be the title of those below them.
    pub(crate) fn find_titles(&mut self, fits: impl Fn(&Row) -> bool, may_head: impl Fn(&Row) -> bool) {
        let fitting = Vec::from_iter(self.rows.iter().map(|row| !row.is_title && fits(row)));
        let entries =
            Vec::from_iter(self.rows.iter().zip(&fitting).filter_map(|(row, fits)| fits.then_some(row)));
        let layout = Layout::of(&if entries.is_empty() { self.sample().collect() } else { entries });
        let (mut is_among_marked, mut entry_depth) = (false, None);
        for at in 0..self.rows.len() {
            let (row, next) = (&self.rows[at], self.rows.get(at + 1));
            is_among_marked = row.marker.is_some() || (is_among_marked && !row.follows_a_gap);
            entry_depth = entry_depth.filter(|&depth| row.depth > depth);
            let opens_a_block = at == 0 || row.follows_a_gap || self.rows[at - 1].is_title;
            let is_alone = opens_a_block && next.is_none_or(|next| next.follows_a_gap);
            let nested = self.rows[at + 1..].iter().take(2).take_while(|it| it.depth > row.depth).count();
            let nested_entries = fitting[at + 1..][..nested].iter().filter(|&&fits| fits).count();
            let is_title = match (self.format, fitting[at]) {
                (Format::Data, true) => nested_entries > 0,
                (Format::Data, false) => nested > 0 || entry_depth.is_some(),
                // What is nested in an entry is a note on it.
                _ if entry_depth.is_some() && row.marker.is_some() => true,
                (_, true) => nested_entries == 2 || (layout.is_marked && !is_among_marked),
                (_, false) => {
                    without_pictures(&row.source).ends_with([':', '：', '[', '{'])
                        || nested_entries > 0
                        || (opens_a_block && !is_alone && fitting[at + 1] && may_head(row))
                        || ((row.marker.is_none() || is_alone && row.marker != layout.marker)
                            && layout.sets_apart(row, is_alone, next.is_none()))
                }
            };
            let can_have_notes = row.marker.is_some() || self.format == Format::Data;
            entry_depth = entry_depth.or((fitting[at] && !is_title && can_have_notes).then_some(row.depth));
            self.rows[at].is_title |= is_title;
        }
    }
}
