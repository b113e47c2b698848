//! Invaders' rules: the march, the missiles and the two ends.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::fleet::{Fleet, Livery, Place};
use crate::app::draw::{Vec2, vec2};
use crate::game::Millis;

/// Time passes in steps this long, in which a missile rises less than a row.
const TICK: Millis = 10;
/// How long a missile takes from the ground to the top of the sky.
const FLIGHT: Millis = 1200;
/// Salvos are sized so that a fleet of any size would last about this long if none missed.
const SIEGE: Millis = 40_000;
/// The fleet takes this many steps sideways for each one down.
const SWEEP: i32 = 8;
/// The longest that a step of the march is seen to take.
const GLIDE: Millis = 180;
/// The share of its way that the defender flies in a tick.
const EAGERNESS: f32 = 0.03;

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
pub struct Missile {
    column: i32,
    fired: Millis,
    /// Where the defender was. The missile curves from there into its column, and takes `curve` for that.
    from: f32,
    curve: Millis,
}

pub struct Show {
    pub fleet: Fleet,
    /// The sky's size in ships. The ground lies under its last row.
    pub sky: Place,
    missiles: Vec<Missile>,
    /// The defender's column, and the one that it is flying to.
    defender: f32,
    aim: f32,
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
        // Each fleet marches at a pace of its own, close to what the defender can stop, so either end may come.
        let march = (ships * salvo_gap / salvo_size + FLIGHT) * random.random_range(85..=150) / 100;
        let sky = Place { row: height, column: height * 9 / 5 };
        let middle = (sky.column - 1) as f32 / 2.0;
        Show {
            fleet: Fleet::new(rows, columns),
            sky,
            missiles: Vec::new(),
            defender: middle,
            aim: middle,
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

    /// The corner on its way from the last step's place.
    pub fn gliding_corner(&self) -> Vec2 {
        let share = ((self.time % self.stride) as f32 / self.stride.min(GLIDE) as f32).min(1.0);
        self.corner_at((self.time - self.stride).max(0)).point().lerp(self.corner().point(), share)
    }

    /// How much of the sky's width the march needs, with a column to spare on each side.
    pub fn columns_in_use(&self) -> i32 {
        self.fleet.columns + SWEEP + 3
    }

    pub fn defender(&self) -> f32 {
        self.defender
    }

    fn corner_at(&self, time: Millis) -> Place {
        let (row, along) = (time / self.stride / (SWEEP + 1), time / self.stride % (SWEEP + 1));
        let margin = (self.sky.column - self.fleet.columns - SWEEP) / 2;
        Place { row, column: margin + if row % 2 == 0 { along } else { SWEEP - along } }
    }

    pub fn missiles(&self) -> impl Iterator<Item = Missile> {
        self.missiles.iter().copied()
    }

    /// The column and row where a missile was seen so long ago.
    pub fn place_of(&self, missile: Missile, ago: Millis) -> Vec2 {
        let age = (self.time - ago - missile.fired).max(0);
        let left = (1.0 - age as f32 / missile.curve as f32).max(0.0).powi(2);
        let column = missile.column as f32;
        vec2(column + (missile.from - column) * left, (self.depth(age) - 0.5).max(0.0))
    }

    /// How many rows down the sky a missile of this age is.
    fn depth(&self, age: Millis) -> f32 {
        self.sky.row as f32 * (1.0 - age as f32 / FLIGHT as f32)
    }

    pub fn advance(&mut self, to: Millis) -> Vec<Event> {
        let mut events = Vec::new();
        while self.end.is_none() && self.time + TICK <= to {
            self.time += TICK;
            self.defender += (self.aim - self.defender) * EAGERNESS;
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
            let at = Place { row: self.depth(self.time - missile.fired).floor() as i32, column: missile.column };
            match self.fleet.strike(Place { row: at.row - corner.row, column: at.column - corner.column }) {
                Some(livery) => events.push(Event::Hit(at, livery)),
                None if at.row >= 0 => self.missiles.push(missile),
                None => {}
            }
        }
    }

    /// The defender aims at the lowest ships, and at where those will be.
    fn fire(&mut self) {
        let lowest: Vec<Place> =
            self.fleet.living().rev().take(self.salvo_size as usize * 3).map(|(place, _)| place).collect();
        let targets: Vec<Place> = lowest.sample(&mut self.random, self.salvo_size as usize).copied().collect();
        for target in targets {
            let way = FLIGHT * (self.sky.row - 1 - self.corner().row - target.row) / self.sky.row;
            let column = self.corner_at(self.time + way).column + target.column;
            self.missiles.push(Missile { column, fired: self.time, from: self.defender, curve: way.max(TICK) });
            self.aim = column as f32;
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
