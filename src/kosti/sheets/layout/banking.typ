// The words round a card of when to bank.
#import "theme.typ": *

#let sentences(some) = par(some.join(" "))

// The options that the card was made for, as pairs of a title and a value.
#let rules(pairs) = par(leading: 0.4em, text(8pt, fill: soft, {
  pairs.map(((title, value)) => [#title: #value]).join(" · ")
}))
