format: 1
id: demonstrate-copies-take-new-targets
title: Each player may aim their own copy of a demonstrated spell
rules:
  2026-04: ["702.144a"]
players:
  - {name: Alex, hand: [Excavation Technique], battlefield: [4 Plains, Memnite]}
  - {name: Bianca, battlefield: [Hill Giant, Grizzly Bears]}
steps:
  - {cast: Excavation Technique, by: Alex, targets: [Hill Giant]}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, accept: true}
      - {by: Alex, pick: [Grizzly Bears]}
      - {by: Alex, pick: [Bianca], if_asked: true}
      - {by: Bianca, accept: true}
      - {by: Bianca, pick: [Memnite]}
  - expect: {cards: {Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: graveyard}, Memnite: {zone: graveyard}}}
