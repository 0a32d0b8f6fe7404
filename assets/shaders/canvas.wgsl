// Draws a picture's quads. Positions are in pixels and texels are never filtered, so nothing blurs.

// One rectangle to draw. What `form`, `origin` and `extra` hold depends on the fragment shader that draws it.
struct Quad {
    // The rectangle's centre (xy) and half its size (zw), in pixels.
    @location(0) bounds: vec4<f32>,
    // A shape's direction or a grid's pitch (xy), the corner radius (z) and the outline's width (w).
    @location(1) form: vec4<f32>,
    // A shape's colour or a grid's outline (rgb), and the opacity of the whole quad (a).
    @location(2) colour: vec4<f32>,
    // The offset from a pixel to a sprite's texel in the atlas, or a grid's top left pixel.
    @location(3) origin: vec2<i32>,
    // A grid's first cell (x), cells per row (y) and gap (z). A sprite has 1 in x. The quad grows by w pixels on each
    // side, to leave room for a smooth edge.
    @location(4) extra: vec4<i32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) local: vec2<f32>,
    @location(1) @interpolate(flat) form: vec4<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
    @location(3) @interpolate(flat) half: vec2<f32>,
    @location(4) @interpolate(flat) origin: vec2<i32>,
    @location(5) @interpolate(flat) extra: vec4<i32>,
}

@group(0) @binding(0) var<uniform> screen: vec4<f32>;
@group(0) @binding(1) var atlas: texture_2d<f32>;
@group(0) @binding(2) var cells: texture_2d<u32>;

