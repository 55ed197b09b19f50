format: 1
id: miracle-counts-each-players-own-draws
title: Another player's draw doesn't spoil a miracle
rules:
  2026-04: ["702.94a"]
game: {step: upkeep}
players:
  - {name: Alex}
  - {name: Bianca, hand: [Reach Through Mists], library: [Thunderous Wrath], battlefield: [Island, Mountain]}
steps:
  - advance: main-1
  - {cast: Reach Through Mists, by: Bianca}
  - resolve: all
    choices:
      - {by: Bianca, accept: true}
      - {by: Bianca, accept: true, if_asked: true}
      - {by: Bianca, cast: Thunderous Wrath, targets: [Alex]}
  - expect: {players: {Alex: {life: 15}}}
