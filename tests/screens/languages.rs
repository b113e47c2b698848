//! Choosing a language, and a player's own files for one.

use std::fs;
use std::process::Command;

use minofall::store::settings::LanguageChoice;
use minofall::t;
use minofall::text::{self, Catalogue, EntryError, Languages, Text, Translation};
use tempfile::TempDir;

use crate::driver::{Driver, Key};

const ITALIAN: &str = "language-name = Italiano\nsetting-language = Lingua\nlesson-fill-a-row = Riempi una riga\n";

fn choice(tag: &str) -> LanguageChoice {
    LanguageChoice::of(&tag.parse().unwrap())
}

/// A folder of languages with these files.
fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn translated(source: &str) -> (Catalogue, Vec<(usize, EntryError)>) {
    let Translation { resource, slips, .. } = Translation::read(&[("a.ftl".into(), source.into())]);
    let slips = slips.into_iter().map(|slip| (slip.line, slip.error)).collect();
    (Catalogue::english().under("ru".parse().unwrap(), vec![resource]), slips)
}

#[test]
fn the_choice_comes_before_the_system_and_english_is_the_last_resort() {
    let folder = folder(&[("it/a.ftl", ITALIAN.as_bytes()), ("pt_br/a.ftl", b""), ("not a tag/a.ftl", b"")]);
    let spoken = |choice, system: &[&str]| {
        let system: Vec<_> = system.iter().map(|&tag| tag.into()).collect();
        let loaded = Languages::new(folder.path().into(), &system).load(choice);
        (loaded.catalogue.tag().to_string(), loaded.slips)
    };
    assert_eq!(spoken(LanguageChoice::SYSTEM, &["fi-FI", "it-CH", "en"]), ("it".into(), vec![]));
    assert_eq!(spoken(LanguageChoice::SYSTEM, &["en-GB", "it"]).0, "en");
    assert_eq!(spoken(LanguageChoice::SYSTEM, &["C", "fi"]).0, "en");
    assert_eq!(spoken(choice("pt-PT"), &["it"]).0, "pt-BR");
    assert_eq!(spoken(choice("fi"), &["it"]), ("it".into(), vec![t!("language-missing", tag = "fi")]));

    let listed = Languages::new(folder.path().into(), &[]).available();
    let named = |tag: &str| listed.iter().find(|it| it.tag == tag).map(|it| (&*it.name, it.is_model_translated));
    assert_eq!(["en", "it", "de"].map(named), [("English", false), ("Italiano", false), ("Deutsch", true)].map(Some));
    assert_eq!(spoken(LanguageChoice::SYSTEM, &["zh-Hans-CN"]).0, "zh-CN");
}

#[test]
fn a_language_that_no_font_has_gives_way_to_english_and_says_what_to_install() {
    let load = |tag| Languages::new(TempDir::new().unwrap().path().into(), &[]).load(choice(tag));
    let has_no_kana = |text: &str| !text.contains(|letter| ('ぁ'..='ヿ').contains(&letter));
    let japanese = load("ja").if_drawn_by(has_no_kana);
    assert_eq!(*japanese.catalogue.tag(), "en");
    assert!(japanese.notices()[0].contains("Japanese") && japanese.notices()[0].contains("fonts-noto-cjk"));
    assert_eq!(*load("zh-CN").if_drawn_by(has_no_kana).catalogue.tag(), "zh-CN");

    let mut driver = Driver::with_files(&[("languages/it/a.ftl", "language-name = \u{378}".as_bytes())]);
    driver.app.settings_mut().display.language = choice("it");
    driver.tap(&[Key::Down]);
    driver.expect(t!("language-needs-font", language = "it", tag = "it"));
}

