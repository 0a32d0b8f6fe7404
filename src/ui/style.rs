//! The scale that panels take their spacing and type from. Lengths are in layout units.

/// Gaps and padding.
pub mod space {
    pub const TINY: f32 = 4.0;
    pub const SMALL: f32 = 8.0;
    pub const MEDIUM: f32 = 12.0;
    /// Between panels, and round a picture in one.
    pub const LARGE: f32 = 16.0;
    /// From the edge of a panel to its text, and from that of the window to the panels.
    pub const WIDE: f32 = 24.0;
    pub const HUGE: f32 = 32.0;
}

/// Sizes of type.
pub mod text {
    /// What slides, errors and descriptions shrink to before they are cut.
    pub const TINY: f32 = 16.0;
    pub const SMALL: f32 = 19.0;
    pub const BODY: f32 = 21.0;
    pub const LARGE: f32 = 24.0;
    pub const HEADING: f32 = 28.0;
    pub const TITLE: f32 = 32.0;
    pub const FIGURE: f32 = 60.0;
    pub const LARGE_FIGURE: f32 = 100.0;

    /// The height of a line of that size.
    pub const fn line(size: f32) -> f32 {
        size * crate::ui::canvas::LINE_HEIGHT
    }
}

/// Heights of controls, and sides of square ones.
pub mod size {
    pub const ICON: f32 = 28.0;
    pub const SMALL_CONTROL: f32 = 40.0;
    pub const CONTROL: f32 = 48.0;
    /// A field, or a choice in a list.
    pub const ROW: f32 = 56.0;
    /// The least in a compact layout.
    pub const FINGER: f32 = 60.0;
    pub const LARGE_CONTROL: f32 = 64.0;
    /// A choice with a line of detail.
    pub const TALL_ROW: f32 = 84.0;
    /// The thickness of a timeline, a scrollbar or a progress bar.
    pub const TRACK: f32 = 8.0;
}

/// Of corners.
pub mod radius {
    pub const SMALL: f32 = 6.0;
    pub const CONTROL: f32 = 10.0;
    pub const PANEL: f32 = 16.0;
}

/// Widths of outlines.
pub mod line {
    pub const THIN: f32 = 2.0;
    pub const THICK: f32 = 3.0;
}
