//! `settings.toml` as people edit it, and what a save does to any stored file.

use std::fs;
use std::io::Write;

use minofall::game::Mode;
use minofall::store::settings::{self, Chord, Control, Settings, ThemeName};
use minofall::store::{self, Paths};
use minofall::t;
use minofall::text::Text;
use proptest::prelude::*;
use tempfile::TempDir;

const TEMPLATE: &str = include_str!("../assets/settings.toml");

struct Home {
    paths: Paths,
    _folder: TempDir,
}

impl Home {
    fn with(file: impl AsRef<[u8]>) -> Home {
        let folder = TempDir::new().unwrap();
        let paths = Paths::within(folder.path());
        fs::write(paths.settings(), file).unwrap();
        Home { paths, _folder: folder }
    }

    fn load(&self) -> (Settings, Vec<String>) {
        let mut notices = Vec::new();
        (settings::load(&self.paths, &mut notices), notices.iter().map(ToString::to_string).collect())
    }

    /// Saves a `das_ms` of 80.
    fn change(&self) -> Result<(), String> {
        let before = self.load().0;
        settings::save(&self.paths, &before, &quicker(&before)).map_err(|error| error.to_string())
    }

    fn file(&self) -> Vec<u8> {
        fs::read(self.paths.settings()).unwrap()
    }
}

fn quicker(settings: &Settings) -> Settings {
    let mut settings = settings.clone();
    settings.handling.das_ms = 80;
    settings
}

/// What the file gives, once it is checked that neither a start nor a change touches it.
#[track_caller]
fn load_unmended(file: &str) -> (Settings, Vec<String>) {
    let home = Home::with(file);
    let (settings, notices) = home.load();
    let refusal = home.change().unwrap_err();
    assert!(refusal.starts_with(&*t!("settings-file-change-not-saved")));
    assert!(notices.iter().chain([&refusal]).all(|notice| notice.chars().count() <= 220), "{notices:?}");
    assert_eq!(home.file(), file.as_bytes());
    (settings, notices)
}

fn keys(settings: &Settings, action: &str) -> Vec<String> {
    let control = Control::all().find(|control| control.path() == ("keys", action)).unwrap();
    settings.keys.keys(control).iter().map(Chord::to_string).collect()
}

#[test]
fn what_comes_before_a_missing_bracket_applies() {
    let file = "[display]\ntheme = \"light\"\n[keys]\nright = [\"D\"]\nhold = [\"Tab\"\nleft = [\"A\"]\n";
    let (settings, notices) = load_unmended(file);
    assert_eq!((settings.display.theme, keys(&settings, "right")), (ThemeName::Light, vec!["D".into()]));
    assert_eq!(keys(&settings, "hold"), keys(&Settings::default(), "hold"));
    let slip = t!("settings-file-slip", line = 5, written = "hold = [\"Tab\"", detail = "unclosed array, expected `]`");
    let whole = Text::sentences([slip, t!("settings-file-stopped", line = 5), t!("settings-file-fix-first")]);
    assert_eq!(notices, [&*whole]);
}

#[test]
fn curly_or_missing_quotes_cost_nothing_but_saving() {
    let sound = TEMPLATE.replace("\"dark\"", "\"light\"").replace("\"Num 0\"", "\"Page Up\"");
    let mut quotes = ['“', '”'].into_iter().cycle();
    let curly: String = sound.chars().map(|c| if c == '"' { quotes.next().unwrap() } else { c }).collect();
    for file in [curly, sound.replace("\"light\"", "light")] {
        let (settings, notices) = load_unmended(&file);
        assert_eq!(settings, settings::parse(sound.as_bytes()).settings);
        assert!(notices.len() == 1 && notices[0].contains("must be quoted"), "{notices:?}");
        assert_eq!(settings::parse(file.as_bytes()).stopped_at, None);
    }
}

#[test]
fn a_value_that_cannot_be_read_keeps_its_default() {
    for value in ["", "= 3", "9O", "0x", "-", "]", "90 ms", "fast", "tru"] {
        let file = format!("[handling]\ndas_ms = {value}\ndas_cancel = {value}\n[keys]\nhold = {}\n", value.repeat(2));
        assert_eq!(load_unmended(&file).0, Settings::default(), "{value}");
    }
}

