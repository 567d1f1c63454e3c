//! Which rows of a list are questions, and which of its columns count.

use super::own_questions::FEWEST_ANSWERS;
use super::question_parts::{answers_in, label};
use crate::lists::cells::{split, word_count};
use crate::lists::headings::{Heading, category, heading};
use crate::lists::{Format, Marker, Parsed, QUESTION_MARKS, Row, asks};

pub(super) fn arrange(list: &mut Parsed) {
    list.join_records();
    if list.format == Format::Lines {
        split_lines(list);
    }
    list.find_header(|heading| matches!(heading, Heading::Question(_) | Heading::Category | Heading::Answer));
    list.adopt(parts_below);
    let is_table = list.mostly(Row::is_wide) && !list.fields.is_empty();
    let is_beside_the_table = |row: &Row| is_table && row.cells.len() == 1 && row.follows_a_gap;
    let fits = |row: &Row| {
        (asks(&row.source) || !row.below.is_empty() || row.is_wide()) && !is_beside_the_table(row)
    };
    // "Best for a rainy day" is a question too, unless all the others ask.
    let others = list.sample().filter(|row| !fits(row) && !row.follows_a_gap).count();
    let all_ask = list.sample().count() > 2 && others <= 1 && list.mostly(fits);
    list.find_titles(fits, |row| names_a_group(row) || (all_ask && !row.source.ends_with('.')));
    // Where the questions stand together, a line or two that stand apart and ask nothing are notes.
    let is_dense = list.rows.windows(2).any(|rows| rows.iter().all(fits) && !rows[1].follows_a_gap);
    for block in list.rows.chunk_by_mut(|_, next| !next.follows_a_gap) {
        let is_note =
            is_dense && block.len() <= 2 && block.iter().all(|row| !fits(row) && row.marker.is_none());
        block.iter_mut().for_each(|row| {
            row.is_title = row.is_title || is_note || (list.format == Format::Lines && is_a_remark(row))
        });
    }
}

/// A link, a category's name, or a quiz's `Answer: B`.
fn is_a_remark(row: &Row) -> bool {
    let label = row.source.split_once(": ").and_then(|(label, _)| heading(label));
    let is_a_solution = matches!(label, Some(Heading::Answer | Heading::Other)) && !asks(&row.source);
    !row.is_wide() && (is_a_solution || row.source.starts_with("http") || category(&row.source).is_some())
}

/// Such as `Food` or `Silly questions`.
fn names_a_group(row: &Row) -> bool {
    category(&row.source).is_some() || heading(&row.source).is_some()
}

/// Tabs and bars always separate. Commas and semicolons do if they follow most rows' questions with no space.
fn split_lines(list: &mut Parsed) {
    let tightly = |row: &Row, sign: &str| {
        let mut cells: Vec<String> = vec![];
        for cell in split(row.cell(0), sign) {
            let is_a_number = |last: &str| {
                last.ends_with(char::is_numeric) && cell.starts_with(char::is_numeric) && last.contains(' ')
            };
            match cells.last_mut().filter(|last| cell.starts_with(' ') || is_a_number(last)) {
                Some(last) => last.extend([sign, cell]),
                None => cells.push(cell.to_owned()),
            }
        }
        cells
    };
    let separates = |cells: Vec<String>| {
        let has_a_question =
            cells.iter().take(2).any(|it| it.ends_with(QUESTION_MARKS) || category(it).is_some());
        cells.len() > FEWEST_ANSWERS || (cells.len() > 1 && has_a_question)
    };
    let sign = [";", ","].into_iter().find(|sign| list.mostly(|row| separates(tightly(row, sign))));
    for row in list.rows.iter_mut().filter(|row| row.cells.len() == 1) {
        match (["\t", "|", "｜"].iter().map(|it| split(row.cell(0), it)).find(|cells| cells.len() > 1), sign)
        {
            (Some(cells), _) => row.cells = cells.into_iter().map(str::to_owned).collect(),
            (None, Some(sign)) => row.cells = tightly(row, sign),
            (None, None) => {}
        }
    }
}

