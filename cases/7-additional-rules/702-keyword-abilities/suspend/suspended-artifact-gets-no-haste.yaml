format: 1
id: suspended-artifact-gets-no-haste
title: A noncreature permanent that is cast by suspend does not gain haste
rules:
  2026-04: ["702.62a"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    exile: [{card: Lotus Bloom, counters: {time: 1}}]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: main-1}
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Lotus Bloom}
  - expect: {cards: {Lotus Bloom: {zone: battlefield, keywords: []}}}
