format: 1
id: state-based-actions-do-not-use-the-stack
title: A creature with lethal damage is in the graveyard before anyone has priority
rules:
  2026-04: ["405.6f"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: top
  - expect:
      game: {stack: 0}
      cards: {Grizzly Bears: {zone: graveyard}}
