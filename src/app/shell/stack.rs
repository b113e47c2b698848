//! The one stack of screens, with the title at its bottom. It alone decides what is on view.

use crate::app::audio::Music;
use crate::app::clock::{Clock, soonest};
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::nav::{Nav, Order, Screen};
use crate::app::screens;
use crate::game::State;
use crate::history::Timeline;

pub struct Stack {
    /// Never empty.
    screens: Vec<Box<dyn Screen>>,
}

impl Stack {
    pub fn new() -> Stack {
        Stack { screens: vec![screens::title()] }
    }

    pub fn top(&self) -> &dyn Screen {
        self.screens[self.screens.len() - 1].as_ref()
    }

    fn top_mut(&mut self) -> &mut dyn Screen {
        let top = self.screens.len() - 1;
        self.screens[top].as_mut()
    }

    fn first_on_view(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0)
    }

    /// From the bottom up.
    pub fn on_view(&self) -> &[Box<dyn Screen>] {
        &self.screens[self.first_on_view()..]
    }

    /// The game that was opened last.
    pub fn game(&self) -> Option<(State, &Timeline)> {
        self.screens.iter().rev().find_map(|screen| screen.game())
    }

    /// Whether the game that was opened last is still going on, even under a pause or another screen.
    pub fn is_playing(&self) -> bool {
        self.game().is_some_and(|(state, _)| state != State::GameOver)
    }

    pub fn music(&self) -> Music {
        self.screens.iter().rev().find_map(|screen| screen.music()).unwrap_or_default()
    }

    pub fn next_change(&self, cx: &Context) -> Option<Clock> {
        soonest(self.on_view().iter().map(|screen| screen.next_change(cx)))
    }

    pub fn tick(&mut self, cx: &mut Context) {
        let (first, top) = (self.first_on_view(), self.screens.len() - 1);
        for screen in &mut self.screens[first..top] {
            screen.tick(cx);
        }
        let nav = self.top_mut().tick(cx);
        self.follow(nav, cx);
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) {
        if input.is_release() {
            let top = self.screens.len() - 1;
            for screen in &mut self.screens[..top] {
                screen.input(input, cx);
            }
        }
        let nav = self.top_mut().input(input, cx);
        self.follow(nav, cx);
    }

    pub fn follow(&mut self, mut next: Option<Nav>, cx: &mut Context) {
        while let Some(nav) = next.take() {
            match nav {
                Nav::Open(route) if self.top().gives_way_to(&route) => next = Some(Nav::Instead(route)),
                Nav::Open(route) => self.screens.extend(screens::open(route, cx)),
                Nav::Start(route) => {
                    self.close_all(cx);
                    self.screens.extend(screens::open(route, cx));
                }
                Nav::Instead(route) => {
                    self.pop(cx);
                    next = Some(Nav::Open(route));
                }
                Nav::Back => next = Some(Nav::Answer(Order::Return)),
                Nav::Answer(order) => {
                    self.pop(cx);
                    next = self.top_mut().obey(order, cx);
                }
            }
            if next.is_none() {
                next = self.top_mut().tick(cx);
            }
        }
    }

    /// Goes back to a fresh title.
    pub fn close_all(&mut self, cx: &mut Context) {
        while self.screens.len() > 1 {
            self.pop(cx);
        }
        *self = Stack::new();
    }

    fn pop(&mut self, cx: &mut Context) {
        if self.screens.len() > 1 {
            self.top_mut().close(cx);
            self.screens.pop();
        }
    }
}
