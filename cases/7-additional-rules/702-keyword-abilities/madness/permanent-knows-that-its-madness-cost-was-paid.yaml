format: 1
id: permanent-knows-that-its-madness-cost-was-paid
title: "\"If its madness cost was paid\" holds for a creature that was cast by madness"
rules:
  2026-04: ["702.35b"]
players:
  - name: Alex
    hand: [Grave Scrabbler]
    battlefield: [Patchwork Gnomes, 2 Swamp]
    graveyard: [Hill Giant]
  - name: Bianca
steps:
  - {activate: Patchwork Gnomes, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Grave Scrabbler}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Alex: {hand: [Hill Giant]}}}
