//! The icons on buttons, as SVG paths on a 24×24 square.

use crate::puzzle::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Play,
    Pause,
    Start,
    Finish,
    PreviousWin,
    NextWin,
    Chevron(Step),
    Plus,
    Minus,
    Fit,
    Close,
    Tick,
    Arrange,
    Warning,
    Sliders,
    Undo,
}

impl Icon {
    pub(super) fn svg(self) -> String {
        const STAR: &str = "M15 6.2l1.7 3.7 4 .5-3 2.8.8 4-3.5-2-3.5 2 .8-4-3-2.8 4-.5z";
        // Each icon is a path to fill, a path to stroke, and a transform that applies to both.
        let (fill, stroke, transform) = match self {
            Self::Play => ("M8 5.5v13l10.5-6.5z", "", ""),
            Self::Pause => ("M7.5 6h2v12h-2zM14.5 6h2v12h-2z", "", ""),
            Self::Start => ("M18.5 6v12l-9-6z", "M5.5 5.5v13", ""),
            Self::Finish => ("M5.5 6v12l9-6z", "M18.5 5.5v13", ""),
            Self::PreviousWin => (STAR, "M6 8l-4 4 4 4", ""),
            Self::NextWin => (STAR, "M6 8l-4 4 4 4", "matrix(-1 0 0 1 24 0)"),
            Self::Chevron(step) => (
                "",
                "M5.5 15l6.5-6.5 6.5 6.5",
                match step {
                    Step::North => "",
                    Step::East => "rotate(90 12 12)",
                    Step::South => "rotate(180 12 12)",
                    Step::West => "rotate(270 12 12)",
                },
            ),
            Self::Plus => ("", "M5.5 12h13M12 5.5v13", ""),
            Self::Minus => ("", "M5.5 12h13", ""),
            Self::Fit => ("", "M5 9.5V5h4.5M14.5 5H19v4.5M19 14.5V19h-4.5M9.5 19H5v-4.5", ""),
            Self::Close => ("", "M6.5 6.5l11 11M17.5 6.5l-11 11", ""),
            Self::Tick => ("", "M5 12.5l5 5 9-11", ""),
            Self::Arrange => ("", "M4 6.5h16M7 12h10M10 17.5h4", ""),
            Self::Sliders => ("", "M4 7h16M4 12h16M4 17h16M9 4.8v4.4M16 9.8v4.4M8 14.8v4.4", ""),
            Self::Undo => ("", "M9 5L4.5 9.5L9 14M5 9.5h9.5a4.8 4.8 0 0 1 0 9.6H10", ""),
            Self::Warning => ("", "M12 3.5L22 20.5H2zM12 10v4M12 17.3v.1", ""),
        };
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>\
             <g stroke='#fff' stroke-linecap='round' stroke-linejoin='round' transform='{transform}'>\
             <path d='{fill}' fill='#fff' stroke-width='1.8'/><path d='{stroke}' fill='none' stroke-width='2.3'/></g></svg>"
        )
    }
}
