// The empty board: its frame, its material and its grid. It is drawn once for each size, and the cells read it back.

in vec2 v_board;
out vec4 o_color;

// The width of a pixel and of the frame, in cells.
uniform float u_pixel;
uniform float u_width;
// 0 for felt, 1 for slate and 2 for wood.
uniform float u_material;
uniform vec3 u_felt;
uniform vec3 u_grid;
uniform vec3 u_frame;
uniform vec3 u_background;

// A value from -0.5 to 0.5 for each point of a lattice.
float grain(vec2 point) {
    uvec2 whole = uvec2(point + 4096.0);
    uint bits = whole.x * 1597334677u ^ whole.y * 3812015801u;
    bits = (bits ^ (bits >> 15)) * 2246822519u;
    return float(bits >> 16) / 65535.0 - 0.5;
}

float noise(vec2 point) {
    vec2 corner = floor(point);
    vec2 part = smoothstep(0.0, 1.0, point - corner);
    return mix(
        mix(grain(corner), grain(corner + vec2(1.0, 0.0)), part.x),
        mix(grain(corner + vec2(0.0, 1.0)), grain(corner + 1.0), part.x),
        part.y);
}

// Short fibres that lie in two directions, over a faint mottle.
vec3 felt(vec3 color, vec2 point) {
    vec2 slant = vec2(point.x + point.y, point.x - point.y);
    float fibres = noise(slant * vec2(7.0, 42.0)) + noise(slant * vec2(42.0, 7.0));
    return color * (1.0 + 0.05 * fibres + 0.045 * grain(point / u_pixel) + 0.05 * noise(point * 1.7));
}

// Cleft stone: thin layers whose broken edges catch the light, with flecks of mica.
vec3 slate(vec3 color, vec2 point) {
    vec2 along = vec2(point.x * 0.42 + point.y * 0.2, point.y - point.x * 0.35);
    float height = noise(along * 0.9) + 0.4 * noise(along * 2.7) + 0.13 * noise(along * 9.0) + 0.04 * noise(point * 21.0);
    float layer = fract(height * 4.0);
    float edge = 0.09 * (1.0 - smoothstep(0.0, 0.1, layer)) - 0.13 * smoothstep(0.86, 1.0, layer);
    float speck = grain(point / u_pixel);
    return color * (1.0 + 0.17 * height + edge + 0.06 * speck) + 0.13 * step(0.497, speck);
}

// Flat-sawn planks, two cells wide. Each cuts the rings of its own log, and has pores along its length.
vec3 wood(vec3 color, vec2 point) {
    float plank = floor(point.y / 2.0);
    vec2 local = vec2(point.x + 23.0 * plank, point.y - 2.0 * plank - 1.0 + grain(vec2(plank, 3.0)));
    float depth = 0.75 + 1.5 * noise(vec2(local.x * 0.13, plank * 5.0));
    float radius = length(vec2(local.y, depth)) + 0.13 * noise(local * vec2(0.5, 2.6)) + 0.018 * noise(local * vec2(4.0, 14.0));
    float ring = fract(radius * 7.5);
    float late = smoothstep(0.25, 0.9, ring) * (1.0 - smoothstep(0.9, 1.0, ring));
    float pores = smoothstep(0.12, 0.45, noise(local * vec2(5.0, 75.0)));
    vec3 shade = 1.11 + 0.13 * grain(vec2(plank, 9.0)) + 0.11 * noise(local * vec2(0.3, 11.0)) - late * vec3(0.17, 0.22, 0.27) - 0.11 * pores;
    return color * shade;
}

vec3 squares(vec2 from_centre, float from_frame) {
    vec3 color = u_material < 0.5 ? felt(u_felt, v_board) : u_material < 1.5 ? slate(u_felt, v_board) : wood(u_felt, v_board);
    // A lamp above the top left, and the frame's shadow.
    color *= (1.03 - 0.0026 * dot(from_centre + 0.7, from_centre + 0.7)) * (0.92 + 0.08 * smoothstep(0.0, 0.08, from_frame));
    vec2 in_cell = abs(fract(v_board) - 0.5);
    float line = 0.5 - max(in_cell.x, in_cell.y) - max(0.011, 0.6 * u_pixel);
    // A star point is a thicker crossing of the lines, as a dot would look like a valid move.
    vec2 from_star = abs(abs(from_centre) - 2.0);
    float star = max(min(from_star.x, from_star.y) - 0.024, max(from_star.x, from_star.y) - 0.085);
    return mix(color, u_grid, clamp(0.5 - min(line, star) / u_pixel, 0.0, 1.0));
}

vec3 frame(vec2 from_centre, float from_squares) {
    float rounding = 0.55 * u_width;
    float outside = length(max(abs(from_centre) - (4.0 + u_width - rounding), 0.0)) - rounding;
    // The grain of a wooden frame runs along each side, and meets in mitres.
    vec2 along = abs(from_centre.x) > abs(from_centre.y) ? v_board.yx : v_board;
    vec3 color = u_material > 1.5 ? wood(u_frame * 1.15, along * vec2(1.0, 2.3) + 9.0) : u_frame * (1.0 + 0.05 * grain(v_board / u_pixel));
    // Light from above catches the outer rim, and a dark groove sets the squares in.
    color *= 1.0 - 0.03 * from_centre.y;
    color += 0.045 * smoothstep(-0.04, 0.0, outside) * clamp(0.6 - from_centre.y / 6.0, 0.0, 1.0);
    color *= 0.55 + 0.45 * smoothstep(0.0, 0.045, from_squares);
    return mix(color, u_background, clamp(outside / u_pixel + 0.5, 0.0, 1.0));
}

void main() {
    vec2 from_centre = v_board - 4.0;
    float from_squares = max(abs(from_centre.x), abs(from_centre.y)) - 4.0;
    o_color = vec4(from_squares < 0.0 ? squares(from_centre, -from_squares) : frame(from_centre, from_squares), 1.0);
}
