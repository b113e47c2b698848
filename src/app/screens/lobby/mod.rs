//! A match between two machines, before and between its rounds. It holds the connection: to leave it is to hang up.

mod layout;
mod offer;
mod picture;

use std::rc::Rc;

use self::layout::Layout;
use crate::app::audio::{Music, Sound};
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::draw::{Canvas, Stage, Type};
use crate::app::input::Input;
use crate::app::nav::{Meeting, Nav, Order, Route, Screen};
use crate::app::widgets::{
    Gesture, Hint, Item, Leaving, Look, Menu, copy_invitation, draw_dialog, draw_header, draw_hints, step_preset,
    wants_back, zone,
};
use crate::game::Mode;
use crate::net::wire::MatchRules;
use crate::net::{Code, Connection, HostScope, Hosting, NetError, Offer, Peer, PeerView, Role, Status};
use crate::store::settings::{Key, Shortcut};
use crate::t;
use crate::text::Text;

const GUARD: Clock = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Copy,
    Address,
    Ready,
    Rounds,
    Handicap,
    Rules,
    Again,
    Back,
}

/// What the player came here to do, and can do again.
#[derive(Clone)]
enum Purpose {
    Host(HostScope),
    Join(Code),
}

pub struct Lobby {
    purpose: Purpose,
    offer: Option<Offer>,
    connection: Option<Rc<Connection>>,
    status: Status,
    view: Option<PeerView>,
    /// How many rounds have been put on the table.
    opened: u32,
    /// Until then, a hand that is still playing can't dismiss the reason why its round has stopped.
    guarded: Clock,
    menu: Menu,
    leaving: Leaving,
}

/// The host is player 1.
fn rules(cx: &Context) -> MatchRules {
    let versus = cx.profile.settings.versus;
    MatchRules {
        rounds_to_win: versus.rounds_to_win.get() as u8,
        sends: versus.terms().sends,
        ruleset: cx.profile.choices().variant(Mode::Versus).preset(),
    }
}

impl Lobby {
    pub fn new(meeting: Meeting, cx: &mut Context) -> Lobby {
        let name = cx.profile.settings.player_1.name;
        let entropy = cx.services.fresh_seed();
        let host = |hosting| Peer::host(hosting, name, rules(cx), entropy);
        let network = &*cx.services.network;
        let (purpose, peer) = match meeting {
            Meeting::Host(scope) => (Purpose::Host(scope), Hosting::new(network, scope).map(host)),
            Meeting::Hosting(hosting) => (Purpose::Host(hosting.scope), Ok(host(*hosting))),
            Meeting::Join(code) => {
                (Purpose::Join(code.clone()), network.open().map(|sockets| Peer::guest(sockets, code, name)))
            }
        };
        Lobby {
            purpose,
            offer: peer.as_ref().ok().and_then(Peer::offer),
            status: peer.as_ref().map_or_else(|failure| Status::Ended(failure.clone()), |_| Status::Waiting(None)),
            connection: peer.ok().map(|peer| Rc::new(cx.services.connect(peer))),
            view: None,
            opened: 0,
            guarded: 0,
            menu: Menu::default(),
            leaving: Leaving::default(),
        }
    }

    fn role(&self) -> Role {
        if let Purpose::Host(_) = self.purpose { Role::Host } else { Role::Guest }
    }

    /// A guest who leaves a match has no more use for its code.
    fn way_out(&self) -> Nav {
        if self.role() == Role::Guest && self.opened > 0 { Nav::Answer(Order::Leave) } else { Nav::Back }
    }

    fn code(&self) -> Option<&Code> {
        self.offer.as_ref()?.code()
    }

    /// The host's code, while a guest whose game was killed would need it.
    fn way_back(&self) -> Option<&Code> {
        self.code().filter(|_| matches!(self.status, Status::Reconnecting(_)))
    }

    /// The match, while there is somebody to play.
    fn company(&self) -> Option<&PeerView> {
        if matches!(self.status, Status::Connected | Status::Reconnecting(_)) { self.view.as_ref() } else { None }
    }

    /// Whoever is ready has agreed to the rules as they stand.
    fn may_change_rules(&self) -> bool {
        let is_open = |view: &PeerView| !view.state.score.is_under_way() && view.state.ready == [None; 2];
        self.role() == Role::Host && self.company().is_some_and(is_open)
    }

