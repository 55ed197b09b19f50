format: 1
id: sunhome-double-strike-after-first
title: A first striker that Sunhome, Fortress of the Legion gives double strike after its first damage hits again
rules:
  2026-04: ["702.4d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Sunhome%2C%20Fortress%20of%20the%20Legion
notes: From the ruling of 2005-10-01 on Sunhome, Fortress of the Legion.
players:
  - name: Alex
    battlefield: ['Sunhome, Fortress of the Legion', 2 Mountain, 2 Plains, Youthful Knight]
  - name: Bianca
setup:
  - {attack: {Youthful Knight: Bianca}, by: Alex}
  - {advance: first-strike-damage}
  - {expect: {players: {Bianca: {life: 18}}}}
steps:
  - {activate: 'Sunhome, Fortress of the Legion', by: Alex, targets: [Youthful Knight], ability: double strike}
  - {resolve: all}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {life: 16}}}}
