format: 1
id: collateral-damage-no-damage-and-sacrifice
title: A doomed attacker either deals its damage or pays for Collateral Damage, not both
rules:
  2026-04: ["704.3", "510.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Collateral%20Damage
notes: From the ruling of 2014-11-24 on Collateral Damage.
players:
  - name: Alex
    hand: [Collateral Damage]
    battlefield: [Mountain, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {Hill Giant: Grizzly Bears}, by: Bianca}
branches:
  - name: before damage
    steps:
      - {cast: Collateral Damage, by: Alex, targets: [Bianca], choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
      - {resolve: all}
      - {advance: end-combat}
      - {expect: {players: {Bianca: {life: 17}}, cards: {Hill Giant: {damage: 0}}}}
  - name: after damage
    steps:
      - {advance: combat-damage}
      - {expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {damage: 2}}}}
      - {cast: Collateral Damage, by: Alex, targets: [Bianca], refused: true}
