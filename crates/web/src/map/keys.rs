//! A floor plan: the walk, with its keys, doors and documents in order.

use gridwright_core::{Grid, KeySet, Keys, Pos, Size};

use super::{Drawn, Edit, FLOOR, Scene, Step, glyphs, position, resized};

impl Drawn for Keys {
    fn scene(&self) -> Scene {
        let witness = self.witness();
        let scene = Scene::new(self, &witness.walked);
        let places = scene.places();

        let events = witness.keys.iter().chain(&witness.doors).chain(&witness.documents);
        let step =
            |&pos| Step { after: places[self.size().index(pos)], mirror: None, lights: None };
        let mut steps: Vec<Step> = events.map(step).collect();
        steps.sort_by_key(|step| step.after);
        Scene {
            cells: glyphs(self.grid()),
            held: self.held().to_string(),
            steps,
            shut: witness.shut.iter().map(|&door| self.size().index(door)).collect(),
            ..scene
        }
    }

    fn route(&self) -> impl Iterator<Item = Pos> + Clone + 'static {
        self.walk()
    }

    fn edit(mut self, edit: Edit) -> Option<Self> {
        let size = self.size();
        match edit {
            Edit::Paint { cells, glyph } => {
                for cell in cells {
                    self.set(position(size, cell), glyph.try_into().ok()?).ok()?;
                }
                Some(self)
            }
            Edit::Hold { letters } => {
                self.set_held(letters.parse().ok()?);
                Some(self)
            }
            Edit::Resize { rows, cols } => {
                let size = Size { rows, cols };
                Self::new(Grid::new(size, resized(self.grid(), size)).ok()?, self.held()).ok()
            }
            Edit::Clear {} => {
                let floor = vec![FLOOR; size.cells() as usize];
                Self::new(Grid::new(size, floor).ok()?, KeySet::EMPTY).ok()
            }
            _ => None,
        }
    }
}
