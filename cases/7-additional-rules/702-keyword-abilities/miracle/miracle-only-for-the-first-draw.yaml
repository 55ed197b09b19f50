format: 1
id: miracle-only-for-the-first-draw
title: The first card drawn in a turn may be revealed and cast for its miracle cost
rules:
  2026-04: ["702.94a", "702.94b"]
players:
  - {name: Alex, hand: [Reach Through Mists], library: [Thunderous Wrath], battlefield: [Island, Mountain]}
  - {name: Bianca}
steps:
  - {cast: Reach Through Mists, by: Alex}
branches:
  - name: cast
    steps:
      - {resolve: top, choices: [{by: Alex, accept: true}]}
      - expect: {cards: {Thunderous Wrath: {zone: hand, visible_to: [Alex, Bianca]}}}
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, cast: Thunderous Wrath, targets: [Bianca]}
      - expect: {players: {Bianca: {life: 15}}}
  - name: revealed and kept
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, accept: false}]}
      - expect: {cards: {Thunderous Wrath: {zone: hand, visible_to: [Alex]}}}
  - name: not revealed
    steps:
      - {resolve: top, choices: [{by: Alex, accept: false}]}
      - expect: {game: {stack: 0}, cards: {Thunderous Wrath: {zone: hand, visible_to: [Alex]}}}
