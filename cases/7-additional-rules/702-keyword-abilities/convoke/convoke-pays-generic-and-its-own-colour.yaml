format: 1
id: convoke-pays-generic-and-its-own-colour
title: Convoke pays generic mana and mana of the creature's colour
rules:
  2026-04: ["702.51a"]
players:
  - {name: Alex, hand: [Stoke the Flames], battlefield: [Mountain, Hill Giant, Memnite, Runeclaw Bear, Craw Wurm]}
  - name: Bianca
steps:
  - cast: Stoke the Flames
    by: Alex
    targets: [Bianca]
    pay: [Mountain, {convoke: Craw Wurm}, {convoke: Memnite}, {convoke: Runeclaw Bear}]
    refused: true
  - cast: Stoke the Flames
    by: Alex
    targets: [Bianca]
    pay: [Mountain, {convoke: Memnite}, {convoke: Runeclaw Bear}, {convoke: Hill Giant}]
  - resolve: all
  - expect: {players: {Bianca: {life: 16}}, cards: {Hill Giant: {tapped: true}, Craw Wurm: {tapped: false}}}
