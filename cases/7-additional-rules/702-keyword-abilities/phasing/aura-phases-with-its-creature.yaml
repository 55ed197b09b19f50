format: 1
id: aura-phases-with-its-creature
title: An Aura phases out and in with its creature, whoever controls it
rules:
  2026-04: ["702.26g"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Island]
    hand: [Reality Ripple]
  - name: Bianca
    battlefield: [{card: Holy Strength, attached_to: Grizzly Bears}]
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Holy Strength: {zone: battlefield, phased_out: true}}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards:
        Holy Strength: {phased_out: false, attached_to: Grizzly Bears}
        Grizzly Bears: {power: 3, toughness: 4}
