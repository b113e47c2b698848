//! A mistake from one of the player's games, kept to be tried again.

pub mod deck;
pub(super) mod schedule;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use self::schedule::{Memory, Recall};
use super::exercises::{Exercise, Facing, Outline, Prompt, faced};
use crate::engine::board::Board;
use crate::engine::movegen::moves::{self, Movement, Turns};
use crate::engine::{Aim, GradedMove, MoveGrade, Reason, Review, review};
use crate::game::retro::TapRate;
use crate::game::{Action, Game, Matrix, Mode, PREVIEW, Piece, Preset, Setup, Shape, Start};

const MOST_FROM_A_GAME: usize = 3;
/// Each of these costs two searches more.
const MOST_TRIED: usize = 8;
/// On a board that is worse than this, no placement looks right.
const SOUND_HEALTH: f32 = 55.0;
/// A card is judged in the first of these that has the aim of its game.
const TABLES: [Mode; 4] = [Mode::Marathon, Mode::Classic, Mode::Sprint, Mode::Dig];

/// It holds its position, so it outlives its game's replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// What it is judged as.
    mode: Mode,
    #[serde(default, skip_serializing_if = "Preset::is_standard")]
    ruleset: Preset,
    /// What decides how far a piece gets, in Retro.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    speed: Option<Speed>,
    board: Vec<String>,
    queue: String,
    hold: Option<Shape>,
    played: Piece,
    pub reason: Reason,
    /// The kicks are not all symmetric, so a mistake may be none in a mirror.
    can_mirror: bool,
    /// When its game was played.
    pub made: Date,
    /// When its game was imported, if the card was made then. It is as recent as that, however old the game is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imported: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory: Option<Memory>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Speed {
    level: u32,
    taps_per_second: u32,
}

/// Whether a player can see what is wrong with it, and few placements are right.
fn has_clear_answer(graded: &GradedMove) -> bool {
    let is_visible = !matches!(graded.reason, None | Some(Reason::SuitsQueueLess | Reason::TopsOut));
    let is_narrow = graded.alternatives.iter().any(|other| MoveGrade::of(other.loss) > MoveGrade::Best);
    graded.grade >= MoveGrade::Mistake
        && graded.health_before >= SOUND_HEALTH
        && is_visible
        && is_narrow
        && !is_trick(graded)
}

/// Whether the answer is to twist some piece other than the T into its place.
fn is_trick(graded: &GradedMove) -> bool {
    let mut once_down = graded.keys.iter().map(|key| key.action()).skip_while(|&action| action != Action::SoftDrop);
    let rotates = |action| matches!(action, Action::RotateLeft | Action::RotateRight | Action::Rotate180);
    graded.best.piece.shape != Shape::T && once_down.any(rotates)
}

/// A few cards from a game that was played with this aim, each with the index of its placement. Different faults come
/// before more of the same, and neither an empty matrix nor a slip of the fingers teaches anything.
pub fn cards_of(review: &Review, aim: Aim, made: Date) -> Vec<(usize, Card)> {
    let is_fit =
        |graded: &GradedMove| has_clear_answer(graded) && graded.slip.is_none() && !graded.position.matrix().is_empty();
    let mut faults: Vec<_> = review.placements.iter().enumerate().filter(|(_, graded)| is_fit(graded)).collect();
    let mut cards: Vec<(usize, Card)> = Vec::new();
    for _ in 0..MOST_TRIED {
        let worth = |graded: &GradedMove| {
            let alike = cards.iter().filter(|(_, card)| Some(card.reason) == graded.reason).count();
            graded.weight() / (1 + 2 * alike) as f32
        };
        let best = (0..faults.len()).max_by(|&a, &b| worth(faults[a].1).total_cmp(&worth(faults[b].1)));
        let Some((index, graded)) = best.map(|best| faults.remove(best)) else { break };
        if let Some(card) = Card::of(graded, aim, made) {
            cards.push((index, card));
            // The pieces around it would show the same board.
            faults.retain(|&(other, _)| other.abs_diff(index) > 2);
        }
        if cards.len() == MOST_FROM_A_GAME {
            break;
        }
    }
    cards
}

