format: 1
id: shield-counter-stops-one-blow
title: One shield counter is removed in place of damage or of destruction by an effect
rules:
  2026-04: ["122.1c"]
players:
  - name: Alex
    hand: [Lightning Bolt, Terror]
    battlefield: [Mountain, 2 Swamp]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, counters: {shield: 2}}]
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, damage: 0, counters: {shield: 1}}}}
  - {cast: Terror, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, counters: {shield: 0}}}}
