//! From a text to its rows, by whichever library knows its format.

use std::cmp::Reverse;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::cells::split;
use super::headings::{Heading, meanings};
use super::rows::{Format, Marker, Parsed, Row};
use super::{Fault, MOST_CELLS, data, markers};
use crate::typed::{unmarked, without_controls};

/// How far down a header may be, under titles and notes.
pub const HEADER_WITHIN: usize = 50;
const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// With one kind of line end, and no marks or control characters that nobody can see to delete.
pub(super) fn plain(text: &str) -> String {
    let text = unmarked(text).replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    // Without its first character, a terminal's code for a colour would pass for text.
    without_controls(&text.replace('\u{1b}', "\u{fffd}"))
}

/// The fault has its line, or in a CSV file its row.
pub fn parse(text: &str) -> Result<Parsed, Fault> {
    parse_plain(plain(text))
}

pub(super) fn parse_plain(text: String) -> Result<Parsed, Fault> {
    let (code, around) = fenced(&text).unwrap_or((text, vec![]));
    let header = header_delimiter(&code);
    let data = if matches!(header, Some((2.., _))) { None } else { data::parse(&code)? };
    let mut parsed = match (data, header.map(|(_, delimiter)| delimiter).or_else(|| delimiter(&code))) {
        (Some(parsed), _) => parsed,
        (None, Some(delimiter)) => csv(&code, delimiter)?,
        (None, None) => lines(&code),
    };
    let mut last_line = 0;
    let is_filler =
        |c: char| c.is_whitespace() || (parsed.format != Format::Data && ",;|-–—_=:*[]{}\"".contains(c));
    parsed.rows.retain(|row| !row.source.chars().all(is_filler));
    for row in &mut parsed.rows {
        let text = row.cell(0);
        let is_comment = ["//", "# ", "sep="].iter().any(|sign| text.starts_with(sign));
        // A spreadsheet's rows are often numbered further than they are filled.
        let is_unfilled =
            row.cells.len() > 2 && !row.source.contains(|c: char| !c.is_ascii_digit() && c != '.');
        row.is_title |=
            (is_comment || is_unfilled || markers::is_a_sender(&row.source)) && parsed.format != Format::Data;
        row.follows_a_gap =
            row.line > std::mem::replace(&mut last_line, row.line) + 1 && parsed.format != Format::Data;
    }
    parsed.rows.extend(around);
    parsed.rows.sort_by_key(|row| row.line);
    Ok(parsed)
}

/// If a chat has put the list in code fences: that, on the same lines as before, and the lines round it.
fn fenced(text: &str) -> Option<(String, Vec<Row>)> {
    let (mut code, mut around, mut is_inside) = (String::new(), vec![], false);
    for (line, text) in (1..).zip(text.lines()) {
        if text.trim_start().starts_with("```") {
            is_inside = !is_inside;
        } else if is_inside {
            code.push_str(text);
        } else if !text.trim().is_empty() {
            around.push(Row { is_title: true, ..Row::new(line, vec![text.into()]) });
        }
        code.push('\n');
    }
    (!code.trim().is_empty()).then_some((code, around))
}

/// That of the line near the top with the most cells that are plainly headings, and how many those are.
fn header_delimiter(text: &str) -> Option<(usize, char)> {
    let known = |line: &str, delimiter: char| {
        let cells = Vec::from_iter(
            line.splitn(MOST_CELLS, delimiter)
                .filter(|cell| !cell.contains('(') || cell.contains(')'))
                .map(meanings),
        );
        let are_words = cells.iter().all(|words| words[..] == [Some(Heading::Word)]);
        let is_known = |words: &&Vec<_>| match words[..] {
            [Some(Heading::Category | Heading::Question(_))]
            | [Some(Heading::Question(_)), Some(Heading::In(_))] => true,
            _ => are_words,
        };
        cells.iter().filter(is_known).count() * usize::from(cells.len() > 1)
    };
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(HEADER_WITHIN);
    // What follows a bracket is data, and what has a bar is Markdown.
    let lines = lines
        .take_while(|line| !line.contains(['[', '{']))
        .filter(|line| !line.contains('|') && !line.starts_with("# ") && !line.starts_with("//"));
    let each = lines.flat_map(|line| DELIMITERS.map(|delimiter| (known(line, delimiter), delimiter)));
    each.filter(|&(known, _)| known > 0).min_by_key(|&(known, _)| Reverse(known.min(2)))
}

