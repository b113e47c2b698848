//! Positions, lines and games on the clipboard, as fumens, and a day's result.

use jiff::civil::Date;

use crate::app::context::Context;
use crate::formats::fumen::{self, Step};
use crate::game::{Game, Matrix, Placement, Position, Side};
use crate::history::{GameRecord, TurnRecord};
use crate::t;
use crate::text::{self, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Code,
    /// It opens in a browser. Minofall never follows one.
    Link,
}

impl Form {
    fn chosen(cx: &Context) -> Form {
        if cx.profile.settings.game.fumen_links { Form::Link } else { Form::Code }
    }
}

/// The queue runs to the end of its bag, so that a paste goes on with whole bags.
pub fn copy_position(game: &Game, cx: &mut Context) {
    copy(
        Form::chosen(cx),
        t!("copied-position"),
        fumen::encode(game.matrix(), game.position().hold(), &game.dealt_ahead()),
        cx,
    );
}

pub fn copy_line(position: &Position, line: &[Placement], cx: &mut Context) {
    copy_line_as(Form::chosen(cx), position, line, cx);
}

/// A page for each placement.
pub fn copy_line_as(form: Form, position: &Position, line: &[Placement], cx: &mut Context) {
    let (mut position, mut steps) = (position.clone(), Vec::new());
    for &placement in line {
        steps.push(Step { matrix: Some(position.matrix().clone()), ..Step::placing(placement.piece) });
        position.place(placement);
    }
    copy(form, t!("copied-line"), encode_while_low(steps), cx);
}

pub fn copy_game(record: &GameRecord, cx: &mut Context) {
    copy_game_as(Form::chosen(cx), record, cx);
}

/// A page for each of the player's placements.
pub fn copy_game_as(form: Form, record: &GameRecord, cx: &mut Context) {
    if record.differs(Side::Player) {
        return cx.services.notices.warn(t!("viewer-copy-differs"));
    }
    let step =
        |turn: TurnRecord| Step { matrix: Some(turn.position.matrix().clone()), ..Step::placing(turn.placement.piece) };
    let steps = record.turns(Side::Player).take(fumen::MAX_PAGES + 1).map(step).collect();
    copy(form, t!("copied-game"), encode_while_low(steps), cx);
}

/// The best try at a day's game, in a few lines for a chat.
pub fn copy_daily_result(day: Date, cx: &mut Context) {
    if let Some(message) = text::daily_message(&cx.profile.records.daily_results(), day) {
        cx.services.copy(message);
        cx.services.notices.say(t!("daily-copied"));
    }
}

/// A game that is being lost can outgrow a fumen, which then ends there.
fn encode_while_low(mut steps: Vec<Step>) -> Result<String, fumen::Error> {
    let is_too_high = |step: &Step| {
        step.matrix.as_ref().is_some_and(|matrix| matrix.height() > fumen::MAX_HEIGHT)
            || step.piece.iter().flat_map(|piece| piece.cells()).any(|(_, y)| y as usize >= fumen::MAX_HEIGHT)
    };
    steps.truncate(steps.iter().position(is_too_high).map_or(steps.len(), |first| first.max(1)));
    fumen::encode_pages(&Matrix::default(), &steps)
}

fn copy(form: Form, done: Text, fumen: Result<String, fumen::Error>, cx: &mut Context) {
    match fumen {
        Ok(text) if form == Form::Link => {
            cx.services.copy(fumen::link(&text));
            cx.services.notices.say(t!("share-copied-link"));
        }
        Ok(text) => {
            cx.services.copy(text);
            cx.services.notices.say(done);
        }
        Err(error) => cx.services.notices.warn(t!("cannot-copy", cause = Text::from(&error))),
    }
}
