//! The standard spacings, font sizes and control sizes that panels choose from. Lengths are in layout units.

/// The standard sizes of gaps and padding.
pub mod space {
    pub const TINY: f32 = 4.0;
    pub const SMALL: f32 = 8.0;
    pub const MEDIUM: f32 = 12.0;
    /// The gap between panels, and around a picture inside a panel.
    pub const LARGE: f32 = 16.0;
    /// The gap between a panel's edge and its text, and between the window's edge and the panels.
    pub const WIDE: f32 = 24.0;
    pub const HUGE: f32 = 32.0;
}

/// The standard font sizes.
pub mod text {
    /// The font size that slides, errors and descriptions may shrink to before their text is cut off.
    pub const TINY: f32 = 16.0;
    pub const SMALL: f32 = 19.0;
    pub const BODY: f32 = 21.0;
    pub const LARGE: f32 = 24.0;
    pub const HEADING: f32 = 28.0;
    pub const TITLE: f32 = 32.0;
    pub const FIGURE: f32 = 60.0;
    pub const LARGE_FIGURE: f32 = 100.0;

    /// Returns the height of one line of text in the font size `size`.
    pub const fn line(size: f32) -> f32 {
        size * crate::ui::canvas::LINE_HEIGHT
    }
}

/// The standard heights of controls, which are also the widths of square ones.
pub mod size {
    pub const ICON: f32 = 28.0;
    pub const SMALL_CONTROL: f32 = 40.0;
    pub const CONTROL: f32 = 48.0;
    /// The height of a text field, or of a choice in a list.
    pub const ROW: f32 = 56.0;
    /// The smallest size of a control in the layouts for phones and tablets.
    pub const FINGER: f32 = 60.0;
    pub const LARGE_CONTROL: f32 = 64.0;
    /// The height of a choice that has a second line of detail.
    pub const TALL_ROW: f32 = 84.0;
    /// The thickness of a timeline, a scrollbar or a progress bar.
    pub const TRACK: f32 = 8.0;
}

/// The standard radii of rounded corners.
pub mod radius {
    pub const SMALL: f32 = 6.0;
    pub const CONTROL: f32 = 10.0;
    pub const PANEL: f32 = 16.0;
}

/// The standard widths of outlines.
pub mod line {
    pub const THIN: f32 = 2.0;
    pub const THICK: f32 = 3.0;
}
