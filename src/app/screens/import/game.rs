//! An imported game: its players, its score and its rounds.

use crate::app::context::{Context, Task};
use crate::app::draw::Size::{Between, Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, PAD, Rect, Stage, TIGHT, Type, inset};
use crate::app::input::Input;
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{
    BUTTON, Column, ColumnKind, Hint, Item, LOW_BUTTON, Look, Menu, Rows, Scroll, body, draw_columns, draw_header,
    draw_help, draw_hints, header_corner, wants_back,
};
use crate::formats::tetrio::{GameMode, Round, Rounds};
use crate::history::MatchFigures;
use crate::store::settings::{Key, Shortcut};
use crate::store::{Import, ImportError};
use crate::t;
use crate::text::{self, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Round(usize),
    Name,
}

pub struct ImportedGame {
    file: String,
    opening: Task<Result<Rounds, ImportError>>,
    /// With the player's own side first, if one is.
    opened: Option<Result<Rounds, ImportError>>,
    has_asked: bool,
    menu: Menu,
    scroll: Scroll,
}

struct Layout {
    score: Rect,
    captions: Rect,
    rows: Rows,
    warning: Rect,
    name: Rect,
}

fn differs(round: &Round) -> bool {
    round.sides.iter().any(|side| !side.played.agrees)
}

impl Layout {
    fn of(stage: Stage, game: &Rounds) -> Layout {
        let (page, is_low) = (body(stage), stage.is_low());
        let warning = Type::Small.height(&t!("imported-differs-why"), page.w - 2.0 * PAD) + GAP;
        let sizes = [
            Fixed(if is_low { BUTTON } else { 1.5 * BUTTON }),
            Fill,
            Fixed(warning).when(game.rounds.iter().any(differs)),
            Between(LOW_BUTTON, if is_low { LOW_BUTTON } else { BUTTON }),
        ];
        let [score, table, warning, name] = page.rows(sizes, if is_low { TIGHT } else { GAP });
        let [captions, list] = table.rows([Fixed(Type::Small.line() + GAP), Fill], 2.0);
        let rows = Rows::of(list, game.rounds.len(), (LOW_BUTTON - TIGHT, BUTTON));
        Layout { score, captions, rows, warning, name: name.centered(420.0, name.h) }
    }
}

fn own_name<'a>(game: &'a Rounds, cx: &Context) -> Option<&'a str> {
    game.names().into_iter().find(|name| cx.profile.records.imports().names().has(name))
}

fn ask_for_name(game: &Rounds) -> Option<Nav> {
    Some(Nav::Open(Route::OwnName(game.names().into_iter().map(String::from).collect())))
}

impl ImportedGame {
    pub fn new(file: String, cx: &Context) -> ImportedGame {
        let path = cx.profile.store.paths().import(&file);
        let opening = cx.services.tasks.spawn(move || Import::open(&path));
        ImportedGame { file, opening, opened: None, has_asked: false, menu: Menu::default(), scroll: Scroll::default() }
    }

    fn items(&self, game: &Rounds, layout: &Layout, cx: &Context) -> Vec<Item<Line>> {
        let row = |(index, area)| Item { id: Line::Round(index), area, label: Text::default(), look: Look::Row };
        let name = own_name(game, cx).map_or_else(|| t!("own-name-unknown"), |name| t!("own-name-is", name = name));
        self.scroll.on_view(layout.rows).map(row).chain([Item::button(Line::Name, layout.name, name)]).collect()
    }

    fn columns(&self, game: &Rounds, layout: &Layout, cx: &Context) -> Vec<Column> {
        let rounds = || self.scroll.on_view(layout.rows).map(|(index, _)| (index, &game.rounds[index]));
        let figure = |name, part: fn(MatchFigures) -> f32, digits| {
            let of = |round: &Round| {
                text::against(round.sides.iter().map(|side| text::decimal(part(side.figures()), digits)))
            };
            ColumnKind::Figure.of(name, rounds().map(|(_, round)| of(round)))
        };
        let is_match = game.mode == GameMode::Match;
        let winner = |round: &Round| match round.winner().or((!is_match).then(|| &*round.sides[0])) {
            _ if differs(round) => t!("imported-differs"),
            Some(side) => text::imported_name(&side.name),
            None => Text::default(),
        };
        let records = &cx.profile.records;
        let own = records.imports().in_file(&self.file).and_then(|import| records.imports().own(import));
        let accuracy = |index| records.accuracy(&own?.games.iter().find(|(round, _)| *round == index)?.1.name);
        let who = if is_match { t!("imported-winner") } else { t!("imported-player") };
        let mut columns = vec![
            ColumnKind::Index.of(t!("imported-round"), rounds().map(|(index, _)| text::number(index + 1))),
            ColumnKind::Words.of(who, rounds().map(|(_, round)| winner(round))),
            ColumnKind::Figure.of(t!("library-time"), rounds().map(|(_, round)| text::time(round.time()))),
            figure(t!("library-pieces-a-second"), |figures| figures.pieces_per_second, 2).spare(3),
        ];
        if is_match {
            columns.push(figure(t!("library-attack-a-minute"), |figures| figures.attack_per_minute, 1).spare(1));
            columns.push(figure(t!("library-versus-score"), |figures| figures.versus_score, 1).spare(4));
        }
        if own.is_some() {
            let cells = rounds().map(|(index, _)| accuracy(index).map(text::percent).unwrap_or_default());
            columns.push(ColumnKind::Figure.of(t!("library-accuracy"), cells).spare(2));
        }
        columns
    }
}

