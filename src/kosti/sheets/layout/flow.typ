// Text, and ways to put things together.
#import "theme.typ": *

#let shown(item) = if type(item) == int { str(item) } else { item }

// Stacks, not grids: a grid measures its cells again at every depth, at a great cost in memory.
#let row(..items, gap: 2) = box(stack(
  dir: ltr,
  spacing: gap * 1mm,
  ..items.pos().map(item => align(horizon, shown(item))),
))

#let column(..items, gap: 2) = box(stack(
  spacing: gap * 1mm,
  ..items.pos().map(item => align(center, shown(item))),
))

#let beside(..items, widths: ()) = grid(columns: tracks(widths), column-gutter: gap * 1.5, ..items)

#let centred(body) = block(width: 100%, align(center, body))

#let blocks(..parts) = parts.pos().map(part => block(width: 100%, spacing: 2.6mm, part)).join()

// `body` in the middle of all the height that the page has left.
#let middle(body) = block(width: 100%, height: 1fr, align(center + horizon, body))

#let subheading(title) = {
  show heading: set text(12.5pt)
  show heading: set block(above: 1.4 * gap, below: 3.2mm)
  heading(level: 2, title)
}

#let bold(body, size: none) = text(if size == none { 1em } else { size * 1pt }, strong(shown(body)))

#let note(..sentences) = par(text(9.5pt, sentences.pos().join(" ")))

#let panel(..parts) = block(width: 100%, fill: shade, radius: round, inset: 3mm, blocks(..parts))

// Paragraphs that each start with a term, in two columns of about the same height.
#let terms(pairs) = layout(room => {
  let parts = pairs.map(((term, sentences)) => block(spacing: 2mm, {
    set par(leading: 0.45em)
    text(9pt, [*#term.* #sentences.join(" ")])
  }))
  let height(some) = measure(block(width: (room.width - gap) / 2, some.join())).height
  let taller(cut) = calc.max(height(parts.slice(0, cut)), height(parts.slice(cut)))
  let cut = range(parts.len(), 0, step: -1).sorted(key: taller).first()
  grid(columns: (1fr, 1fr), column-gutter: gap, parts.slice(0, cut).join(), parts.slice(cut).join())
})

// The largest type in which a name fits its cell. In the smallest, a long word may break anywhere.
#let name(written) = layout(room => {
  let fits(part, size) = measure(text(size, strong(part))).width <= room.width
  let size = (13pt, 11pt).find(size => fits(written, size))
  if size == none { size = (9pt, 8pt).find(size => written.split().all(word => fits(word, size))) }
  set par(leading: 0.3em)
  if written == "" { v(5mm) } else if size != none { text(size, strong(written)) } else {
    let broken(word) = if fits(word, 7pt) { word } else { word.clusters().join(sym.zws) }
    text(7pt, strong(written.split().map(broken).join(" ")))
  }
})

#let ticks(count) = {
  set par(leading: 0.6mm)
  range(count).map(_ => box(circle(radius: 1.5mm, stroke: 0.5pt, fill: white))).join(h(0.7mm, weak: true) + sym.zws)
}

// A line to write on, with what is already known on it.
#let field(label, width: 35, written: "") = grid(
  columns: 2,
  column-gutter: 1.5mm,
  align: bottom,
  text(9.5pt, fill: soft, label),
  box(width: width * 1mm, stroke: (bottom: hair), outset: (bottom: 1mm), if written != "" { name(written) }),
)

#let badge(number, size: 5.5) = box(
  width: size * 1mm,
  height: size * 1mm,
  radius: 50%,
  fill: black,
  place(center + horizon, text(size * 0.58mm, fill: white, weight: "bold", str(number))),
)
