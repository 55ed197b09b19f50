format: 1
id: anthem-and-counter-add-up
title: An anthem and a counter add up, and the creature dies of its damage when the anthem goes
rules:
  2026-04: ["613.4c"]
players:
  - {name: Alex, hand: [Disenchant], battlefield: [2 Plains]}
  - {name: Bianca, battlefield: [Glorious Anthem, {card: Grizzly Bears, damage: 3, counters: {+1/+1: 1}}]}
steps:
  - expect: {cards: {Grizzly Bears: {power: 4}}}
  - {cast: Disenchant, by: Alex, targets: [Glorious Anthem]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