#[test]
fn a_language_has_its_own_plurals_and_numbers_and_english_keeps_its_own() {
    let (russian, slips) = translated(include_str!("../readers/language/russian.ftl"));
    assert_eq!(slips, []);
    let english = t!("reached-holes", count = 21);
    russian.speaking(|| {
        let goals = [1, 3, 5, 21].map(|count| t!("goal-lines", count = count).to_string());
        assert_eq!(goals, ["Уберите 1 линию.", "Уберите 3 линии.", "Уберите 5 линий.", "Уберите 21 линию."]);
        assert_eq!(&*text::decimal(12345.5, 1), "12 345,5");
        assert_eq!(t!("reached-holes", count = 21), english);
    });
}

#[test]
fn each_slip_is_named_with_its_line_and_costs_only_its_message() {
    let deep = format!("grade-good = {}", "{".repeat(3000));
    let exploding = format!("grade-good = {}\n-long = {}", "{ -long }".repeat(50), "x".repeat(200));
    for (bad, error) in [
        ("grade-good = { $", EntryError::Syntax),
        ("grade-good Buona", EntryError::Syntax),
        ("grade-good = { $count ->\n  [one] Buona", EntryError::Syntax),
        ("grade-good = Qualit\u{FFFD}", EntryError::Encoding),
        ("grade-god = Buona", EntryError::UnknownId("grade-god".into())),
        ("grade-good = { grade-god }", EntryError::UnknownReference("grade-god".into())),
        ("grade-good = { $drop }", EntryError::UnknownArgument("drop".into())),
        ("grade-good = Molto { grade-good }", EntryError::Circular),
        ("grade-best = Ancora", EntryError::Repeated("grade-best".into())),
        ("thousands-separator = { 1000 }", EntryError::Unsupported),
        (&deep, EntryError::TooLong),
        (&exploding, EntryError::TooLong),
    ] {
        let (catalogue, slips) = translated(&format!("grade-best = Ottima\n\n{bad}\ngrade-mistake = Errore\n"));
        assert_eq!(slips, [(3, error)], "{bad}");
        let said = catalogue.speaking(|| [t!("grade-best"), t!("grade-good"), t!("grade-mistake")]);
        assert_eq!(said, [Text::own("Ottima"), t!("grade-good"), Text::own("Errore")], "{bad}");
    }
}

#[test]
fn a_bad_shared_phrase_does_not_cost_the_messages_that_use_it() {
    let (catalogue, slips) = translated("gain-lines = Via { verdict-count-lines }.\nverdict-count-lines = { $cont }");
    assert_eq!(slips, [(2, EntryError::UnknownArgument("cont".into()))]);
    assert_eq!(
        *catalogue.speaking(|| t!("gain-lines", count = 2)),
        format!("Via {}.", t!("verdict-count-lines", count = 2))
    );
}

#[test]
fn a_correction_shares_its_phrases_with_the_built_in_language() {
    let goal = |tag: &str, source: &str| {
        let folder = folder(&[(format!("{tag}/a.ftl").as_str(), source.as_bytes())]);
        let loaded = Languages::new(folder.path().into(), &[]).load(choice(tag));
        (loaded.catalogue.speaking(|| t!("goal-lines", count = 2)).to_string(), loaded.slips.len())
    };
    let (message, phrase) =
        ("goal-lines = Weg: { verdict-count-lines }\n", "verdict-count-lines = { $count } Zeilen\n");
    assert_eq!(goal("de", message), ("Weg: 2 Reihen".into(), 0));
    assert_eq!(goal("de", &format!("{message}verdict-count-lines = {{ $cont }}")), ("Weg: 2 Reihen".into(), 1));
    assert_eq!(goal("de", phrase), ("Lösche 2 Zeilen.".into(), 0));
    assert_eq!(goal("it", phrase), (t!("goal-lines", count = 2).to_string(), 0));
}

#[test]
fn a_file_reads_alike_however_an_editor_saves_it() {
    let clean = "# Note\ngoal-holes = { $count ->\n    [0] Qualità\n   *[other] No\n    }\n";
    let utf_16: Vec<u8> = format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace("    ", "\t"),
        format!("\u{FEFF}{clean}"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf_16]) {
        let folder = folder(&[("it/A.FTL", &bytes), ("it/._a.ftl", b"\0\x05"), ("it/notes.txt", b"?")]);
        let loaded = Languages::new(folder.path().into(), &[]).load(choice("it"));
        assert_eq!(loaded.slips, []);
        assert_eq!(&*loaded.catalogue.speaking(|| t!("goal-holes", count = 0)), "Qualità");
    }
}

