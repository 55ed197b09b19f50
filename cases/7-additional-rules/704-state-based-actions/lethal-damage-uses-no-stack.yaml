format: 1
id: lethal-damage-uses-no-stack
title: A creature with lethal damage is in the graveyard before anyone has priority
rules:
  2008-10: ["420.1"]
  2026-04: ["704.1", "405.6f"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - cast: Shock
    by: Alex
    targets: [Grizzly Bears]
  - resolve: top
  - expect:
      game: {stack: 0}
      cards:
        Grizzly Bears: {zone: graveyard}
