//! Review, hints and the CPU under rules other than the standard ones.

use minofall::engine::movegen::keys::QUICKEST_BEAT;
use minofall::engine::movegen::routes::{self, identity};
use minofall::engine::{Aim, Cpu, CpuLevel, GradedMove, Keystroke, ReviewProgress, Scope, hint, review};
use minofall::game::{
    Action, Command, Custom, Dealing, EventKind, Finish, Game, Matrix, Mode, Placement, Scoring, Setup, Shape, Side,
    Start, Turning, Variant, retro,
};
use minofall::history::{GameRecord, Moment, Timeline};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::players;

fn retro(level: u32) -> Setup {
    let mut setup = Setup::new(Mode::Retro, 5 + u64::from(level));
    setup.level = level;
    setup
}

fn custom(seed: u64) -> Setup {
    let (chance, mut rules) = (&mut ChaCha8Rng::seed_from_u64(seed), Custom::default());
    rules.rotation = [Turning::Srs, Turning::NoKicks, Turning::Retro][seed as usize % 3];
    rules.level = *[0, 1, 9, 14, 17, 20].choose(chance).unwrap();
    rules.lock_delay_ms = *[50, 200, 500].choose(chance).unwrap();
    rules.dealing = *[Dealing::Bags, Dealing::Independent, Dealing::Retro].choose(chance).unwrap();
    rules.scoring = *[Scoring::Modern, Scoring::Classic].choose(chance).unwrap();
    (rules.hold, rules.clear_pause, rules.previews) = (chance.random(), chance.random(), chance.random_range(0..=5));
    (rules.starting_garbage, rules.messiness) = (chance.random_range(1..=8), chance.random_range(0..=100));
    rules.rising_ms = *[0, 0, 250, 900].choose(chance).unwrap();
    rules.goal = *[Finish::None, Finish::Lines(40), Finish::Garbage(12)].choose(chance).unwrap();
    Setup::of(rules.into(), seed)
}

/// A game in which every third placement is any that the keys can reach, and its grades.
fn careless(setup: Setup, pieces: u32) -> (Timeline, Vec<GradedMove>) {
    let (aim, mut chance) = (Aim::under(&setup.rules()), ChaCha8Rng::seed_from_u64(setup.seed));
    let mut timeline = players::start(setup);
    for piece in 0..pieces {
        let game = timeline.round().player();
        let Some(any) = routes::all(game, QUICKEST_BEAT).choose(&mut chance).map(|plan| plan.placement) else { break };
        let placement = if piece % 3 == 2 { any } else { players::sound(game, aim) };
        players::place(&mut timeline, placement);
    }
    let placements =
        review(&GameRecord::of_timeline(&timeline), Side::Player, &ReviewProgress::default()).unwrap().placements;
    (timeline, placements)
}

/// When each turn began.
fn moments(timeline: &Timeline) -> Vec<Moment> {
    GameRecord::of_timeline(timeline).turns(Side::Player).map(|turn| turn.snapshot.unwrap().moment).collect()
}

/// Takes the game over at each piece, and presses the advised keys. Returns how many placements were faulted.
fn follow_advice(timeline: &Timeline, placements: &[GradedMove]) -> usize {
    let rules = timeline.setup().rules();
    for (graded, moment) in placements.iter().zip(moments(timeline)) {
        let context = format!("{:?} at {:?}", timeline.setup().variant(), moment);
        assert!(graded.position.matrix().fits(graded.played.piece), "{context}");
        assert!(graded.keys.iter().all(|key| rules.allows(key.action())), "{context}");
        assert!(graded.line.len() <= 1 + usize::from(rules.preview) + usize::from(rules.hold), "{context}");
        let mut branch = timeline.take_over(moment);
        let events = players::press(&mut branch, &graded.keys);
        let mut piece = graded.best.piece;
        let locked = events.iter().find_map(|event| match &event.kind {
            EventKind::Rose(rows) => {
                piece = piece.moved(0, *rows as i8);
                None
            }
            EventKind::Locked(lock) => Some(lock.placement.piece),
            _ => None,
        });
        assert_eq!(locked.map(|locked| locked.sorted_cells()), Some(piece.sorted_cells()), "{context}");
    }
    placements.iter().filter(|graded| !graded.passes()).count()
}

/// Plays on along each foreseen line, by keys.
fn follow_lines(timeline: &Timeline, placements: &[GradedMove]) {
    for (graded, moment) in placements.iter().zip(moments(timeline)) {
        let mut branch = timeline.take_over(moment);
        graded.line.iter().for_each(|&placement| players::place(&mut branch, placement));
    }
}

fn assert_plain_talk(placements: &[GradedMove]) {
    for graded in placements {
        let said = format!("{:?}", (&graded.why, &graded.advice, &graded.praise));
        let is_named = |kind| said.contains(kind);
        let kinds = ["TSpin", "Slot", "Perfect", "WastesT", "spins_count: true"];
        assert!(graded.book.is_none() && !kinds.into_iter().any(is_named), "{said}");
    }
}

#[test]
fn advice_in_retro_and_master_is_made_by_real_keys_and_so_is_its_line() {
    for setup in [retro(0), retro(18), retro(19), Setup::new(Mode::Master, 4)] {
        let (timeline, placements) = careless(setup, 21);
        assert!(follow_advice(&timeline, &placements) >= 3);
        follow_lines(&timeline, &placements);
        assert_plain_talk(&placements);
    }
}

