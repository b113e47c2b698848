//! What must hold for any bytes that a reader is given. The fuzzer in `.ci/fuzz` runs these too.

use minofall::Replay;
use minofall::cli::bot::Bot;
use minofall::cli::verify;
use minofall::engine::duel::Duel;
use minofall::formats::fumen;
use minofall::formats::tbp::{BotMessage, HostMessage, Message};
use minofall::game::{Millis, Mode, Setup, Side};
use minofall::history::Timeline;
use minofall::store::settings;

/// Panics if something is wrong, and otherwise says whether the reader accepted the bytes.
pub type Check = fn(&[u8]) -> bool;

/// Each by the name of its folder of samples.
pub const ALL: [(&str, Check); 4] = [("replay", replay), ("settings", settings), ("fumen", fumen), ("bot", bot)];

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

fn settings(bytes: &[u8]) -> bool {
    let mut parsed = settings::parse(bytes);
    let is_sound = parsed.problems.is_empty() && parsed.broken_lines.is_empty() && parsed.newer.is_none();
    parsed.problems.iter().for_each(|problem| assert_readable(problem));
    // Whatever the file held, a change that is saved into it must come back, and nothing else may move.
    if parsed.newer.is_none() {
        let (before, mut after) = (parsed.settings.clone(), parsed.settings.clone());
        after.sound.muted = !after.sound.muted;
        after.handling.das_ms = (after.handling.das_ms + 1) % 1000;
        parsed.update(&before, &after);
        let saved = settings::parse(parsed.text().as_bytes());
        assert_eq!((saved.settings, saved.broken_lines), (after, vec![]));
    }
    is_sound
}

fn fumen(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let pages = match fumen::decode(&text) {
        Ok(pages) => pages,
        Err(error) => return refusal(&error.to_string()),
    };
    let start = fumen::position(&text).expect("a fumen that decodes has a position");
    assert_eq!(start.board.as_ref(), Some(&pages[0].matrix));
    if let Ok(copy) = fumen::encode(&pages[0].matrix, start.hold, &start.queue) {
        assert_eq!(fumen::position(&copy).as_ref(), Ok(&start));
    }
    let mut setup = Setup::new(Mode::Practice, 0);
    setup.start = Some(start);
    Replay::new(setup, Vec::new(), Some(1000)).expect("a pasted position can be played").play();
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
