format: 1
id: protection-from-a-player
title: Protection from a player stops that player's spells and not its controller's
rules:
  2026-04: ["702.16k"]
players:
  - name: Alex
    battlefield: [3 Island, Forest]
    hand: [True-Name Nemesis, Giant Growth]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
steps:
  - {cast: True-Name Nemesis, by: Alex, pay: [3 Alex's Island]}
  - resolve: top
    choices:
      - {by: Alex, pick: [Bianca]}
  - {cast: Shock, by: Bianca, targets: [True-Name Nemesis], refused: true}
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: all
  - {cast: Giant Growth, by: Alex, targets: [True-Name Nemesis]}
  - resolve: all
  - expect:
      cards: {True-Name Nemesis: {power: 6, toughness: 4}}