fn draw_score(canvas: &mut Canvas, area: Rect, game: &Rounds) {
    let (theme, names, side) = (canvas.theme, game.names(), &game.rounds[0].sides[0]);
    let score = match game.mode {
        GameMode::Match => text::against(names.iter().map(|name| text::number(game.wins(name)))),
        mode => text::imported_result(mode, side.ending, side.played.time, side.played.totals.score),
    };
    let [left, middle, right] = inset(area, PAD, TIGHT).columns([Fill, Fit(&score, Type::Value), Fill], 2.0 * PAD);
    canvas.card(area);
    canvas.text(middle, score, Type::Value.centered(theme.accent));
    for (name, (place, style)) in
        names.iter().zip([(left, Type::Heading.right(theme.text)), (right, Type::Heading.left(theme.text))])
    {
        canvas.text(place, text::imported_name(name), style);
    }
}

impl Screen for ImportedGame {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        self.opened = self.opened.take().or_else(|| self.opening.take());
        let Some(Ok(game)) = &mut self.opened else { return None };
        if let Some(own) = own_name(game, cx).filter(|&own| own != game.names()[0]) {
            *game = game.seen_by(own);
        }
        let is_known =
            std::mem::replace(&mut self.has_asked, true) || cx.profile.records.imports().names().have_been_asked();
        if is_known { None } else { ask_for_name(game) }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let Some(Ok(game)) = &self.opened else { return None };
        let layout = Layout::of(cx.stage, game);
        let items = self.items(game, &layout, cx);
        let selected = if let Line::Round(index) = self.menu.current(&items)?.id { Some(index) } else { None };
        if self.scroll.input(input, layout.rows, selected) {
            return None;
        }
        if cx.shortcut(input, &[Shortcut::Review]).is_some() {
            return Some(Nav::Open(Route::Review(Box::new(game.rounds[selected?].record()))));
        }
        match self.menu.chosen(&items, input, cx)? {
            Line::Round(index) => Some(Nav::Open(Route::ImportedRound(game.rounds[index].clone()))),
            Line::Name => ask_for_name(game),
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let game = match &self.opened {
            Some(Ok(game)) => game,
            other => {
                let failure = other.as_ref().and_then(|opened| opened.as_ref().err()).map(Text::from);
                draw_header(canvas, t!("imported-custom"));
                let card = body(canvas.stage).centered(600.0, 2.0 * BUTTON);
                draw_help(canvas, card, failure.unwrap_or_else(|| t!("imported-opening")), theme.text);
                return draw_hints(canvas, &[Hint::back()]);
            }
        };
        let layout = Layout::of(canvas.stage, game);
        let items = self.items(game, &layout, cx);
        draw_header(canvas, text::imported_mode(game.mode));
        canvas.text(header_corner(canvas.stage), text::date(game.date), Type::Small.right(theme.dim));
        draw_score(canvas, layout.score, game);
        self.menu.draw(canvas, &items);
        draw_columns(canvas, layout.captions, layout.rows, self.columns(game, &layout, cx), 0.0);
        self.scroll.draw_bar(canvas, layout.rows);
        if !layout.warning.is_empty() {
            draw_help(canvas, layout.warning, t!("imported-differs-why"), theme.warning);
        }
        let mut hints = vec![Hint::choose()];
        if self.menu.current(&items).is_some_and(|item| item.id != Line::Name) {
            hints.push(Hint::new(&[Key::Enter], t!("library-watch")));
            hints.extend(Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::Review]));
        } else {
            hints.push(Hint::new(&[Key::Enter], t!("library-change")));
        }
        hints.push(Hint::back());
        draw_hints(canvas, &hints);
    }
}
