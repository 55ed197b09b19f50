format: 1
id: free-spell-cannot-also-be-overloaded
title: A spell that is cast without paying its mana cost can't also be cast for an alternative cost of its own
rules:
  2026-04: ["118.9a"]
players:
  - name: Alex
    battlefield: [8 Mountain, 2 Forest]
    hand: [Bloodbraid Elf]
    library: [Mizzium Mortars, Island]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: Bloodbraid Elf, by: Alex, pay: [2 Mountain, 2 Forest]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Mizzium Mortars, using: overload, refused: true}
      - {by: Alex, cast: Mizzium Mortars, targets: [Hill Giant]}
  - expect: {cards: {Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
