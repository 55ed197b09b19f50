format: 1
id: adventure-name-can-be-chosen
title: Naming an Adventure stops it and not its creature
rules:
  2026-04: ["715.5"]
players:
  - name: Alex
    battlefield: [Plains, Island, 2 Mountain]
    hand: [Meddling Mage, {card: Rimrock Knight, as: knight}]
  - name: Bianca
steps:
  - {cast: Meddling Mage, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Boulder Rush}
  - {cast: knight, by: Alex, targets: [Meddling Mage], face: Boulder Rush, refused: true}
  - {cast: knight, by: Alex}
  - resolve: all
  - expect:
      cards: {knight: {zone: battlefield}}
