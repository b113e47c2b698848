//! Walks through folders to a file, or a folder of files, to import.

use std::path::{Path, PathBuf};

use super::PAGE_WIDTH;
use crate::app::context::{Context, Task};
use crate::app::draw::Size::{Between, Fill, Fit, Fixed};
use crate::app::draw::{Canvas, GAP, Icon, PAD, Rect, Stage, Type, inset};
use crate::app::input::{Input, MenuKey};
use crate::app::nav::{Nav, Route, Screen};
use crate::app::widgets::{
    BUTTON, Hint, Item, LOW_BUTTON, Look, Menu, Rows, Scroll, body, draw_header, draw_help, draw_hints, wants_back,
};
use crate::history::text::{excerpt, file_name};
use crate::store::Folder;
use crate::store::settings::Key;
use crate::t;
use crate::text::Text;

/// The most characters of a folder's path that are shown.
const LONGEST_PATH: usize = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    All,
    Entry(usize),
}

enum Entry {
    Up(PathBuf),
    Folder(PathBuf),
    File(PathBuf),
}

pub struct Chooser {
    folder: PathBuf,
    entries: Vec<Entry>,
    /// How many of them are files.
    files: usize,
    reading: Task<Folder>,
    menu: Menu,
    scroll: Scroll,
}

struct Layout {
    path: Rect,
    all: Rect,
    rows: Rows,
    note: Rect,
}

impl Chooser {
    pub fn new(cx: &Context) -> Chooser {
        Chooser::at(cx.profile.store.paths().downloads(), cx)
    }

    fn at(folder: PathBuf, cx: &Context) -> Chooser {
        let entries =
            cx.profile.store.paths().above(&folder).map(|above| Entry::Up(above.into())).into_iter().collect();
        let path = folder.clone();
        let reading = cx.services.tasks.spawn(move || Folder::read(&path));
        Chooser { folder, entries, files: 0, reading, menu: Menu::default(), scroll: Scroll::default() }
    }

    fn layout(&self, stage: Stage) -> Layout {
        let page = body(stage).centered(PAGE_WIDTH, f32::MAX);
        let note_height = Type::Small.height(&note(), page.w - 2.0 * PAD) + GAP;
        let sizes = [Fixed(Type::Body.line() + GAP), Between(LOW_BUTTON, BUTTON), Fill, Fixed(note_height)];
        let [path, all, list, note] = page.rows(sizes, GAP);
        Layout { path, all, rows: Rows::of(list, self.entries.len(), (LOW_BUTTON, BUTTON)), note }
    }

    fn items(&self, layout: &Layout) -> Vec<Item<Line>> {
        let row = |(index, area)| Item { id: Line::Entry(index), area, label: Text::default(), look: Look::Row };
        let mut all = Item::button(Line::All, layout.all, t!("import-whole-folder", count = self.files));
        if self.files == 0 {
            all.look = Look::Idle;
        }
        std::iter::once(all).chain(self.scroll.on_view(layout.rows).map(row)).collect()
    }
}

fn import(source: PathBuf, cx: &mut Context) -> Option<Nav> {
    cx.profile.import(vec![source]);
    Some(Nav::Instead(Route::Importing))
}

fn note() -> Text {
    Text::sentences([t!("import-drop"), t!("import-independent")])
}

fn name(path: &Path) -> Text {
    Text::own(file_name(path))
}

impl Screen for Chooser {
    fn tick(&mut self, _: &mut Context) -> Option<Nav> {
        if let Some(Folder { folders, files }) = self.reading.take() {
            self.files = files.len();
            // With no files, the first button does nothing.
            self.menu.selected = self.menu.selected.max(usize::from(files.is_empty()));
            self.entries.extend(folders.into_iter().map(Entry::Folder).chain(files.into_iter().map(Entry::File)));
        }
        None
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if wants_back(input, cx.stage) {
            return Some(Nav::Back);
        }
        let layout = self.layout(cx.stage);
        let items = self.items(&layout);
        let selected = if let Line::Entry(index) = self.menu.current(&items)?.id { Some(index) } else { None };
        if self.scroll.input(input, layout.rows, selected) {
            return None;
        }
        let entry = match input.menu_key() {
            Some(MenuKey::Erase) => self.entries.first().filter(|entry| matches!(entry, Entry::Up(_)))?,
            _ => match self.menu.chosen(&items, input, cx)? {
                Line::All if self.files == 0 => return None,
                Line::All => return import(self.folder.clone(), cx),
                Line::Entry(index) => &self.entries[index],
            },
        };
        match entry {
            Entry::File(file) => return import(file.clone(), cx),
            Entry::Up(folder) | Entry::Folder(folder) => *self = Chooser::at(folder.clone(), cx),
        }
        None
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
        let (theme, layout) = (canvas.theme, self.layout(canvas.stage));
        draw_header(canvas, t!("import-title"));
        let path = Text::own(excerpt(&self.folder.to_string_lossy(), LONGEST_PATH));
        canvas.text(layout.path, path, Type::Body.centered(theme.text));
        self.menu.draw(canvas, &self.items(&layout));
        for (index, area) in self.scroll.on_view(layout.rows) {
            let (icon, label, face) = match &self.entries[index] {
                Entry::Up(_) => (Icon::Up, t!("import-folder-up"), Type::Strong),
                Entry::Folder(folder) => (Icon::More, name(folder), Type::Strong),
                Entry::File(file) => (Icon::Play, name(file), Type::Body),
            };
            let [mark, words, _] = inset(area, PAD, 1.0).columns([Fixed(20.0), Fit(&label, face), Fill], GAP);
            canvas.icon(mark.center(), 18.0, icon, theme.dim);
            canvas.text(words, label, face.left(theme.text));
        }
        self.scroll.draw_bar(canvas, layout.rows);
        draw_help(canvas, layout.note, note(), theme.dim);
        let up = Hint::new(&[Key::Backspace], t!("import-folder-up")).aside();
        let select = Hint::new(&[Key::Enter], t!("hint-select"));
        draw_hints(canvas, &[Hint::choose(), select, up, Hint::back()]);
    }
}
