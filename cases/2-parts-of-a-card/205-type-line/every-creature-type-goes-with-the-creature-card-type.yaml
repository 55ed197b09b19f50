format: 1
id: every-creature-type-goes-with-the-creature-card-type
title: A changeling that becomes just a land has no creature types
rules:
  2026-04: ["205.1a"]
players:
  - name: Alex
    battlefield: [Wellwisher, Woodland Changeling, 3 Island]
    hand: [Imprisoned in the Moon]
  - name: Bianca
steps:
  - {cast: Imprisoned in the Moon, by: Alex, targets: [Woodland Changeling]}
  - resolve: all
  - {activate: Wellwisher, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 21}}}
