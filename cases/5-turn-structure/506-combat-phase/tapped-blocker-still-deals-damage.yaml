format: 1
id: tapped-blocker-still-deals-damage
title: A blocker that becomes tapped stays in combat and deals its damage
rules:
  2026-04: ["506.4b"]
players:
  - name: Alex
    battlefield: [Hill Giant, Master Decoy, Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - {activate: Master Decoy, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {tapped: true, blocking: true}}
  - advance: end-combat
  - expect:
      cards: {Hill Giant: {damage: 2}}
