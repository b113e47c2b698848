//! The game of the day in words, and its result for a chat.

use jiff::civil::Date;

use super::{Text, calendar_day, length, mode, result};
use crate::game::Ranking;
use crate::history::{Bar, DailyGame, Summary};
use crate::learn::daily::DailyResults;
use crate::t;

/// By the most lines that were cleared at once.
const SQUARES: [char; 5] = ['⬜', '🟨', '🟩', '🟪', '🟦'];
const NO_SQUARE: char = '⬛';

/// Its mode, and its length if it has one.
pub fn daily_game(game: DailyGame) -> Text {
    let variant = game.variant();
    Text::list([mode(variant.mode())].into_iter().chain(variant.length().map(|_| length(variant))))
}

pub fn daily_score(game: &Summary) -> Text {
    if game.ranking() == Ranking::Score { t!("daily-points", count = game.tally.score) } else { result(game) }
}

/// A few lines on a day's best try, if one was finished.
pub fn daily_message(results: &DailyResults, day: Date) -> Option<String> {
    let played = results.on(day);
    let best = played.best?;
    let mut lines = vec![
        t!("daily-message-title", date = calendar_day(day)).to_string(),
        Text::list([daily_game(DailyGame(day)), daily_score(&best)]).to_string(),
    ];
    lines.extend(chart(&best.daily?.bars));
    let streak = t!("daily-streak", count = results.streak(day));
    lines.push(format!("🔥 {}", Text::list([streak, t!("daily-tries", count = played.tries)])));
    Some(lines.join("\n"))
}

/// Its rows, from the top of the highest bar.
fn chart(bars: &[Bar]) -> impl Iterator<Item = String> {
    let square = |bar: &Bar, row| if bar.squares() > row { SQUARES[usize::from(bar.clear.min(4))] } else { NO_SQUARE };
    let rows = bars.iter().map(|bar| bar.squares()).max().unwrap_or(0);
    (0..rows).rev().map(move |row| bars.iter().map(|bar| square(bar, row)).collect())
}
