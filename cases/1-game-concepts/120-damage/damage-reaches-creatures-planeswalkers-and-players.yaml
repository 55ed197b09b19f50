format: 1
id: damage-reaches-creatures-planeswalkers-and-players
title: Any target means a creature, a planeswalker or a player, and not a land or a noncreature artifact
rules:
  2026-04: ["120.1", "115.4"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Hill Giant, {card: "Ajani, Caller of the Pride", as: ajani}, Bonesplitter, Forest]
branches:
  - name: creature
    steps:
      - {cast: Shock, by: Alex, targets: [Bonesplitter], refused: true}
      - {cast: Shock, by: Alex, targets: [Forest], refused: true}
      - {cast: Shock, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Hill Giant: {damage: 2}}}
  - name: planeswalker
    steps:
      - {cast: Shock, by: Alex, targets: [ajani]}
      - resolve: all
      - expect: {cards: {ajani: {loyalty: 2}}}
  - name: player
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}}
