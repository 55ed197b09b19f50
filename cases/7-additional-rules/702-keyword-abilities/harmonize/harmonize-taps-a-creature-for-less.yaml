format: 1
id: harmonize-taps-a-creature-for-less
title: Harmonize costs less by the power of a creature that is tapped, if any
rules:
  2026-04: ["702.180a"]
players:
  - name: Alex
    graveyard: [Unending Whisper]
    battlefield: [6 Island, Hill Giant, Memnite, {card: Craw Wurm, tapped: true}]
  - {name: Bianca}
branches:
  - name: a creature
    steps:
      - cast: Unending Whisper
        by: Alex
        using: harmonize
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: [Hill Giant], offered: [Hill Giant, Memnite]}
      - resolve: all
      - expect:
          cards: {Unending Whisper: {zone: exile}, Hill Giant: {tapped: true}}
          count: [{name: Island, tapped: true, is: 3}]
  - name: none
    steps:
      - cast: Unending Whisper
        by: Alex
        using: harmonize
        choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [], if_asked: true}]
      - expect: {count: [{name: Island, tapped: true, is: 6}]}
