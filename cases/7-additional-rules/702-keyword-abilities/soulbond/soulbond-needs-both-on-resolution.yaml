format: 1
id: soulbond-needs-both-on-resolution
title: No pair is made if the newcomer has left
rules:
  2026-04: ["702.95a"]
players:
  - {name: Alex, hand: [Memnite, Shock], battlefield: [Lightning Mauler, Mountain]}
  - {name: Bianca}
steps:
  - {cast: Memnite, by: Alex}
  - resolve: top
  - {cast: Shock, by: Alex, targets: [Memnite]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
  - expect: {cards: {Lightning Mauler: {keywords: []}, Memnite: {zone: graveyard}}}
