//! Fumens in and out. The fixed ones were checked against the `tetris-fumen` package.

use std::process::Command;

use minofall::formats::fumen::{self, Error, Fault, MAX_HEIGHT, MAX_PAGES, MAX_TEXT, Step};
use minofall::game::{Matrix, Orientation, Piece, Shape};
use minofall::t;
use proptest::prelude::*;

/// A quiz in which an I clears a row and a T is played from the hold, then two pages with a plain comment.
const QUIZ: &str =
    "v115@RhilEeRpC8DeC8JeRQYXAFLDmClcJSAVztSAVG88A4?N88A5sDCAvhClrBAAPVAlPhzB4EEfE03GLBFb85AQo78AVA?AAAAAA";
/// Its digits include `+` and `/`, which URLs encode.
const SIGNS: &str = "v115@vhAAgWBA/+/+A";

fn boards(text: &str) -> Vec<Vec<String>> {
    fumen::decode(text).unwrap().iter().map(|page| page.matrix.to_text()).collect()
}

fn refusal(text: &str) -> String {
    fumen::decode(text).unwrap_err().to_string()
}

#[test]
fn each_page_shows_the_board_before_its_piece() {
    let after_the_t = vec!["....TTT...", "LLL..T..OO"];
    assert_eq!(boards(QUIZ), [vec!["LLL.....OO", "XXX....XXX"], vec!["LLL.....OO"], after_the_t.clone(), after_the_t]);
}

#[test]
fn a_quiz_moves_on_and_a_plain_comment_stays() {
    let comments: Vec<String> = fumen::decode(QUIZ).unwrap().into_iter().map(|page| page.comment).collect();
    assert_eq!(comments, ["#Q=[T](I)SZ", "#Q=[T](S)Z", "完了 100%", "完了 100%"]);
}

#[test]
fn garbage_rises_before_the_mirror_and_an_unlocked_piece_leaves_nothing() {
    let risen = vec!["........JJ", "X.XXXXXXXX"];
    assert_eq!(boards("v115@bhh0HeH8AeA8AINvhBbkfAAA"), [vec!["JJ........"], risen.clone(), risen]);
}

#[test]
fn version_110_has_its_own_height() {
    assert_eq!(boards("v110@neB3xbVmB7eAAAA"), [vec!["XX........"], vec!["....T.....", "XX.TTT...."]]);
}

#[test]
fn a_fumen_is_found_however_it_was_shared() {
    for original in [QUIZ, SIGNS] {
        let digits = &original["v115@".len()..];
        let encoded = original.replace('@', "%40").replace('?', "%3f").replace('+', "%2B").replace('/', "%2F");
        for shared in [
            format!("m115@{digits}"),
            format!("https://example.org/fumen/?d115@{digits}#english.js"),
            format!("https://me@example.org/?lang=en&data=D115@{digits}&page=2"),
            format!("try this: <https://example.org/?{encoded}>"),
            encoded.replace('%', "%25"),
            format!(" v115@ {}\r\n\t{} \n", &digits[..3], &digits[3..]),
        ] {
            assert_eq!(fumen::decode(&shared).unwrap(), fumen::decode(original).unwrap(), "{shared}");
        }
    }
}

#[test]
fn a_fumen_ends_where_its_sentence_goes_on() {
    for original in ["v115@bhA8SeAgH", "v115@vhBxOJTtB", QUIZ, SIGNS] {
        for sentence in [
            "@ thanks",
            "@ thank you",
            "@ floor. It is the first",
            "@ flips only the first",
            "@ is a TKI, so PC next",
            "Is it @? I think so",
            "Try @.",
            "Try @. It works 100% of the time",
            "@, or else v115@vhAAgH",
            "@\nv115@vhAAgH",
            "@ see https://example.org/averyveryveryverylongpathname",
            "<a href=\"https://example.org/?@\">this one</a>",
            "<a href=https://example.org/?@>this one</a>",
            "[TKI](https://example.org/?@) is next",
            "[v115@RhilE...](https://example.org/?@)",
            "**@** or `this`",
            "“@”",
            "テト譜は@です",
        ] {
            let at = sentence.match_indices('@').find(|(at, _)| !sentence[..*at].ends_with("v115")).unwrap().0;
            let shared = format!("{}{original}{}", &sentence[..at], &sentence[at + 1..]);
            assert_eq!(fumen::decode(&shared), fumen::decode(original), "{shared}");
        }
    }
}

