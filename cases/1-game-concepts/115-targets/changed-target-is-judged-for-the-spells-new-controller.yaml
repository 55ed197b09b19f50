format: 1
id: changed-target-is-judged-for-the-spells-new-controller
title: The target of a spell that has changed hands can be changed to its new controller's creature with hexproof
rules:
  2026-04: ["115.7a"]
players:
  - name: Alex
    battlefield: [Forest]
    hand: [Giant Growth]
  - name: Bianca
    battlefield: [Gladecover Scout, Grizzly Bears, 10 Island]
    hand: [Aethersnatch, Deflection]
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - {cast: Aethersnatch, by: Bianca, targets: [Giant Growth]}
  - {resolve: top, choices: [{by: Bianca, accept: false}]}
  - {cast: Deflection, by: Bianca, targets: [Giant Growth]}
  - {resolve: all, choices: [{by: Bianca, pick: [Gladecover Scout], if_asked: true}]}
  - expect: {cards: {Gladecover Scout: {power: 4}}}
