format: 1
id: attacker-stays-blocked
title: An attacker whose blocker is removed stays blocked and deals no damage
rules:
  2026-04: ["509.1h", "510.1c"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Hill Giant, Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: end-combat
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}}
      players: {Bianca: {life: 20}}
