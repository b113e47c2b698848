//! The end of a game: saving it, its result, and what can be done next.

use super::launch::Rival;
use super::panel::Stat;
use super::{Aid, Launch, Phase, Play, Session};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Color, Icon, Rect, Type, inset, rect, vec2};
use crate::app::input::{Input, MenuKey, Stroke};
use crate::app::screens::{ReviewScreen, Viewer};
use crate::app::widgets::{Hint, Item, Menu, buttons, draw_card, draw_hints, draw_pair, row};
use crate::app::{Clock, Nav, Screen, words};
use crate::game::{Ending, Goal, Kit, Ranking, Side, Trigger, Verdict};
use crate::history::Summary;
use crate::store::settings::{Key, Shortcut};

/// Late presses must not dismiss the result.
const GUARD: Clock = 700;
const ROUNDS_TO_WIN: u8 = 2;
/// After a top out, take-over goes back this many shapes.
const SHAPES_BACK: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Again,
    Undo,
    SameShapes,
    NewShapes,
    TakeOver,
    Review,
    Watch,
    Leave,
}

impl Play {
    pub(super) fn finish(&mut self, cx: &mut Context) {
        let verdict = self.timeline().round().verdict();
        match verdict.filter(|_| !self.session.is_taken_over()) {
            Some(Verdict::Win) => self.wins[0] += 1,
            Some(Verdict::Loss) => self.wins[1] += 1,
            _ => {}
        }
        self.session.timeline.notes.deciding_round = self.match_is_decided();
        self.session.file(cx);
        cx.audio.play(match self.session.game().ending() {
            _ if self.is_record(cx) => Sound::Record,
            Some(Ending::TopOut) => Sound::GameOver,
            _ => Sound::Win,
        });
        self.phase = Phase::Over { since: cx.now, menu: Menu::default() };
        self.restarting = None;
        cx.fire(Trigger::Ended);
    }

    pub(super) fn match_is_decided(&self) -> bool {
        self.wins.contains(&ROUNDS_TO_WIN)
    }

    pub(super) fn result_is_guarded(&self, now: Clock) -> bool {
        matches!(self.phase, Phase::Over { since, .. } if now - since < GUARD)
    }

    fn rank(&self, cx: &Context) -> Option<usize> {
        cx.records.rank(&self.session.name, self.session.launch.mode)
    }

    /// A first game that scored nothing is the best so far, but nothing to cheer.
    fn is_record(&self, cx: &Context) -> bool {
        self.rank(cx) == Some(1) && self.session.game().tally().score > 0
    }

    fn result_items(&self) -> Vec<Item<Choice>> {
        let launch = &self.session.launch;
        let again = match launch.rival {
            _ if self.session.is_taken_over() => "Try again",
            Some(_) if self.match_is_decided() => "Rematch",
            Some(_) => "Next round",
            None => "Play again",
        };
        let topped_out = self.session.game().ending() == Some(Ending::TopOut);
        let entries = [
            Some((Choice::Again, again)),
            matches!(self.aid, Aid::Practice(_)).then_some((Choice::Undo, "Undo")),
            Some(if launch.seed.is_some() {
                (Choice::NewShapes, "New shapes")
            } else {
                (Choice::SameShapes, "Same shapes again")
            }),
            (topped_out && self.session.game().tally().pieces > 0).then_some((Choice::TakeOver, "Go back ten shapes")),
            Some((Choice::Review, "Review")),
            Some((Choice::Watch, "Watch the replay")),
            Some((Choice::Leave, self.way_out())),
        ];
        let entries: Vec<_> = entries.into_iter().flatten().collect();
        let first = match launch.rival {
            Some(_) => rect(330.0, 378.0, 300.0, 38.0),
            None => rect(656.0, 370.0 - entries.len() as f32 * 28.0, 264.0, 48.0),
        };
        buttons(first, entries)
    }

