format: 1
id: new-targets-are-judged-for-the-spells-new-controller
title: A player who takes control of a spell may aim it at their own creature with hexproof
rules:
  2026-04: ["115.7d", "115.7e"]
players:
  - name: Alex
    battlefield: [Forest]
    hand: [Giant Growth]
    graveyard: []
  - name: Bianca
    battlefield: [Gladecover Scout, Grizzly Bears, 6 Island]
    hand: [Aethersnatch]
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - {cast: Aethersnatch, by: Bianca, targets: [Giant Growth]}
  - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Bianca, pick: [Gladecover Scout]}]}
  - expect: {cards: {Gladecover Scout: {power: 4}}}
