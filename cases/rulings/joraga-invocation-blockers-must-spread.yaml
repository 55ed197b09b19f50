format: 1
id: joraga-invocation-blockers-must-spread
title: After Joraga Invocation, two blockers must take one attacker each
rules:
  2026-04: ["509.1c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Joraga%20Invocation
notes: From the ruling of 2015-06-22 on Joraga Invocation.
players:
  - name: Alex
    hand: [Joraga Invocation]
    battlefield: [6 Forest, Grizzly Bears, Hill Giant]
  - name: Bianca
    battlefield: [Eager Cadet, Wall of Stone]
steps:
  - {cast: Joraga Invocation, by: Alex}
  - {resolve: all}
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex}
  - {block: {Eager Cadet: Grizzly Bears, Wall of Stone: Grizzly Bears}, by: Bianca, refused: true}
  - {block: {Eager Cadet: Grizzly Bears, Wall of Stone: Hill Giant}, by: Bianca}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {life: 20}}}}
