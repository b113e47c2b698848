//! The pads that a launcher asks games to leave alone. Steam reads a real pad itself, and passes it on as a virtual one.

use evdev::InputId;

/// A vendor and a product.
type Model = [u16; 2];

const STEAM_VIRTUAL_PAD: Model = [0x28de, 0x11ff];

pub struct Ignored {
    listed: Vec<Model>,
    /// If there are any, every other model is ignored.
    exceptions: Vec<Model>,
}

impl Ignored {
    pub fn from_environment() -> Ignored {
        let variable = |name| std::env::var(name).unwrap_or_default();
        Ignored::new(
            &variable("SDL_GAMECONTROLLER_IGNORE_DEVICES"),
            &variable("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT"),
        )
    }

    fn new(listed: &str, exceptions: &str) -> Ignored {
        Ignored { listed: models(listed), exceptions: models(exceptions) }
    }

    pub fn has(&self, id: &InputId) -> bool {
        let model = [id.vendor(), id.product()];
        let is_named = match self.exceptions[..] {
            [] => self.listed.contains(&model),
            _ => !self.exceptions.contains(&model),
        };
        is_named && model != STEAM_VIRTUAL_PAD
    }
}

/// Reads a list such as `0x054c/0x05c4,0x045e/0x028e`.
fn models(list: &str) -> Vec<Model> {
    let number = |text: &str| u16::from_str_radix(text.trim().strip_prefix("0x")?, 16).ok();
    let pairs = list.split(',').filter_map(|model| model.split_once('/'));
    pairs.filter_map(|(vendor, product)| Some([number(vendor)?, number(product)?])).collect()
}

#[cfg(test)]
mod tests {
    use evdev::BusType;

    use super::*;

    #[test]
    fn the_listed_pads_are_ignored_but_never_steam_s_own() {
        let ignored = |listed, exceptions| {
            let ids = [[0x054c, 0x05c4], [0x054c, 0x0ce6], STEAM_VIRTUAL_PAD];
            let ignored = Ignored::new(listed, exceptions);
            ids.map(|[vendor, product]| ignored.has(&InputId::new(BusType::BUS_USB, vendor, product, 1)))
        };
        assert_eq!(ignored("", ""), [false; 3]);
        assert_eq!(ignored("0x28de/0x11ff,junk, 0x054C/0x05C4,", ""), [true, false, false]);
        assert_eq!(ignored("", "0x054c/0x05c4"), [false, true, false]);
    }
}