    fn items(&self, stage: Stage) -> Vec<Item<Choice>> {
        let layout = Layout::new(stage, self.company().is_some());
        let choice = |index: usize, id, label, value| {
            let area = layout.rows[index];
            Item { id, area, label, look: Look::Choice(value, zone(area, 370.0)) }
        };
        let copy = |area| Item::button(Choice::Copy, area, t!("lobby-copy"));
        if let Some(PeerView { state, .. }) = self.company() {
            let ready = Item::button(Choice::Ready, layout.button, t!("lobby-get-ready"));
            let mut items = Vec::from_iter(state.ready[0].is_none().then_some(ready));
            if self.way_back().is_some() {
                items.push(copy(layout.second_button()));
            } else if let Some(rules) = state.rules.filter(|_| self.may_change_rules()) {
                let rows =
                    [Choice::Rounds, Choice::Handicap, Choice::Rules].into_iter().zip(picture::rules_in_words(rules));
                items.extend(rows.enumerate().map(|(index, (id, (name, value)))| choice(index, id, name, value)));
            }
            return items;
        }
        if let Status::Ended(failure) = &self.status {
            let again = match (failure, self.role()) {
                (NetError::Router(_), _) => Some(t!("lobby-try-again")),
                (_, Role::Host) => Some(t!("lobby-host-again")),
                (_, Role::Guest) => is_worth_another_try(failure).then(|| t!("lobby-try-again")),
            };
            let again = again.map(|label| Item::button(Choice::Again, layout.second_button(), label));
            return [Item::button(Choice::Back, layout.button, t!("back"))].into_iter().chain(again).collect();
        }
        let mut items = Vec::from_iter(self.code().map(|_| copy(layout.button)));
        if let Some(offer) = self.offer.as_ref().filter(|offer| offer.codes.len() > 1) {
            items.push(choice(0, Choice::Address, t!("lobby-network"), Text::from(&offer.codes[offer.chosen].1)));
        }
        items
    }

    fn look(&mut self, cx: &mut Context) {
        let Some(peer) = self.connection.as_ref().map(|connection| connection.peer()) else { return };
        let view = peer.view();
        self.offer = peer.offer();
        drop(peer);
        let page = |status: &Status| {
            std::mem::discriminant(if let Status::Reconnecting(_) = status { &Status::Connected } else { status })
        };
        let is_ready = |view: &PeerView| view.state.ready[1].is_some();
        if page(&view.status) != page(&self.status) {
            self.menu = Menu::default();
            cx.services.audio.play(Sound::MenuSelect);
        } else if is_ready(&view) && !self.view.as_ref().is_some_and(is_ready) {
            cx.services.audio.play(Sound::MenuMove);
        }
        let had_way_back = self.way_back().is_some();
        (self.status, self.view) = (view.status.clone(), Some(view));
        // Copy and the rules share a place in the menu.
        if had_way_back != self.way_back().is_some() {
            self.menu = Menu::default();
        }
    }

    fn choose(&mut self, choice: Choice, gesture: Gesture, cx: &mut Context) -> Option<Nav> {
        match (choice, gesture) {
            (Choice::Back, Gesture::Activate) => return Some(self.way_out()),
            (Choice::Again, Gesture::Activate) => {
                let meeting = match self.purpose.clone() {
                    Purpose::Host(scope) => Meeting::Host(scope),
                    Purpose::Join(code) => Meeting::Join(code),
                };
                *self = Lobby::new(meeting, cx);
            }
            (Choice::Copy, Gesture::Activate) => copy_invitation(self.code()?, cx),
            (Choice::Copy | Choice::Address, Gesture::Step(by)) => self.connection.as_ref()?.peer().step_code(by),
            (Choice::Ready, Gesture::Activate) => {
                self.connection.as_ref()?.peer().get_ready(cx.profile.settings.handling)
            }
            (Choice::Rounds | Choice::Handicap | Choice::Rules, Gesture::Step(by)) => {
                let versus = &mut cx.profile.settings.versus;
                match choice {
                    Choice::Rounds => versus.rounds_to_win.step(by),
                    Choice::Handicap => versus.step_handicap(by),
                    _ => step_preset(Mode::Versus, by, cx),
                }
                self.connection.as_ref()?.peer().set_rules(rules(cx));
            }
            _ => {}
        }
        None
    }

    fn hints(&self, items: &[Item<Choice>], cx: &Context) -> Vec<Hint> {
        let mut hints = Vec::from_iter((items.len() > 1).then(Hint::choose));
        match self.menu.current(items).map(|item| item.id) {
            Some(Choice::Address | Choice::Rounds | Choice::Handicap | Choice::Rules) => {
                hints.push(Hint::sideways(t!("hint-change")))
            }
            Some(Choice::Ready) => hints.push(Hint::new(&[Key::Enter], t!("lobby-get-ready"))),
            Some(_) => hints.push(Hint::new(&[Key::Enter], t!("hint-select"))),
            None => {}
        }
        if items.iter().any(|item| item.id == Choice::Copy) {
            hints.extend(Hint::shortcuts(&cx.profile.settings.keys, &[Shortcut::Copy]));
        }
        hints.push(Hint::new(&[Key::Escape], if self.company().is_some() { t!("lobby-leave") } else { t!("back") }));
        hints
    }
}

