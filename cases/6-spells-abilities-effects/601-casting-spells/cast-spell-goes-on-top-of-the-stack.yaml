format: 1
id: cast-spell-goes-on-top-of-the-stack
title: A spell goes on top of the stack under the control of the player who casts it
rules:
  2026-04: ["601.2a"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - expect:
      game: {stack: [Shock, Grizzly Bears]}
      cards:
        Shock: {zone: stack, controller: Bianca}
        Grizzly Bears: {zone: stack, controller: Alex}
