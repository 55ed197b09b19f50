format: 1
id: modal-trigger-with-one-legal-mode-stays
title: A modal triggered ability stays on the stack if one of its modes can be chosen
rules:
  2026-04: ["603.3c"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Entomber Exarch]
    graveyard: [Hill Giant]
  - name: Bianca
    battlefield: [True Believer]
steps:
  - {cast: Entomber Exarch, by: Alex}
  - {resolve: all, choices: [{by: Alex, mode: 1, if_asked: true}, {by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {players: {Alex: {hand: [Hill Giant]}}}
