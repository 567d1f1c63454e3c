//! JSON in its loose spellings, a program's literals, and YAML.

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use saphyr_parser::{Event, Parser};

use super::headings::{Heading, heading};
use super::rows::{Format, Parsed, Row, record};
use super::{Fault, asks};

const DEEPEST: usize = 12;

/// A text, or a list or map of others.
#[derive(Default)]
struct Node {
    line: usize,
    key: Option<String>,
    text: Option<String>,
    children: Vec<Node>,
}

fn broken(line: usize) -> Fault {
    (line, "broken_data", "it looks like JSON or YAML, and cannot be read; check its brackets and quotes")
}

/// `None` unless the text is written as data. What is, and cannot be parsed, is never read as plain lines.
pub(super) fn parse(text: &str) -> Result<Option<Parsed>, Fault> {
    let mut parsed = Parsed { format: Format::Data, ..Parsed::default() };
    let roots = if is_yaml(text) { yaml(text)? } else { literals(text, &mut parsed.rows)? };
    if roots.is_empty() {
        return Ok(None);
    }
    outline(&roots, 0, roots.len() > 1, &mut parsed);
    Ok(Some(parsed))
}

/// A title above bullets is YAML too, so it takes a list of lists, or of maps, to tell.
fn is_yaml(text: &str) -> bool {
    let is_key = |line: &str| line.split_once(':').is_some_and(|(key, _)| is_name(key));
    let mut lines = text.lines().zip(text.lines().skip(1).chain([""]));
    lines.any(|(line, next)| {
        let Some(item) = line.trim_start().strip_prefix("- ") else { return false };
        let goes_on = next.len() - next.trim_start().len() == line.len() - item.len();
        (item.starts_with(['[', '{']) && item.trim_end().ends_with([']', '}']))
            || item.starts_with("- ") && !item.starts_with("- -")
            || (is_key(item) && goes_on && is_key(next.trim_start()))
    })
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || c == '_')
}

fn yaml(text: &str) -> Result<Vec<Node>, Fault> {
    // Each open node, whether it is a map, and the key that waits for its value.
    let mut open = vec![(Node::default(), false, None)];
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| broken(error.marker().line()))?;
        let node = Node { line: span.start.line(), ..Node::default() };
        let closed = match event {
            Event::Scalar(text, ..) => Some(Node { text: Some(text.into_owned()), ..node }),
            Event::SequenceEnd | Event::MappingEnd => open.pop().map(|(node, ..)| node),
            _ if open.len() > DEEPEST || matches!(event, Event::Alias(_)) => return Err(broken(node.line)),
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                open.push((node, matches!(event, Event::MappingStart(..)), None));
                None
            }
            _ => None,
        };
        match (closed, open.last_mut()) {
            (Some(node), Some((_, true, key @ None))) => *key = Some(node.text.unwrap_or_default()),
            (Some(node), Some((parent, _, key))) => parent.children.push(Node { key: key.take(), ..node }),
            _ => {}
        }
    }
    Ok(open.pop().map_or(vec![], |(root, ..)| root.children))
}

/// Each literal in the text. The lines round them go to `titles`.
fn literals(text: &str, titles: &mut Vec<Row>) -> Result<Vec<Node>, Fault> {
    let starts = Vec::from_iter([0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)));
    let line_at = |offset: usize| starts.partition_point(|&start| start <= offset);
    let (mut roots, mut done) = (vec![], 0);
    for (&start, line) in starts.iter().zip(text.split('\n')) {
        let opens = |&(at, _): &(usize, &str)| {
            let (before, after) = (line[..at].trim_end(), text[start + at + 1..].trim_start());
            let key = after.split(|c: char| c == ':' || c.is_whitespace()).next().unwrap_or("");
            (before.is_empty() || before.ends_with(['=', ':']) || before.ends_with("default"))
                && (after.starts_with(['"', '\'', '[', '{', '(', '/', '#'])
                    || (line[at..].starts_with('{') && is_name(key)))
        };
        match line.match_indices(['[', '{']).take(8).find(opens).map(|(at, _)| start + at) {
            _ if start < done => {}
            Some(at) => {
                let json = as_json(&text[at..]).map_err(|within| broken(line_at(at + within)))?;
                let parsed = jsonc_parser::parse_to_ast(&json, &Default::default(), &Default::default());
                let value = parsed.map_err(|error| broken(line_at(at + error.range().start)))?.value;
                roots.extend(value.map(|value| node(None, value, &|within| line_at(at + within))));
                done = at + json.len();
                if text[done..].lines().next().is_some_and(|rest| rest.contains(['[', '{', '"'])) {
                    return Err(broken(line_at(done)));
                }
            }
            None if line.contains(char::is_alphabetic) && !line.starts_with("```") => {
                titles.push(Row { is_title: true, ..Row::new(line_at(start), vec![line.into()]) });
            }
            None => {}
        }
    }
    Ok(roots)
}

