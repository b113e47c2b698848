//! Invaders' rules: the march, the missiles and the two ends.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::fleet::{Fleet, Livery, Place};
use crate::game::Millis;

/// Time passes in steps this long, in which a missile rises less than a row.
const TICK: Millis = 10;
/// How long a missile takes from the ground to the top of the sky.
const FLIGHT: Millis = 1200;
/// Salvos are sized so that a fleet of any size would last about this long if none missed.
const SIEGE: Millis = 40_000;
/// The fleet takes this many steps sideways for each one down.
const SWEEP: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    AllHit,
    Landed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Fired,
    /// The place is in the sky.
    Hit(Place, Livery),
    Ended(End),
}

#[derive(Clone, Copy)]
struct Missile {
    column: i32,
    fired: Millis,
}

pub struct Show {
    pub fleet: Fleet,
    /// The sky's size in ships. The ground lies under its last row.
    pub sky: Place,
    missiles: Vec<Missile>,
    salvo_gap: Millis,
    salvo_size: i32,
    /// The time for one step of the march.
    stride: Millis,
    time: Millis,
    end: Option<End>,
    random: ChaCha8Rng,
}

impl Show {
    pub fn new(rows: i32, columns: i32, seed: u64) -> Show {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let ships = rows * columns;
        let height = (rows * 3 / 2 + 3).max((columns + SWEEP + 2) * 5 / 9 + 1).max(12);
        let salvo_gap = (16_000 / ships.isqrt()).min(3000) / TICK * TICK;
        let salvo_size = ((ships * salvo_gap + SIEGE / 2) / SIEGE).max(1);
        // Each fleet marches at a pace of its own, close to what the guns can stop, so either end may come.
        let march = (ships * salvo_gap / salvo_size + FLIGHT) * random.random_range(85..=150) / 100;
        Show {
            fleet: Fleet::new(rows, columns),
            sky: Place { row: height, column: height * 9 / 5 },
            missiles: Vec::new(),
            salvo_gap,
            salvo_size,
            stride: (march / (height * (SWEEP + 1))).max(1),
            time: 0,
            end: None,
            random,
        }
    }

    /// Where in the sky the fleet's top left corner is.
    pub fn corner(&self) -> Place {
        self.corner_at(self.time)
    }

    fn corner_at(&self, time: Millis) -> Place {
        let (row, along) = (time / self.stride / (SWEEP + 1), time / self.stride % (SWEEP + 1));
        let margin = (self.sky.column - self.fleet.columns - SWEEP) / 2;
        Place { row, column: margin + if row % 2 == 0 { along } else { SWEEP - along } }
    }

    /// Each missile's column, and how many rows down the sky it is.
    pub fn missiles(&self) -> impl Iterator<Item = (i32, f32)> {
        self.missiles.iter().map(|missile| (missile.column, self.depth(missile.fired)))
    }

    fn depth(&self, fired: Millis) -> f32 {
        self.sky.row as f32 * (1.0 - (self.time - fired) as f32 / FLIGHT as f32)
    }

    pub fn advance(&mut self, to: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        while self.end.is_none() && self.time + TICK <= to {
            self.time += TICK;
            self.fly(&mut events);
            self.end = match self.fleet.living().next_back() {
                None => Some(End::AllHit),
                Some((lowest, _)) => (self.corner().row + lowest.row >= self.sky.row - 1).then_some(End::Landed),
            };
            if let Some(end) = self.end {
                self.missiles.clear();
                events.push(Event::Ended(end));
            } else if self.time % self.salvo_gap == 0 {
                self.fire();
                events.push(Event::Fired);
            }
        }
        events
    }

    fn fly(&mut self, events: &mut Vec<Event>) {
        let corner = self.corner();
        for missile in std::mem::take(&mut self.missiles) {
            let at = Place { row: self.depth(missile.fired).floor() as i32, column: missile.column };
            match self.fleet.strike(Place { row: at.row - corner.row, column: at.column - corner.column }) {
                Some(livery) => events.push(Event::Hit(at, livery)),
                None if at.row >= 0 => self.missiles.push(missile),
                None => {}
            }
        }
    }

    /// The guns aim at the lowest ships, and at where those will be.
    fn fire(&mut self) {
        let lowest: Vec<Place> =
            self.fleet.living().rev().take(self.salvo_size as usize * 3).map(|(place, _)| place).collect();
        let targets: Vec<Place> = lowest.sample(&mut self.random, self.salvo_size as usize).copied().collect();
        for target in targets {
            let arrival = self.time + FLIGHT * (self.sky.row - 1 - self.corner().row - target.row) / self.sky.row;
            self.missiles.push(Missile { column: self.corner_at(arrival).column + target.column, fired: self.time });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Millis = 3_600_000;

    fn count(events: &[Event], wanted: fn(&Event) -> bool) -> usize {
        events.iter().filter(|event| wanted(event)).count()
    }

    #[test]
    fn both_ends_occur_and_each_is_told_once() {
        for (rows, columns) in [(8, 8), (32, 64), (1, 64), (32, 1)] {
            let mut ends = Vec::new();
            for seed in 0..16 {
                let mut show = Show::new(rows, columns, seed);
                let events = show.advance(HOUR);
                let Some(&Event::Ended(end)) = events.last() else { panic!("{rows} × {columns} never ended") };
                assert_eq!(count(&events, |event| matches!(event, Event::Ended(_))), 1);
                assert_eq!(
                    count(&events, |event| matches!(event, Event::Hit(..))) + show.fleet.living().count(),
                    show.fleet.size()
                );
                assert_eq!(end == End::AllHit, show.fleet.living().count() == 0);
                assert_eq!(show.advance(2 * HOUR), []);
                ends.push(end);
            }
            assert!(ends.contains(&End::AllHit) && ends.contains(&End::Landed), "{rows} × {columns}: {ends:?}");
        }
    }

    #[test]
    fn a_large_fleet_is_fired_at_oftener() {
        let salvos =
            |rows, columns| count(&Show::new(rows, columns, 1).advance(10_000), |event| *event == Event::Fired);
        assert_eq!((salvos(8, 8), salvos(32, 64)), (5, 28));
    }

    #[test]
    fn the_fleet_stays_in_the_sky_and_never_rises() {
        for (rows, columns) in [(1, 1), (8, 8), (1, 64), (32, 1), (32, 64)] {
            let (mut show, mut lowest) = (Show::new(rows, columns, 2), 0);
            for time in (0..120_000).step_by(50) {
                show.advance(time);
                let corner = show.corner();
                assert!(corner.column >= 0 && corner.column + columns <= show.sky.column && corner.row >= lowest);
                lowest = corner.row;
            }
            assert!(lowest > 0);
        }
    }

    #[test]
    fn frames_do_not_change_the_show() {
        let mut sliced = Show::new(8, 8, 3);
        let events: Vec<_> = (0..120_000).step_by(17).flat_map(|time| sliced.advance(time)).collect();
        assert_eq!(events, Show::new(8, 8, 3).advance(120_000));
    }
}
