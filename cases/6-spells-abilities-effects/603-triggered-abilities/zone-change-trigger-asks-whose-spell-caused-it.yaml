format: 1
id: zone-change-trigger-asks-whose-spell-caused-it
title: Sacred Ground returns a land that an opponent's spell destroys, and not one that its controller's does
rules:
  2026-04: ["603.6", "603.2"]
players:
  - name: Alex
    battlefield: [Sacred Ground, Plains, 3 Mountain]
    hand: [{card: Stone Rain, as: own}]
  - name: Bianca
    battlefield: [3 Mountain]
    hand: [{card: Stone Rain, as: theirs}]
branches:
  - name: own spell
    steps:
      - {cast: own, by: Alex, targets: [Plains], pay: [3 Alex's Mountain]}
      - resolve: all
      - expect: {cards: {Plains: {zone: graveyard}}}
  - name: opponents spell
    game: {turn: Bianca}
    steps:
      - {cast: theirs, by: Bianca, targets: [Plains]}
      - resolve: all
      - expect: {cards: {Plains: {zone: battlefield}, theirs: {zone: graveyard}}}
