format: 1
id: splice-adds-text-and-keeps-the-card
title: A spliced card adds its effect and target to the spell and stays in hand
rules:
  2026-04: ["702.47a", "702.47d"]
examples: ["702.47a-1"]
players:
  - name: Alex
    battlefield: [Island, 4 Mountain]
    hand: [Reach Through Mists, Glacial Ray]
  - name: Bianca
steps:
  - cast: Reach Through Mists
    by: Alex
    targets: [Bianca]
    pay: [1 Alex's Island, 2 Alex's Mountain]
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Glacial Ray], if_asked: true}
  - resolve: all
  - expect:
      players: {Bianca: {life: 18}, Alex: {hand: 2}}
      cards: {Glacial Ray: {zone: hand}}
  - {cast: Glacial Ray, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 16}}