#[test]
fn advice_under_custom_rules_is_made_by_real_keys() {
    let mut faults = 0;
    for seed in 0..18 {
        let (timeline, placements) = careless(custom(seed), 4);
        faults += follow_advice(&timeline, &placements);
        let rules = timeline.setup().variant().custom().unwrap();
        // Rows that rise would move the rest of a line, and between 10 and 14 gravity is fast but not foreseen.
        if rules.rising_ms == 0 && !matches!(rules.goal, Finish::Garbage(_)) && rules.level != 14 {
            follow_lines(&timeline, &placements);
        }
    }
    assert!(faults >= 6);
}

#[test]
fn a_row_that_rises_under_a_piece_does_not_spoil_its_grade() {
    let mut timeline = players::start(Setup::new(Mode::Survival, 2));
    let placement = hint(timeline.round().player(), Aim::of(Mode::Survival)).unwrap().placement;
    assert!(timeline.advance(5000).iter().any(|event| event.kind == EventKind::Rose(1)));
    players::place(&mut timeline, Placement { piece: placement.piece.moved(0, 1), ..placement });
    let graded =
        &review(&GameRecord::of_timeline(&timeline), Side::Player, &ReviewProgress::default()).unwrap().placements[0];
    assert_eq!((identity(graded.played), graded.time, graded.passes()), (identity(placement), 0, true));
}

/// At the entry of an I, with the auto-shift charged against the right wall and a tower of this height on the left.
fn before_a_tower(level: u32, height: usize) -> Game {
    let (mut setup, mut start) = (retro(level), Start::default());
    start.board = Some(Matrix::from_text(&vec!["XX........"; height]).unwrap());
    start.queue = [Shape::O, Shape::I].into();
    setup.start = Some(start);
    let mut game = players::start(setup).round().player().clone();
    game.apply(&Command::Press(Action::Right));
    while game.tally().pieces == 0 {
        game.advance(game.next_due().unwrap());
    }
    game.apply(&Command::ReleaseAll);
    game.apply(&Command::Press(Action::Left));
    game.advance(game.time() + game.entry_delay_left().unwrap());
    game
}

#[test]
fn retro_reaches_as_high_as_a_held_key_does() {
    let highest = |level, reaches: fn(Game) -> bool| (0..16).rfind(|&height| reaches(before_a_tower(level, height)));
    let by_engine = |game: Game| {
        let plans = routes::all(&game, QUICKEST_BEAT);
        plans.iter().any(|plan| plan.placement.piece.cells().iter().all(|&(x, _)| x == 0))
    };
    let by_holding = |mut game: Game| {
        game.apply(&Command::Press(Action::RotateRight));
        game.advance(game.time() + retro::frame_time(25) + 1);
        game.piece().is_some_and(|piece| piece.cells().iter().all(|&(x, _)| x == 0))
    };
    for (level, height) in [(0, 15), (18, 10), (19, 6)] {
        assert_eq!([highest(level, by_engine), highest(level, by_holding)], [Some(height); 2]);
    }
}

#[test]
fn in_master_keys_pressed_before_a_piece_enters_are_part_of_its_turn() {
    let mut timeline = players::start(Setup::new(Mode::Master, 1));
    for command in [Command::Press(Action::HardDrop), Command::ReleaseAll, Command::Press(Action::Hold)] {
        timeline.apply(Side::Player, command);
    }
    timeline.advance(300);
    assert!(!timeline.round().player().can_hold());
    players::press(&mut timeline, &[Keystroke::HARD_DROP]);
    let graded =
        &review(&GameRecord::of_timeline(&timeline), Side::Player, &ReviewProgress::default()).unwrap().placements[1];
    assert_eq!(graded.position.hold(), None);
    assert_eq!(graded.position.queue().nth(1), Some(graded.played.piece.shape));
}

#[test]
fn in_master_a_piece_that_an_early_key_saved_is_reviewed() {
    for key in [Action::Hold, Action::RotateRight] {
        let mut timeline = players::start(crate::review::from(Mode::Master, &["...X......"; 21], "OIO"));
        for command in [Command::Press(Action::HardDrop), Command::Press(key), Command::ReleaseAll] {
            timeline.apply(Side::Player, command);
        }
        timeline.advance(300);
        players::press(&mut timeline, &[Keystroke::HARD_DROP]);
        let placed = timeline.round().player().last_lock().unwrap().placement;
        let review = review(&GameRecord::of_timeline(&timeline), Side::Player, &ReviewProgress::default()).unwrap();
        assert_eq!((review.placements.len(), identity(review.placements[1].played)), (2, identity(placed)));
    }
}

#[test]
fn the_cpu_plays_retro_at_speed_and_custom_rules() {
    let without_rising = (0..12).map(custom).filter(|setup| setup.rules().rising.is_none());
    for setup in [retro(18), retro(19)].into_iter().chain(without_rising) {
        let mut timeline = players::start(setup);
        Cpu::simulated(CpuLevel::new(8).unwrap(), 1).advance(&mut timeline, Side::Player, 20_000);
        assert!(timeline.round().player().tally().lines >= 3, "{:?}", timeline.setup());
    }
}

#[test]
fn the_scope_says_what_can_be_retried() {
    let scope = |variant: Variant| Scope::of(&variant.rules());
    let own_rules: Vec<Mode> =
        Mode::ALL.iter().copied().filter(|&mode| scope(mode.into()) != Scope::Standard).collect();
    assert_eq!(own_rules, [Mode::Master]);
    let scopes = Custom::BUILT_IN.map(|(_, rules)| scope(rules.into()));
    assert_eq!(scopes, [Scope::OwnRules; 3]);
}
