format: 1
id: dead-creatures-counters-are-put-on-another
title: When Star Pupil dies, another creature gets as many counters of each kind as it had
rules:
  2026-04: ["122.8"]
players:
  - name: Alex
    battlefield: [{card: Star Pupil, counters: {+1/+1: 2, flying: 1}}, Grizzly Bears]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Shock, by: Bianca, targets: [Star Pupil]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2, flying: 1}}}}
