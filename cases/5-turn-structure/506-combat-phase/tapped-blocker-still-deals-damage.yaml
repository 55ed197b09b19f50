format: 1
id: tapped-blocker-still-deals-damage
title: A blocker that becomes tapped and an attacker that untaps stay in combat and deal their damage
rules:
  2026-04: ["506.4b"]
players:
  - name: Alex
    hand: [Burst of Energy]
    battlefield: [Hill Giant, Master Decoy, 2 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - {activate: Master Decoy, by: Alex, targets: [Grizzly Bears]}
  - {cast: Burst of Energy, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {tapped: true, blocking: true}, Hill Giant: {tapped: false, attacking: true}}
  - advance: end-combat
  - expect:
      cards: {Hill Giant: {damage: 2}, Grizzly Bears: {zone: graveyard}}
