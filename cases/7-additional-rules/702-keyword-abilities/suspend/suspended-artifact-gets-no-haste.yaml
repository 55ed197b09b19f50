format: 1
id: suspended-artifact-gets-no-haste
title: A noncreature permanent that is cast by suspend does not gain haste
rules:
  2026-04: ["702.62a"]
players:
  - name: Alex
    hand: [Sol Talisman]
    battlefield: [Mountain]
  - name: Bianca
steps:
  - {special: Sol Talisman, by: Alex, using: suspend}
  - advance: {turn: Alex, step: main-1}
  - advance: {turn: Alex, step: main-1}
  - advance: {turn: Alex, step: main-1}
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Sol Talisman}
  - expect: {cards: {Sol Talisman: {zone: battlefield, keywords: []}}}
