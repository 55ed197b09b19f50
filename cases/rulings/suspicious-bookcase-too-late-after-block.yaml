format: 1
id: suspicious-bookcase-too-late-after-block
title: Suspicious Bookcase does not unblock a creature that is already blocked
rules:
  2026-04: ["509.1h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Suspicious%20Bookcase
notes: From the ruling of 2018-07-13 on Suspicious Bookcase.
players:
  - name: Alex
    battlefield: [Suspicious Bookcase, 3 Plains, Hill Giant]
  - name: Bianca
    battlefield: [Wall of Stone]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Wall of Stone: Hill Giant}, by: Bianca}
  - {activate: Suspicious Bookcase, by: Alex, targets: [Hill Giant]}
  - {resolve: all}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {life: 20}}, cards: {Wall of Stone: {damage: 3}}}}
