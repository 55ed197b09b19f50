format: 1
id: kicker-target-only-when-kicked
title: Probe takes a target only when it is kicked
rules:
  2026-04: ["702.33g"]
players:
  - name: Alex
    battlefield: [3 Island, 2 Swamp]
    hand: [Probe]
  - name: Bianca
    hand: [Grizzly Bears, Hill Giant]
branches:
  - name: kicked
    steps:
      - cast: Probe
        by: Alex
        targets: [Bianca]
        choices:
          - {by: Alex, accept: true}
      - resolve: all
      - expect:
          players: {Alex: {hand: 1}, Bianca: {hand: 0}}
  - name: not kicked
    steps:
      - cast: Probe
        by: Alex
        choices:
          - {by: Alex, accept: false}
      - resolve: all
      - expect:
          players: {Alex: {hand: 1}, Bianca: {hand: 2}}
