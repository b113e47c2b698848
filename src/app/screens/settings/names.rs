//! What each setting is called, and what it does.

use super::options::Setting::{self, *};
use super::presets::Preset;
use crate::game::Handling;
use crate::t;
use crate::text::Text;

impl Setting {
    pub fn label(self) -> Text {
        self.words().0
    }

    pub fn help(self, handling: &Handling) -> Text {
        match (self, Preset::of(handling)) {
            (Presets, Some(preset)) => preset.help(),
            _ => self.words().1,
        }
    }

    fn words(self) -> (Text, Text) {
        match self {
            Presets => (t!("setting-handling-preset"), t!("setting-handling-preset-help")),
            Das => (t!("setting-das"), t!("setting-das-help")),
            Arr => (t!("setting-arr"), t!("setting-arr-help")),
            SoftDrop => (t!("setting-soft-drop"), t!("setting-soft-drop-help")),
            Drop => (t!("setting-hard-drop"), t!("setting-hard-drop-help")),
            MisdropGuard => (t!("setting-misdrop-guard"), t!("setting-misdrop-guard-help")),
            DasCut => (t!("setting-das-cut"), t!("setting-das-cut-help")),
            DasCancel => (t!("setting-das-cancel"), t!("setting-das-cancel-help")),
            RotationCut => (t!("setting-rotation-cut"), t!("setting-rotation-cut-help")),
            InitialRotation => (t!("setting-initial-rotation"), t!("setting-initial-rotation-help")),
            InitialHold => (t!("setting-initial-hold"), t!("setting-initial-hold-help")),
            StartLevel => (t!("setting-start-level"), t!("setting-start-level-help")),
            Ghost => (t!("setting-ghost"), t!("setting-ghost-help")),
            Grid => (t!("setting-grid"), t!("setting-grid-help")),
            NextPieces => (t!("setting-next-pieces"), t!("setting-next-pieces-help")),
            Race => (t!("setting-race"), t!("setting-race-help")),
            Controller => (t!("setting-controller"), t!("setting-controller-help")),
            Strip => (t!("setting-strip"), t!("setting-strip-help")),
            RetroTaps => (t!("setting-retro-taps"), t!("setting-retro-taps-help")),
            FumenLinks => (t!("setting-fumen-links"), t!("setting-fumen-links-help")),
            Language => (t!("setting-language"), t!("setting-language-help")),
            Theme => (t!("setting-theme"), t!("setting-theme-help")),
            TextSize => (t!("setting-text-size"), t!("setting-text-size-help")),
            JoinedTiles => (t!("setting-joined-tiles"), t!("setting-joined-tiles-help")),
            Backdrop => (t!("setting-backdrop"), t!("setting-backdrop-help")),
            Patterns => (t!("setting-patterns"), t!("setting-patterns-help")),
            ReducedMotion => (t!("setting-reduced-motion"), t!("setting-reduced-motion-help")),
            FullScreen => (t!("setting-full-screen"), t!("setting-full-screen-help")),
            Vsync => (t!("setting-vsync"), t!("setting-vsync-help")),
            FrameCap => (t!("setting-frame-cap"), t!("setting-frame-cap-help")),
            Music => (t!("setting-music"), t!("setting-music-help")),
            Effects => (t!("setting-effects"), t!("setting-effects-help")),
            Mute => (t!("setting-mute"), t!("setting-mute-help")),
        }
    }
}
