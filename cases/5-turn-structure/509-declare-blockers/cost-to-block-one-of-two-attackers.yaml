format: 1
id: cost-to-block-one-of-two-attackers
title: A creature that blocks two attackers pays a cost that only one of them calls for
rules:
  2026-04: ["509.1d"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
    battlefield: [Hipparion, High Ground, Plains]
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {block: [{creature: Hipparion, against: Hill Giant}, {creature: Hipparion, against: Grizzly Bears}], by: Bianca}
  - expect: {cards: {Hipparion: {blocks: [Hill Giant, Grizzly Bears]}, Plains: {tapped: true}}}
