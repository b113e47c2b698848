//! The engine under League's rules, and those rules against real matches.

use std::collections::BTreeMap;
use std::{env, fs};

use minofall::engine::board::Board;
use minofall::engine::duel::Duel;
use minofall::engine::movegen::moves::{self, Movement, Turns};
use minofall::engine::movegen::routes::identity;
use minofall::engine::search::{Search, SearchLimits, View};
use minofall::engine::{Aim, Scope, hint};
use minofall::formats::tetrio::{self, Played, StepKind};
use minofall::game::rotation::{Turned, UpwardKicks};
use minofall::game::{
    AttackState, Chain, Game, Matrix, Mode, Piece, Placement, Position, Preset, Ruleset, Setup, Shape, Side, Spin,
    Start, Turn, Variant,
};

const LEAGUE: Ruleset = Ruleset::LEAGUE;

fn practice(rows: &[&str], queue: &str) -> Game {
    let mut start = Start::default();
    (start.board, start.queue) = (Some(Matrix::from_text(rows).unwrap()), Shape::parse_queue(queue).unwrap().into());
    let mut setup = Setup::of(Variant::from(Mode::Practice).with_preset(Preset::League), 0);
    setup.start = Some(start);
    let mut game = Game::new(&setup).unwrap();
    game.advance(0);
    game
}

#[test]
fn league_keeps_the_aim_for_spins_perfect_clears_and_retries() {
    let game = practice(&["XXXXXX....", "XXXXXX...."], "JJSZSZT");
    assert_eq!((Scope::of(game.rules()), Aim::under(game.rules())), (Scope::Standard, Aim::Spins));
    let mut position = game.position().clone();
    position.place(hint(&game, Aim::Spins).unwrap().placement);
    let last = moves::placements(&Board::of(position.matrix()), Shape::J, Movement::new(&LEAGUE, Turns::Quarter));
    assert!(last.into_iter().any(|placement| position.clone().place(placement).perfect_clear));
}

#[test]
fn the_search_keeps_a_streak_alive_with_a_spin_by_an_s() {
    let mut attack = AttackState::default();
    (attack.streak, attack.pieces) = (4, 14);
    let matrix = Matrix::from_text(&["XXXX..XXXX", "XXX..XXXXX", "XXXXXXXX.X"]).unwrap();
    let queue = Shape::parse_queue("SSZZOO").unwrap();
    let mut position =
        Position::new(matrix, None, queue, Chain::default()).with_ruleset(LEAGUE).with_attack_state(attack);
    let (best, _) = Search::untimed(&position, Aim::Spins.weights()).spend(20_000).best().unwrap();
    let outcome = position.place(best);
    assert_eq!((outcome.spin, outcome.lines, outcome.back_to_backs, outcome.attack), (Spin::Mini, 2, 4, 3));
}

#[test]
fn a_bot_need_not_claim_the_spin_of_a_stuck_piece() {
    let mut unclaimed = 0;
    for mut duel in (1..=10).map(|seed| Duel::under(LEAGUE, seed)) {
        while duel.turns() < 60 && duel.verdict().is_none() {
            let possible = View::new(duel.position(Side::Player), SearchLimits::untimed(&LEAGUE)).placements();
            for stuck in possible.into_iter().filter(|one| one.spin == Spin::Mini && one.piece.shape != Shape::T) {
                assert_eq!(duel.as_allowed(Side::Player, Placement { spin: Spin::None, ..stuck }), Some(stuck));
                assert_eq!(duel.as_allowed(Side::Player, Placement { spin: Spin::Full, ..stuck }), None);
                unclaimed += 1;
            }
            let best = |side| Search::untimed(duel.position(side), Aim::Spins.weights()).spend(500).best().unwrap().0;
            duel.play(Side::BOTH.map(best));
        }
    }
    assert!(unclaimed > 0);
}

