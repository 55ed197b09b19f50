format: 1
id: soulbond-pair-breaks-up
title: A pair ends when another player gains control of one of the two, and does not return with it
rules:
  2026-04: ["702.95e"]
players:
  - name: Alex
    battlefield: [Lightning Mauler, 2 Forest]
    hand: [Grizzly Bears]
  - name: Bianca
    battlefield: [3 Mountain]
    hand: [Act of Treason]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - advance: {turn: Bianca, step: main-1}
  - expect: {cards: {Lightning Mauler: {keywords: [haste]}}}
  - {cast: Act of Treason, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Lightning Mauler: {keywords: []}}}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Lightning Mauler: {keywords: []}, Grizzly Bears: {controller: Alex, keywords: []}}}
