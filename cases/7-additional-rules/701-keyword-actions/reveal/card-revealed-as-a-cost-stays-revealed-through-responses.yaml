format: 1
id: card-revealed-as-a-cost-stays-revealed-through-responses
title: A card revealed to pay for a spell stays revealed while other spells resolve
rules:
  2026-04: ["701.20a"]
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Induce Despair, Hill Giant]
  - name: Bianca
    battlefield: [Mountain, Grizzly Bears]
    hand: [Shock]
steps:
  - {cast: Induce Despair, by: Alex, targets: [Grizzly Bears], choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: top
  - expect: {cards: {Hill Giant: {visible_to: [Alex, Bianca]}}}
