//! The page's functions that the app calls directly, because they cannot wait for the next report.

use std::{cell::OnceCell, panic};

use wasm_bindgen::prelude::*;

use crate::ui::canvas::{Font, LINE_HEIGHT, PixelStyle, RenderedText};

#[wasm_bindgen]
extern "C" {
    /// The object of callbacks that `web/page/main.ts` passes to the app's constructor.
    pub type PageHost;
    #[wasm_bindgen(method)]
    fn fail(this: &PageHost, cause: &str);
    #[wasm_bindgen(method)]
    fn letter(this: &PageHost, text: &str, setting: &str) -> Option<Lettered>;
    #[wasm_bindgen(method)]
    fn stored(this: &PageHost, key: &str) -> Option<String>;

    type Lettered;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Lettered) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Lettered) -> u32;
    #[wasm_bindgen(method, getter)]
    fn rgba(this: &Lettered) -> Vec<u8>;
    #[wasm_bindgen(method, getter, js_name = isCut)]
    fn is_cut(this: &Lettered) -> bool;
}

thread_local! {
    static PAGE: OnceCell<PageHost> = const { OnceCell::new() };
}

/// Stores the page's callbacks, and installs a panic hook that reports a panic to the page.
pub(super) fn install(page: PageHost) {
    PAGE.with(|slot| drop(slot.set(page)));
    panic::set_hook(Box::new(|info| {
        PAGE.with(|page| page.get().into_iter().for_each(|page| page.fail(&info.to_string())))
    }));
}

/// Returns what the browser's storage holds under `key` at this moment, which another tab may have written.
pub(super) fn stored(key: &str) -> Option<String> {
    PAGE.with(|page| page.get()?.stored(key))
}

/// Has the browser draw `text` in the system's fonts, for writing systems that the embedded fonts lack. Returns its
/// pixels, or `None` if the browser cannot draw it.
pub(super) fn letter(
    text: &str,
    PixelStyle { font, size, width, lines, centred, .. }: PixelStyle,
) -> Option<RenderedText> {
    let setting = serde_json::json!({
        "isBold": !matches!(font, Font::Regular | Font::Mono),
        "isMono": matches!(font, Font::Mono | Font::MonoBold),
        "size": size,
        "lineHeight": (size as f32 * LINE_HEIGHT).round(),
        "width": width,
        "lines": lines,
        "isCentred": centred,
    });
    let drawn = PAGE.with(|page| page.get()?.letter(text, &setting.to_string()))?;
    Some(RenderedText { size: [drawn.width(), drawn.height()], rgba: drawn.rgba(), is_cut: drawn.is_cut() })
}
