//! Puts a talk or a link inside the one-file page, which then opens on it.

use crate::{
    link,
    stage::{Scene, Talk},
    talk::Bundle,
};

/// The start of the element that holds a page's own talk or link, up to its id. `web/page/own-content.ts` reads it.
const OPENING_TAG: &str = "<script type=\"text/plain\" id=\"";
const CLOSING_TAG: &str = "</script>";
const TALK: &str = "talk";
const LINK: &str = "link";
/// The start of a one-file page that can hold them, as `web/scripts/assemble.ts` writes it.
const ONE_FILE_PAGE: &str = "<html data-single-file=\"talks\"";

/// Returns `page` with `talk` in it, or `None` if `page` is not the one-file page.
pub fn with_talk(page: &str, talk: &Talk) -> Option<String> {
    with_content(page, TALK, &Bundle::pack(talk))
}

/// Returns `page` with the level or the set of `scene` in it, or `None` if `page` is not the one-file page.
pub fn with_scene(page: &str, scene: &Scene) -> Option<String> {
    with_content(page, LINK, &link::write(scene, None))
}

/// Puts `text`, which must have nothing that could be read as markup, in place of whatever `page` holds.
fn with_content(page: &str, id: &str, text: &str) -> Option<String> {
    let (before, after) = page.rsplit_once("</body>").filter(|_| page.contains(ONE_FILE_PAGE))?;
    let is_content =
        |element: &str| [TALK, LINK].iter().any(|id| element.starts_with(id)) && element.matches('<').count() == 1;
    let before = before.rsplit_once(OPENING_TAG).filter(|(_, last)| is_content(last)).map_or(before, |(rest, _)| rest);
    Some([before, OPENING_TAG, id, "\">", text, CLOSING_TAG, "</body>", after].concat())
}