    pub(super) fn result_input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        let (items, kit, guarded) = (self.result_items(), self.kit(), self.result_is_guarded(cx.now));
        let Phase::Over { menu, .. } = &mut self.phase else { return None };
        let offered = |choice| items.iter().any(|item| item.id == choice).then_some(choice);
        let tools = [Shortcut::Undo, Shortcut::Review, Shortcut::TakeOver, Shortcut::Copy];
        let choice = match (input, cx.shortcut(input, &tools)) {
            _ if guarded => return None,
            _ if input.menu_key() == Some(MenuKey::Back) => Choice::Leave,
            (Input::KeyDown(_), _) if kit == Kit::Bare => Choice::Again,
            // A hand that is still dropping shapes must not dismiss the result either.
            (Input::KeyDown(Stroke { key: Key::Space, .. }), None) => return None,
            (_, Some(Shortcut::Undo)) => offered(Choice::Undo)?,
            (_, Some(Shortcut::Review)) => Choice::Review,
            (_, Some(Shortcut::TakeOver)) => offered(Choice::TakeOver)?,
            (_, Some(tool)) => {
                self.use_tool(tool, cx);
                return None;
            }
            _ => menu.chosen(&items, input, cx)?,
        };
        let (timeline, launch) = (&self.session.timeline, self.same_launch());
        match choice {
            Choice::Again => self.replace_game(launch, Trigger::Start, cx),
            Choice::SameShapes => {
                self.replace_game(Launch { seed: Some(timeline.setup().seed), ..launch }, Trigger::Start, cx)
            }
            Choice::NewShapes => self.replace_game(Launch { seed: None, ..launch }, Trigger::Start, cx),
            Choice::Undo => self.use_tool(Shortcut::Undo, cx),
            Choice::TakeOver => {
                let mark = timeline.marks().get(timeline.marks().len().saturating_sub(SHAPES_BACK + 1))?;
                return Session::take_over(timeline, mark.moment, cx);
            }
            Choice::Review => return Nav::open(ReviewScreen::new(timeline.clone(), cx)),
            Choice::Watch => return Nav::open(Viewer::new(timeline.clone())),
            Choice::Leave => return Some(Nav::Leave),
        }
        None
    }

    fn headline(&self) -> String {
        let (game, prize) = (self.session.game(), if self.match_is_decided() { "match" } else { "round" });
        match (self.timeline().round().verdict(), self.session.launch.rival) {
            (Some(Verdict::Draw), _) => "A draw".into(),
            (Some(Verdict::Win), Some(Rival::Friend)) => format!("Player 1's {prize}"),
            (Some(Verdict::Loss), Some(Rival::Friend)) => format!("Player 2's {prize}"),
            (Some(Verdict::Win), _) => format!("You win the {prize}"),
            (Some(Verdict::Loss), _) => format!("You lose the {prize}"),
            (None, _) if game.ending() == Some(Ending::TopOut) => "Game over".into(),
            (None, _) if matches!(game.rules().goal, Goal::Time(_)) => "Time is up".into(),
            (None, _) => "Finished".into(),
        }
    }

    fn draw_rank(&self, canvas: &mut Canvas, line: Rect, cx: &Context) {
        let (theme, mode) = (canvas.theme, self.session.launch.mode);
        let (text, color): (String, Color) = match (self.rank(cx), cx.records.best(mode)) {
            _ if self.is_record(cx) => ("New record".into(), theme.warning),
            (Some(1), _) => ("Rank 1".into(), theme.dim),
            (Some(rank), Some(best)) => (format!("Rank {rank} · best {}", words::result(&best.summary)), theme.dim),
            _ => ("Unranked".into(), theme.dim),
        };
        canvas.text(line, &text, Type::Label.centered(color));
        for side in [-1.0, 1.0].into_iter().filter(|_| self.is_record(cx)) {
            canvas.icon(line.center() + vec2(side * 66.0, 0.0), 18.0, Icon::Star, color);
        }
    }

    pub(super) fn draw_result(&self, menu: &Menu, cx: &Context, canvas: &mut Canvas) {
        let (theme, launch, game) = (canvas.theme, &self.session.launch, self.session.game());
        let seed = format!("Seed {}", self.timeline().setup().seed);
        let read = |stat: &Stat| match (stat.read(game), self.timeline().round().game(Side::Opponent)) {
            ((name, ours), Some(other)) if *stat != Stat::Time => (name, format!("{ours} – {}", stat.read(other).1)),
            (figure, _) => figure,
        };
        let figures: Vec<_> = Stat::in_result(launch.mode).iter().map(read).collect();
        let card =
            if launch.rival.is_some() { rect(330.0, 70.0, 300.0, 298.0) } else { rect(40.0, 166.0, 264.0, 400.0) };
        draw_card(canvas, card);
        let line = |y: f32, h: f32| Rect { y: card.y + y, h, ..inset(card, 10.0, 0.0) };
        let pairs = if launch.rival.is_some() {
            canvas.text(line(14.0, 40.0), &self.headline(), Type::Value.centered(theme.text));
            canvas.text(
                line(60.0, 56.0),
                &format!("{} – {}", self.wins[0], self.wins[1]),
                Type::Display.centered(theme.accent),
            );
            canvas.text(line(256.0, 28.0), &seed, Type::Small.centered(theme.dim));
            inset(line(126.0, 32.0), 20.0, 0.0)
        } else {
            let summary = Summary::of_timeline(self.timeline());
            let unfinished = game.rules().ranking == Ranking::Time && summary.ending != Some(Ending::Goal);
            let result = if unfinished { format!("{} left", Stat::Left.read(game).1) } else { words::result(&summary) };
            let face = if Type::Display.width(&result) < card.w - 20.0 { Type::Display } else { Type::Value };
            canvas.text(line(16.0, 40.0), &self.headline(), Type::Value.centered(theme.text));
            canvas.text(line(62.0, 56.0), &result, face.centered(theme.accent));
            self.draw_rank(canvas, line(120.0, 26.0), cx);
            canvas.text(line(360.0, 28.0), &seed, Type::Small.centered(theme.dim));
            inset(line(160.0, 32.0), 12.0, 0.0)
        };
        for (index, (name, value)) in figures.iter().enumerate() {
            draw_pair(canvas, row(pairs, index, 0.0), name, value);
        }
        if !self.result_is_guarded(cx.now) {
            menu.draw(canvas, &self.result_items());
            draw_hints(canvas, &self.result_hints(cx));
        }
    }

    fn result_hints(&self, cx: &Context) -> Vec<Hint> {
        if self.kit() == Kit::Bare {
            return vec![Hint::new(&[], "Any key plays again"), Hint::new(&[Key::Escape], self.way_out())];
        }
        let mut hints = Hint::menu("Select", self.way_out());
        hints.extend(Hint::shortcuts(&cx.settings.keys, &[Shortcut::Restart, Shortcut::Review]));
        hints.extend(
            Hint::shortcuts(&cx.settings.keys, &[Shortcut::Undo]).filter(|_| matches!(self.aid, Aid::Practice(_))),
        );
        hints
    }
}
