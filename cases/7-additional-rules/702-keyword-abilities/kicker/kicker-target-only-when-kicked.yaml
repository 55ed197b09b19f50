format: 1
id: kicker-target-only-when-kicked
title: Jilt takes a second target only when it is kicked
rules:
  2026-04: ["702.33g"]
players:
  - name: Alex
    battlefield: [2 Island, 2 Mountain]
    hand: [Jilt]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
branches:
  - name: kicked
    steps:
      - cast: Jilt
        by: Alex
        targets: [Hill Giant, Grizzly Bears]
        choices:
          - {by: Alex, accept: true}
      - resolve: all
      - expect:
          cards: {Hill Giant: {zone: hand}, Grizzly Bears: {zone: graveyard}}
  - name: not kicked
    steps:
      - cast: Jilt
        by: Alex
        targets: [Hill Giant]
        choices:
          - {by: Alex, accept: false}
      - resolve: all
      - expect:
          cards: {Hill Giant: {zone: hand}, Grizzly Bears: {zone: battlefield}}
