format: 1
id: exploration-allows-two-lands
title: Exploration allows a second land and not a third
rules:
  2008-10: ["212.6c"]
  2026-04: ["305.2", "305.2a"]
notes: >-
  In 2008 Alex also says which allowance the first land spends. It makes no difference here.
players:
  - name: Alex
    hand: [Forest, Island, Swamp]
    battlefield: [Exploration]
  - name: Bianca
steps:
  - play: Forest
    by: Alex
    choices:
      - {by: Alex, pick: [Exploration], if_asked: true}
  - play: Island
    by: Alex
  - play: Swamp
    by: Alex
    refused: true
  - expect:
      players:
        Alex: {hand: [Swamp]}
  - advance: {turn: Alex, step: main-1}
  - play: Swamp
    by: Alex
    choices:
      - {by: Alex, pick: [Exploration], if_asked: true}
