format: 1
id: sorcerer-role-token
title: A Sorcerer Role gives +1/+1 and a scry on attacking
rules:
  2026-04: ["111.10n"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Splashy Spellcaster, Grizzly Bears]
    library: [Hill Giant, Craw Wurm]
  - name: Bianca
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
  - resolve: all
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Hill Giant]}
  - expect:
      cards: {Grizzly Bears: {power: 3, toughness: 3}}
      players: {Alex: {library: [Craw Wurm, Hill Giant]}}
