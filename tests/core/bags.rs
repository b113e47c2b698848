//! Where bags end, and how a saved position keeps the rest of its own.

use minofall::game::Mode::{Practice, Shortris};
use minofall::game::{Cell, Command, Game, Shape};

use crate::script::{Look, Scripted, given};

/// Plays a shape and wipes it off again, so that the stack never grows.
fn discard(game: &mut Game) {
    game.run("hard_drop");
    for (x, y) in game.last_lock().unwrap().placement.piece.cells() {
        game.apply(&Command::Paint { x, y, cell: Cell::Empty });
    }
}

/// The shapes that follow the falling one, with `|` where a bag is marked as ending.
fn marked(mut game: Game, count: usize) -> String {
    let mut text = String::new();
    for _ in 0..count {
        text.extend(game.next().next().map(Shape::letter));
        if game.ends_bag(0) {
            text.push('|');
        }
        discard(&mut game);
    }
    text
}

fn ahead(game: &Game) -> String {
    Shape::letters(game.dealt_ahead())
}

#[test]
fn what_is_dealt_ahead_runs_to_the_end_of_a_bag_or_a_script() {
    assert_eq!(ahead(&given(Practice).play("@-500")), "IOLTJZS");
    assert_eq!(ahead(&given(Practice).play("")), "IOLTJZS");
    assert_eq!(ahead(&given(Practice).play("hard_drop")), "OLTJZS");
    assert_eq!(ahead(&given(Practice).play("hard_drop hold")), "LTJZSJZSTLIO");
    assert_eq!(ahead(&given(Practice).queue("TTTTTTSSZ").play("hard_drop")), "TTTTTSSZ");
    assert_eq!(ahead(&given(Practice).queue("TTTTTT").play("")), "TTTTTT");
    assert_eq!(ahead(&given(Practice).queue("TT").play("")), "TTIOLTJZS");
    assert_eq!(ahead(&given(Shortris).play("")), "SZSOLT");
}

#[test]
fn a_position_saved_at_any_point_goes_on_in_whole_bags_with_the_same_marks() {
    let mut game = given(Practice).play("");
    for placed in 0..15 {
        let queue = ahead(&game);
        assert_eq!((placed + queue.len()) % 7, 0);
        let saved = given(Practice).queue(&queue).play("");
        assert_eq!(saved.falling(), game.falling());
        let to_come = marked(game.clone(), queue.len() - 1);
        assert_eq!(marked(saved, queue.len() + 6), format!("{to_come}IOLTJZS|"));
        discard(&mut game);
    }
}

#[test]
fn a_typed_queue_is_marked_at_its_end_and_around_whole_bags_only() {
    let typed = |queue: &str| marked(given(Practice).queue(queue).play(""), queue.len());
    assert_eq!(typed("TTTTTTTTTT"), "TTTTTTTTT|I");
    assert_eq!(typed("IOTSZJLTT"), "OTSZJL|TT|I");
    assert_eq!(typed("IOTSZJLLJZSTOI"), "OTSZJL|LJZSTOI|I");
    assert_eq!(typed("SSSIOTSZJL"), "SS|IOTSZJL|I");
}

#[test]
fn independent_shapes_have_no_bags() {
    assert!(!(0..5).any(|index| given(Shortris).queue("TTT").play("").ends_bag(index)));
}
