format: 1
id: each-madness-card-triggers-once
title: Two cards with madness that are discarded together each trigger once, for their owner
rules:
  2026-04: ["702.35a"]
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Mind Rot]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Fiery Temper, Gisa's Bidding]
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - {resolve: top, choices: [{by: Bianca, order: [{ability: Gisa's Bidding}, {ability: Fiery Temper}]}]}
  - expect: {game: {stack: 2}, players: {Bianca: {exile: 2}}}
  - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true}, {by: Bianca, cast: Fiery Temper, targets: [Alex]}, {by: Bianca, accept: false, if_asked: true}]}
  - expect: {players: {Alex: {life: 17}, Bianca: {exile: 0, graveyard: 2}}}
