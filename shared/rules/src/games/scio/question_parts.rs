//! Taking one row apart into a question, its category and its answers.

use super::own_questions::{FEWEST_ANSWERS, Shape};
use crate::language::{HEADINGS, Headings, Words};
use crate::lists::cells::{aside, split, unwrapped, without_pictures, word_count};
use crate::lists::headings::{Heading, category, heading, meanings};
use crate::lists::markers::lettered;
use crate::lists::{Fault, Format, QUESTION_MARKS, Row, asks};
use crate::pictures::Category;

#[derive(Default)]
pub(super) struct Parts {
    pub(super) text: String,
    pub(super) category: Option<Category>,
    pub(super) answers: Vec<String>,
    /// Notes and further columns.
    pub(super) left: Vec<String>,
}

impl Parts {
    pub(super) fn of(row: &Row, shape: &Shape, taken: &[usize]) -> Result<Self, Fault> {
        let mut parts = Self::default();
        let text = parts.read_cells(row, shape, taken)?;
        if shape.format == Format::Data {
            // Beside a list of options, an `answer` is a quiz's solution.
            parts
                .left
                .extend(parts.answers.drain(..if row.below.is_empty() { 0 } else { parts.answers.len() }));
            return Ok(Self {
                text: text.to_owned(),
                answers: unlettered([parts.answers, row.below.clone()].concat()),
                ..parts
            });
        }
        parts.read_below(&row.below);
        parts.text = parts.read_line(row, text, shape).to_owned();
        parts.answers = unlettered(parts.answers);
        if has_syntax(&parts.text) {
            return Err((
                row.line,
                "syntax",
                "the question would keep a mark of its list; write it alone on its line",
            ));
        }
        Ok(parts)
    }

