format: 1
id: trigger-whose-targets-all-leave-is-removed
title: A trigger is removed from the stack if all that it could target leaves the game while the target is chosen
rules:
  2026-04: ["603.3d"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Ravenous Chupacabra]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
  - name: Carissa
steps:
  - {cast: Ravenous Chupacabra, by: Alex}
  - {resolve: top, choices: [{by: Alex, concede: Bianca}]}
  - expect: {game: {stack: 0}, cards: {Ravenous Chupacabra: {zone: battlefield}}}
