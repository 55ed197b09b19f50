format: 1
id: revealed-cards-stay-in-view-during-casting
title: While a spell is being cast, a top card that has not changed stays revealed, and so does a revealed hand
rules:
  2026-04: ["401.5"]
players:
  - name: Alex
    hand: [Tormenting Voice, Forest, Island]
    battlefield: [Goblin Spy, Seer's Vision, 2 Mountain]
    library: [Hill Giant, Swamp, Plains]
  - name: Bianca
    hand: [Shock]
steps:
  - cast: Tormenting Voice
    by: Alex
    choices:
      - by: Alex
        pick: [Forest]
        expect: {cards: {Hill Giant: {visible_to: [Alex, Bianca]}, Shock: {visible_to: [Alex, Bianca]}}}
  - expect:
      cards: {Forest: {zone: graveyard}}
