// Numbered problems, and their answer key.
#import "theme.typ": *
#import "dice.typ": die, slot
#import "flow.typ": badge, name

// Cards that share the rest of the page. What is too large for its card is made smaller.
#let problems(items, across: 2) = block(width: 100%, height: 1fr, layout(room => {
  let (gutter, margin, corner) = (3mm, 2mm, 6mm)
  let share(whole, parts) = (whole + gutter) / parts - gutter
  let width = share(room.width, across)
  let height = share(room.height, calc.ceil(items.len() / across))
  for (number, item) in items.enumerate() {
    let own = measure(item)
    let fit = calc.min(1, (width - 2 * margin - corner) / own.width, (height - 2 * margin) / own.height)
    let fitted = if fit == 1 { item } else { scale(fit * 100%, box(width: own.width, item)) }
    let (x, y) = (calc.rem(number, across) * (width + gutter), calc.quo(number, across) * (height + gutter))
    place(top + left, dx: x, dy: y, block(width: width, height: height, radius: round, stroke: hair, {
      place(top + left, dx: margin, dy: margin, badge(number + 1))
      place(center + horizon, dx: corner / 2, fitted)
    }))
  }
}))

// Problems in words, each with room for working and a box for the answer.
#let questions(items) = block(width: 100%, height: 1fr, grid(
  columns: (8.5mm, 1fr, 30mm),
  rows: (1fr,) * items.len(),
  inset: (y: 2.5mm),
  stroke: (_, y) => if y > 0 { (top: hair) },
  align: (top, top, top + right),
  ..items
    .enumerate(start: 1)
    .map(((number, item)) => (badge(number), pad(top: 1.3mm, text(12pt, item)), slot(size: 14)))
    .flatten(),
))

// An entry is (the sheet's number, the pupil, the answers).
#let key(entries, across: 6) = v(2mm) + for (number, pupil, answers) in entries {
  let answer(place, written) = grid(
    columns: (auto, 1fr),
    column-gutter: 1.2mm,
    text(9.5pt, fill: soft, str(place) + ")"),
    text(9.5pt, strong(written)),
  )
  block(breakable: false, width: 100%, spacing: 2mm, inset: (bottom: 2mm), stroke: (bottom: hair), grid(
    columns: (auto, ..if entries.any(entry => entry.at(1) != "") { (24mm,) } else { (0mm,) }, 1fr),
    column-gutter: 2mm,
    align: horizon,
    box(width: 11mm, radius: 1.5mm, stroke: plain, inset: (y: 1.2mm), align(center, strong(str(number)))),
    if pupil != "" { name(pupil) },
    grid(columns: (1fr,) * across, gutter: 1.8mm, align: top, ..answers.enumerate(start: 1).map(pair => answer(..pair))),
  ))
}

// The number that matches a pupil's sheet to its line of the key.
#let ticket(label, number) = box(radius: round, stroke: heavy, inset: (x: 2.5mm, y: 1.6mm), grid(
  align: center,
  row-gutter: 1.4mm,
  text(8pt, label),
  text(17pt, strong(str(number))),
))

#let task(words, aid) = block(width: 100%, fill: shade, radius: round, inset: 3mm, grid(
  columns: (1fr, auto),
  column-gutter: if aid != none { gap } else { 0mm },
  align: horizon,
  text(12pt, words),
  aid,
))

// The 36 throws of two dice, to fill in.
#let outcomes(size: 7) = table(
  columns: (size * 1mm,) * 7,
  rows: size * 1mm,
  inset: 0pt,
  align: center + horizon,
  fill: (x, y) => if x > 0 and y > 0 { white },
  stroke: (x, y) => if x > 0 and y > 0 { hair },
  none,
  ..range(1, 7).map(face => die(face, size: size * 0.7, black: true)),
  ..range(1, 7).map(face => (die(face, size: size * 0.7), ..(none,) * 6)).flatten(),
)

// Numbers to ring, in rows of at most 25.
#let strip(numbers) = {
  let across = calc.ceil(numbers.len() / calc.ceil(numbers.len() / 25))
  let width = calc.min(11mm, 168mm / across)
  grid(
    columns: (width,) * across,
    rows: width * 0.8,
    align: center + horizon,
    stroke: hair,
    ..numbers.map(number => text(width * 0.5, str(number))),
  )
}
