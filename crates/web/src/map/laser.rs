//! A field of walls: the beam and its mirrors.

use gridwright_core::{Grid, Laser, Mirror, Pos, Scratch, Size};

use super::{Drawn, Edit, FLOOR, Scene, Step, glyphs, position, resized};

const TERMINAL: u8 = b'C';

impl Drawn for Laser {
    fn scene(&self) -> Scene {
        let size = self.size();
        let witness = self.witness().unwrap_or_default();
        let scene = Scene::new(self, &witness.beam);
        let places = scene.places();

        let step = |mirror: &Mirror| Step {
            after: places[size.index(mirror.at)],
            mirror: Some(mirror.kind),
            lights: None,
        };
        Scene {
            cells: glyphs(self.grid()),
            reach: self.reach(&mut Scratch::new()).positions().map(|pos| size.index(pos)).collect(),
            steps: witness.mirrors.iter().map(step).collect(),
            ..scene
        }
    }

    fn route(&self) -> impl Iterator<Item = Pos> + Clone + 'static {
        self.witness().unwrap_or_default().beam.into_iter()
    }

    fn edit(mut self, edit: Edit) -> Option<Self> {
        let size = self.size();
        match edit {
            Edit::Paint { cells, glyph } => {
                let terminals = self.terminals();
                for pos in cells.into_iter().map(|cell| position(size, cell)) {
                    if !terminals.contains(&pos) {
                        self.set(pos, glyph.try_into().ok()?).ok()?;
                    }
                }
                Some(self)
            }
            Edit::MoveTerminal { from, to } => {
                self.move_terminal(position(size, from), position(size, to)).ok()?;
                Some(self)
            }
            Edit::Resize { rows, cols } => {
                let size = Size { rows, cols };
                with_terminals(size, resized(self.grid(), size), self.terminals())
            }
            Edit::Clear {} => {
                with_terminals(size, vec![FLOOR; size.cells() as usize], self.terminals())
            }
            _ => None,
        }
    }
}

/// A terminal that is off the map moves to the nearest cell that the other does not have.
fn with_terminals(size: Size, mut cells: Vec<u8>, mut terminals: [Pos; 2]) -> Option<Laser> {
    terminals.sort_by_key(|&terminal| !size.contains(terminal));
    let mut taken = None;
    for terminal in terminals {
        let distance = |pos: &Pos| pos.row.abs_diff(terminal.row) + pos.col.abs_diff(terminal.col);
        let nearest = size.positions().filter(|&pos| Some(pos) != taken).min_by_key(distance)?;
        cells[size.index(nearest)] = TERMINAL;
        taken = Some(nearest);
    }
    Laser::new(Grid::new(size, cells).ok()?).ok()
}
