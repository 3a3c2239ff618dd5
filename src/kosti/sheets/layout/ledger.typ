// Ruled tables.
#import "theme.typ": *
#import "flow.typ": shown

#let span(columns, body) = table.cell(colspan: columns, shown(body))

#let cells(row, count) = {
  let width(cell) = if type(cell) == content { cell.at("colspan", default: 1) } else { 1 }
  row.map(shown) + (none,) * (count - row.map(width).sum(default: 0))
}

// height: of a row, in millimetres; none to fit what is in it.
// stretch: take the rest of the page, with rows of at most `height`.
// endless: take the rest of the page, and fill it with empty rows.
// lead, group: a heavier line follows the first `lead` columns, and each `group` after them.
// breaks: the rows, from 0, with a heavier line above them.
// flush: the columns that are set to the left.
// foot: shaded rows that close the table.
#let ledger(
  widths,
  head,
  rows,
  height: none,
  stretch: false,
  endless: false,
  lead: 1,
  group: none,
  breaks: (),
  flush: (),
  foot: (),
) = {
  let count = widths.len()
  let ruled(rows, height) = {
    let end = head.len() + rows.len()
    let strong-rows = (0, rows.len(), ..breaks).map(row => row + head.len())
    let starts-group(x) = x == lead or (group != none and x > lead and calc.rem(x - lead, group) == 0)
    block(radius: round, stroke: heavy, clip: true, table(
      columns: tracks(widths),
      rows: (auto,) * head.len() + (height,) * rows.len() + (9mm,) * foot.len(),
      inset: (_, y) => (x: 1mm, y: if y < head.len() or height == auto { 1.6mm } else { 0mm }),
      align: (x, _) => horizon + if x in flush { left } else { center },
      fill: (_, y) => if y < head.len() or y >= end { shade },
      stroke: (x, y) => (
        left: if x == 0 { none } else if starts-group(x) { plain } else { hair },
        top: if y == 0 { none } else if y in strong-rows { plain } else { hair },
      ),
      ..(head + rows + foot).map(row => cells(row, count)).flatten(),
    ))
  }
  if not (stretch or endless) { return ruled(rows, if height == none { auto } else { height * 1mm }) }
  block(width: 100%, height: 1fr, layout(room => {
    let left = room.height - measure(block(width: room.width, ruled((), auto))).height - 0.1mm
    let rows = if endless { ((),) * calc.max(1, calc.floor(left / (height * 1mm))) } else { rows }
    let share = left / rows.len()
    ruled(rows, if endless { share } else { calc.min(share, height * 1mm) })
  }))
}
