format: 1
id: snow-symbol-needs-a-snow-source
title: A snow symbol is paid only with mana from a snow source, and a generic reduction does not touch it
rules:
  2026-04: ["107.4h"]
players:
  - name: Alex
    hand: [Icehide Golem, Snow-Covered Forest]
    battlefield: [Forest, Etherium Sculptor]
  - name: Bianca
steps:
  - {cast: Icehide Golem, by: Alex, refused: true}
  - {play: Snow-Covered Forest, by: Alex}
  - {cast: Icehide Golem, by: Alex}
  - expect: {cards: {Snow-Covered Forest: {tapped: true}}}
