format: 1
id: kicker-decides-which-target-is-needed
title: Bloodchief's Thirst has the target of its kicked text or of its unkicked text, and never both
rules:
  2026-04: ["601.2c", "702.33g"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Bloodchief's Thirst]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
branches:
  - name: unkicked
    steps:
      - {cast: Bloodchief's Thirst, by: Alex, targets: [Hill Giant], refused: true, choices: [{by: Alex, accept: false, if_asked: true}]}
      - {cast: Bloodchief's Thirst, by: Alex, targets: [Grizzly Bears], choices: [{by: Alex, accept: false}]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
  - name: kicked
    steps:
      - {cast: Bloodchief's Thirst, by: Alex, targets: [Hill Giant], choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Bloodchief's Thirst: {targets: [Hill Giant]}}}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
