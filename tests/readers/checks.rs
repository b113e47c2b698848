//! What must hold for any bytes that a reader is given. The fuzzer in `.ci/fuzz` runs these too.

#[path = "network.rs"]
mod network;
#[path = "saved.rs"]
mod saved;

use minofall::Replay;
use minofall::cli::bot::Bot;
use minofall::cli::verify;
use minofall::engine::duel::Duel;
use minofall::engine::solver::QueueSet;
use minofall::formats::finder;
use minofall::formats::fumen::{self, Error, Fault, Page, Step};
use minofall::formats::screenshot;
use minofall::formats::tbp::{BotMessage, HostMessage, Message};
use minofall::formats::tetrio;
use minofall::game::{FIELD_HEIGHT, Millis, Mode, Setup, Side};
use minofall::history::Timeline;
use minofall::learn::{self, Facing, Judgement};
use minofall::store::settings;
use minofall::text::{self, Catalogue, Text, Translation};

/// Panics if something is wrong, and otherwise says whether the reader accepted the bytes.
pub type Check = fn(&[u8]) -> bool;

/// Each by the name of its folder of samples.
pub const ALL: [(&str, Check); 12] = [
    ("replay", replay),
    ("tetrio", tetrio),
    ("settings", settings),
    ("language", language),
    ("fumen", fumen),
    ("screenshot", screenshot),
    ("solve", solve),
    ("bot", bot),
    ("code", network::code),
    ("handshake", network::handshake),
    ("wire", network::wire),
    ("saved", saved::check),
];

/// Hours of Zen are sound, but would leave the fuzzer few tries.
const LONGEST_PLAY: Millis = 5 * 60 * 1000;

fn replay(bytes: &[u8]) -> bool {
    let replay = match Replay::from_bytes(bytes) {
        Ok(replay) => replay,
        Err(error) => return refusal(&error.to_string()),
    };
    let saved = Replay::from_bytes(replay.to_json().as_bytes()).expect("what was read can be saved and read again");
    assert_eq!(saved.to_json(), replay.to_json());
    if replay.setup().mode == Mode::Zen && replay.end() > LONGEST_PLAY {
        return true;
    }
    let result = verify::line(&replay.play());
    assert_eq!(verify::line(&saved.play()), result);
    let timeline = Timeline::load(replay);
    assert_eq!(verify::line(timeline.round()), result);

    let mut branch = timeline.take_over(timeline.moment_at(timeline.now().time / 2));
    if branch.undo() {
        assert!(branch.redo());
    }
    Replay::from_bytes(branch.to_replay().to_json().as_bytes()).expect("a taken-over game can be saved");
    true
}

fn tetrio(bytes: &[u8]) -> bool {
    let file = match tetrio::read(bytes) {
        Ok(file) => file,
        Err(error) => return refusal(&error.to_string()),
    };
    for played in file.rounds.iter().flatten().map(tetrio::Stream::play) {
        assert_eq!(played.locks().count() as u64, played.totals.pieces);
        assert!(played.steps.is_sorted_by_key(|step| step.at) && played.totals.sent <= played.totals.attack);
    }
    for round in file.play().iter().flat_map(|played| &played.rounds) {
        let (record, side) = (round.record(), &round.sides[0]);
        assert_eq!(u64::from(record.summary().tally.lines), side.played.totals.lines);
        let mut playback = tetrio::Playback::new(side.clone());
        for time in [0, round.time() / 2, round.time()] {
            playback.run(time);
            assert_eq!(playback.game(time, 2).next().count(), usize::from(side.rules.preview));
        }
        assert_eq!(playback.game(round.time(), 2).matrix().to_text(), side.played.board);
    }
    true
}

/// Whatever a language's file holds, every kind of message still comes out, and at a sane length.
fn language(bytes: &[u8]) -> bool {
    let file = ("xx/all.ftl".into(), minofall::history::text::decode(bytes).into_owned());
    let Translation { resource, slips, .. } = Translation::read(&[file]);
    slips.iter().for_each(|slip| assert_readable(&Text::from(slip)));
    Catalogue::english().under("ru".parse().unwrap(), vec![resource]).speaking(|| {
        let steps = learn::lessons::all().take(1).flat_map(|lesson| &lesson.steps).map(text::instructions);
        let goal = text::goal(&learn::Target { lines: 2, holes: Some(0), ..Default::default() });
        let list = text::series((0..20).map(|count| text::decimal(count * 1000, 1)));
        assert!(Text::sentences(steps.chain([goal, list])).len() < 1 << 20);
    });
    slips.is_empty()
}