#[test]
fn a_file_past_the_limit_is_refused_and_the_others_are_read() {
    let folder = folder(&[("it/a.ftl", &vec![b'#'; 3 << 20]), ("it/b.ftl", ITALIAN.as_bytes())]);
    let loaded = Languages::new(folder.path().into(), &[]).load(choice("it"));
    let refusal = Text::sentences([t!("store-cannot-read", file = "it/a.ftl"), t!("language-too-large", size = 2)]);
    assert_eq!(loaded.slips, [refusal]);
    assert_eq!(Languages::check(&folder.path().join("it")), (3, loaded.slips));
}

#[test]
fn a_change_takes_effect_at_once_names_the_slips_and_is_kept() {
    let file = format!("{ITALIAN}grade-good = Qualit").into_bytes().into_iter().chain([0xE0]).collect::<Vec<_>>();
    let mut driver = Driver::with_files(&[("languages/it/a.ftl", &file)]);
    driver.choose(t!("title-settings"));
    driver.expect(t!("setting-language-system"));
    driver.choose(t!("setting-language"));
    driver.expect("Deutsch");
    driver.tap(&[Key::Right; 4]);
    ["Lingua", "Italiano"].into_iter().for_each(|text| driver.expect(text));
    driver.expect(t!("language-slip", line = 4, file = "it/a.ftl"));

    Catalogue::english().put_in_use();
    let mut driver = driver.restarted();
    driver.choose(t!("title-learn"));
    driver.expect("Riempi una riga");
}

#[test]
fn the_commands_start_a_language_check_it_and_review_in_it() {
    let home = TempDir::new().unwrap();
    let run = |arguments: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_minofall"))
            .args(arguments)
            .env("MINOFALL_HOME", home.path())
            .output()
            .unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    assert_eq!(run(&["language", "it"]).0, 0);
    let (folder, all) = (home.path().join("languages").join("it"), Translation::whole());
    let whole = t!("language-translated", folder = folder.display().to_string(), count = all, all = all);
    assert_eq!(run(&["language", "it"]), (0, format!("{whole}\n")));
    assert!(run(&["language"]).1.lines().any(|line| line.split_whitespace().eq(["it", "it"])));

    fs::write(folder.join("verdicts.ftl"), "summary-no-pieces = Nessun pezzo.\nbroken").unwrap();
    let (status, slips) = run(&["language", "it"]);
    assert!(status == 1 && slips.starts_with(&*t!("language-slip", line = 2, file = "it/verdicts.ftl")), "{slips}");
    let replay = home.path().join("empty.minofall");
    fs::write(&replay, r#"{"format": 3, "mode": "classic", "inputs": []}"#).unwrap();
    let summary = |flags: &[&str]| {
        let (_, json) = run(&[&["review", replay.to_str().unwrap(), "--json"], flags].concat());
        Text::own(serde_json::from_str::<serde_json::Value>(&json).unwrap()["summary"].as_str().unwrap())
    };
    assert_eq!(&*summary(&["--language", "it"]), "Nessun pezzo.");
    assert_eq!([summary(&[]), summary(&["--language", "fi"])], [t!("summary-no-pieces"), t!("summary-no-pieces")]);
    assert_eq!(run(&["language", "../it"]).0, 2);

    // The check speaks English, even of a language that has words for its mistakes.
    assert_eq!(run(&["language", "de"]).0, 0);
    fs::write(folder.with_file_name("de").join("verdicts.ftl"), "broken").unwrap();
    let slip = Text::sentences([t!("language-slip", line = 1, file = "de/verdicts.ftl"), t!("language-slip-syntax")]);
    let (status, slips) = run(&["language", "de"]);
    assert!(status == 1 && slips.lines().any(|line| line == &*slip), "{slips}");
}
