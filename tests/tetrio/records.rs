//! A simulated round as a record, as a game to look at, and through the commands.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use minofall::formats::tetrio::{Error, Playback, Round};
use minofall::game::{Ruleset, Shape, Side, Verdict};
use minofall::history::record::GarbageKind;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::maker::{Script, current_match, league, read, three_rounds};

fn round_of(side: Script) -> Round {
    read(&current_match(&[[side, Script::new("bo").ending("topout")]])).play().unwrap().rounds.remove(0)
}

fn minofall(folder: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minofall"));
    command.current_dir(folder).env("MINOFALL_HOME", folder.join("home")).args(arguments).output().unwrap()
}

fn json_of(output: Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

#[test]
fn league_s_options_are_league_s_ruleset() {
    assert_eq!(round_of(Script::new("ana").with(league())).record().rules().ruleset, Ruleset::LEAGUE);
}

#[test]
fn each_turn_leads_to_the_next_and_the_garbage_adds_up() {
    for entry in ["instant", "continuous"] {
        let side = Script::new("ana").with(league()).with(json!({"garbageentry": entry})).tap("c").stack(40);
        let (played, record) = (side.played(), round_of(side).record());
        let turns: Vec<_> = record.turns(Side::Player).collect();
        assert_eq!((turns.len(), record.summary().verdict), (40, Some(Verdict::Win)));
        for pair in turns.windows(2) {
            let mut position = pair[0].position.clone();
            position.place_ahead_of(pair[0].placement, u32::MAX);
            let risen = pair[0].garbage.iter().filter(|event| event.kind == GarbageKind::Rose).map(|event| event.rows);
            let rows = pair[1].position.matrix().to_text();
            assert_eq!(position.matrix().to_text(), rows[..rows.len() - risen.sum::<u32>() as usize]);
            assert_eq!((position.hold(), position.queue().next()), (Some(Shape::O), pair[1].position.queue().next()));
            assert_eq!(pair[0].locked, pair[1].began);
        }
        let rows = |kind| -> u32 {
            turns.iter().flat_map(|turn| &turn.garbage).filter(|event| event.kind == kind).map(|event| event.rows).sum()
        };
        assert_eq!(rows(GarbageKind::Received), 6);
        assert_eq!(rows(GarbageKind::Cancelled) + rows(GarbageKind::Rose), 6);
        assert_eq!(u64::from(rows(GarbageKind::Sent)), played.totals.sent);
    }
}

#[test]
fn a_game_from_a_turn_is_dealt_the_pieces_that_really_came() {
    let record = round_of(Script::new("ana").tap("c <<< >>> ")).record();
    let last = record.turns(Side::Player).last().unwrap();
    assert!(Shape::letters(record.game_at(&last).dealt_ahead()).starts_with("LSTZTOLJSIZ"));
}

#[test]
fn a_playback_shows_the_piece_the_hold_and_the_meter_of_any_moment() {
    let side = Script::new("ana").wait(60).tap("c<").attacked(json!({"amt": 3})).wait(60).tap(" ").wait(5);
    let (board, round) = (side.played().board, round_of(side));
    let game_at = |time| {
        let mut playback = Playback::new(round.sides[0].clone());
        playback.run(time);
        playback.game(time, 2)
    };
    let piece_at = |time| game_at(time).piece().map(|piece| (piece.shape, piece.x));
    assert_eq!([999, 1000, 1017].map(piece_at), [(Shape::O, 4), (Shape::J, 4), (Shape::J, 3)].map(Some));
    let waiting = game_at(1500);
    assert_eq!((waiting.position().hold(), waiting.can_hold()), (Some(Shape::O), false));
    assert_eq!((waiting.position().pending_rows(), Shape::letters(waiting.next())), (3, "ILSTZ".into()));
    assert_eq!(game_at(round.time()).matrix().to_text(), board);
}

#[test]
fn a_board_of_another_height_is_only_verified() {
    let file = read(&current_match(&[["ana", "bo"].map(|name| Script::new(name).with(json!({"boardheight": 30})))]));
    assert_eq!(file.play().unwrap_err(), Error::Unsupported("boardheight"));
}

#[test]
fn a_match_whose_names_are_not_those_of_two_players_is_only_verified() {
    let refusal = |rounds: &[[&str; 2]]| {
        let rounds: Vec<_> = rounds.iter().map(|names| names.map(Script::new)).collect();
        read(&current_match(&rounds)).play().unwrap_err()
    };
    assert_eq!(refusal(&[["ana", "ana"]]), Error::Missing("username"));
    assert_eq!(refusal(&[["ana", "bo"], ["ana", "cy"]]), Error::TooManyPlayers);
}

#[test]
fn review_follows_the_name_through_the_rounds_and_refuses_a_side_that_differs() {
    let folder = TempDir::new().unwrap();
    let mut file = three_rounds(["ana", "bo"]);
    file["replay"]["rounds"][2][1]["replay"]["results"]["stats"]["lines"] = json!(99);
    fs::write(folder.path().join("m.ttrm"), file.to_string()).unwrap();
    let review = |more: &[&str]| minofall(folder.path(), &[&["review", "m.ttrm", "--json"], more].concat());
    let pending = |output| -> Vec<u64> {
        json_of(output)["placements"].as_array().unwrap().iter().map(|one| one["pending"].as_u64().unwrap()).collect()
    };
    // Two rows come after the twelfth piece, and wait through the single that the next one clears.
    assert_eq!(read(&file).rounds[1][1].play().locks().nth(12).unwrap().1.lines, 1);
    assert_eq!(pending(review(&["--round", "2"])), [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2]);
    assert_eq!(pending(review(&["--round", "2", "--side", "opponent"])).len(), 20);
    assert_eq!(pending(review(&["--round", "3"])).len(), 12);
    for refused in [&["--round", "3", "--side", "opponent"][..], &["--round", "4"]] {
        let output = review(refused);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{output:?}");
    }
}

#[test]
fn import_keeps_each_game_once_and_as_it_came() {
    let folder = TempDir::new().unwrap();
    let (downloads, file) = (folder.path().join("downloads"), three_rounds(["ana", "bo"]));
    fs::create_dir(&downloads).unwrap();
    let pretty = serde_json::to_string_pretty(&file).unwrap();
    let other = three_rounds(["ana", "cy"]).to_string();
    for (name, text) in [("a.TTRM", &*pretty), ("b.ttrm", &file.to_string()), ("c.ttrm", &other), ("d.txt", "")] {
        fs::write(downloads.join(name), text).unwrap();
    }
    let games = || json_of(minofall(folder.path(), &["progress"]))["games"].clone();
    assert!(minofall(folder.path(), &["import", "downloads"]).status.success());
    assert_eq!(games(), 2);
    let kept = fs::read_dir(folder.path().join("home/imports")).unwrap();
    let kept: Vec<_> = kept.filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok()).collect();
    assert!(kept.len() == 2 && kept.contains(&pretty) && kept.contains(&other));

    let again = minofall(folder.path(), &["import", "downloads/d.txt", "downloads/b.ttrm"]);
    assert!(again.status.code() == Some(1) && String::from_utf8_lossy(&again.stderr).contains("d.txt"));
    fs::remove_dir_all(folder.path().join("home/imports/summaries")).unwrap();
    assert_eq!(games(), 2);
}
