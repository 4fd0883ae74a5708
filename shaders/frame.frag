// The rounded frame around the felt.

in vec2 v_board;
out vec4 o_color;

// The width of a pixel and of the frame, in cells.
uniform float u_pixel;
uniform float u_width;
uniform vec3 u_color;
uniform vec3 u_background;

void main() {
    vec2 from_centre = v_board - 4.0;
    float rounding = 0.55 * u_width;
    vec2 beyond = abs(from_centre) - (4.0 + u_width - rounding);
    float outside = length(max(beyond, 0.0)) - rounding;
    float from_felt = max(abs(from_centre.x), abs(from_centre.y)) - 4.0;

    // Light from above catches the outer rim, and a dark groove sets the felt in.
    vec3 color = u_color * (1.0 - 0.03 * from_centre.y);
    color += 0.045 * smoothstep(-0.04, 0.0, outside) * clamp(0.6 - from_centre.y / 6.0, 0.0, 1.0);
    color *= 0.55 + 0.45 * smoothstep(0.0, 0.045, from_felt);
    o_color = vec4(mix(color, u_background, clamp(outside / u_pixel + 0.5, 0.0, 1.0)), 1.0);
}
