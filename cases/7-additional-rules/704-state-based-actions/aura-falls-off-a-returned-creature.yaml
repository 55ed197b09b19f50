format: 1
id: aura-falls-off-a-returned-creature
title: Pacifism goes to the graveyard when its creature returns to hand
rules:
  2026-04: ["704.5m"]
players:
  - {name: Alex, hand: [Unsummon], battlefield: [Island, {card: Pacifism, attached_to: Hill Giant}]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Pacifism: {zone: graveyard}}}
