format: 1
id: card-revealed-as-a-cost-stays-revealed-through-responses
title: A card revealed to pay for a spell stays revealed while other spells resolve
rules:
  2026-04: ["701.20a"]
players:
  - name: Alex
    battlefield: [Swamp]
    hand: [Caustic Exhale, Shivan Dragon]
  - name: Bianca
    battlefield: [Mountain, Grizzly Bears]
    hand: [Shock]
steps:
  - {cast: Caustic Exhale, by: Alex, targets: [Grizzly Bears], choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, mode: 1, if_asked: true}, {by: Alex, pick: [Shivan Dragon], if_asked: true}]}
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - resolve: top
  - expect: {cards: {Shivan Dragon: {visible_to: [Alex, Bianca]}}}
