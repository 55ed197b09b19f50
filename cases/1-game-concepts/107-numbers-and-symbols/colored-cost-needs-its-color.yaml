format: 1
id: colored-cost-needs-its-color
title: A green symbol can't be paid with red mana
rules:
  2026-04: ["107.4a", "202.1a"]
players:
  - name: Alex
    hand: [Grizzly Bears, Forest]
    battlefield: [2 Mountain]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex, refused: true}
  - {play: Forest, by: Alex}
  - {cast: Grizzly Bears, by: Alex}
  - expect: {cards: {Grizzly Bears: {zone: stack}, Forest: {tapped: true}}}
