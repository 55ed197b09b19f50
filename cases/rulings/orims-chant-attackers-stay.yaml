format: 1
id: orims-chant-attackers-stay
title: A kicked Orim's Chant does not stop a creature that is already attacking
rules:
  2026-04: ["506.4a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Orim%27s%20Chant
notes: From the ruling of 2004-10-04 on Orim's Chant.
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    hand: [Orim's Chant]
    battlefield: [2 Plains]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {cast: Orim's Chant, by: Bianca, targets: [Alex], choices: [{by: Bianca, accept: true}]}
  - {resolve: all}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {life: 18}}}}
