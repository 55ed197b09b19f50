format: 1
id: tribute-is-not-paid-if-counters-can-not-be-put
title: Tribute is not paid if the creature can't enter with the counters
rules:
  2026-04: ["702.104b"]
players:
  - name: Alex
    hand: [Thunder Brute]
    battlefield: [6 Mountain]
  - name: Bianca
    battlefield: [Solemnity]
steps:
  - {cast: Thunder Brute, by: Alex}
  - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true}]}
  - expect: {cards: {Thunder Brute: {power: 5, keywords: [trample, haste]}}}
