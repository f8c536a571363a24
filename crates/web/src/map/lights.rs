//! A barn: the walk, and the switches in the order of their pressing.

use gridwright_core::{Lights, Pos, Size, Switch};

use super::{Drawn, Edit, Scene, Step, position};

impl Drawn for Lights {
    fn scene(&self) -> Scene {
        let size = self.size();
        let witness = self.witness();
        let scene = Scene::new(self, &witness.walked);
        let places = scene.places();

        let step = |switch: &Switch| Step {
            after: places[size.index(switch.from)],
            mirror: None,
            lights: Some(size.index(switch.to)),
        };
        let rooms = |switch: &Switch| [size.index(switch.from), size.index(switch.to)];
        Scene {
            switches: self.switches().iter().flat_map(rooms).collect(),
            steps: witness.switches.iter().map(step).collect(),
            ..scene
        }
    }

    fn route(&self) -> impl Iterator<Item = Pos> + Clone + 'static {
        self.walk()
    }

    fn edit(mut self, edit: Edit) -> Option<Self> {
        let size = self.size();
        match edit {
            Edit::AddSwitch { from, to } => {
                let switch = Switch { from: position(size, from), to: position(size, to) };
                self.add_switch(switch).ok()?;
                Some(self)
            }
            // The others keep their order, as some wrong programs depend on it.
            Edit::RemoveSwitch { index } if index < self.switches().len() => {
                let mut switches = self.into_switches();
                switches.remove(index);
                Self::new(size, switches).ok()
            }
            Edit::Resize { rows, cols } if rows == cols => {
                let size = Size { rows, cols };
                let mut switches = self.into_switches();
                switches.retain(|switch| size.contains(switch.from) && size.contains(switch.to));
                Self::new(size, switches).ok()
            }
            Edit::Clear {} => Self::new(size, Vec::new()).ok(),
            _ => None,
        }
    }
}