/// How often each thing was compared, and how often it differed.
#[derive(Default)]
struct Findings(BTreeMap<&'static str, [u32; 2]>);

impl Findings {
    fn compare<T: PartialEq + std::fmt::Debug>(&mut self, what: &'static str, ours: T, theirs: T) {
        let [compared, differed] = self.0.entry(what).or_default();
        *compared += 1;
        if ours != theirs {
            *differed += 1;
            eprintln!("{what}: ours is {ours:?}, and theirs {theirs:?}");
        }
    }
}

/// Makes a side's rotations and placements by our rules. Only when its garbage came and where its holes were is taken over.
fn follow(played: &Played, findings: &mut Findings) {
    let (mut matrix, mut attack, mut pending) = (Matrix::default(), AttackState::default(), 0);
    let mut falling = Piece::spawned(Shape::T);
    let mut last_turn: Option<Turned> = None;
    for step in &played.steps {
        match step.kind {
            StepKind::Entered(piece) => {
                let ours = LEAGUE.entering(&matrix, piece.shape, attack.clears > 0);
                findings.compare("entries", ours.sorted_cells(), piece.sorted_cells());
                (falling, last_turn) = (ours, None);
            }
            StepKind::Shifted(piece) | StepKind::Moved(piece) | StepKind::Dropped(piece) => {
                last_turn = last_turn.filter(|_| piece.sorted_cells() == falling.sorted_cells());
                falling = piece;
            }
            StepKind::Turned(piece) => {
                let mut turns = [Turn::Right, Turn::Left, Turn::Half].into_iter();
                let turn = turns.find(|&turn| falling.orientation.turned(turn) == piece.orientation).unwrap();
                last_turn = LEAGUE.turning.turn(&matrix, falling, turn, UpwardKicks::Allowed);
                findings.compare("rotations", last_turn.map(|turned| turned.piece), Some(piece));
                falling = piece;
            }
            StepKind::Queued(rows) => pending += rows,
            StepKind::Rose(hole) => {
                matrix.raise(hole);
                pending -= 1;
            }
            StepKind::Locked(locked) => {
                let piece = locked.placement.piece;
                let placement =
                    Placement { piece, spin: last_turn.map_or(Spin::None, |turned| LEAGUE.spin(&matrix, turned)) };
                let movement = Movement::new(&LEAGUE, Turns::QuarterAndHalf);
                let found = moves::placements(&Board::of(&matrix), piece.shape, movement);
                let listed = found.into_iter().find(|&listed| listed == identity(locked.placement));
                findings.compare("generated", listed, Some(identity(locked.placement)));

                let position = Position::new(matrix, None, [piece.shape], Chain::default());
                let mut position = position.with_ruleset(LEAGUE).with_attack_state(attack);
                position.receive(pending, 0);
                position.set_time(step.at);
                let outcome = position.place_ahead_of(placement, pending);
                findings.compare("spins", outcome.spin, locked.placement.spin);
                findings.compare("lines", outcome.lines, locked.lines);
                findings.compare("attacks", outcome.attack, locked.attack);
                findings.compare(
                    "sent and cancelled",
                    [outcome.sent, outcome.cancelled],
                    [locked.sent, locked.cancelled],
                );
                (matrix, attack, pending) =
                    (position.matrix().clone(), position.attack_state(), pending - locked.cancelled);
            }
            _ => {}
        }
    }
    findings.compare("sides", matrix.to_text(), played.board.clone());
}

#[test]
#[ignore = "needs MINOFALL_LEAGUE_FILES, a folder of version 19 League matches"]
fn real_matches_follow_our_rules() {
    let mut findings = Findings::default();
    for entry in fs::read_dir(env::var_os("MINOFALL_LEAGUE_FILES").unwrap()).unwrap() {
        let file = tetrio::read(&fs::read(entry.unwrap().path()).unwrap()).unwrap();
        file.rounds.iter().flatten().for_each(|side| follow(&side.play(), &mut findings));
    }
    eprintln!("{:?}", findings.0);
    assert!(!findings.0.is_empty() && findings.0.values().all(|&[_, differed]| differed == 0));
}
