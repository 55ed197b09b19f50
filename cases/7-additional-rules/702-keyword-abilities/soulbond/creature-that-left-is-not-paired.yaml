format: 1
id: creature-that-left-is-not-paired
title: If the newcomer has left when soulbond resolves, nothing is paired, and a later creature can be
rules:
  2026-04: ["702.95c"]
players:
  - name: Alex
    hand: [Memnite, Ornithopter]
    battlefield: [Lightning Mauler]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Memnite, by: Alex}
  - resolve: top
  - {cast: Shock, by: Bianca, targets: [Memnite]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
  - expect: {cards: {Lightning Mauler: {keywords: []}}}
  - {cast: Ornithopter, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Lightning Mauler: {keywords: [haste]}, Ornithopter: {keywords: [flying, haste]}}}
