format: 1
id: controlling-a-commander-means-on-the-battlefield
title: A commander counts as controlled on the battlefield, and not in the command zone
rules:
  2026-04: ["903.3d"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Flawless Maneuver]
    command: [{card: 'Isamaru, Hound of Konda', commander: true}]
    battlefield: [Plains, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Flawless Maneuver, by: Alex, using: alternative, refused: true}
  - {cast: 'Isamaru, Hound of Konda', by: Alex}
  - resolve: all
  - {cast: Flawless Maneuver, by: Alex, using: alternative}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {keywords: [indestructible]}}
