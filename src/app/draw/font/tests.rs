use super::*;

fn glyphs(face: Type, text: &str) -> Vec<Glyph> {
    let block = face.set(text, Vec2::INFINITY, Fitting::Label);
    block.lines.iter().flat_map(|line| &line.glyphs).map(|&(glyph, _)| glyph).collect()
}

#[test]
fn the_systems_fonts_are_looked_for_only_when_a_letter_is_missing() {
    assert!(Type::can_draw("Große Überraschung, déjà vu, привет · 180° − …"));
    assert_eq!(glyphs(Type::Body, &gap(0.5)), [Glyph::GapStart, Glyph::Gap, Glyph::Gap, Glyph::Gap]);
    assert!(!faces::has_looked_further());
    Type::Body.width("たろう");
    assert!(faces::has_looked_further());
}

#[test]
fn a_heading_is_lettered_only_if_all_of_it_can_be() {
    let is_lettered = |glyph: &Glyph| matches!(glyph, Glyph::Lettered { .. });
    for text in ["Définition", "ÜBERSICHT", "¡Configuração, niño!", "Größe"] {
        assert!(glyphs(Type::Heading, text).iter().all(is_lettered), "{text}");
        assert!(glyphs(Type::Callout, text).iter().all(is_lettered), "{text}");
        assert_eq!(glyphs(Type::Heading, text).len(), text.chars().count());
    }
    assert!(!glyphs(Type::Heading, "Игра 2").iter().any(is_lettered));
}

#[test]
fn an_accent_stands_over_its_letter_and_a_cedilla_under() {
    let area = |letter| Glyph::Lettered { letter, leans: false }.paint(60.0).unwrap().0;
    assert!(area('é').y < area('e').y - 8.0 && area('É').y < area('E').y - 8.0);
    assert!(area('ç').bottom() > area('c').bottom() + 6.0);
}

#[test]
fn a_text_wraps_where_it_has_the_height_and_shrinks_where_it_has_not() {
    let (text, width) = ("Fill a whole row to clear it", Type::Body.width("Fill a whole row to clear"));
    let set = |height| Type::Body.set(text, vec2(width, height), Fitting::Label);
    assert_eq!((set(60.0).lines.len(), set(60.0).size), (2, 20));
    assert_eq!(set(30.0).lines.len(), 1);
    assert!((SMALLEST..20).contains(&set(30.0).size) && set(30.0).width <= width + 0.5);
}

#[test]
fn a_line_breaks_neither_within_a_korean_word_nor_after_a_number_nor_in_t_spin() {
    let last_line = |text: &str| {
        let block = Type::Body.set(text, vec2(Type::Body.width(text) - 3.0, 200.0), Fitting::Paragraph);
        block.lines[1].glyphs.len()
    };
    assert_eq!(["줄을 지우세요", "あと20個", "Make a T-spin", "back-to-back"].map(last_line), [4, 3, 6, 4]);
}

#[test]
fn only_a_persons_own_text_is_cut() {
    let set = |fitting| Type::Body.set("a very long name of a set of rules", vec2(150.0, 20.0), fitting);
    assert!(set(Fitting::Cut).is_cut && set(Fitting::Cut).size >= SMALLEST && set(Fitting::Cut).width <= 150.5);
    assert!(!set(Fitting::Label).is_cut && set(Fitting::Label).size < SMALLEST);
}

#[test]
fn odd_texts_and_rooms_are_set_without_a_panic() {
    let long = "語".repeat(500);
    for text in ["", " ", "\n\n", "a\r\nb\u{2029}שלום x", "e\u{301}\u{202E}ab\0\t", "👩‍👩‍👧", &long] {
        for room in [Vec2::ZERO, vec2(-5.0, 3.0), vec2(90.0, 50.0)] {
            for (face, fitting) in [(Type::Body, Fitting::Cut), (Type::Banner, Fitting::Paragraph)] {
                let block = face.set(text, room, fitting);
                assert!(block.width.is_finite());
                block.lines.iter().flat_map(|line| &line.glyphs).take(9).for_each(|(glyph, _)| drop(glyph.paint(20.0)));
            }
        }
    }
}
