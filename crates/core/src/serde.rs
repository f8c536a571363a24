//! Puzzles for serde. Reading goes through the constructors, so what is read is valid.
//!
//! A grid is a list of rows, and a row or a set of keys is a string with a character for each byte.
//! These shapes are stored by users, and so never change.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Grid, KeySet, Keys, Laser, Lights, Size, Switch};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Keys")]
struct KeysFields<G> {
    grid: G,
    held: KeySet,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Laser")]
struct LaserFields<G> {
    grid: G,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Lights")]
struct LightsFields<S> {
    size: Size,
    switches: S,
}

impl<C: AsRef<[u8]>> Serialize for Grid<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            self.rows().map(|row| String::from_iter(row.iter().copied().map(char::from))),
        )
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = |row: &String| Result::<Vec<u8>, _>::from_iter(row.chars().map(u8::try_from));
        let rows = Vec::<String>::deserialize(deserializer)?;
        let rows: Result<Vec<Vec<u8>>, _> = rows.iter().map(bytes).collect();
        let rows = rows.map_err(|_| D::Error::custom("a cell must be one byte"))?;
        Self::from_rows(rows).map_err(D::Error::custom)
    }
}

impl Serialize for KeySet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for KeySet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

impl<C: AsRef<[u8]>> Serialize for Keys<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KeysFields { grid: self.grid(), held: self.held() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Keys {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let KeysFields { grid, held } = KeysFields::deserialize(deserializer)?;
        Self::new(grid, held).map_err(D::Error::custom)
    }
}

impl<C: AsRef<[u8]>> Serialize for Laser<C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        LaserFields { grid: self.grid() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Laser {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(LaserFields::deserialize(deserializer)?.grid).map_err(D::Error::custom)
    }
}

impl<L: AsRef<[Switch]>> Serialize for Lights<L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        LightsFields { size: self.size(), switches: self.switches() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Lights {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let LightsFields { size, switches } = LightsFields::deserialize(deserializer)?;
        Self::new(size, switches).map_err(D::Error::custom)
    }
}