#[test]
fn a_last_run_may_overshoot_the_field() {
    assert_eq!(boards("v115@bhA8TeAgH"), [["X........."]]);
    assert_eq!(boards("v115@bhA8TeAgH thanks"), [["X........."]]);
}

#[test]
fn a_page_gives_its_piece_its_quiz_and_its_words() {
    let pages = fumen::decode("v115@vhBxOJTtB").unwrap();
    let cells: Vec<_> = pages.iter().map(|page| page.piece.map(|piece| (piece.shape, piece.sorted_cells()))).collect();
    assert_eq!(cells.iter().flatten().map(|(shape, _)| *shape).collect::<Vec<_>>(), [Shape::I, Shape::O]);
    assert!(cells[0].unwrap().1.iter().all(|&(x, y)| pages[1].matrix.is_blocked(x, y)));
    let locks: Vec<bool> = fumen::decode("v115@bhh0HeH8AeA8AINvhBbkfAAA").unwrap().iter().map(|p| p.locks).collect();
    assert_eq!(locks, [true, false, true]);

    let first = Step { comment: "#Q=[O](I)T;Keep it\nflat; then spin".into(), ..Step::placing(flat(Shape::I, 1, 0)) };
    let pages = fumen::decode(&fumen::encode_pages(&Matrix::default(), &[first, Step::default()]).unwrap()).unwrap();
    assert_eq!(pages[0].quiz(), Some((Some(Shape::O), vec![Shape::I, Shape::T])));
    assert_eq!(pages[1].quiz(), Some((Some(Shape::O), vec![Shape::T])));
    assert_eq!([&pages[0].words, &pages[1].words], ["Keep it flat; then spin"; 2]);
}

#[test]
fn a_diagram_keeps_its_full_rows_and_a_position_has_none() {
    let diagram = Matrix::from_text(&["T.........", "IIIILLLJJJ", "XXX.XXXXXX"]).unwrap();
    let text = fumen::encode(&diagram, None, &[]).unwrap();
    assert_eq!(fumen::decode(&text).unwrap()[0].matrix, diagram);
    assert_eq!(first_position(&text).unwrap().board.unwrap().to_text(), ["T.........", "XXX.XXXXXX"]);
}

fn flat(shape: Shape, x: i8, y: i8) -> Piece {
    Piece { shape, orientation: Orientation::North, x, y }
}

#[test]
fn pages_are_written_as_other_tools_write_them() {
    let start = Matrix::from_text(&["XXXXXX...."]).unwrap();
    let risen = Matrix::from_text(&["OO........", "OO........", "XXXX.XXXXX"]).unwrap();
    let steps = [
        Step { comment: "Clear".into(), ..Step::placing(flat(Shape::I, 7, 0)) },
        Step::placing(flat(Shape::O, 0, 0)),
        Step { matrix: Some(risen), ..Step::placing(flat(Shape::T, 4, 1)) },
    ];
    assert_eq!(fumen::encode_pages(&start, &steps).unwrap(), "v115@bhF8NexRYFAjC1dDSBAAAvhATpQAAHhRpRexwB8AeE?8JeVrB");
    let blank = fumen::encode_pages(&Matrix::default(), &vec![Step::default(); 65]).unwrap();
    assert_eq!(blank.replace('?', ""), format!("v115@vh/AgH{}vhAAAA", "AAA".repeat(63)));
}

