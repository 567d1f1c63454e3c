//! Times both readers on the longest lists that are read at all, each made of one awkward piece.
//! It prints the slowest, and fails if any takes over 100 ms.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use parlour_rules::halfword::PairsRead;
use parlour_rules::scio::QuestionsRead;

const LINES: usize = 30_000;
const PIECES: &str = "a§a,b§(§[§*§\"§“§“,§(a),§ §,§\t§|§a|§a;§a/§a?§?§a) b§1. §- §ä§ﷺ§a\u{301}\u{323}§🇩🇪§щ,ю§a:§\
    a? b, c§a?|b|c|d|e|f§a - b / c: d & e + f = g§word§food,§[1],§[\"a\",\"b\"],§{\"a\":1},§\"\\u0061\",§[1:23] a: b§\
    - a: b§  c: d§- [a]§- - §{a:[§**a**§*a _§[a](§&a§Q1: a§1 a§spy: a§a? A) b §word,§\"a\",§|a|§```§# a§a (b)";

type Reader = fn(&str) -> bool;

fn shapes(piece: &str, most: usize) -> [(&'static str, String); 5] {
    let times = |bytes: usize| piece.repeat((bytes / piece.len()).max(1));
    let lines = |line: String| format!("{line}\n").repeat((most / (line.len() + 1)).min(LINES));
    let closing = String::from_iter(times(most / 2).chars().map(|c| {
        if c == '(' {
            ')'
        } else if c == '[' {
            ']'
        } else {
            c
        }
    }));
    [
        ("one line", times(most)),
        ("nested", format!("{}a{closing}", times(most / 2))),
        ("short lines", lines(piece.to_owned())),
        ("longer lines", lines(times(16))),
        ("JSON", format!("[{}[]]", times(most))),
    ]
}

fn main() -> ExitCode {
    let readers: [(&str, usize, Reader); 2] = [
        ("pairs", 255 * 1024, |text| PairsRead::of(&text.into()).is_ok()),
        ("questions", 511 * 1024, |text| QuestionsRead::of(&text.into()).is_ok()),
    ];
    let mut timed = vec![];
    for (piece, (reader, most, read)) in PIECES.split('§').flat_map(|piece| readers.map(|it| (piece, it))) {
        for (shape, text) in shapes(piece, most) {
            // The best of three, so that a busy machine is not taken for a slow reader.
            let took = [(); 3].map(|()| (Instant::now(), read(&text)).0.elapsed()).into_iter().min();
            timed.push((took.unwrap_or_default(), reader, shape, piece));
        }
    }
    timed.sort_by(|one, other| other.cmp(one));
    for (took, reader, shape, piece) in &timed[..8] {
        println!("{:>4} ms  {reader}, {shape} of {piece:?}", took.as_millis());
    }
    if timed[0].0 > Duration::from_millis(100) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