fn settings(bytes: &[u8]) -> bool {
    let parsed = settings::parse(bytes);
    let is_sound = parsed.problems.is_empty() && parsed.slip.is_none() && parsed.newer.is_none();
    parsed.notices().iter().for_each(|notice| assert_readable(&notice.to_string()));
    if parsed.newer.is_some() {
        return false;
    }
    // Whatever the file held, a change that is saved into it must come back, and nothing else may move.
    let mut after = parsed.settings.clone();
    after.sound.muted = !after.sound.muted;
    after.handling.das_ms = (after.handling.das_ms + 1) % 1000;
    match settings::update(bytes, &parsed.settings, &after) {
        Ok(saved) => {
            let saved = settings::parse(&saved);
            assert_eq!((saved.settings, saved.slip, parsed.slip), (after, None, None));
        }
        Err(slip) => assert!(!is_sound, "{slip}"),
    }
    is_sound
}

fn fumen(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let pages = match fumen::decode(&text) {
        Ok(pages) => pages,
        Err(error) => return refusal(&error.to_string()),
    };
    let start = first_position(&text).expect("a fumen that decodes has a position");
    let board = start.board.as_ref().expect("a position has a board");
    assert_eq!(board.clone().clear_full_rows(), []);
    if let Ok(copy) = fumen::encode(board, start.hold, &start.queue) {
        assert_eq!(first_position(&copy).as_ref(), Ok(&start));
    }
    assert!(pages.iter().all(|page| !page.words.contains(char::is_control)));
    for exercise in learn::exercises_of(&pages, Facing::Mirrored) {
        let solution = exercise.solution(&[]).expect("an exercise is dealt in an order that works");
        assert!(matches!(exercise.judge(&solution), Judgement::Solved { .. }));
    }
    // Written again and put in a sentence, the pages must be the same.
    let step = |page: &Page| Step { matrix: Some(page.matrix.clone()), piece: page.piece, comment: page.words.clone() };
    let steps: Vec<Step> = pages.iter().map(step).collect();
    match fumen::encode_pages(board, &steps) {
        Ok(copy) => {
            let copy = fumen::decode(&format!("Try {copy}, it works.")).expect("what was written can be read");
            assert_eq!(copy.iter().map(step).collect::<Vec<_>>(), steps);
        }
        Err(error) => assert!(matches!(error, Error::Page(_, Fault::LongComment) | Error::TextTooLong), "{error}"),
    }
    let mut setup = Setup::new(Mode::Practice, 0);
    setup.start = Some(start);
    Replay::new(setup, Vec::new(), Some(1000)).expect("a pasted position can be played").play();
    true
}

fn screenshot(bytes: &[u8]) -> bool {
    match screenshot::read_png(bytes) {
        Ok(matrix) => assert!((1..=FIELD_HEIGHT).contains(&matrix.height())),
        Err(error) => return refusal(&Text::from(&error)),
    }
    true
}

/// As a board for `solve`, and as its patterns.
fn solve(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let patterns = match finder::read(&text, 1) {
        Ok(field) if field.options.patterns.is_empty() => "T".into(),
        Ok(field) => field.options.patterns.join("\n"),
        Err(_) => text.into_owned(),
    };
    match patterns.parse::<QueueSet>() {
        Ok(queues) => assert!(queues.total() > 0 && queues.length() > 0),
        Err(error) => return refusal(&error.to_string()),
    }
    true
}

/// The same lines go to the bot as from a host, and to the host as from a bot.
fn bot(bytes: &[u8]) -> bool {
    let (duel, mut bot) = (Duel::new(0), Bot::default());
    let mut from_bot = bytes;
    while let Ok(Some(message)) = BotMessage::read(&mut from_bot) {
        if let BotMessage::Suggestion { moves } = message
            && let Some(&allowed) = moves.iter().find(|&&played| duel.allows(Side::Opponent, played.into()))
        {
            duel.clone().play([allowed.into(); 2]);
        }
    }
    let mut from_host = bytes;
    loop {
        match HostMessage::read(&mut from_host).map(|message| message.map(|message| bot.handle(message))) {
            Ok(Some(Ok(Some(reply)))) => assert_eq!(BotMessage::parse(reply.to_line().as_bytes()).ok(), Some(reply)),
            Ok(Some(Ok(None))) => {}
            Ok(None) => return true,
            Ok(Some(Err(_))) | Err(_) => return false,
        }
    }
}

fn refusal(message: &str) -> bool {
    assert_readable(message);
    false
}

fn assert_readable(message: &str) {
    assert!((1..500).contains(&message.chars().count()) && !message.contains(char::is_control), "{message:?}");
}

fn first_position(text: &str) -> Result<minofall::game::Start, fumen::Error> {
    Ok(fumen::decode(text)?[0].start())
}
