format: 1
id: angels-tomb-resets-base-keeps-boost
title: A second trigger of Angel's Tomb overrides a set power and toughness but keeps a boost
rules:
  2026-04: ["613.4b", "613.7"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Angel%27s%20Tomb
notes: From the ruling of 2015-06-22 on Angel's Tomb.
players:
  - name: Alex
    hand: [2 Memnite, Giant Growth, Water Wings]
    battlefield: [Angel's Tomb, Forest, 2 Island]
  - name: Bianca
steps:
  - {cast: 1 Memnite, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {cast: Giant Growth, by: Alex, targets: [Angel's Tomb]}
  - {resolve: all}
  - {cast: Water Wings, by: Alex, targets: [Angel's Tomb]}
  - {resolve: all}
  - {expect: {cards: {Angel's Tomb: {power: 7, toughness: 7}}}}
  - {cast: 1 Memnite, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {cards: {Angel's Tomb: {power: 6, toughness: 6}}}}
