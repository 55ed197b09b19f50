format: 1
id: search-lets-only-the-wurm-be-cast
title: While a player searches their library, Panglacial Wurm can be cast from it, but not from the hand, and no other card can
rules:
  2026-04: ["601.3"]
players:
  - name: Alex
    battlefield: [Evolving Wilds, 7 Forest]
    hand: [{card: Panglacial Wurm, as: held}]
    library: [{card: Panglacial Wurm, as: sought}, Grizzly Bears, Island, Swamp]
  - name: Bianca
steps:
  - {activate: Evolving Wilds, by: Alex}
  - {resolve: top, choices: [{by: Alex, cast: Grizzly Bears, refused: true, no_control: Nothing lets this card be cast from a library.}, {by: Alex, cast: held, refused: true}, {by: Alex, cast: sought}, {by: Alex, pick: [Island]}]}
  - expect: {game: {stack: [sought]}, cards: {Island: {zone: battlefield}}}
