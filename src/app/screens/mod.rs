//! Every screen, and which one each [`Route`] leads to. No screen names another.

mod custom;
mod drills;
mod fumen;
mod host;
mod import;
mod invaders;
mod join;
mod learn;
mod lessons;
mod library;
mod lobby;
mod modes;
mod openers;
mod pause;
mod puzzles;
mod queue_editor;
mod ready;
mod result;
mod review;
mod rivals;
mod settings;
mod share;
mod solver;
mod title;
mod today;
mod versus;
mod viewer;

use std::rc::Rc;

use super::activities::{
    Cards, Course, DailyPuzzle, Defence, Exercises, Lessons, Openers, PerfectClearRun, Practice, PuzzleRush,
    RatedPuzzles, RemoteVersus, SecondPerfectClear, Solo, Trainer, Versus,
};
use super::context::Context;
use super::nav::{Film, Launch, Rival, Route, Screen, WayOut};
use super::table::{Activity, Session, TableScreen};
use crate::game::Mode;
use crate::learn::DrillKind;

pub fn title() -> Box<dyn Screen> {
    Box::new(title::Title::default())
}

/// There is no screen for a game that can't be set up.
pub fn open(route: Route, cx: &mut Context) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Modes => Box::new(modes::Modes::new(cx)),
        Route::Today => Box::new(today::Today::default()),
        Route::Rivals(seed) => Box::new(rivals::Ladder::new(seed, cx)),
        Route::Custom { rules, seed } => Box::new(custom::CustomScreen::new(rules, seed, cx)),
        Route::Learn => Box::new(learn::Learn::default()),
        Route::Library => Box::new(library::Library::new(cx)),
        Route::Imports => Box::new(library::Library::of_imports(cx)),
        Route::ChooseImport => Box::new(import::Chooser::new(cx)),
        Route::Importing => Box::new(import::Importing::default()),
        Route::ImportedGame(file) => Box::new(import::ImportedGame::new(file, cx)),
        Route::OwnName(names) => Box::new(import::OwnName::new(names, cx)),
        Route::Settings => Box::new(settings::SettingsScreen::new(cx)),
        Route::Handling(seat) => Box::new(settings::SettingsScreen::for_handling(seat, cx)),
        Route::Versus(seed) => Box::new(versus::VersusScreen::new(seed)),
        Route::Host => Box::new(host::Host::default()),
        Route::Join => Box::new(join::Join::default()),
        Route::Lobby(meeting) => Box::new(lobby::Lobby::new(meeting, cx)),
        Route::RemoteRound(connection) => {
            let activity = RemoteVersus::new(connection);
            let session = activity.session(cx)?;
            Box::new(TableScreen::around(Box::new(activity), session, WayOut::Back, cx))
        }
        Route::Invaders => Box::new(invaders::Invaders::open(cx)),
        Route::Viewer(timeline) => Box::new(viewer::Viewer::new(Film::of_replay(Rc::unwrap_or_clone(timeline)))),
        Route::ImportedRound(round) => Box::new(viewer::Viewer::new(Film::of_import(round))),
        Route::Clip(film) => Box::new(viewer::Viewer::clipping_the_end(*film)),
        Route::Share(shared) => Box::new(share::ShareMenu::new(*shared)),
        Route::Review(record) => Box::new(review::ReviewScreen::new(*record, cx)),
        Route::Pause(pause) => Box::new(pause::PauseMenu::new(pause, cx)),
        Route::Result(report) => Box::new(result::ResultScreen::new(*report, cx)),
        Route::QueueEditor(hold) => Box::new(queue_editor::QueueEditor::new(hold)),
        Route::Solver(question) => Box::new(solver::Solver::new(*question, cx)),
        Route::Game(launch) if launch.rival == Some(Rival::Friend) => Box::new(ready::ReadyScreen::new(launch)),
        Route::Game(launch) | Route::AfterReady(launch) => {
            launch.remember(cx);
            Box::new(TableScreen::open(activity(&launch), launch, WayOut::Title, cx)?)
        }
        Route::TakeOver(launch) => Box::new(TableScreen::open(activity(&launch), launch, WayOut::Back, cx)?),
        Route::Trainer => {
            Box::new(TableScreen::open(Box::new(Trainer::default()), Launch::still(None), WayOut::Title, cx)?)
        }
        Route::Fumen(pages) => Box::new(fumen::FumenScreen::new(pages)),
        Route::PracticeFumen(launch, pages) => {
            launch.remember(cx);
            Box::new(TableScreen::open(Box::new(Practice::with_fumen(pages)), launch, WayOut::Title, cx)?)
        }
        Route::Exercises(series) => follow(series, cx)?,
        Route::Cards => follow(Cards::due(cx)?, cx)?,
        Route::Lessons => Box::new(lessons::LessonList::new(cx)),
        Route::Lesson(id) => follow(Lessons::starting_at(id, cx)?, cx)?,
        Route::OneLesson(id) => follow(Lessons::only(id, cx)?, cx)?,
        Route::Openers => Box::new(openers::OpenerList::new()),
        Route::Opener(choice) => follow(Openers::new(Some(choice), cx)?, cx)?,
        Route::Drills => Box::new(drills::Drills::default()),
        Route::Drill(DrillKind::AnyOpener) => follow(Openers::new(None, cx)?, cx)?,
        Route::Drill(DrillKind::SecondPerfectClear) => follow(SecondPerfectClear::new(cx)?, cx)?,
        Route::Drill(DrillKind::PerfectClearRun) => follow(PerfectClearRun::new(cx)?, cx)?,
        Route::Drill(DrillKind::Defence) => follow(Defence::new(cx), cx)?,
        Route::Puzzles => Box::new(puzzles::Puzzles::default()),
        Route::RatedPuzzles(theme) => follow(RatedPuzzles::new(theme, cx), cx)?,
        Route::DailyPuzzle(level) => follow(DailyPuzzle::new(level, cx), cx)?,
        Route::PuzzleRush => follow(PuzzleRush::new(cx), cx)?,
        Route::Continue => {
            let session = Session::continuing(cx.profile.take_suspended()?, cx);
            Box::new(TableScreen::around(activity(&session.launch), session, WayOut::Title, cx))
        }
    })
}

fn follow(course: impl Course + 'static, cx: &mut Context) -> Option<Box<dyn Screen>> {
    let exercises = Exercises::new(Box::new(course));
    let launch = exercises.launch();
    Some(Box::new(TableScreen::open(Box::new(exercises), launch, WayOut::Back, cx)?))
}

fn activity(launch: &Launch) -> Box<dyn Activity> {
    if launch.rival.is_some() {
        Box::new(Versus::default())
    } else if launch.variant.mode() == Mode::Practice {
        Box::new(Practice::default())
    } else {
        Box::new(Solo::default())
    }
}
