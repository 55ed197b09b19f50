format: 1
id: ward-x-is-set-on-resolution
title: A ward cost of X is worked out as the trigger resolves
rules:
  2026-04: ["702.21b"]
players:
  - name: Alex
    battlefield: [4 Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [{card: "Minthara, Merciless Soul", as: elf}, 3 Island]
    hand: [Steady Progress]
    counters: {experience: 1}
steps:
  - {cast: Shock, by: Alex, targets: [elf]}
  - {cast: Steady Progress, by: Bianca}
  - resolve: top
    choices:
      - {by: Bianca, pick: [Bianca]}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
  - expect:
      cards: {elf: {zone: graveyard}}
      count: [{is: 3, name: Mountain, tapped: true}]
