//! The caption under the picture in Edit mode.

use crate::stage::{
    Stage,
    words::{capitalised, counted, grouped},
};

pub(in crate::stage) fn caption(stage: &Stage) -> String {
    let typed = stage.editor.typed();
    if !typed.is_empty() {
        let next = if typed.len() == 1 { "row" } else { "column" };
        return format!("{typed}… now type the square’s {next}, from 1 to 3.");
    }
    if let Some((rules, count)) = stage.results().mistake_count() {
        let description = capitalised(rules.description());
        return match count.map(|count| (grouped(count), Some(count) == stage.results().tally().total)) {
            None => format!("{description} is being counted."),
            Some((count, true)) => format!("{description} also counts {count}, so this maze does not catch it."),
            Some((count, false)) => format!("{description} counts {count}, so this maze catches it."),
        };
    }
    let Some((gained, lost)) = stage.results().gained_and_lost() else {
        let by_keys = "Drag to paint, or type a cell at the cursor: # or . or B, or a move such as M13.";
        return if stage.host.is_touch() {
            "One finger paints with the brush, and two move the maze."
        } else {
            by_keys
        }
        .to_owned();
    };
    if gained.is_empty() && lost.is_empty() {
        "That change left the winning boards as they were.".to_owned()
    } else if gained.is_empty() || lost.is_empty() {
        format!(
            "That change {} {}.",
            if lost.is_empty() { "gained" } else { "lost" },
            counted(gained.len() + lost.len(), "winning board")
        )
    } else {
        format!("That change gained {} and lost {}.", counted(gained.len(), "winning board"), grouped(lost.len()))
    }
}
