// Small pictures for children who cannot read yet. Each is drawn in a square of 100.
#import "theme.typ": *

#let shapes = (
  sweets: `<g transform="rotate(-35 50 50)"><path d="M30 50L5 32q7 18 0 36zM70 50l25-18q-7 18 0 36z" fill="#ccc"/>
    <ellipse cx="50" cy="50" rx="27" ry="22"/><path d="M44 30q-8 19-2 40M60 31q-8 19-2 39" fill="none"/></g>`,
  toys: `<path d="M6 72V54q0-7 8-8l9-1 10-21h32l12 21q17 2 17 14v13z"/>
    <path d="M33 45l6-14h9v14zM55 45V31h6l8 14z" fill="#ccc"/>
    <circle cx="28" cy="73" r="11" fill="#ccc"/><circle cx="72" cy="73" r="11" fill="#ccc"/>`,
  books: `<path d="M26 76h54v15H26a7 7 0 010-15z"/><path d="M19 83V17q0-8 8-8h53v67H26q-7 0-7 7z"/>
    <path d="M36 24h32v20H36z" fill="#ccc"/>`,
  magpie: `<path d="M48 80v14h8M61 78v16h8" fill="none"/><path d="M34 60L3 68l5 11 32-7z" fill="#000"/>
    <path d="M74 22l21-10-13 15 15 1-19 9z"/><ellipse cx="53" cy="60" rx="25" ry="22"/>
    <circle cx="63" cy="31" r="16" fill="#000"/><path d="M22 68q8-28 32-22 8 24-32 22z" fill="#777"/>
    <circle cx="67" cy="27" r="4" stroke="none"/>`,
  sun: `<path d="M50 5v13M50 82v13M5 50h13M82 50h13M18 18l9 9M73 73l9 9M18 82l9-9M73 27l9-9"/>
    <circle cx="50" cy="50" r="24"/><path d="M39 56q11 12 22 0M42 44v1M58 44v1" fill="none"/>`,
  cloud: `<path d="M26 66a17 17 0 01-1-34 24 24 0 0146-2 18 18 0 014 36z" fill="#ddd"/>
    <path d="M34 76l-4 12M52 76l-4 12M70 76l-4 12"/>`,
  star: `<path d="M50 8l12 29 31 2-24 21 8 31-27-17-27 17 8-31L7 39l31-2z" fill="#ccc"/>`,
  again: `<path d="M76 38a28 28 0 102 18M78 20v19H59" fill="none" stroke-width="7"/>`,
)

#let picture(name, size: 8) = box(image(
  bytes(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" fill="#fff" stroke="#000"
      stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round">`.text
      + shapes.at(name).text
      + "</svg>",
  ),
  width: size * 1mm,
))

// Rows of up to six pictures, one under another. A row is (name, count).
#let lined(rows, size: 9) = {
  let (side, pitch) = (size * 1mm, size * 1.7mm)
  box(width: 6 * side, height: side + (rows.len() - 1) * pitch, {
    for (y, (name, count)) in rows.enumerate() {
      for x in range(count) { place(top + left, dx: x * side, dy: y * pitch, picture(name, size: size * 0.95)) }
    }
  })
}
