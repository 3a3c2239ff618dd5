// Things to cut out: cards, and nets of dice.
#import "theme.typ": *
#import "dice.typ": face, polyline

// Cards that share the rest of the page, with one cut between each two.
#let cards(items, across: 4) = block(width: 100%, height: 1fr, grid(
  columns: (1fr,) * across,
  rows: (1fr,) * calc.ceil(items.len() / across),
  stroke: dashed,
  inset: 2mm,
  ..items.map(item => block(width: 100%, height: 100%, radius: round, stroke: plain, align(center + horizon, item))),
))

// A bar under whatever would be something else upside down.
#let barred(body, size: 10) = box(stack(
  spacing: size * 0.12mm,
  align(center, body),
  align(center, line(length: size * 0.6mm, stroke: pen(size * 0.06mm))),
))

// A face is (column, row, picture). An edge is (from, to, kind), and runs clockwise round its
// face; its kind is "fold", "cut" or "tab".
#let net(faces, edges, size: 28) = {
  let (side, tab) = (size * 1mm, 0.25)
  let point(x, y) = ((x + tab) * side, (y + tab) * side)
  let (columns, rows) = range(2).map(i => calc.max(..faces.map(face => face.at(i))) + 1)
  box(width: (columns + 2 * tab) * side, height: (rows + 2 * tab) * side, {
    for (x, y, picture) in faces { at(..point(x + 0.5, y + 0.5), picture) }
    for ((x, y), (to-x, to-y), kind) in edges {
      let (dx, dy) = (to-x - x, to-y - y)
      let off(along, out) = point(x + dx * along + dy * out, y + dy * along - dx * out)
      if kind == "tab" {
        polyline((off(0, 0), off(0.28, tab), off(0.72, tab), off(1, 0)), fill: shade, stroke: pen(1pt))
      }
      polyline((off(0, 0), off(1, 0)), stroke: if kind == "cut" { pen(1pt) } else { dashed })
    }
  })
}