#[test]
fn a_position_is_the_first_page_and_its_quiz() {
    let start = first_position(QUIZ).unwrap();
    assert_eq!(start.board.unwrap().to_text(), ["LLL.....OO", "XXX....XXX"]);
    assert_eq!((start.hold, &*start.queue), (Some(Shape::T), &[Shape::I, Shape::S, Shape::Z][..]));
    assert_eq!(first_position(&QUIZ[..QUIZ.len() - 1]), Err(Error::Page(4, Fault::CutShort)));
}

#[test]
fn a_position_is_written_as_other_tools_write_it() {
    assert_eq!(fumen::encode(&Matrix::default(), None, &[]).unwrap(), "v115@vhAAgH");
    let matrix = Matrix::from_text(&["LLL.....OO", "XXX....XXX"]).unwrap();
    let text = fumen::encode(&matrix, Some(Shape::T), &[Shape::I, Shape::S, Shape::Z]).unwrap();
    assert_eq!(text, "v115@RhilEeRpC8DeC8JeAgWXAFLDmClcJSAVztSAVG88A4?N88A5sDCA");
}

#[test]
fn what_a_fumen_cannot_hold_is_refused() {
    let tower = Matrix::from_text(&["X........."; MAX_HEIGHT + 1]).unwrap();
    assert_eq!(fumen::encode(&tower, None, &[]), Err(Error::TooHigh(24)));
    assert_eq!(fumen::encode(&Matrix::default(), None, &[Shape::I; 4096]), Err(Error::QueueTooLong));
    let refusal = |steps: &[Step]| fumen::encode_pages(&Matrix::default(), steps).unwrap_err();
    assert_eq!(refusal(&[Step::placing(flat(Shape::T, 4, 22))]), Error::TooHigh(24));
    assert_eq!(refusal(&[Step::placing(flat(Shape::T, 0, 0))]), Error::Page(1, Fault::PieceOutside));
    assert_eq!(refusal(&vec![Step::default(); MAX_PAGES + 1]), Error::TooManyPages);
}

#[test]
fn a_typo_is_named() {
    for (text, message) in [
        ("", t!("fumen-error-no-header")),
        ("v105@vhAAgH", t!("fumen-error-version", version = "105")),
        ("v115@vhA—AgH", t!("fumen-error-character", character = '—')),
        ("v115@", t!("fumen-error-cut-short", page = 1)),
        ("v115@vhAAgHv", t!("fumen-error-cut-short", page = 2)),
        ("v115@vhBxOJ.TtB", t!("fumen-error-character", character = '.')),
        ("v115@vhAAgH*vhAAgHvhAAgHvhAAgHvhAAgH", t!("fumen-error-character", character = '*')),
        ("v115@vhAAgH\nvhAAgHvhAAgHvhAAgHvhAAg", t!("fumen-error-cut-short", page = 5)),
        ("see v115@bhA8Se.", t!("fumen-error-cut-short", page = 1)),
        ("v115@AAuhAgH", t!("fumen-error-colour", page = 1)),
        ("v115@vhBRuBAAA", t!("fumen-error-piece-outside", page = 1)),
        ("v115@vhAAgWBAfBAAA", t!("fumen-error-comment", page = 1)),
    ] {
        assert_eq!(refusal(text), *message, "{text}");
    }
}

#[test]
fn the_limits_are_exact() {
    let blank_pages = |count| format!("v115@{}", "vhAAgH".repeat(count));
    assert_eq!(fumen::decode(&blank_pages(MAX_PAGES)).unwrap().len(), MAX_PAGES);
    assert_eq!(fumen::decode(&blank_pages(MAX_PAGES + 1)), Err(Error::TooManyPages));
    let padded = |length: usize| blank_pages(1) + &" ".repeat(length - blank_pages(1).len());
    assert!(fumen::decode(&padded(MAX_TEXT)).is_ok());
    assert_eq!(fumen::decode(&padded(MAX_TEXT + 1)), Err(Error::TextTooLong));
}

