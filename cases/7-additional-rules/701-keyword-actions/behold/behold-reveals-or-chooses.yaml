format: 1
id: behold-reveals-or-chooses
title: A Dragon is beheld in the hand, which reveals it, or on the battlefield
rules:
  2026-04: ["701.4a"]
players:
  - {name: Alex, hand: [Caustic Exhale, Volcanic Dragon, Shock], battlefield: [Swamp, Shivan Dragon]}
  - {name: Bianca, battlefield: [Hill Giant, Furnace Whelp]}
branches:
  - name: in hand
    steps:
      - cast: Caustic Exhale
        by: Alex
        targets: [Hill Giant]
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, mode: 1, if_asked: true}
          - {by: Alex, pick: [Volcanic Dragon], offered: [Volcanic Dragon, Shivan Dragon]}
      - expect: {cards: {Volcanic Dragon: {zone: hand, visible_to: [Alex, Bianca]}}}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: graveyard}}}
  - name: on the battlefield
    steps:
      - cast: Caustic Exhale
        by: Alex
        targets: [Hill Giant]
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, mode: 1, if_asked: true}
          - {by: Alex, pick: [Shivan Dragon]}
      - expect: {cards: {Volcanic Dragon: {visible_to: [Alex]}, Caustic Exhale: {zone: stack}}}
