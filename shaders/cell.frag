// Everything in one cell: the empty board, overlays, and a disc at any point of its flip. Edges are smoothed here,
// since multisampling would double the cost under a software renderer.

in vec2 v_board;
out vec4 o_color;

// The width of a pixel, in cells.
uniform float u_pixel;
// What board.frag has drawn, pixel for pixel.
uniform sampler2D u_board;

// The disc's size (0 for none, 1 at rest), its height above the felt, and its opacity.
uniform vec3 u_disc;
// How far its sparkles have flown, from 0 to 1. At 0 there are none.
uniform float u_sparkle;
// The face that is up and the one underneath.
uniform vec3 u_face;
uniform vec3 u_back;
// Turns the disc from lying flat, by less than a quarter turn.
uniform mat3 u_turn;
// The direction on the board in which it rolls.
uniform vec2 u_roll;

// Overlays. An alpha of 0 leaves one out.
uniform vec4 u_wash;
uniform vec4 u_dot;
uniform float u_dot_radius;
uniform vec4 u_ring;
uniform vec4 u_diamond;
uniform vec4 u_brackets;
uniform vec4 u_outline;

const float RADIUS = 0.41;
const float HALF_THICKNESS = 0.055;
const vec3 LIGHT = vec3(-0.36, -0.54, 0.76);

// How much of this pixel lies inside a shape, given the distance to its edge.
float cover(float distance_outside) {
    return clamp(0.5 - distance_outside / u_pixel, 0.0, 1.0);
}

vec3 paint(vec3 under, vec4 color, float distance_outside) {
    return mix(under, color.rgb, color.a * cover(distance_outside));
}

// Near the edge, the distance to an ellipse.
float outside_ellipse(vec2 point, vec2 radii) {
    float scaled = length(point / radii);
    return scaled < 0.01 ? -radii.x : (scaled - 1.0) * scaled / length(point / (radii * radii));
}

vec3 lit(vec3 color, vec3 normal) {
    float diffuse = dot(normal, LIGHT) - LIGHT.z;
    float gloss = max(dot(normal, normalize(LIGHT + vec3(0.0, 0.0, 1.0))), 0.0);
    gloss *= gloss; gloss *= gloss; gloss *= gloss; gloss *= gloss; gloss *= gloss;
    return color * (1.0 + 0.36 * diffuse) + (1.0 - 0.8 * color) * (0.19 * gloss + 0.07 * diffuse - 0.022);
}

vec3 with_disc(vec3 color, vec2 point) {
    vec2 across = vec2(-u_roll.y, u_roll.x);
    vec2 local = vec2(dot(point, u_roll), dot(point, across));
    vec3 up = u_turn[2];
    float radius = RADIUS * u_disc.x;
    vec2 radii = vec2(max(radius * up.z, 0.004), radius);
    float lean = HALF_THICKNESS * dot(up.xy, u_roll);

    // The shadow fades out before the cell's edge, so that cells can be redrawn alone.
    vec2 drop = point - vec2(0.012, 0.026) * (1.0 + u_disc.y);
    vec2 shade = vec2(dot(drop, u_roll), dot(drop, across)) / vec2(radii.x + abs(lean) + 0.01, radius);
    float shadow = (1.0 - smoothstep(0.88, 1.15, length(shade))) * (1.0 - smoothstep(0.46, 0.5, max(abs(point.x), abs(point.y))));
    color *= 1.0 - 0.5 * shadow * u_disc.z * u_disc.z * u_disc.z;

    // The rim is what the face leaves of the ellipse swept through the disc's thickness.
    float body = outside_ellipse(vec2(max(abs(local.x) - abs(lean), 0.0), local.y), radii);
    float upper_half = cover(outside_ellipse(local, radii));
    vec3 disc = mix(u_back, u_face, max(upper_half, step(0.0, local.x * lean))) * 0.7 + 0.06;

    // The face is slightly domed, and bevelled at its edge.
    vec2 on_face = (local - vec2(lean, 0.0)) / radii;
    float bevel = smoothstep(0.84, 1.0, length(on_face));
    vec2 slope = (on_face.x * u_roll + on_face.y * across) * (0.17 + 0.85 * bevel * bevel);
    vec3 face = lit(u_face, u_turn * normalize(vec3(slope, 1.0)));
    // As the disc leans, the lamp's reflection sweeps across its face as a bright band.
    float tilt = dot(up.xy, u_roll);
    float band = on_face.x + 0.35 * on_face.y + 2.6 * tilt - 1.3 * sign(tilt);
    face += (1.05 - face) * 0.62 * min(3.0 * abs(tilt), 1.0) / (1.0 + 14.0 * band * band);
    disc = mix(disc, face, cover(outside_ellipse(local - vec2(lean, 0.0), radii) - u_pixel * up.z));
    return paint(color, vec4(disc, u_disc.z), body);
}

// Four golden stars fly towards the cell's corners, and swell and fade on the way.
vec3 with_sparkles(vec3 color, vec2 point) {
    float size = 0.6 * u_sparkle * (1.0 - u_sparkle);
    vec2 from_star = abs(abs(point) - 0.16 - 0.26 * u_sparkle);
    float star = sqrt(from_star.x) + sqrt(from_star.y) - sqrt(size);
    return mix(color, vec3(1.0, 0.84, 0.3), clamp(-star * 22.0, 0.0, 1.0));
}

void main() {
    vec2 point = fract(v_board) - 0.5;
    vec2 folded = abs(point);
    float from_centre = length(point);
    float to_side = max(folded.x, folded.y);

    vec3 color = mix(texelFetch(u_board, ivec2(gl_FragCoord.xy), 0).rgb, u_wash.rgb, u_wash.a * cover(to_side - 0.489));
    if (u_disc.x > 0.0) {
        color = with_disc(color, point);
    }
    if (u_sparkle > 0.0) {
        color = with_sparkles(color, point);
    }
    color = paint(color, u_diamond, 0.707 * (abs(folded.x + folded.y - 0.27) - 0.022));
    color = paint(color, u_dot, from_centre - u_dot_radius);
    color = paint(color, u_ring, abs(from_centre - 0.385) - 0.03);
    color = paint(color, u_brackets, max(abs(to_side - 0.44) - 0.02, 0.27 - min(folded.x, folded.y)));
    color = paint(color, u_outline, abs(to_side - 0.465) - 0.024);
    o_color = vec4(color, 1.0);
}
