// Dice, flat and solid, and the signs on them.
#import "theme.typ": *

// The dots of each face, in a square of 100.
#let pips = (
  (),
  ((50, 50),),
  ((28, 72), (72, 28)),
  ((27, 73), (50, 50), (73, 27)),
  ((29, 29), (71, 29), (29, 71), (71, 71)),
  ((27, 27), (73, 27), (50, 50), (27, 73), (73, 73)),
  ((30, 25), (30, 50), (30, 75), (70, 25), (70, 50), (70, 75)),
)

// Signs are drawn, since those of the fonts are too faint for a die.
#let strokes = (
  "<": (((72, 28), (28, 50), (72, 72)),),
  ">": (((28, 28), (72, 50), (28, 72)),),
  "=": (((27, 39), (73, 39)), ((27, 61), (73, 61))),
  "+": (((26, 50), (74, 50)), ((50, 26), (50, 74))),
  "−": (((26, 50), (74, 50)),),
  "×": (((31, 31), (69, 69)), ((69, 31), (31, 69))),
  "÷": (((26, 50), (74, 50)),),
)

#let path(points) = (curve.move(points.first()), ..points.slice(1).map(curve.line))

#let polyline(points, ..looks) = place(top + left, curve(..looks, ..path(points)))

// Round dots as one shape. `point` puts a place in the square of 100 on the page.
#let dots(centres, radius, point, ink) = {
  let reach = 0.5523 * radius
  let ring((x, y)) = (curve.move(point(x + radius, y)), ..((1, 0), (0, 1), (-1, 0), (0, -1)).map(((a, b)) => curve.cubic(
    point(x + a * radius - b * reach, y + b * radius + a * reach),
    point(x - b * radius + a * reach, y + a * radius + b * reach),
    point(x - b * radius, y + a * radius),
  )))
  place(top + left, curve(fill: ink, ..centres.map(ring).flatten()))
}

// What a face shows, with no edge round it unless `looks` give one.
#let face(shown, size: 5, ink: black, ..looks) = box(width: size * 1mm, height: size * 1mm, ..looks, {
  let unit = size * 0.01mm
  let point(x, y) = (x * unit, y * unit)
  if type(shown) == int {
    dots(pips.at(shown), if shown == 1 { 12 } else { 9.5 }, point, ink)
  } else if type(shown) == str and shown in strokes {
    let lines = strokes.at(shown).map(line => path(line.map(end => point(..end))))
    place(top + left, curve(stroke: pen(7 * unit, paint: ink), ..lines.flatten()))
    if shown == "÷" { dots(((50, 29), (50, 71)), 7, point, ink) }
  } else if shown != none {
    place(center + horizon, text(68 * unit, fill: ink, weight: "bold", shown))
  }
})

#let die(shown, size: 5, black: false) = face(
  shown,
  size: size,
  ink: if black { white } else { std.black },
  fill: if black { std.black } else { white },
  stroke: calc.min(0.35 + size * 0.06, 1.2) * 1pt,
  radius: size * 0.18mm,
)

// A die seen from the front, from above and from the right.
#let solid(above, front, side, size: 14) = {
  let (edge, depth) = (size * 1mm, size * 0.52mm)
  // A face with one corner at `origin`, and its edges along `across` and `down`.
  let slanted(shown, origin, across, down, fill) = {
    let point(x, y) = range(2).map(i => origin.at(i) + (across.at(i) * x + down.at(i) * y) / 100)
    let corners = ((0, 0), (100, 0), (100, 100), (0, 100)).map(corner => point(..corner))
    place(top + left, polygon(fill: fill, stroke: pen(1pt), ..corners))
    dots(pips.at(shown), 9.5, point, black)
  }
  box(width: edge + depth, height: edge + depth, {
    slanted(above, (depth, 0mm), (edge, 0mm), (-depth, depth), white)
    slanted(front, (0mm, depth), (edge, 0mm), (0mm, edge), white)
    slanted(side, (edge, depth), (depth, -depth), (0mm, edge), shade)
  })
}

// A place for a die to lie, or for an answer.
#let slot(size: 10, ring: false) = box(
  width: size * 1mm,
  height: size * 1mm,
  fill: white,
  radius: if ring { 50% } else { size * 0.18mm },
  stroke: (paint: soft, thickness: 0.8pt, dash: "densely-dashed"),
)

// A number as dots in rows of five, to count on.
#let counters(count, size: 2, frames: 0) = grid(
  columns: if frames > 0 { 5 } else { calc.clamp(count, 1, 5) },
  inset: size * 0.17mm,
  stroke: if frames > 0 { hair },
  ..range(calc.max(count, frames * 10)).map(i => circle(radius: size * 0.5mm, stroke: none, fill: if i < count { black })),
)
