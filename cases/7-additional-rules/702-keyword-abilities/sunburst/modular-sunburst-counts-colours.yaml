format: 1
id: modular-sunburst-counts-colours
title: Modular with sunburst gives a counter for each colour spent and passes them on
rules:
  2026-04: ["702.44c"]
examples: ["702.44c-1"]
players:
  - name: Alex
    battlefield: [Ornithopter, 2 Plains, 2 Island, 2 Forest]
    hand: [{card: Arcbound Wanderer, as: golem}]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Lightning Bolt]
steps:
  - {cast: golem, by: Alex}
  - resolve: all
  - expect:
      cards: {golem: {counters: {"+1/+1": 3}}}
  - {cast: Lightning Bolt, by: Bianca, targets: [golem]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Ornithopter], if_asked: true}
      - {by: Alex, accept: true}
  - expect:
      cards: {Ornithopter: {counters: {"+1/+1": 3}}}
