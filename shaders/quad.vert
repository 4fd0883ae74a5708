// One rectangle of the board, with no vertex buffer. The `#version` line is added when the shader is loaded.

uniform mat4 u_projection;
// The rectangle's corner and size, in cells from the corner of a1.
uniform vec4 u_rectangle;

out vec2 v_board;

void main() {
    v_board = u_rectangle.xy + u_rectangle.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = u_projection * vec4(v_board, 0.0, 1.0);
}
