//! Where the viewer's parts lie. A solo game has its buttons on both sides, and a match has them below.

use crate::app::draw::{Rect, STAGE, Stage, Table, rect};
use crate::app::widgets::{body, column, header_corner, row};

const GAP: f32 = 6.0;
const BUTTON_HEIGHT: f32 = 44.0;
/// The buttons that every replay has.
pub const ACTIONS: usize = 4;

pub struct Layout {
    pub tables: Vec<Table>,
    pub seek_bar: Rect,
    /// What game it is.
    pub about: Rect,
    pub clock: Rect,
    /// Each of these two has three parts.
    pub steps: Rect,
    pub speed: Rect,
    pub actions: [Rect; ACTIONS],
    /// The first place for what only a solo game offers.
    pub first_offer: Rect,
    /// A word on the buttons, where there is room.
    pub note: Option<Rect>,
}

impl Layout {
    pub fn solo(stage: Stage) -> Layout {
        let table = Table::new(STAGE.center().x, body(stage).y, stage.between(27.0, 28.0))
            .with_columns(stage.between(129.0, 140.0), stage.between(8.0, 20.0));
        let (above, seek_bar) = body(stage).split_bottom(26.0, 8.0);
        let width = stage.between(173.0, 250.0);
        let (left, right) = (above.split_left(width, 0.0).0, above.split_right(width, 0.0).1);
        let (rest, speed) = left.split_bottom(BUTTON_HEIGHT, GAP);
        let (rest, steps) = rest.split_bottom(BUTTON_HEIGHT, GAP);
        let (about, clock) = rest.split_bottom(BUTTON_HEIGHT, GAP);
        let button = |index| row(Rect { h: BUTTON_HEIGHT, ..right }, index, GAP);
        let (actions, first_offer) = (std::array::from_fn(button), button(ACTIONS));
        Layout {
            tables: vec![table],
            seek_bar,
            about,
            clock,
            steps,
            speed,
            actions,
            first_offer,
            note: Some(right.split_bottom(stage.between(116.0, 92.0), 0.0).1),
        }
    }

    pub fn of_match(stage: Stage) -> Layout {
        let facing = Table::facing(stage.between(250.0, 300.0), stage.between(80.0, 66.0), stage.between(24.0, 26.0));
        let tables = facing.map(|table| table.with_columns(stage.between(88.0, 120.0), 12.0)).into();
        let (above, buttons) = body(stage).split_bottom(36.0, GAP);
        let (_, seek_bar) = above.split_bottom(32.0, 0.0);
        let (transport, actions) = buttons.split_left(stage.between(250.0, 400.0), 3.0 * GAP);
        let [steps, speed] = [0, 1].map(|index| column(transport, index, 2, 2.0 * GAP));
        let actions = std::array::from_fn(|index| column(actions, index, ACTIONS, GAP));
        let clock = rect(STAGE.center().x - 100.0, 40.0, 200.0, 22.0);
        Layout {
            tables,
            seek_bar,
            about: header_corner(stage),
            clock,
            steps,
            speed,
            actions,
            first_offer: Rect::default(),
            note: None,
        }
    }
}
