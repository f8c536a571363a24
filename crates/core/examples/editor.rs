//! A level editor for Laser, which reads one command a line and draws a frame after each.
//!
//! ```text
//! put ROW COL CELL        Puts a wall `*` or an empty cell `.`. Rows and columns count from 0.
//! move ROW COL ROW COL    Moves a terminal.
//! ```
//!
//! A frame shows the best beam as `+`, its mirrors as `/` and `\`, and cells that no beam gets to
//! as `~`. The level is edited in place, and every frame uses the same scratch and witness.

use std::error::Error;
use std::io::{self, BufRead, Write};

use gridwright_core::{Laser, LaserWitness, Pos, Scratch};

const FIRST_LEVEL: &str = "
C..*...
...*...
......C
";

struct Editor {
    level: Laser,
    scratch: Scratch,
    witness: LaserWitness,
    /// The frame's cells, row after row.
    canvas: Vec<u8>,
}

impl Editor {
    fn new(level: Laser) -> Self {
        let canvas = level.grid().cells().to_vec();
        Self { level, scratch: Scratch::new(), witness: LaserWitness::default(), canvas }
    }

    /// A command that is refused leaves the level as it was, so there is nothing to undo.
    fn apply(&mut self, command: &str) -> Result<(), Box<dyn Error>> {
        match Vec::from_iter(command.split_whitespace())[..] {
            ["put", row, col, cell] if cell.len() == 1 => {
                self.level.set(position(row, col)?, cell.as_bytes()[0])?;
            }
            ["move", row, col, to_row, to_col] => {
                self.level.move_terminal(position(row, col)?, position(to_row, to_col)?)?;
            }
            _ => return Err("expected `put ROW COL CELL` or `move ROW COL ROW COL`".into()),
        }
        Ok(())
    }

    fn draw(&mut self, screen: &mut impl Write) -> io::Result<()> {
        let grid = self.level.grid();
        let size = grid.size();

        // The reach lives in the scratch, so it is painted before the scratch is used again.
        let reach = self.level.reach(&mut self.scratch);
        for (pos, paint) in size.positions().zip(&mut self.canvas) {
            let is_cut_off = grid[pos] == b'.' && !reach.contains(pos);
            *paint = if is_cut_off { b'~' } else { grid[pos] };
        }

        let answer = self.level.witness_into(&mut self.scratch, &mut self.witness);
        for &pos in self.witness.beam.iter().filter(|&&pos| grid[pos] == b'.') {
            self.canvas[size.index(pos)] = b'+';
        }
        for mirror in &self.witness.mirrors {
            self.canvas[size.index(mirror.at)] = mirror.kind as u8;
        }

        for row in self.canvas.chunks(size.cols as usize) {
            screen.write_all(row)?;
            writeln!(screen)?;
        }
        match answer {
            Some(mirrors) => writeln!(screen, "mirrors: {mirrors}\n"),
            None => writeln!(screen, "not connected\n"),
        }
    }

    fn run(&mut self, commands: impl BufRead, screen: &mut impl Write) -> io::Result<()> {
        self.draw(screen)?;
        for command in commands.lines() {
            match self.apply(&command?) {
                Ok(()) => self.draw(screen)?,
                Err(error) => writeln!(screen, "refused: {error}\n")?,
            }
        }
        Ok(())
    }
}

fn position(row: &str, col: &str) -> Result<Pos, Box<dyn Error>> {
    Ok(Pos::new(row.parse()?, col.parse()?))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut editor = Editor::new(Laser::new(FIRST_LEVEL.parse()?)?);
    Ok(editor.run(io::stdin().lock(), &mut io::stdout().lock())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn editor() -> Editor {
        Editor::new(Laser::new(FIRST_LEVEL.parse().unwrap()).unwrap())
    }

    fn frames(editor: &mut Editor, commands: &str) -> Vec<String> {
        let mut screen = Vec::new();
        editor.run(commands.as_bytes(), &mut screen).unwrap();
        String::from_utf8(screen).unwrap().split_terminator("\n\n").map(String::from).collect()
    }

    #[test]
    fn each_edit_is_drawn() {
        assert_eq!(
            frames(&mut editor(), "put 2 3 *\nmove 2 6 0 2\n"),
            [
                "C..*...\n+..*...\n\\+++++C\nmirrors: 1",
                "C..*~~~\n...*~~~\n...*~~C\nnot connected",
                "C+C*~~~\n...*~~~\n...*~~~\nmirrors: 0",
            ]
        );
    }

    #[test]
    fn a_refused_command_is_reported_and_changes_nothing() {
        for (command, reason) in [
            ("put 0 1 ?", "row 0, column 1"),
            ("put 0 0 *", "two terminals"),
            ("put 3 0 *", "outside"),
            ("move 0 0 0 3", "blocked"),
            ("put one 0 *", "digit"),
            ("paint", "expected"),
        ] {
            let mut edited = editor();
            let reply = &frames(&mut edited, command)[1];
            assert!(reply.starts_with("refused: ") && reply.contains(reason), "{reply}");
            assert_eq!(edited.level, editor().level);
        }
    }
}
