// Squared paper, and the routes of a die on it. A square is (column, row), from 0.
#import "theme.typ": *
#import "dice.typ": face, path

#let squared(columns, rows, size, ..drawn) = {
  let side = size * 1mm
  let (width, height) = (columns * side, rows * side)
  let down = range(columns + 1).map(x => path(((x * side, 0mm), (x * side, height))))
  let across = range(rows + 1).map(y => path(((0mm, y * side), (width, y * side))))
  box(width: width, height: height, {
    place(top + left, curve(stroke: hair, ..(down + across).flatten()))
    drawn.pos().join()
  })
}

// Something in the middle of a square.
#let on(square, size, body) = at(..square.map(place => (place + 0.5) * size * 1mm), body)

// Words that start in a square.
#let label(square, size, words) = place(dx: (square.first() * size + 1) * 1mm, dy: (square.last() + 1) * size * 1mm - 6.5mm, box(
  fill: white,
  inset: 1mm,
  strong(words),
))

// The first square shows the top face, and an arrow crosses each edge that the die tips over.
#let route(squares, size, above: none) = {
  let side = size * 1mm
  for (number, (x, y)) in squares.enumerate().rev() {
    let start = number == 0
    place(top + left, dx: x * side, dy: y * side, face(
      if start { above },
      size: size,
      fill: if start { white } else if number == squares.len() - 1 { mid } else { shade },
      stroke: if start { 1.8pt } else { plain },
    ))
  }
  let arrows = for ((x, y), (to-x, to-y)) in squares.windows(2) {
    let (dx, dy) = (to-x - x, to-y - y)
    let point(along, aside) = (
      (x + 0.5 + dx * along - dy * aside) * side,
      (y + 0.5 + dy * along + dx * aside) * side,
    )
    path((point(if (x, y) == squares.first() { 0.5 } else { 0.25 }, 0), point(0.85, 0)))
    path((point(0.7, -0.13), point(0.85, 0), point(0.7, 0.13)))
  }
  if arrows != none { place(top + left, curve(stroke: pen(calc.min(side * 0.05, 1.6pt)), ..arrows)) }
}
