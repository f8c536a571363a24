//! A level generator: it searches for the Laser map that needs the most mirrors.
//!
//! Each try flips a few cells, and keeps them unless the map got easier. The loop allocates nothing:
//! the map is edited in place, and one scratch serves every solve.

use gridwright_core::{Error, Grid, Laser, Pos, Scratch, Size};

const SIZE: Size = Size { rows: 9, cols: 30 };
const TRIES: u32 = 200_000;

/// An empty room, with the terminals in its first and last cells.
fn empty_room() -> Result<Laser, Error> {
    let inner = vec![b'.'; SIZE.cells() as usize - 2];
    Laser::new(Grid::new(SIZE, [b"C", &inner[..], b"C"].concat())?)
}

/// Swaps wall and floor at each of `places`, none of which is a terminal.
fn flip(laser: &mut Laser, places: [Pos; 3]) -> Result<(), Error> {
    for at in places {
        let cell = if laser.grid()[at] == b'*' { b'.' } else { b'*' };
        laser.set(at, cell)?;
    }
    Ok(())
}

/// Makes `laser` harder, and returns the mirrors that it then needs.
fn harden(laser: &mut Laser, scratch: &mut Scratch) -> Result<u32, Error> {
    let mut seed = 1_u64;
    let mut max_mirrors = 0;
    for _ in 0..TRIES {
        let places = [(); 3].map(|()| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let index = 1 + ((seed >> 33) % (SIZE.cells() - 2)) as u32;
            Pos::new(index / SIZE.cols, index % SIZE.cols)
        });
        flip(laser, places)?;
        match laser.solve_with(scratch) {
            Some(mirrors) if mirrors >= max_mirrors => max_mirrors = mirrors,
            _ => flip(laser, places)?,
        }
    }
    Ok(max_mirrors)
}

fn main() -> Result<(), Error> {
    let mut laser = empty_room()?;
    let mut scratch = Scratch::new();
    laser.reserve(&mut scratch);
    let mirrors = harden(&mut laser, &mut scratch)?;

    eprintln!("The hardest of {TRIES} maps needs {mirrors} mirrors.");
    println!("{} {}", SIZE.cols, SIZE.rows);
    println!("{}", laser.grid());
    Ok(())
}

#[test]
fn the_search_finds_a_hard_map_and_allocates_nothing() {
    let mut laser = empty_room().unwrap();
    let mut scratch = Scratch::new();
    laser.reserve(&mut scratch);

    let mut mirrors = 0;
    let allocated =
        allocation_counter::measure(|| mirrors = harden(&mut laser, &mut scratch).unwrap());
    assert_eq!(allocated.count_total, 0);
    assert!(mirrors > 40 && laser.witness().unwrap().mirrors.len() == mirrors as usize);
}
