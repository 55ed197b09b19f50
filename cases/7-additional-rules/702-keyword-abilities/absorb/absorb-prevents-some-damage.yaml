format: 1
id: absorb-prevents-some-damage
title: Absorb prevents one of each source's damage
rules:
  2026-04: ["702.64a"]
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Bianca, battlefield: [Lymph Sliver]}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Lymph Sliver]}
  - resolve: all
  - expect: {cards: {Lymph Sliver: {zone: battlefield, damage: 2}}}