#[test]
fn a_line_that_is_no_setting_says_where_reading_stopped() {
    let (settings, notices) = load_unmended("[handling]\narr_ms = 7\nfaster please\ndas_cut_ms = 5\n");
    assert_eq!(settings.handling.arr_ms, 7);
    assert!(notices[0].contains("3 (faster please): key with no value"), "{notices:?}");
    assert!(notices[0].contains(&*t!("settings-file-stopped", line = 3)), "{notices:?}");
}

#[test]
fn a_repeated_value_is_named_and_a_repeated_section_keeps_its_own() {
    let file = "[keys]\nleft = \"J\"\n[keys_player_2]\nleft = \"K\"\n[keys]\nleft = \"L\"\nhold = \"Tab\"\n";
    let (settings, notices) = load_unmended(file);
    assert_eq!(settings, settings::parse(b"[keys]\nleft = 'J'\nhold = 'Tab'\n[keys_player_2]\nleft = 'K'").settings);
    let slip = t!("settings-file-slip", line = 5, written = "[keys]", detail = "duplicate key");
    assert_eq!(notices[0], *Text::sentences([slip, t!("settings-file-fix-first")]));
    assert_eq!(
        notices[1..],
        [&*t!("settings-file-repeated", names = t!("settings-file-name-and-line", name = "left", line = 6))]
    );
}

#[test]
fn a_change_is_saved_once_the_file_is_mended_and_the_mending_stays() {
    let home = Home::with("[game]\nmode = \"zen\n");
    let before = home.load().0;
    assert!(settings::save(&home.paths, &before, &quicker(&before)).is_err());
    fs::write(home.paths.settings(), "[game]\nmode = \"dig\"\n").unwrap();
    settings::save(&home.paths, &before, &quicker(&before)).unwrap();
    let (settings, notices) = home.load();
    assert_eq!((settings.game.mode, settings.handling.das_ms, notices), (Mode::Dig, 80, vec![]));
}

#[test]
fn a_save_changes_only_its_value() {
    let cases: [(&[u8], &[u8]); 11] = [
        (
            b"# \xec\xee\xe8\r\n[handling]\r\ndas_ms = 9 # \xff\r\n",
            b"# \xec\xee\xe8\r\n[handling]\r\ndas_ms = 80 # \xff\r\n",
        ),
        (b"[handling]\ndas_ms\xa0= 9 # caf\xe9", b"[handling]\ndas_ms\xa0= 80 # caf\xe9"),
        (b"\xef\xbb\xbf[Handling]\nDAS-ms = '9'\n", b"\xef\xbb\xbf[Handling]\nDAS-ms = 80\n"),
        (
            b"[handling]\r\narr_ms = 0 # \xe9\r\n[game]\r\n",
            b"[handling]\r\narr_ms = 0 # \xe9\r\ndas_ms = 80\r\n[game]\r\n",
        ),
        (b"[handling] # mine\r[game]\r", b"[handling] # mine\rdas_ms = 80\r[game]\r"),
        (b"handling = { arr_ms = 0 }\n", b"handling = { arr_ms = 0, das_ms = 80 }\n"),
        (b"handling = {}\n", b"handling = {das_ms = 80}\n"),
        (b"handling.arr_ms = 0\n[game]\n", b"handling.arr_ms = 0\nhandling.das_ms = 80\n[game]\n"),
        (b"[game]", b"[game]\n\n[handling]\ndas_ms = 80\n"),
        (b"[game]\n\x1a", b"[game]\n\n[handling]\ndas_ms = 80\n\x1a"),
        (b"[handling]\ndas_ms = 1\n[HANDLING]\ndas_ms = 2\n", b"[handling]\ndas_ms = 1\n[HANDLING]\ndas_ms = 80\n"),
    ];
    for (before, after) in cases {
        let home = Home::with(before);
        assert_eq!((home.load().1, home.change()), (vec![], Ok(())), "{}", before.escape_ascii());
        assert_eq!(home.file().escape_ascii().to_string(), after.escape_ascii().to_string());
        assert_eq!(home.load().0.handling.das_ms, 80);
    }
}