// Returns corner `index` of a quad whose x axis points along the unit vector `along`.
fn corner(index: u32, quad: Quad, along: vec2<f32>) -> Fragment {
    let local = (vec2(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0) * (quad.bounds.zw + f32(quad.extra.w));
    let pixel = quad.bounds.xy + along * local.x + vec2(-along.y, along.x) * local.y;
    let clip = vec4(pixel / screen.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    return Fragment(clip, local, quad.form, quad.colour, quad.bounds.zw, quad.origin, quad.extra);
}

@vertex
fn turned(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    return corner(index, quad, quad.form.xy);
}

@vertex
fn upright(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    return corner(index, quad, vec2(1.0, 0.0));
}

// Returns how far `point` lies outside a rounded box that is centred on the origin. The result is negative inside.
fn distance_to_box(point: vec2<f32>, half: vec2<f32>, radius: f32) -> f32 {
    let outside = abs(point) - half + radius;
    return length(max(outside, vec2(0.0))) + min(max(outside.x, outside.y), 0.0) - radius;
}

@fragment
fn solid(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour;
}

@fragment
fn shape(in: Fragment) -> @location(0) vec4<f32> {
    let distance = distance_to_box(in.local, in.half, in.form.z);
    let cover = saturate(0.5 - distance) * saturate(0.5 + distance + in.form.w);
    let texel = textureLoad(atlas, (vec2<i32>(in.position.xy) + in.origin) * in.extra.x, 0);
    let colour = in.colour * select(vec4(1.0, 1.0, 1.0, cover), texel, in.extra.x == 1);
    return vec4(colour.rgb * colour.a, colour.a);
}

fn cell_at(index: i32) -> vec2<u32> {
    return textureLoad(cells, vec2(index & 1023, index >> 10u), 0).xy;
}

// Returns a cell's fill colour, which is transparent if it has none. `GridCell` in ui/canvas packs the bits.
fn fill_of(data: vec2<u32>) -> vec4<f32> {
    let root = vec3<f32>((vec3(data.x) >> vec3(0u, 10u, 20u)) & vec3(1023u)) / 1023.0;
    return vec4(root * root, 1.0) * f32((data.x >> 30u) & 1u);
}

// The distance, in pixels, that is added to a point before it is divided by the pitch. Points and pitches are whole
// 256ths of a pixel, so half of one keeps a GPU's inexact division from finding the wrong cell at an edge.
const NUDGE: f32 = 0.001953125;

// Each cell is a rounded box with an optional outline, under an optional sprite.
@fragment
fn grid(in: Fragment) -> @location(0) vec4<f32> {
    let point = in.position.xy - vec2<f32>(in.origin);
    let cell = floor((point + NUDGE) / in.form.xy);
    let first = ceil(cell * in.form.xy - 0.5);
    let half = (ceil((cell + 1.0) * in.form.xy - 0.5) - first - f32(in.extra.z)) * 0.5;
    let index = in.extra.x + i32(cell.y) * in.extra.y + i32(cell.x);
    let data = cell_at(index);

    let distance = distance_to_box(point - first - half, half, in.form.z);
    let outline = saturate(0.5 + distance + in.form.w) * f32(data.x >> 31u);
    let base = mix(fill_of(data), vec4(in.colour.rgb, 1.0), outline) * saturate(0.5 - distance);

    let within = vec2<i32>(point - first);
    let texel = textureLoad(atlas, vec2<i32>(vec2(data.y & 4095u, (data.y >> 12u) & 4095u)) + within, 0);
    let sprite_size = floor(in.form.x) - f32(in.extra.z);
    let alpha = texel.a * f32(data.y >> 24u) * f32(f32(max(within.x, within.y)) < sprite_size);
    return (vec4(texel.rgb * alpha, alpha) + base * (1.0 - alpha)) * in.colour.a;
}

fn slanted_at(in: Fragment, offset: vec2<f32>) -> vec4<f32> {
    let point = in.position.xy + offset - vec2<f32>(in.origin);
    let place = vec2(point.x, point.y - point.x * in.form.z) / in.form.xy;
    let cell = vec2<i32>(floor(place));
    let within = clamp(cell, vec2(0), in.extra.yz - 1);
    let is_on_cell = all(cell == within) && all((1.0 - fract(place)) * in.form.xy >= vec2(in.form.w));
    return fill_of(cell_at(in.extra.x + within.y * in.extra.y + within.x)) * f32(is_on_cell);
}

// Draws a grid that is seen from the side, with three samples a pixel. `form` holds its pitch (xy), slope (z) and gap
// (w). `extra` holds its first cell (x), columns (y) and rows (z).
@fragment
fn slanted(in: Fragment) -> @location(0) vec4<f32> {
    let sum = slanted_at(in, vec2(-0.33, 0.22)) + slanted_at(in, vec2(0.0, -0.33)) + slanted_at(in, vec2(0.33, 0.11));
    return sum / 3.0 * in.colour.a;
}

const TAU: f32 = 6.2831853;

// Draws the disc of layers, whose dots lie on concentric circles called tracks. `origin` is its centre. `form` holds
// the pitch in pixels (x), and then, in pitches, half the width of the slot at the top (y) and a dot's radius (z).
// `extra` holds the first cell of the table of tracks (x), the table's length (y) and the first dot's cell (z). The
// type `Disc` in `stage` works out the geometry.
@fragment
fn disc(in: Fragment) -> @location(0) vec4<f32> {
    let point = (in.position.xy - vec2<f32>(in.origin)) / in.form.x;
    let reach = length(point);
    let track = cell_at(in.extra.x + min(i32(reach * 2.0), in.extra.y));
    let count = f32(track.y & 65535u);
    let radius = f32(track.y >> 16u) * 0.5;
    let slot = min(in.form.y / max(radius, 0.01), 0.5);
    let each = (TAU - 2.0 * slot) / max(count, 1.0);
    let along = (atan2(-point.x, point.y) + TAU * 0.5 - slot) / each;
    let index = clamp(floor(along), 0.0, max(count - 1.0, 0.0));
    let aside = (along - index - 0.5) * each;
    let distance = sqrt((reach - radius) * (reach - radius) + reach * radius * aside * aside);
    let cover = saturate((in.form.z - distance) * in.form.x + 0.5) * min(count, 1.0);
    return fill_of(cell_at(in.extra.z + i32(track.x) + i32(index))) * cover * in.colour.a;
}
