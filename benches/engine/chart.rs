//! A line chart, in SVG, of the time that a search takes at each depth, as a multiple of its time without a cache.

/// Colours that stay apart for colour-blind readers.
const COLOURS: [&str; 4] = ["#009e73", "#0072b2", "#e69f00", "#d55e00"];
const MULTIPLES: [f64; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

pub struct Series {
    pub name: String,
    /// The depth and the multiple.
    pub points: Vec<(u32, f64)>,
}

fn x(depth: u32) -> u32 {
    depth * 42 - 20
}

fn y(multiple: f64) -> i32 {
    (240.0 - 52.0 * multiple.log2()).round() as i32
}

pub fn svg(all: &[Series]) -> String {
    let text =
        |x: u32, y: i32, style: &str, text: &str| format!(r#"<text x="{x}" y="{y}" {style}>{text}</text>"#);
    let mut parts = vec![
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" width="640" font-family="sans-serif" font-size="14" fill="#222">"##.to_owned(),
        r#"<rect width="640" height="360" fill="white"/>"#.to_owned(),
        text(20, 30, r#"font-size="16" font-weight="bold""#, "Time of a search, as a multiple of its time with no cache"),
        text(x(7), 348, r#"text-anchor="middle""#, "Depth"),
    ];
    for multiple in MULTIPLES {
        let (y, colour) = (y(multiple), if multiple == 1.0 { "#222" } else { "#ddd" });
        parts.push(format!(r#"<path d="M{} {y}H{}" stroke="{colour}"/>"#, x(2), x(12)));
        parts.push(text(x(2) - 10, y + 5, r#"text-anchor="end""#, &format!("{multiple}×")));
    }
    parts.extend(
        all[0]
            .points
            .iter()
            .map(|&(depth, _)| text(x(depth), 326, r#"text-anchor="middle""#, &depth.to_string())),
    );
    // Each name stands at the end of its line, and moves up if the one below is in the way.
    let mut last_label = i32::MAX;
    for (Series { name, points }, colour) in all.iter().zip(COLOURS) {
        let path: Vec<_> =
            points.iter().map(|&(depth, multiple)| format!("{},{}", x(depth), y(multiple))).collect();
        parts.push(format!(
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="3"/>"#,
            path.join(" ")
        ));
        last_label = points.last().map_or(0, |&(_, multiple)| y(multiple) + 5).min(last_label - 18);
        parts.push(text(x(12) + 10, last_label, &format!(r#"fill="{colour}" font-weight="bold""#), name));
    }
    parts.join("\n") + "\n</svg>\n"
}