#[test]
fn a_value_in_the_place_of_a_section_is_not_overwritten() {
    let home = Home::with("handling = \"fast\"\n");
    assert!(home.change().unwrap_err().ends_with(&*t!(
        "settings-file-in-the-way",
        line = 1,
        written = "handling = \"fast\"",
        setting = "handling.das_ms"
    )));
}

#[test]
fn utf_16_that_is_unmarked_or_broken_is_left_and_the_notice_says_what_to_do() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for file in [utf_16(TEMPLATE), [utf_16("\u{FEFF}# mine"), vec![b'!']].concat()] {
        let home = Home::with(&file);
        let notices = home.load().1;
        assert!(notices.len() == 1 && notices[0].contains(&*t!("settings-file-not-text")), "{notices:?}");
        assert!(home.change().is_err());
        assert_eq!(home.file(), file);
    }
}

#[test]
fn a_file_at_the_limit_that_is_all_slips_is_refused() {
    for piece in ["a = [", "a = {", "a.", "a = 1\n", "[a]\n", "\u{1}"] {
        let file = piece.repeat((1 << 20) / piece.len());
        assert!(settings::parse(file.as_bytes()).slip.is_some(), "{piece}");
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let home = Home::with(TEMPLATE);
    let mut permissions = fs::metadata(home.paths.settings()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.paths.settings(), permissions).unwrap();
    assert_eq!(
        home.change().unwrap_err(),
        *Text::sentences([t!("store-cannot-save", file = "settings.toml"), t!("cause-read-only")])
    );
    assert!(store::replace(&home.paths.settings(), |file| file.write_all(b"new")).is_err());
    assert_eq!(home.file(), TEMPLATE.as_bytes());
}

#[cfg(unix)]
#[test]
fn a_save_keeps_the_permissions() {
    use std::os::unix::fs::PermissionsExt;
    for mode in [0o600, 0o666] {
        let home = Home::with(TEMPLATE);
        fs::set_permissions(home.paths.settings(), fs::Permissions::from_mode(mode)).unwrap();
        home.change().unwrap();
        assert_eq!(home.load().0.handling.das_ms, 80);
        assert_eq!(fs::metadata(home.paths.settings()).unwrap().permissions().mode() & 0o777, mode);
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_in_the_place_of_a_file_is_not_waited_for() {
    let home = Home::with("");
    fs::remove_file(home.paths.settings()).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(home.paths.settings()).status().unwrap().success());
    assert_eq!(
        home.load().1,
        [&*Text::sentences([t!("store-cannot-read", file = "settings.toml"), t!("cause-not-plain")])]
    );
    assert!(home.change().is_err());
}

proptest! {
    #[test]
    fn what_comes_before_any_typo_applies_and_a_save_is_refused_or_exact(
        at in 0..TEMPLATE.len() - 2,
        length in 0..3usize,
        typo in "[\\[\\]{}\"'=.,#\n “a0]{0,2}",
    ) {
        let sound = TEMPLATE.replace("true", "false");
        let line_start = sound[..at].rfind('\n').map_or(0, |end| end + 1);
        let file = format!("{}{typo}{}", &sound[..at], &sound[at + length..]);
        let (parsed, earlier) = (settings::parse(file.as_bytes()), settings::parse(&sound.as_bytes()[..line_start]));
        prop_assume!(parsed.newer.is_none());
        if sound[..line_start].contains("[sound]") {
            prop_assert_eq!((parsed.settings.handling, parsed.settings.game), (earlier.settings.handling, earlier.settings.game));
        }
        match settings::update(file.as_bytes(), &parsed.settings, &quicker(&parsed.settings)) {
            Ok(saved) => prop_assert_eq!(settings::parse(&saved).settings, quicker(&parsed.settings)),
            Err(slip) => prop_assert!(slip.line >= sound[..line_start].lines().count(), "{}", slip),
        }
    }
}
