format: 1
id: own-effects-still-force-a-sacrifice
title: Sigarda stops an opponent's edict, and not its controller's own
rules:
  2026-04: ["701.21a"]
players:
  - {name: Alex, hand: [Diabolic Edict], battlefield: [{card: "Sigarda, Host of Herons", as: sigarda}, 2 Swamp]}
  - {name: Bianca, hand: [Diabolic Edict], battlefield: [2 Swamp]}
steps:
  - {cast: Bianca's Diabolic Edict, by: Bianca, targets: [Alex]}
  - resolve: all
  - expect: {cards: {sigarda: {zone: battlefield}}}
  - {cast: Alex's Diabolic Edict, by: Alex, targets: [Alex]}
  - resolve: all
  - expect: {cards: {sigarda: {zone: graveyard}}}
