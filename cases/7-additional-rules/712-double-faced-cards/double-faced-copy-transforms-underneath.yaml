format: 1
id: double-faced-copy-transforms-underneath
title: A double-faced card that is copying a Human transforms, and stays a copy for the turn
rules:
  2026-04: ["712.9"]
examples: ["712.9-2"]
players:
  - name: Alex
    battlefield: [{card: Kruin Outlaw, as: outlaw}, Elite Vanguard, Island, 4 Forest]
    hand: [Cytoshape, Moonmist]
  - name: Bianca
steps:
  - {cast: Cytoshape, by: Alex, targets: [outlaw], pay: [1 Alex's Island, 2 Alex's Forest]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Elite Vanguard]}
  - {cast: Moonmist, by: Alex}
  - resolve: all
  - expect:
      cards: {outlaw: {name: Elite Vanguard, power: 2, toughness: 1}}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {outlaw: {name: Terror of Kruin Pass}}