/// Up to the bracket that closes the first one, byte for byte, with Python's tuples, comments and constants as
/// JSON would have them. The error is where that fails.
fn as_json(text: &str) -> Result<String, usize> {
    let (mut json, mut open, mut until, mut is_escaped) = (String::new(), vec![], None, false);
    for (at, letter) in text.char_indices() {
        until = match until {
            Some(end) => Some(end).filter(|&end| letter != end || is_escaped),
            None if "\"'".contains(letter) => Some(letter),
            None if letter == '#' || text[at..].starts_with("//") => Some('\n'),
            None if "[{(".contains(letter) && open.len() == DEEPEST => return Err(at),
            None if open.last().is_some_and(|&from| is_wrong_end(&text[from..], letter)) => return Err(at),
            None => {
                open.extend("[{(".contains(letter).then_some(at));
                open.truncate(open.len().saturating_sub("]})".contains(letter).into()));
                json.push(if letter == '(' {
                    '['
                } else if letter == ')' {
                    ']'
                } else {
                    letter
                });
                if open.is_empty() {
                    return Ok(json
                        .replace(": True", ": true")
                        .replace(": False", ": false")
                        .replace(": None", ": null"));
                }
                continue;
            }
        };
        is_escaped = letter == '\\' && !is_escaped && until != Some('\n');
        if until == Some('\n') { json.push_str(&" ".repeat(letter.len_utf8())) } else { json.push(letter) }
    }
    Err(open.pop().unwrap_or(0))
}

fn is_wrong_end(opened: &str, letter: char) -> bool {
    [('[', ']'), ('{', '}'), ('(', ')')]
        .iter()
        .any(|&(open, close)| letter == close && !opened.starts_with(open))
}

fn node(key: Option<String>, value: Value, line_at: &dyn Fn(usize) -> usize) -> Node {
    let mut node_of = Node { line: line_at(value.start()), key, ..Node::default() };
    match value {
        Value::StringLit(it) => node_of.text = Some(it.value.into_owned()),
        Value::NumberLit(it) => node_of.text = Some(it.value.to_owned()),
        // No other field has a use for yes and no.
        Value::BooleanLit(it) if node_of.key.as_deref() == Some("family") => {
            node_of.text = Some(it.value.to_string())
        }
        Value::BooleanLit(_) | Value::NullKeyword(_) => node_of.text = Some(String::new()),
        Value::Array(list) => {
            node_of.children.extend(list.elements.into_iter().map(|it| node(None, it, line_at)))
        }
        Value::Object(map) => (node_of.children).extend(
            map.properties.into_iter().map(|it| node(Some(it.name.into_string()), it.value, line_at)),
        ),
    }
    node_of
}

impl Node {
    fn is_flat(&self) -> bool {
        self.children.iter().all(|child| child.text.is_some())
    }

    fn keys(&self) -> impl Iterator<Item = &str> {
        self.children.iter().filter_map(|child| child.key.as_deref())
    }

    /// Whether it is a map that stands for one entry, and not for a group of them.
    fn is_record(&self, in_list: bool, neighbour: Option<&Node>) -> bool {
        let is_the_entry = |field: &Node| {
            let is_named =
                matches!(field.key.as_deref().and_then(heading), Some(Heading::Question(_) | Heading::Word));
            field.key.is_some()
                && field.text.as_deref().is_some_and(|text| is_named || (in_list && asks(text)))
        };
        let has_a_twin = neighbour.is_some_and(|other| other.keys().take(2).eq(self.keys().take(2)));
        let is_simple = self.keys().nth(1).is_some() && self.children.iter().all(Node::is_flat);
        let is_named = self.keys().filter(|key| heading(key).is_some()).nth(1).is_some();
        let has_the_entry = self.children.iter().any(is_the_entry);
        (has_the_entry && is_named) || ((in_list || has_a_twin) && (is_simple || has_the_entry))
    }
}

/// As the rows of a nested list would be.
fn outline(nodes: &[Node], depth: usize, in_list: bool, parsed: &mut Parsed) {
    let is_among_groups = !nodes.iter().all(|node| node.text.is_some());
    for (place, node @ Node { line, key, text, children }) in nodes.iter().enumerate() {
        let row = |cells| Row { depth, ..Row::new(*line, cells) };
        if let Some(text) = text {
            let is_title = key.is_some() && is_among_groups;
            parsed.rows.push(Row { is_title, ..row(key.iter().chain([text]).cloned().collect()) });
        } else if node.is_record(in_list, nodes.get(if place == 0 { 1 } else { place - 1 })) {
            let (mut named, mut below) = (vec![], vec![]);
            for field in children {
                let name = field.key.clone().unwrap_or_default();
                named.extend(field.text.clone().map(|text| (name.clone(), text)));
                for part in &field.children {
                    let longest =
                        part.children.iter().filter_map(|it| it.text.as_ref()).max_by_key(|it| it.len());
                    let text = part.text.as_ref().or(longest).cloned().unwrap_or_default();
                    match &part.key {
                        Some(key) => named.push((format!("{name} {key}"), text)),
                        None if heading(&name) == Some(Heading::Other) => {}
                        None => below.push(Row { depth: depth + 1, ..Row::new(part.line, vec![text]) }),
                    }
                }
            }
            let record = Row { depth, ..record(*line, named, &mut parsed.fields) };
            parsed.rows.extend([record].into_iter().chain(below));
        } else if in_list && node.is_flat() && node.keys().next().is_none() {
            parsed.rows.push(row(children.iter().filter_map(|child| child.text.clone()).collect()));
        } else {
            // The one key round a whole list says nothing.
            let title = key.clone().filter(|key| nodes.len() > 1 || heading(key).is_none());
            parsed.rows.extend(title.map(|key| row(vec![key])));
            outline(children, depth + usize::from(key.is_some()), node.keys().next().is_none(), parsed);
        }
    }
}
