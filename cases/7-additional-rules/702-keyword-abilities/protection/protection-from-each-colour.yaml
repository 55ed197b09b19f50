format: 1
id: protection-from-each-colour
title: Protection from each color stops a coloured source and not a colourless one
rules:
  2026-04: ["702.16h"]
players:
  - name: Alex
    battlefield: [Rod of Ruin, 3 Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [Iridescent Angel]
branches:
  - name: coloured
    steps:
      - {cast: Shock, by: Alex, targets: [Iridescent Angel], refused: true}
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 18}}
  - name: colourless
    steps:
      - {activate: Rod of Ruin, by: Alex, targets: [Iridescent Angel]}
      - resolve: all
      - expect:
          cards: {Iridescent Angel: {damage: 1}}
