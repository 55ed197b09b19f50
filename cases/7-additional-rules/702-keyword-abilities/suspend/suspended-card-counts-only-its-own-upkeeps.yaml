format: 1
id: suspended-card-counts-only-its-own-upkeeps
title: A suspended creature counts its owner's upkeeps, and has haste until another player takes it
rules:
  2026-04: ["702.62a"]
players:
  - {name: Alex, exile: [{card: Durkwood Baloth, counters: {time: 1}}]}
  - {name: Bianca, hand: [Ray of Command], battlefield: [4 Island]}
steps:
  - advance: {turn: Bianca, step: main-1}
  - expect: {cards: {Durkwood Baloth: {counters: {time: 1}}}}
  - advance: {turn: Alex, step: draw}
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Durkwood Baloth}
  - expect: {cards: {Durkwood Baloth: {keywords: [haste]}}}
  - {cast: Ray of Command, by: Bianca, targets: [Durkwood Baloth]}
  - resolve: all
  - advance: {turn: Bianca, step: draw}
  - expect: {cards: {Durkwood Baloth: {controller: Alex, keywords: []}}}