impl Card {
    /// There is one only if it is still a clear mistake without the game's speed, chains and pending garbage, under
    /// the named ruleset that has the game's kicks. One from Retro keeps its speed.
    fn of(graded: &GradedMove, aim: Aim, made: Date) -> Option<Card> {
        let position = &graded.position;
        if position.queue().len() <= PREVIEW {
            return None;
        }
        let speed = graded.console.map(|at| Speed { level: at.level, taps_per_second: at.taps.per_second() });
        let (mode, ruleset) = match speed {
            Some(_) => (Mode::Retro, Preset::Standard),
            None => (
                TABLES.into_iter().find(|&mode| Aim::of(mode) == aim)?,
                *Preset::ALL.iter().find(|preset| preset.ruleset().turning == position.ruleset().turning)?,
            ),
        };
        let mut card = Card {
            mode,
            ruleset,
            speed,
            board: position.matrix().to_text(),
            queue: Shape::letters(position.queue()),
            hold: position.hold(),
            played: graded.played.piece,
            reason: graded.reason?,
            can_mirror: false,
            made,
            imported: None,
            memory: None,
        };
        let (graded, _) = card.graded(Facing::AsDrawn).filter(|(graded, _)| has_clear_answer(graded))?;
        card.reason = graded.reason?;
        // In Retro the left wall is a tap further away than the right.
        card.can_mirror =
            speed.is_none() && card.graded(Facing::Mirrored).is_some_and(|(graded, _)| has_clear_answer(&graded));
        Some(card)
    }

    pub fn matrix(&self) -> Option<Matrix> {
        Matrix::from_text(&self.board).ok()
    }

    pub fn is_same_position(&self, other: &Card) -> bool {
        (&self.board, &self.queue, self.hold) == (&other.board, &other.queue, other.hold)
    }

    pub fn tries(&self) -> u32 {
        self.memory.map_or(0, |memory| memory.tries)
    }

    pub fn is_due(&self, today: Date) -> bool {
        self.memory.is_none_or(|memory| memory.is_due(today))
    }

    /// Every second time it is mirrored, so that the idea is learned and not the picture.
    pub fn facing(&self) -> Facing {
        let is_turn = self.tries() % 2 == 1;
        if self.can_mirror && is_turn { Facing::Mirrored } else { Facing::AsDrawn }
    }

    /// `None` for a card that can't be played, which only an edited file holds.
    pub fn exercise(&self) -> Option<Exercise> {
        let (graded, game) = self.graded(self.facing())?;
        Some(Exercise::retry(&graded, &game, Prompt::Card { made: self.made, facing: self.facing() }))
    }

    fn game_from(&self, start: Start) -> Option<Game> {
        let tables = if self.speed.is_some() { &[Mode::Retro][..] } else { &TABLES };
        let mut setup = Setup::new(*tables.iter().find(|&&mode| mode == self.mode)?, 0);
        setup.start = Some(start);
        let Some(Speed { level, taps_per_second }) = self.speed else { return Game::new(&setup).ok() };
        // No level is faster than the highest start.
        setup.level = level.min(*setup.rules().start_levels.end());
        Some(Game::new(&setup).ok()?.with_taps(TapRate::new(taps_per_second)?))
    }

    /// The placement that was played, judged in the game as its piece appears.
    fn graded(&self, facing: Facing) -> Option<(GradedMove, Game)> {
        let is_mirrored = facing == Facing::Mirrored;
        let face = |shape: Shape| if is_mirrored { shape.mirrored() } else { shape };
        let matrix = self.matrix()?;
        if !matrix.fits(self.played) {
            return None;
        }
        let queue = Shape::parse_queue(&self.queue).ok()?.into_iter().map(face).collect();
        let start = Start {
            board: Some(faced(&matrix, facing)),
            queue,
            hold: self.hold.map(face),
            ruleset: self.speed.is_none().then(|| self.ruleset.ruleset()),
            ..Start::default()
        };
        let mut game = self.game_from(start)?;
        game.advance(0);

        let outline = if is_mirrored { Outline::of(self.played).mirrored() } else { Outline::of(self.played) };
        let playable = [game.piece()?.shape, game.position().hold().or(game.next().next())?];
        if !playable.contains(&outline.shape) {
            return None;
        }
        let movement = Movement::new(&game.rules().ruleset, Turns::QuarterAndHalf);
        let reachable = moves::placements(&Board::of(game.matrix()), outline.shape, movement);
        let fitting = reachable.into_iter().filter(|placement| Outline::of(placement.piece) == outline);
        let played = fitting.min_by_key(|placement| placement.spin)?;
        Some((review::judge(&game, played, review::SkillLevel::Novice), game))
    }
}
