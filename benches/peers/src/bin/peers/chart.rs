//! The ratios as a bar chart.

use weiqi_peers::Timing;

const WIDTH: usize = 760;
const LINE: usize = 18;

/// Where the bars begin, at a ratio of 1.
const AXIS: f64 = 440.0;

/// The length of a factor of ten.
const DECADE: f64 = 90.0;

/// One bar for each peer in each contest, on a logarithmic scale.
pub fn svg(results: &[(String, Vec<Timing>)]) -> String {
    let (mut bars, mut y) = (String::new(), 3 * LINE);
    for (title, timings) in results {
        bars += &text(10.0, y, "start", title);
        for peer in &timings[1..] {
            let end = position(peer.ratio);
            let (x, width, top) = (end.min(AXIS), (end - AXIS).abs(), y - 11);
            bars += &text(AXIS - DECADE / 6.0, y, "end", peer.name);
            bars += &format!(
                "<rect x='{x:.0}' y='{top}' width='{width:.0}' height='13' fill='#3b6ea5'/>\n"
            );
            bars += &text(
                end.max(AXIS) + 5.0,
                y,
                "start",
                &format!("{:.1}×", peer.ratio),
            );
            y += LINE;
        }
        y += LINE / 2;
    }
    let mut scale = text(
        10.0,
        LINE,
        "start",
        "How many times faster weiqi is, on a logarithmic scale",
    );
    for ratio in [1.0, 10.0, 100.0, 1000.0] {
        let x = position(ratio);
        scale += &format!(
            "<path d='M{x} {} V{}' stroke='#ddd'/>\n",
            2 * LINE,
            y - LINE
        );
        scale += &text(x, 2 * LINE - 5, "middle", &format!("{ratio}×"));
    }
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {WIDTH} {y}' font-family='sans-serif' font-size='12'>\n\
         <rect width='100%' height='100%' fill='white'/>\n{scale}{bars}</svg>\n"
    )
}

fn position(ratio: f64) -> f64 {
    AXIS + DECADE * ratio.log10()
}

fn text(x: f64, y: usize, anchor: &str, words: &str) -> String {
    format!("<text x='{x:.0}' y='{y}' text-anchor='{anchor}'>{words}</text>\n")
}
