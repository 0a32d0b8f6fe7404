//! What the app asks of the page at once, and not in a report.

use std::{cell::OnceCell, panic};

use wasm_bindgen::prelude::*;

use crate::ui::canvas::{Font, LINE_HEIGHT, Lettering, Setting};

#[wasm_bindgen]
extern "C" {
    /// `Host` in `web/page/main.ts`.
    pub type PageHost;
    #[wasm_bindgen(method)]
    fn fail(this: &PageHost, cause: &str);
    #[wasm_bindgen(method)]
    fn letter(this: &PageHost, text: &str, setting: &str) -> Option<Lettered>;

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

pub(super) fn install(page: PageHost) {
    PAGE.with(|slot| drop(slot.set(page)));
    panic::set_hook(Box::new(|info| {
        PAGE.with(|page| page.get().into_iter().for_each(|page| page.fail(&info.to_string())))
    }));
}

pub(super) fn letter(text: &str, Setting { font, size, width, lines, centred, .. }: Setting) -> Option<Lettering> {
    let setting = serde_json::json!({
        "isBold": !matches!(font, Font::Regular | Font::Mono),
        "size": size,
        "lineHeight": (size as f32 * LINE_HEIGHT).round(),
        "width": width,
        "lines": lines,
        "isCentred": centred,
    });
    let drawn = PAGE.with(|page| page.get()?.letter(text, &setting.to_string()))?;
    Some(Lettering { size: [drawn.width(), drawn.height()], rgba: drawn.rgba(), is_cut: drawn.is_cut() })
}