/// Whether the same code might yet work. A handshake that was damaged on its way to the host looks like a wrong code.
fn is_worth_another_try(failure: &NetError) -> bool {
    use NetError::{
        Full, HungUp, Interrupted, Lost, NoAnswer, NoPermission, System, UnknownName, Unreachable, UnreachableAfar,
        UnreachableByIpv6, WrongCode,
    };
    matches!(failure, Unreachable | UnreachableAfar | UnreachableByIpv6 | NoPermission | UnknownName | System(_))
        || matches!(failure, NoAnswer | HungUp | Interrupted | WrongCode | Full | Lost)
}

impl Screen for Lobby {
    fn tick(&mut self, cx: &mut Context) -> Option<Nav> {
        self.look(cx);
        // Even if the match has ended since, a round that began without a frame here has to be played out and saved.
        let rounds = self.view.as_ref()?.state.rounds;
        if std::mem::replace(&mut self.opened, rounds) == rounds {
            return None;
        }
        Some(Nav::Open(Route::RemoteRound(self.connection.clone()?)))
    }

    fn input(&mut self, input: &Input, cx: &mut Context) -> Option<Nav> {
        if cx.now < self.guarded {
            return None;
        }
        if wants_back(input, cx.stage) {
            let has_played = self.company().is_some() && self.opened > 0;
            return (!has_played || self.leaving.is_meant(cx)).then(|| self.way_out());
        }
        // A hand that is still dropping pieces must not dismiss the reason why its round has stopped.
        if self.opened > 0 && input.is_space() {
            return None;
        }
        let items = self.items(cx.stage);
        let copies =
            items.iter().any(|item| item.id == Choice::Copy) && cx.shortcut(input, &[Shortcut::Copy]).is_some();
        let (choice, gesture) =
            if copies { (Choice::Copy, Gesture::Activate) } else { self.menu.input(&items, input, cx)? };
        self.choose(choice, gesture, cx).or_else(|| self.tick(cx))
    }

    /// The table has closed.
    fn obey(&mut self, _: Order, cx: &mut Context) -> Option<Nav> {
        self.look(cx);
        self.menu = Menu::default();
        if self.view.as_ref().is_some_and(|view| view.is_cut_short) {
            self.guarded = cx.now + GUARD;
        }
        (self.status == Status::Ended(NetError::Quit)).then(|| self.way_out())
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let title = if self.role() == Role::Host { t!("host-title") } else { t!("join-title") };
        let layout = Layout::new(cx.stage, self.company().is_some());
        draw_header(canvas, if self.company().is_some() { t!("two-players") } else { title });
        draw_dialog(canvas, layout.card);
        match (&self.status, self.company(), &self.purpose, &self.offer) {
            (_, Some(view), ..) => {
                let rules = view.state.rules.filter(|_| self.way_back().is_none() && !self.may_change_rules());
                picture::draw_company(canvas, &layout, view, self.way_back());
                rules.into_iter().for_each(|rules| picture::draw_rules(canvas, layout.rows, rules));
                let notes = [
                    match view.role {
                        _ if rules.is_none() => None,
                        Role::Guest => Some(t!("lobby-host-sets-rules")),
                        Role::Host => (!view.state.score.is_under_way()).then(|| t!("lobby-rules-agreed")),
                    },
                    Some(t!("lobby-no-pause")),
                    self.offer.as_ref().and_then(offer::open_port),
                ];
                let notes = Text::sentences(notes.into_iter().flatten());
                canvas.text(layout.notes, notes, Type::Small.centered(canvas.theme.dim));
            }
            (Status::Ended(failure), ..) => picture::draw_end(canvas, &layout, failure, self.view.as_ref()),
            (Status::Waiting(visit), .., Some(offer)) => offer::draw(canvas, &layout, offer, visit.as_ref()),
            (_, _, Purpose::Join(code), _) => picture::draw_call(canvas, &layout, code),
            _ => {}
        }
        let items = self.items(cx.stage);
        self.menu.draw(canvas, &items);
        draw_hints(canvas, &self.hints(&items, cx));
    }

    /// A match keeps its music between the rounds.
    fn music(&self) -> Option<Music> {
        (self.opened > 0 && self.company().is_some()).then_some(Music::Quick)
    }
}
