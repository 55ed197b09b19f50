format: 1
id: static-prevention-applies-to-each-source
title: Urza's Armor takes 1 off each source's damage, every time
rules:
  2008-10: ["419.7c"]
  2026-04: ["615.10"]
notes: >-
  The attackers deal 2 and 0 rather than 3 and 1. Mogg Fanatic's second try is prevented like its
  first.
players:
  - name: Alex
    battlefield: [Hill Giant, Mogg Fanatic]
  - name: Bianca
    battlefield: [Urza's Armor]
steps:
  - attack: {Hill Giant: Bianca, Mogg Fanatic: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 18}
  - activate: Mogg Fanatic
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 18}
