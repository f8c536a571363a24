//! A level generator: it searches for the Laser map that needs the most mirrors.
//!
//! Each try flips a few cells, and keeps them unless the map got easier. The loop allocates nothing:
//! one buffer goes into the puzzle and comes out again, and one scratch serves every solve.

use gridwright_core::{Error, Grid, Laser, Puzzle, Scratch, Size};

const SIZE: Size = Size { rows: 9, cols: 30 };
const TRIES: u32 = 200_000;

/// An empty room, with the terminals in its first and last cells.
fn empty_room() -> Result<Laser, Error> {
    let inner = vec![b'.'; SIZE.cells() as usize - 2];
    Laser::new(Grid::new(SIZE, [b"C", &inner[..], b"C"].concat())?)
}

/// Swaps wall and floor at each of `places`, none of which is a terminal.
fn flipped(laser: Laser, places: [usize; 3]) -> Result<Laser, Error> {
    let mut cells = laser.into_grid().into_cells();
    for place in places {
        cells[place] = if cells[place] == b'*' { b'.' } else { b'*' };
    }
    Laser::new(Grid::new(SIZE, cells)?)
}

fn harden(mut laser: Laser, scratch: &mut Scratch) -> Result<(Laser, u32), Error> {
    let (mut seed, mut most) = (1_u64, 0);
    for _ in 0..TRIES {
        let places = [(); 3].map(|()| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            1 + ((seed >> 33) % (SIZE.cells() - 2)) as usize
        });
        laser = flipped(laser, places)?;
        match laser.solve_with(scratch) {
            Some(mirrors) if mirrors >= most => most = mirrors,
            _ => laser = flipped(laser, places)?,
        }
    }
    Ok((laser, most))
}

fn main() -> Result<(), Error> {
    let (room, mut scratch) = (empty_room()?, Scratch::new());
    room.reserve(&mut scratch);
    let (hardest, mirrors) = harden(room, &mut scratch)?;

    eprintln!("The hardest of {TRIES} maps needs {mirrors} mirrors.");
    println!("{} {}", SIZE.cols, SIZE.rows);
    hardest.grid().rows().for_each(|row| println!("{}", row.escape_ascii()));
    Ok(())
}

#[test]
fn the_search_finds_a_hard_map_and_allocates_nothing() {
    let (room, mut scratch, mut found) = (empty_room().unwrap(), Scratch::new(), None);
    room.reserve(&mut scratch);
    let allocated = allocation_counter::measure(|| found = harden(room, &mut scratch).ok());
    let (hardest, mirrors) = found.unwrap();
    assert_eq!(allocated.count_total, 0);
    assert!(mirrors > 40 && hardest.witness().unwrap().mirrors.len() == mirrors as usize);
}
