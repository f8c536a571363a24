//! The Lights format: `N M`, then M lines `x y a b`, where rooms count from 1.

use gridwright_core::{Lights, Pos, Size, Switch};

use crate::cursor::{Cursor, Gap};
use crate::error::Fault;
use crate::format::{Syntax, print_numbers};
use crate::{ErrorKind, Format, Limits, WarningKind, WriteError, scan, token};

/// A switch takes at least four digits, and a gap before each.
const SHORTEST_SWITCH: usize = 8;

impl Format for Lights {
    const NAME: &'static str = "lights";
    const NUMBER: u32 = 11967;
    const LIMITS: Limits =
        Limits { cases: 1..=1, side: 2..=100, switches: 1..=20_000, seconds: 2, megabytes: 512 };
    const SAMPLE: &'static str = include_str!("../samples/lights.in");

    fn printed(rooms: u32) -> i64 {
        rooms.into()
    }
}

impl Syntax for Lights {
    fn parse<'a>(cursor: &mut Cursor<'a>) -> Result<Vec<Self>, Fault<'a>> {
        let header = *cursor;
        let side = cursor.positive(Gap::Nothing, "the barn's size, N", &Self::LIMITS.side)?;
        let (count, _) =
            cursor.number(Gap::Space, "the number of switches, M", &Self::LIMITS.switches)?;
        let size = Size { rows: side, cols: side };
        header.check_cells(size)?;

        if cursor.reader.fast
            && !cursor.reader.strict
            && let Some(lights) = clean_barn(cursor.rest, size, count as usize)
        {
            return Ok(vec![lights]);
        }
        let switches = any_switches(cursor, side, count)?;
        Ok(vec![Self::new(size, switches).map_err(|error| header.refused(&error))?])
    }

    fn print(cases: &[Self], text: &mut String) -> Result<(), WriteError> {
        let Size { rows, cols } = cases[0].size();
        let switches = cases[0].switches();
        if rows != cols {
            return Err(WriteError::new(
                ErrorKind::Shape,
                "the Lights format holds only square barns",
            ));
        }
        print_numbers([rows, switches.len() as u32], text);
        for Switch { from, to } in switches {
            print_numbers([from.row + 1, from.col + 1, to.row + 1, to.col + 1], text);
        }
        Ok(())
    }
}

/// The numbers count from 0.
#[inline(always)]
fn switch([x, y, a, b]: [u32; 4]) -> Switch {
    Switch { from: Pos { row: x, col: y }, to: Pos { row: a, col: b } }
}

/// The fast path, for plain ASCII. It leaves every fault and warning to [`any_switches`].
fn clean_barn(text: &[u8], size: Size, count: usize) -> Option<Lights> {
    if count > text.len() / SHORTEST_SWITCH {
        return None;
    }
    // A switch lies in memory as its four numbers do, so this collects in place, at no cost.
    Lights::new(size, scan::fours(text, count)?.into_iter().map(switch).collect()).ok()
}

fn any_switches<'a>(
    cursor: &mut Cursor<'a>,
    side: u32,
    count: u32,
) -> Result<Vec<Switch>, Fault<'a>> {
    let body = cursor.rest;
    let miscounted = |fault: Fault<'a>| uneven_line(body, b"").map_or(fault, UnevenLine::fault);
    let mut switches = Vec::with_capacity((count as usize).min(body.len() / SHORTEST_SWITCH));
    for index in 1..=count {
        let mut numbers = [0; 4];
        for (k, name) in ["x", "y", "a", "b"].into_iter().enumerate() {
            let what = format_args!("{name} of switch {index} of {count}");
            cursor.gap(if k == 0 { Gap::Line } else { Gap::Space })?;
            if cursor.rest.is_empty() {
                return Err(miscounted(
                    cursor
                        .expected(what)
                        .kind(ErrorKind::Count)
                        .hint("there are fewer switches than M says"),
                ));
            }
            let (number, at) = cursor.number(Gap::Nothing, what, &(0..=u32::MAX))?;
            if !(1..=side).contains(&number) {
                let hint = if number == 0 {
                    "rooms count from 1, not 0"
                } else {
                    "this room is outside the barn"
                };
                return Err(at
                    .expected(format_args!("{what}, from 1 to {side}"))
                    .kind(ErrorKind::Range)
                    .hint(hint));
            }
            numbers[k] = number - 1;
        }
        switches.push(switch(numbers));
    }
    if let Some(line) = uneven_line(body, cursor.rest) {
        cursor.doubts.note(WarningKind::UnevenLine, line.start);
    }

    let surplus =
        format_args!("M is {count}, so there are more switches than M says, or stray text");
    let mut ahead = *cursor;
    ahead.eat(token::separators);
    let more_numbers = !cursor.reader.strict && ahead.rest.first().is_some_and(u8::is_ascii_digit);
    cursor.end(surplus).map_err(|fault| if more_numbers { miscounted(fault) } else { fault })?;
    Ok(switches)
}

/// A line of numbers that are not whole switches.
struct UnevenLine<'a> {
    /// The text from the line on.
    start: &'a [u8],
    numbers: usize,
}

impl<'a> UnevenLine<'a> {
    /// When the numbers do not add up, this line is the place to look.
    fn fault(self) -> Fault<'a> {
        let message = format!(
            "expected a switch of 4 numbers, `x y a b`, but this line has {}",
            self.numbers
        );
        Fault::new(ErrorKind::Count, self.start, message)
    }
}

/// The first such line of `body` that is below the header's, and starts before `unread` does.
fn uneven_line<'a>(body: &'a [u8], unread: &[u8]) -> Option<UnevenLine<'a>> {
    let (mut rest, _header) = token::rest_of_line(body).ok()?;
    loop {
        let (start, _) = token::separators(rest).ok()?;
        if start.len() <= unread.len() {
            return None;
        }
        let (after, mut line) = token::rest_of_line(start).ok()?;
        let mut numbers = 0;
        while let Ok((more, _)) = token::digits(line) {
            line = token::separators(more).ok()?.0;
            numbers += 1;
        }
        if numbers % 4 != 0 {
            return Some(UnevenLine { start, numbers });
        }
        rest = after;
    }
}
