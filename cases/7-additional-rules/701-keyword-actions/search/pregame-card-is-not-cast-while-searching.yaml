format: 1
id: pregame-card-is-not-cast-while-searching
title: A card with a special use before the game can't be cast from the library during a search
rules:
  2026-04: ["601.3", "701.23a"]
players:
  - name: Alex
    battlefield: [Evolving Wilds, 3 Forest]
    library: [Serum Powder, Island, Swamp]
  - name: Bianca
steps:
  - {activate: Evolving Wilds, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, cast: Serum Powder, refused: true, no_control: Nothing lets it be cast from a library.}
      - {by: Alex, pick: [Island]}
  - expect: {cards: {Serum Powder: {zone: library}, Island: {zone: battlefield}}}