#[test]
fn the_command_prints_json_or_a_message() {
    let run = |text| Command::new(env!("CARGO_BIN_EXE_minofall")).args(["fumen", text]).output().unwrap();
    let good = run("v115@bhY4KeAgH");
    assert!(good.status.success());
    assert_eq!(String::from_utf8_lossy(&good.stdout), "{\"pages\":[{\"board\":[\"SSSSSSSSS.\"],\"comment\":\"\"}]}\n");
    let bad = run("v115@vh");
    assert_eq!((bad.status.code(), bad.stdout.len()), (Some(1), 0));
    assert_eq!(String::from_utf8_lossy(&bad.stderr), format!("minofall: {}\n", t!("fumen-error-cut-short", page = 1)));
}

fn shape() -> impl Strategy<Value = Shape> {
    prop::sample::select(&Shape::ALL[..])
}

fn step() -> impl Strategy<Value = Step> {
    let orientations = vec![Orientation::North, Orientation::East, Orientation::South, Orientation::West];
    let piece = (shape(), prop::sample::select(orientations), 2..8i8, 2..21i8);
    let piece = piece.prop_map(|(shape, orientation, x, y)| Piece { shape, orientation, x, y });
    let matrix = prop::collection::vec("X{10}|[.XIT]{10}", 0..4).prop_map(|rows| Matrix::from_text(&rows).unwrap());
    (prop::option::weighted(0.2, matrix), prop::option::weighted(0.8, piece), "|||same|\\PC{0,6}")
        .prop_map(|(matrix, piece, comment)| Step { matrix, piece, comment })
}

proptest! {
    #[test]
    fn pages_survive_a_round_trip_wrapped_over_lines(steps in prop::collection::vec(step(), 1..12), width in 20..80usize) {
        let text = fumen::encode_pages(&Matrix::default(), &steps).unwrap();
        let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        let pages = fumen::decode(&format!("Look: {}\r\nthank you", lines.join("\r\n"))).unwrap();
        prop_assert_eq!(pages.len(), steps.len());
        let mut matrix = Matrix::default();
        for (page, step) in pages.iter().zip(steps) {
            matrix = step.matrix.unwrap_or(matrix);
            prop_assert_eq!((&page.matrix, page.piece, &page.comment), (&matrix, step.piece, &step.comment));
            step.piece.into_iter().for_each(|piece| matrix.put(piece));
            matrix.clear_full_rows();
        }
    }

    #[test]
    fn a_position_survives_a_round_trip(
        rows in prop::collection::vec("[.]{10}|X{10}|[.XIOTSZJL]{10}", 0..=MAX_HEIGHT),
        hold in prop::option::of(shape()),
        queue in prop::collection::vec(shape(), 0..30),
    ) {
        let mut matrix = Matrix::from_text(&rows).unwrap();
        let start = first_position(&fumen::encode(&matrix, hold, &queue).unwrap()).unwrap();
        matrix.clear_full_rows();
        prop_assert_eq!((start.board, start.hold, &*start.queue), (Some(matrix), hold, &queue[..]));
    }

    #[test]
    fn mistyped_text_gives_pages_that_fit_or_an_error(
        edits in prop::collection::vec((0..QUIZ.len(), "[A-Za-z0-9+/]|[%@?]{0,2}|.?"), 1..4),
    ) {
        let mut characters: Vec<String> = QUIZ.chars().map(String::from).collect();
        for (index, replacement) in edits {
            characters[index] = replacement;
        }
        let text = characters.concat();
        match fumen::decode(&text) {
            Ok(pages) => {
                prop_assert!(pages.iter().all(|page| page.matrix.height() <= MAX_HEIGHT));
                prop_assert_eq!(first_position(&text).unwrap(), pages[0].start());
            }
            Err(error) => prop_assert_eq!(first_position(&text), Err(error)),
        }
    }
}

fn first_position(text: &str) -> Result<minofall::game::Start, fumen::Error> {
    Ok(fumen::decode(text)?[0].start())
}
