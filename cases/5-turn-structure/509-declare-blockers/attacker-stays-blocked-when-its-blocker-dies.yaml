format: 1
id: attacker-stays-blocked-when-its-blocker-dies
title: An attacker whose blocker has died deals no damage to the player
rules:
  2026-04: ["509.1h"]
players:
  - {name: Alex, hand: [Shock], battlefield: [Hill Giant, Mountain]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 20}}, cards: {Grizzly Bears: {zone: graveyard}}}
