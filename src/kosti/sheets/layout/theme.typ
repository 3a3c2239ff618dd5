// Every ink, line and font. There is no colour: a sheet must survive a school photocopier.
// The signs of Libertinus are too small to tell apart. DejaVu holds more alphabets, for names.
#let fonts = (
  (name: "New Computer Modern", covers: regex("[<>=+−×÷]")),
  "Libertinus Serif",
  "DejaVu Sans Mono",
)
#let soft = luma(80)
#let mid = luma(190)
#let shade = luma(238)

#let hair = 0.4pt + luma(130)
#let plain = 0.7pt + black
#let heavy = 1.2pt + black
#let pen(thickness, paint: black) = (paint: paint, thickness: thickness, cap: "round", join: "round")
#let dashed = (paint: soft, thickness: 0.5pt, dash: "dashed")

#let round = 2.2mm
#let gap = 4mm

// `body`, with its middle at x, y.
#let at(x, y, body) = place(top + left, dx: x - 50mm, dy: y - 50mm, box(
  width: 100mm,
  height: 100mm,
  align(center + horizon, body),
))

// Widths in millimetres, where 0 is a share of what is left.
#let tracks(widths) = widths.map(width => if width == 0 { 1fr } else { width * 1mm })
