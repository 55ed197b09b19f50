format: 1
id: platinum-angel-saves-the-team
title: Platinum Angel keeps its controller's teammate from losing and both opponents from winning
rules:
  2026-04: ["810.8a"]
examples: ["810.8a-3"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    life: 50
    hand: [Inspiration]
    battlefield: [4 Island, Test of Endurance]
  - name: Bianca
  - name: Carissa
    battlefield: [Platinum Angel]
  - name: Dan
    library: [Grizzly Bears]
branches:
  - name: teammate-cannot-lose
    steps:
      - {cast: Inspiration, by: Alex, targets: [Dan]}
      - resolve: all
      - expect:
          game: {over: false}
          players: {Dan: {hand: [Grizzly Bears], status: playing}}
  - name: opponent-cannot-win
    steps:
      - advance: {turn: Alex, step: upkeep}
      - expect:
          game: {stack: 1}
      - resolve: all
      - expect:
          game: {over: false}
