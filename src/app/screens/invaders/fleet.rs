//! The ships, and the flyweights that hold their colours.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::app::draw::{Vec2, vec2};

/// One of a theme's seven colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hue {
    Cyan,
    Yellow,
    Purple,
    Green,
    Red,
    Blue,
    Orange,
}

/// The flyweight: what many ships have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Livery {
    pub hull: Hue,
    pub eyes: Hue,
}

/// The factory, which makes each livery once.
#[derive(Default)]
struct Liveries(BTreeMap<Livery, Rc<Livery>>);

impl Liveries {
    fn get(&mut self, hull: Hue, eyes: Hue) -> Rc<Livery> {
        let livery = Livery { hull, eyes };
        self.0.entry(livery).or_insert_with(|| Rc::new(livery)).clone()
    }
}

/// Its place is its index in the fleet.
pub struct Ship {
    pub livery: Rc<Livery>,
    pub hit: bool,
}

/// A row and a column, from the top left: of the fleet, or of the sky that it crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: i32,
    pub column: i32,
}

impl Place {
    pub fn point(self) -> Vec2 {
        vec2(self.column as f32, self.row as f32)
    }
}

pub struct Fleet {
    pub rows: i32,
    pub columns: i32,
    ships: Vec<Ship>,
    liveries: Liveries,
}

impl Fleet {
    pub fn new(rows: i32, columns: i32) -> Fleet {
        const HULLS: [Hue; 5] = [Hue::Purple, Hue::Blue, Hue::Cyan, Hue::Green, Hue::Orange];
        let mut liveries = Liveries::default();
        let ship = |index: i32| {
            let (row, column) = (index / columns, index % columns);
            let hull = HULLS[(row * HULLS.len() as i32 / rows) as usize];
            Ship {
                livery: liveries.get(hull, if (row + column) % 2 == 0 { Hue::Yellow } else { Hue::Red }),
                hit: false,
            }
        };
        Fleet { rows, columns, ships: (0..rows * columns).map(ship).collect(), liveries }
    }

    pub fn size(&self) -> usize {
        self.ships.len()
    }

    pub fn flyweights(&self) -> usize {
        self.liveries.0.len()
    }

    pub fn liveries(&self) -> impl Iterator<Item = Livery> {
        self.liveries.0.keys().copied()
    }

    pub fn living(&self) -> impl DoubleEndedIterator<Item = (Place, &Ship)> {
        let place = |index: usize| Place { row: index as i32 / self.columns, column: index as i32 % self.columns };
        self.ships.iter().enumerate().filter(|(_, ship)| !ship.hit).map(move |(index, ship)| (place(index), ship))
    }

    /// Hits the ship at this place, if one is still there, and returns its livery.
    pub fn strike(&mut self, Place { row, column }: Place) -> Option<Livery> {
        let inside = (0..self.rows).contains(&row) && (0..self.columns).contains(&column);
        let ship = inside.then(|| &mut self.ships[(row * self.columns + column) as usize])?;
        (!std::mem::replace(&mut ship.hit, true)).then(|| *ship.livery)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_fleet_shares_ten_flyweights() {
        let fleet = Fleet::new(32, 64);
        let distinct: std::collections::HashSet<_> = fleet.ships.iter().map(|ship| Rc::as_ptr(&ship.livery)).collect();
        assert_eq!((fleet.size(), fleet.flyweights(), distinct.len()), (2048, 10, 10));
        assert_eq!(size_of::<Ship>(), size_of::<(usize, bool)>());
    }

    #[test]
    fn a_ship_is_hit_once_and_only_inside_the_fleet() {
        let mut fleet = Fleet::new(2, 3);
        let place = Place { row: 1, column: 2 };
        assert!(fleet.strike(place).is_some());
        for miss in [place, Place { row: 0, column: 3 }, Place { row: -1, column: 0 }, Place { row: 2, column: 0 }] {
            assert_eq!(fleet.strike(miss), None);
        }
        assert_eq!(fleet.living().filter(|&(living, _)| living != place).count(), 5);
    }
}
