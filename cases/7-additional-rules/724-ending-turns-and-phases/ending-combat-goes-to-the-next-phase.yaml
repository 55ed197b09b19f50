format: 1
id: ending-combat-goes-to-the-next-phase
title: Mandate of Peace exiles the stack and moves on to the second main phase
rules:
  2026-04: ["724.2", "724.2b", "724.2d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [2 Plains]
    hand: [Mandate of Peace]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Mandate of Peace, by: Bianca}
  - resolve: top
  - expect: {players: {Bianca: {life: 20}}, cards: {Shock: {zone: exile}, Mandate of Peace: {zone: exile}}}
    shows: ["724.2", "724.2b"]
  - expect: {game: {step: main-2}, cards: {Grizzly Bears: {attacking: false}}}
    shows: ["724.2", "724.2d"]
