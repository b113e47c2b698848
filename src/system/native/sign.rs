//! What the system tells of the window.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A key went down or up, the focus changed, or the picture was lost.
    Urgent,
    PointerMoved,
    /// No release will be heard of a button that is down.
    PointerLost,
}
