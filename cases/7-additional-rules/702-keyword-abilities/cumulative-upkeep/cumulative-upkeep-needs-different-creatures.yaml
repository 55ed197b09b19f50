format: 1
id: cumulative-upkeep-needs-different-creatures
title: Two age counters take two different creatures
rules:
  2026-04: ["702.24a"]
examples: ["702.24a-2"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Phyrexian Soulgorger, counters: {age: 1}}, Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, pick: [Grizzly Bears, Hill Giant], if_asked: true}
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
      - {by: Alex, pick: [Hill Giant], if_asked: true}
  - expect:
      players: {Alex: {battlefield: [Phyrexian Soulgorger], graveyard: 2}}