    /// Returns the question's cell.
    fn read_cells<'a>(&mut self, row: &'a Row, shape: &Shape, taken: &[usize]) -> Result<&'a str, Fault> {
        let (cells, left): (Vec<_>, Vec<_>) = row.filled().partition(|(column, _)| taken.contains(column));
        self.left.extend(left.into_iter().map(|(_, cell)| cell.to_owned()));
        let mut cells = Vec::from_iter(
            cells.into_iter().map(|(at, cell)| (shape.headings.get(at).copied().flatten(), cell)),
        );
        let is_named = |(heading, _): &(Option<Heading>, &str)| matches!(heading, Some(Heading::Question(_)));
        // A row that was added by hand may not follow the header.
        let trusts_the_header =
            shape.format == Format::Data || cells.iter().any(|it| is_named(it) && asks(it.1));
        let asking = cells.iter().take(2).position(|(_, cell)| asks(cell));
        let named = cells.iter().position(is_named);
        let at = if trusts_the_header {
            named.or(asking)
        } else {
            asking.filter(|&at| named.is_none_or(|it| at < it)).or(named)
        };
        let Some(at) = at.or(cells.iter().position(|(_, cell)| category(cell).is_none())) else {
            return Ok("");
        };
        let (_, text) = cells.remove(at);
        let is_unlike_them = cells.len() == 6
            || cells.first().zip(cells.get(1)).is_some_and(|(one, next)| {
                one.1.starts_with(char::is_lowercase) && next.1.starts_with(char::is_uppercase)
            });
        let precedes_answers = cells.len() > FEWEST_ANSWERS
            && is_unlike_them
            && cells[1..].iter().all(|it| category(it.1).is_none());
        for (place, &(heading, cell)) in cells.iter().enumerate() {
            // Among five answers, `Home` is one too. Otherwise it is a category, which answers make needless.
            let may_be_category = place == 0 && (at > 0 || cells.len() == 1);
            let listed = if cells.len() < FEWEST_ANSWERS { answers_in(cell) } else { vec![] };
            match (category(cell), heading) {
                (Some(named), _) if may_be_category || heading == Some(Heading::Category) => {
                    self.category = Some(named)
                }
                (_, Some(Heading::Category)) => self.left.push(cell.to_owned()),
                (Some(_), None) if place == 0 && precedes_answers => self.left.push(cell.to_owned()),
                _ if !listed.is_empty() => self.answers.extend(listed),
                (_, None) if cells.len() == 1 => {
                    return Err((
                        row.line,
                        "category",
                        "the categories are nature, sport, work, home, holidays and food",
                    ));
                }
                _ => self
                    .answers
                    .push(if shape.format == Format::Data { cell } else { unwrapped(cell) }.to_owned()),
            }
        }
        Ok(text)
    }

    /// A few long lines are notes, unless one lists the answers or names the category.
    fn read_below(&mut self, lines: &[String]) {
        let are_short = lines.iter().all(|line| word_count(line) <= 3 && !line.contains(": "));
        for line in lines {
            let named = category_in(line);
            match (answers_in(line), named) {
                _ if lines.len() >= FEWEST_ANSWERS || (lines.len() > 1 && are_short) => {
                    self.answers.push(unwrapped(line).to_owned())
                }
                (listed, _) if are_answers(&listed) => self.answers.extend(listed),
                (_, Some(named)) => self.category = Some(named),
                (_, None) => self.left.push(line.clone()),
            }
        }
    }

    /// Returns the question in a text that may have a label before it, and a category, answers or a note after it.
    fn read_line<'a>(&mut self, row: &Row, text: &'a str, shape: &Shape) -> &'a str {
        let (named, text) = label(row, text, shape.has_labels).unwrap_or(("", text));
        self.category = self.category.or(category(named));
        let text = unwrapped(without_pictures(text.trim_matches([',', ';'])));
        let after_mark = text.rsplit(QUESTION_MARKS).next().filter(|_| asks(text));
        let after_mark = after_mark.map(|tail| tail.trim_start_matches(['"', '”', '“', '»', '!']));
        let otherwise =
            text.split_once(':').map(|(_, tail)| tail).or(aside(text).map(|(it, _)| &text[it.len()..]));
        let named = ["; ", " / "]
            .iter()
            .find_map(|mark| text.rfind(mark))
            .map(|at| &text[at..])
            .filter(|it| category(it).is_some());
        let Some(tail) = after_mark.or(named).or(otherwise) else { return text };
        let question = &text[..text.len() - tail.len()];
        let bare = without_pictures(tail.trim_matches(|c| " -–—:,;/→".contains(c)));
        let is_note =
            tail.trim_start().starts_with(['-', '–', '—', '(', '[', '→', '#']) || question == row.bold.trim();
        match (category_in(bare), answers_in(bare)) {
            (Some(named), _) => self.category = Some(named),
            (_, listed)
                if (are_answers(&listed) || counted(bare).is_some() && !listed.is_empty())
                    && self.answers.is_empty() =>
            {
                self.answers = listed
            }
            _ if bare.is_empty() => {}
            _ if is_note && after_mark.is_some() => self.left.push(bare.to_owned()),
            _ => return text,
        }
        unwrapped(question.strip_suffix(':').filter(|_| !self.answers.is_empty()).unwrap_or(question))
    }
}

/// Of a table or of Markdown, or of a line of a program that has the question within it.
fn has_syntax(text: &str) -> bool {
    let is_within = !text.ends_with(QUESTION_MARKS)
        && ["(\"", "('", "\", ", "\": ", "= \"", "= '", "</"].iter().any(|mark| text.contains(mark));
    text.contains('|')
        || text.contains("**")
        || text.starts_with(['{', '['])
        || (text.starts_with('"') && text.matches('"').count() == 1)
        || (asks(text) && is_within)
}

/// The category that a text names, also as `Category: Food`.
fn category_in(text: &str) -> Option<Category> {
    category(
        text.split_once(": ").filter(|(label, _)| heading(label).is_some()).map_or(text, |(_, named)| named),
    )
}

