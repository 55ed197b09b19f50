format: 1
id: face-down-cannot-be-turned-face-down
title: "Ixidron does not change a creature that is already face down, so a disguised one keeps its ward"
rules:
  2026-04: ["708.2b"]
players:
  - name: Alex
    hand: [Nightdrinker Moroii, Ixidron]
    battlefield: [8 Island]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Nightdrinker Moroii, by: Alex, using: disguise}
  - resolve: all
  - {cast: Ixidron, by: Alex}
  - resolve: all
  - {cast: Shock, by: Bianca, targets: [Nightdrinker Moroii]}
  - {resolve: all, choices: [{by: Bianca, accept: false, if_asked: true}]}
  - expect: {cards: {Nightdrinker Moroii: {zone: battlefield, face_down: true, damage: 0}}}
