//! Draws the little of SVG that the app's own art uses: paths and ellipses in flat colours, with round strokes. A whole
//! SVG renderer would add 0.14 MB to the page.

use roxmltree::{Document, Node};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

/// Draws the square picture `source` so that it fills `pixmap`.
pub(super) fn draw_svg(source: &str, pixmap: &mut Pixmap) {
    let document = Document::parse(source).expect("the embedded art is tested");
    let view: svgtypes::ViewBox = inherited(document.root_element(), "viewBox").expect("the embedded art is tested");
    let scale = pixmap.width() as f32 / view.w as f32;
    for node in document.descendants() {
        let Some(path) = shape_of(node) else {
            continue;
        };
        let svgtypes::Transform { a, b, c, d, e, f } = inherited(node, "transform").unwrap_or_default();
        let [a, b, c, d, e, f] = [a, b, c, d, e, f].map(|number| number as f32);
        let transform = Transform::from_row(a, b, c, d, e, f).post_scale(scale, scale);
        if let Some(paint) = paint_of(node, "fill") {
            pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
        }
        if let Some(paint) = paint_of(node, "stroke") {
            let width = inherited(node, "stroke-width").unwrap_or(1.0);
            let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            pixmap.stroke_path(&path, &paint, &stroke, transform, None);
        }
    }
}

/// Returns the attribute `name` of the nearest element that has it, from `node` outwards, if it is a valid `T`.
fn inherited<T: std::str::FromStr>(node: Node, name: &str) -> Option<T> {
    node.ancestors().find_map(|node| node.attribute(name))?.parse().ok()
}

fn paint_of(node: Node, name: &str) -> Option<Paint<'static>> {
    let (svgtypes::Color { red, green, blue, alpha }, mut paint) = (inherited(node, name)?, Paint::default());
    paint.set_color_rgba8(red, green, blue, alpha);
    Some(paint)
}

fn shape_of(node: Node) -> Option<Path> {
    if let Some(data) = node.attribute("d") {
        return path_of(data);
    }
    let number = |name| node.attribute(name)?.parse::<f32>().ok();
    let (across, down) = (number("rx").or(number("r"))?, number("ry").or(number("r"))?);
    PathBuilder::from_oval(Rect::from_xywh(number("cx")? - across, number("cy")? - down, across * 2.0, down * 2.0)?)
}

fn path_of(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32)
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}