/// What stands before a question and is no part of it, and the rest. A category's name is that only if `is_usual`.
pub(super) fn label<'a>(row: &Row, text: &'a str, is_usual: bool) -> Option<(&'a str, &'a str)> {
    let bracketed = text.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let bracketed = bracketed.filter(|(_, rest)| !rest.trim_start().starts_with(char::is_lowercase));
    let tight = text
        .split_once([',', ';'])
        .filter(|(label, rest)| !rest.starts_with(' ') && category(label).is_some());
    let cuts = [": ", " - ", " – ", " — ", "; ", ", "].iter().filter_map(|mark| text.split_once(mark));
    bracketed.or(tight).or_else(|| {
        cuts.into_iter().find(|&(label, rest)| {
            let is_bold = row.bold.trim_end_matches([':', ' ']) == label && !asks(label) && asks(rest);
            let is_named = label == "Q"
                || matches!(heading(label), Some(Heading::Question(_)))
                    && meanings(label).len() == 1
                    && !label.contains('(');
            is_named || is_bold || (is_usual && category(label).is_some())
        })
    })
}

fn unlettered(answers: Vec<String>) -> Vec<String> {
    let bare =
        (1..).zip(&answers).map(|(place, it)| Some(counted(it).filter(|it| it.0 == place)?.1.to_owned()));
    bare.collect::<Option<_>>().unwrap_or(answers)
}

/// The place and the rest of `b) Rome` or `2) Rome`.
fn counted(text: &str) -> Option<(usize, &str)> {
    let numbered = text
        .get(..4)
        .and_then(|start| start.find(") "))
        .and_then(|at| Some((text[..at].parse().ok()?, &text[at + 2..])));
    numbered.or_else(|| lettered(text))
}

/// A sentence with commas in it has longer parts, or fewer.
fn are_answers(listed: &[String]) -> bool {
    listed.len() == 5
        || (listed.len() >= FEWEST_ANSWERS && listed.iter().all(|answer| word_count(answer) <= 6))
}

/// Those of `A) Kite B) Sled …` or `Kite, Sled, Drum or Puzzle`, if it lists three things or more.
pub(super) fn answers_in(text: &str) -> Vec<String> {
    let unlabelled = text.split_once(": ").filter(|&(label, rest)| {
        heading(label) == Some(Heading::Answer) || (label == "A" && !rest.contains(": "))
    });
    let text = unwrapped(unlabelled.map_or(text, |(_, rest)| rest).trim_end_matches('.'));
    if text.is_empty() {
        return vec![];
    }
    let mut starts = vec![];
    for at in [0].into_iter().chain(text.match_indices(' ').map(|(at, _)| at + 1)).take(200) {
        starts.extend(counted(&text[at..]).filter(|&(place, _)| place == starts.len() + 1).map(|_| at));
    }
    let cells = if starts.len() > 2 && starts[0] == 0 {
        let ends = starts.iter().copied().skip(1).chain([text.len()]);
        starts.iter().zip(ends).filter_map(|(&from, to)| Some(counted(&text[from..to])?.1)).collect()
    } else {
        let signs = [";", "·", "•", " / ", ",", "，", "/"].into_iter();
        let mut cells = signs.map(|sign| split(text, sign)).find(|cells| cells.len() > 2).unwrap_or_default();
        let last = cells.pop().unwrap_or("");
        // "Fish and chips" is one answer, but ", and chips" has a word too many.
        cells.extend(
            joined_by(last, |it| &it.or)
                .or(joined_by(last, |it| &it.and).filter(|[it, _]| it.is_empty()))
                .unwrap_or([last, ""]),
        );
        cells
    };
    let bare = cells.into_iter().map(|cell| unwrapped(cell.trim_end_matches([' ', ',', ';', '/'])));
    bare.filter(|answer| !answer.is_empty()).map(str::to_owned).collect()
}

fn joined_by(text: &str, words: fn(&Headings) -> &Words) -> Option<[&str; 2]> {
    HEADINGS
        .values()
        .flat_map(|it| words(it).iter())
        .find_map(|word| text.split_once(&format!(" {word} ")))
        .map(Into::into)
}
