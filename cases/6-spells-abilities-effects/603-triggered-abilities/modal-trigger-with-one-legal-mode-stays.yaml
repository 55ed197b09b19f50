format: 1
id: modal-trigger-with-one-legal-mode-stays
title: A modal triggered ability stays on the stack if one of its modes can be chosen
rules:
  2026-04: ["603.3c"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Downwind Ambusher]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Downwind Ambusher, by: Alex}
  - {resolve: all, choices: [{by: Alex, mode: 1, if_asked: true}, {by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Hill Giant: {power: 2, toughness: 2}}}
