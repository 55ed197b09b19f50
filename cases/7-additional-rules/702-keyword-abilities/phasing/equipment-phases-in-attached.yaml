format: 1
id: equipment-phases-in-attached
title: Equipment that phased out by itself comes back on its creature, if that is still there
rules:
  2026-04: ["702.26i"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, 2 Island]
    hand: [Reality Ripple]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Bonesplitter]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 2, toughness: 2}}
branches:
  - name: creature stays
    steps:
      - advance: {turn: Alex, step: upkeep}
      - expect:
          cards: {Grizzly Bears: {power: 4, toughness: 2}}
  - name: creature dies
    steps:
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - advance: {turn: Alex, step: upkeep}
      - expect:
          cards: {Bonesplitter: {zone: battlefield, phased_out: false, attached_to: none}}
