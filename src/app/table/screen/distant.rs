//! What the table does otherwise in a round against another machine.

use super::TableScreen;
use crate::app::context::Context;
use crate::app::nav::Nav;

impl TableScreen {
    /// A frame in which the table takes its time from the connection.
    pub(super) fn follow(&mut self, cx: &mut Context) -> Option<Nav> {
        let was_waiting = self.session.remote()?.view().is_waiting;
        // Under the result too, since the last checksum may still be on its way.
        let events = self.session.follow();
        if !self.clock.is_started() {
            return None;
        }
        let remote = self.session.remote()?;
        let goes_on = was_waiting && !remote.view().is_waiting;
        self.clock.follow(remote.time(), cx.now);
        if let Some(sound) = self.clock.tick(cx.now) {
            cx.services.audio.play(sound);
        }
        self.observe(&events, cx);
        if goes_on {
            self.command(self.steering.controls.steering(), cx);
        }
        self.session.autosave.journal_if_due(&mut self.session.timeline, cx);
        let command = self.activity.tick(cx);
        self.execute(command, cx).or_else(|| self.finish_if_over(cx))
    }

    /// The next round begins from the lobby, once both want it.
    pub(super) fn get_ready(&mut self, cx: &Context) -> Option<Nav> {
        self.session.remote()?.connection.peer().get_ready(cx.profile.settings.handling);
        Some(Nav::Back)
    }
}
