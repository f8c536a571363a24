//! Patterns of floor and wall, at any size, that all three problems build on.

use gridwright_core::Size;

use crate::canvas::{Canvas, FLOOR, WALL, at};
use crate::dice::Dice;

pub(crate) type Terrain = fn(Size, &mut Dice) -> Canvas;

fn wall_if(wall: bool) -> u8 {
    if wall { WALL } else { FLOOR }
}

/// One of the irregular terrains.
pub(crate) fn any(size: Size, dice: &mut Dice) -> Canvas {
    let terrains: [Terrain; 8] = [scatter, scatter, scatter, caves, rooms, streets, braid, maze];
    dice.pick(&terrains)(size, dice)
}

pub(crate) fn open(size: Size, _: &mut Dice) -> Canvas {
    Canvas::filled(size, FLOOR)
}

/// Single walls, up to the density at which the floor starts to fall apart.
pub(crate) fn scatter(size: Size, dice: &mut Dice) -> Canvas {
    let density = dice.between(8, 40);
    Canvas::from_fn(size, |_| wall_if(dice.chance(density)))
}

/// Noise, smoothed by a majority vote of each cell's surroundings.
pub(crate) fn caves(size: Size, dice: &mut Dice) -> Canvas {
    let density = dice.between(38, 46);
    let mut canvas = Canvas::from_fn(size, |_| wall_if(dice.chance(density)));
    for _ in 0..2 {
        let wall = |row: u32, col: u32| u8::from(canvas[at(row, col.min(size.cols - 1))] == WALL);
        let across = Canvas::from_fn(size, |pos| {
            wall(pos.row, pos.col.saturating_sub(1))
                + wall(pos.row, pos.col)
                + wall(pos.row, pos.col + 1)
        });
        let walls = |row: u32, col: u32| across[at(row.min(size.rows - 1), col)];
        canvas = Canvas::from_fn(size, |pos| {
            wall_if(
                walls(pos.row.saturating_sub(1), pos.col)
                    + walls(pos.row, pos.col)
                    + walls(pos.row + 1, pos.col)
                    > 4,
            )
        });
    }
    canvas
}

/// A lattice of rooms, with a gap in most of their walls.
pub(crate) fn rooms(size: Size, dice: &mut Dice) -> Canvas {
    let max_side = (size.rows.max(size.cols) / 3).min(9);
    let height = dice.between(2, max_side);
    let width = dice.between(2, max_side);
    let gaps = dice.between(60, 95);
    let mut canvas = Canvas::filled(size, WALL);
    for top in (0..size.rows).step_by(height as usize + 1) {
        for left in (0..size.cols).step_by(width as usize + 1) {
            canvas.fill(top..top + height, left..left + width, FLOOR);
            for gap in [
                at(top + height, left + dice.below(width)),
                at(top + dice.below(height), left + width),
            ] {
                if dice.chance(gaps) && size.contains(gap) {
                    canvas[gap] = FLOOR;
                }
            }
        }
    }
    canvas
}

/// Straight lines of floor that cross each other.
pub(crate) fn streets(size: Size, dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::filled(size, WALL);
    let longest = dice.between(6, 30);
    let usual = longest.min(size.rows.max(size.cols));
    for _ in 0..=size.cells() as u32 / usual * dice.between(10, 16) / 10 {
        let row = dice.below(size.rows);
        let col = dice.below(size.cols);
        let len = dice.between(2, longest);
        let around = |middle: u32| middle.saturating_sub(len / 2)..middle + len.div_ceil(2);
        if dice.chance(50) {
            canvas.fill(row..row + 1, around(col), FLOOR);
        } else {
            canvas.fill(around(row), col..col + 1, FLOOR);
        }
    }
    canvas
}

/// A depth-first maze from the top left cell: one way between any two places.
pub(crate) fn maze(size: Size, dice: &mut Dice) -> Canvas {
    let nodes = Size { rows: size.rows.div_ceil(2), cols: size.cols.div_ceil(2) };
    let mut canvas = Canvas::filled(size, WALL);
    let mut stack = vec![at(0, 0)];
    canvas[at(0, 0)] = FLOOR;
    while let Some(&node) = stack.last() {
        let mut ways = [node; 4];
        let mut count = 0;
        for next in
            nodes.neighbours(node).filter(|next| canvas[at(2 * next.row, 2 * next.col)] == WALL)
        {
            ways[count] = next;
            count += 1;
        }
        if count == 0 {
            stack.pop();
            continue;
        }
        let next = dice.pick(&ways[..count]);
        canvas[at(node.row + next.row, node.col + next.col)] = FLOOR;
        canvas[at(2 * next.row, 2 * next.col)] = FLOOR;
        stack.push(next);
    }
    canvas
}

/// A maze with some walls knocked out, so that it has loops.
pub(crate) fn braid(size: Size, dice: &mut Dice) -> Canvas {
    let canvas = maze(size, dice);
    let holes = dice.between(3, 25);
    Canvas::from_fn(size, |pos| {
        if (pos.row + pos.col) % 2 == 1 && dice.chance(holes) { FLOOR } else { canvas[pos] }
    })
}

/// One corridor from the top left cell, to and fro along the rows.
pub(crate) fn snake(size: Size, _: &mut Dice) -> Canvas {
    Canvas::from_fn(size, |pos| {
        wall_if(pos.row % 2 == 1 && pos.col != if pos.row % 4 == 1 { size.cols - 1 } else { 0 })
    })
}

/// One corridor from the top left cell, clockwise to the middle.
pub(crate) fn spiral(size: Size, _: &mut Dice) -> Canvas {
    let mut canvas = Canvas::filled(size, WALL);
    let mut pos = at(0, 0);
    canvas[pos] = FLOOR;
    // The sides run (cols, rows, cols, rows - 2, cols - 2, rows - 4, ...) cells.
    for side in 0_u32.. {
        let span = if side % 2 == 0 { size.cols } else { size.rows };
        let steps = (span - 1).saturating_sub(side.saturating_sub(1) / 2 * 2);
        for _ in 0..steps {
            match side % 4 {
                0 => pos.col += 1,
                1 => pos.row += 1,
                2 => pos.col -= 1,
                _ => pos.row -= 1,
            }
            canvas[pos] = FLOOR;
        }
        if steps < 2 && side > 0 {
            break;
        }
    }
    canvas
}

/// One corridor from the top left cell, to and fro along the diagonals. It covers two thirds of
/// the map, which is as dense as a corridor can be, and turns at nearly every cell.
pub(crate) fn stairs(size: Size, _: &mut Dice) -> Canvas {
    Canvas::from_fn(size, |pos| {
        let diagonal = pos.row + pos.col;
        let gap = match diagonal / 3 % 2 {
            0 => pos.row == 0 || pos.col + 1 == size.cols,
            _ => pos.col == 0 || pos.row + 1 == size.rows,
        };
        wall_if(diagonal % 3 == 2 && !gap)
    })
}