/// That of a spreadsheet's text with no header, which shows by its tabs or its quotes.
fn delimiter(text: &str) -> Option<char> {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()).take(1000));
    let is_in = |line: &str, delimiter: char| match delimiter {
        '\t' => markers::without_bullet(line.trim_start()).1.contains('\t'),
        _ => line.contains(delimiter) && !line.contains(&format!("\"{delimiter} ")),
    };
    let is_quoted = |line: &str, delimiter: char| {
        let closes = line.trim_end_matches(delimiter).contains(&format!("\"{delimiter}"));
        delimiter == '\t' || (line.starts_with('"') && closes) || line.contains(&format!("{delimiter}\""))
    };
    DELIMITERS.into_iter().find(|&it| {
        2 * lines.iter().filter(|line| is_in(line, it)).count() > lines.len()
            && lines.iter().any(|line| is_quoted(line, it))
    })
}

fn csv(text: &str, delimiter: char) -> Result<Parsed, Fault> {
    // If this last line does not come out as a row, an open quote has swallowed it.
    const END: &str = "\u{10ffff}";
    let text = format!("{text}\n{END}");
    let mut reader = csv::ReaderBuilder::new();
    let reader =
        reader.delimiter(delimiter as u8).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // Excel reads such a line as an instruction, and does not count it.
    let (mut rows, mut uncounted) = (vec![], usize::from(text.starts_with("sep=")));
    for record in reader.into_records().map_while(Result::ok).take_while(|record| &record[0] != END) {
        let (line, start) = record.position().map_or((1, 0), |it| (it.line() as usize, it.byte() as usize));
        let line = line + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        if record.iter().any(|cell| cell.ends_with(END)) {
            return Err((line - uncounted, "open_quote", "a quote is opened and never closed"));
        }
        let cells = record.iter().take(MOST_CELLS).map(str::to_owned).collect();
        rows.push(Row { number: line - uncounted, ..Row::new(line, cells) });
        uncounted += record.as_slice().matches('\n').count();
    }
    Ok(Parsed { format: Format::Csv, fields: vec![], rows })
}

fn lines(text: &str) -> Parsed {
    let mut parsed = Parsed::default();
    for (line, whole) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let indent = whole.chars().take_while(|c| c.is_whitespace()).map(|c| if c == '\t' { 4 } else { 1 });
        let mut row = markdown(line, markers::without_sender(whole).trim());
        row.depth = indent.sum::<usize>() / 2;
        let is_a_rule = whole.contains("--") && whole.contains('|') && !whole.contains(char::is_alphanumeric);
        if let Some(above) = parsed.rows.last_mut() {
            above.heads_a_table = is_a_rule;
        }
        parsed.rows.push(row);
    }
    markers::strip_numbering(&mut parsed.rows);
    for row in parsed.rows.iter_mut().filter(|row| row.cell(0).starts_with('|')) {
        let cells = split(&row.cell(0)[1..], "|").into_iter().map(str::to_owned).collect();
        *row = Row { heads_a_table: row.heads_a_table, ..Row::new(row.line, cells) };
    }
    parsed
}

/// Line by line, since Markdown would join plain lines into paragraphs and take indented ones for code.
fn markdown(line: usize, source: &str) -> Row {
    let (mut text, mut bold, mut marker, mut is_heading) = (String::new(), String::new(), None, false);
    let mut bold_from = None;
    let has_markup =
        source.contains(['*', '_', '`', '[', '#', '\\', '&', '>']) && source.len() < super::LONGEST_LINE;
    // A star within a word is no emphasis: `Lehrer*in`.
    let is_within = |at: usize| {
        source[..at].ends_with(char::is_alphanumeric) && source[at + 1..].starts_with(char::is_alphanumeric)
    };
    let mut escaped = source.to_owned();
    source
        .rmatch_indices('*')
        .filter(|&(at, _)| has_markup && is_within(at))
        .for_each(|(at, _)| escaped.insert(at, '\\'));
    for event in has_markup.then(|| Parser::new(&escaped)).into_iter().flatten() {
        match event {
            Event::Text(part) | Event::Code(part) | Event::Html(part) | Event::InlineHtml(part) => {
                text += &part
            }
            Event::Start(Tag::List(number)) => {
                marker = Some(number.map_or(Marker::Bullet, |_| Marker::Number))
            }
            Event::Start(Tag::Heading { .. }) => is_heading = true,
            Event::Start(Tag::Strong) => bold_from = bold_from.or(Some(text.len())),
            Event::End(TagEnd::Strong)
                if bold.is_empty() && !text[..bold_from.unwrap_or(0)].contains(char::is_alphabetic) =>
            {
                bold = text.clone();
            }
            _ => {}
        }
    }
    let (own, text) = markers::without_bullet(if text.is_empty() { source } else { &text });
    let bold = if is_heading { text } else { markers::without_bullet(&bold).1 }.to_owned();
    let is_title = is_heading && !super::asks(text);
    Row { marker: marker.or(own), bold, is_title, ..Row::new(line, vec![text.into()]) }
}
