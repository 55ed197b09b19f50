format: 1
id: soulbond-pairs-with-a-newcomer
title: An unpaired creature with soulbond may pair with a newcomer, and a paired one may not
rules:
  2026-04: ["702.95a"]
players:
  - {name: Alex, hand: [Memnite, Ornithopter], battlefield: [Lightning Mauler]}
  - {name: Bianca}
steps:
  - {cast: Memnite, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Memnite: {keywords: [haste]}, Lightning Mauler: {keywords: [haste]}}}
  - {cast: Ornithopter, by: Alex}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {Ornithopter: {keywords: [flying]}}}