/// How many of the rows after the one `at` are its answers or notes.
fn parts_below(list: &Parsed, at: usize) -> usize {
    let (row, nested, after) = (&list.rows[at], list.nested_in(at), &list.rows[at + 1..]);
    let is_short = |row: &&Row| word_count(&row.source) <= 4 && !asks(&row.source) && !row.is_wide();
    let is_named =
        row.filled().any(|(column, _)| matches!(list.heading_of(column), Some(Heading::Question(_))));
    let follows_up = |it: &Row| it.depth > row.depth && row.marker.is_some();
    let is_a_question = asks(&row.source) && nested.iter().all(|it| !asks(&it.source) || follows_up(it));
    if !is_named && !is_a_question {
        // As under "Rank these toys:".
        let are_short =
            nested.len() >= FEWEST_ANSWERS && 2 * nested.iter().filter(is_short).count() > nested.len();
        let is_a_group = || names_a_group(row) || nested.iter().any(|it| asks(&it.source));
        let are_lettered = nested.first().is_some_and(|it| it.marker == Some(Marker::Letter));
        return if (are_short || are_lettered) && !is_a_group() { nested.len() } else { 0 };
    }
    if !nested.is_empty() || list.format != Format::Lines {
        return nested.len();
    }
    let plain = after.iter().take(30).enumerate();
    let plain = Vec::from_iter(plain.take_while(|(place, it)| {
        !asks(&it.source) && !it.is_wide() && !it.is_title && (*place == 0 || !it.follows_a_gap)
    }));
    // Longer lines may as well be questions with no question mark.
    let are_things = plain.len() > 1
        && 2 * plain.iter().filter(|(_, it)| word_count(&it.source) <= 2).count() > plain.len();
    let lists_them = |it: &Row| {
        !it.follows_a_gap
            && !asks(&it.source)
            && !it.is_wide()
            && answers_in(&it.source).len() >= FEWEST_ANSWERS
    };
    let are_five = plain.len() == 5 && plain.iter().all(|(_, it)| it.marker.is_none());
    if are_things || are_five { plain.len() } else { after.first().is_some_and(lists_them).into() }
}

/// Whether most rows begin with a label, such as `Travel:`.
pub(super) fn has_labels(list: &Parsed) -> bool {
    list.sample().nth(1).is_some() && list.mostly(|row| label(row, row.cell(0), true).is_some())
}

/// Those that hold the question, its category or its answers.
pub(super) fn columns(list: &Parsed) -> Vec<usize> {
    let all = list.columns();
    let is_headed =
        |wanted: fn(Heading) -> bool| all.iter().filter_map(|&it| list.heading_of(it)).any(wanted);
    let has_answers = list.sample().any(|row| row.filled().count() > FEWEST_ANSWERS);
    let all_are_known = is_headed(|it| matches!(it, Heading::Question(_)))
        && (!has_answers || is_headed(|it| it == Heading::Answer));
    let first_question = all.iter().find(|&&it| matches!(list.heading_of(it), Some(Heading::Question(_))));
    let counts = |&column: &usize| {
        let cells = list.sample().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let has_categories = cells.clone().any(|cell| category(cell).is_some());
        match list.heading_of(column) {
            Some(Heading::Other | Heading::Hint) => {
                has_categories && !is_headed(|it| it == Heading::Category)
            }
            // The others are translations.
            Some(Heading::Question(_)) => first_question == Some(&column),
            Some(_) => true,
            // Answers are often headed by a letter or a number.
            None if all_are_known && list.fields.get(column).is_some_and(|name| name.len() > 2) => false,
            // One more column that several rows fill, with nothing that a question can have, holds notes.
            None => {
                let is_the_only_other =
                    all.len() == 2 && (column == all[1] || list.sample().any(|row| asks(&row.source)));
                !is_the_only_other || has_categories || cells.clone().any(asks) || cells.count() < 2
            }
        }
    };
    all.iter().copied().filter(counts).collect()
}
