format: 1
id: cant-be-countered-works-on-the-stack
title: Counterspell can target Supreme Verdict but does not counter it
rules:
  2026-04: ["113.6g"]
players:
  - name: Alex
    hand: [Supreme Verdict]
    battlefield: [3 Plains, Island]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island, Grizzly Bears]
steps:
  - {cast: Supreme Verdict, by: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Supreme Verdict]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Counterspell: {zone: graveyard}}}
