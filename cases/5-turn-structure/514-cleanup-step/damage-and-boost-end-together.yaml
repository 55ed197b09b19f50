format: 1
id: damage-and-boost-end-together
title: Damage and Giant Growth end at the same moment, so the creature survives
rules:
  2026-04: ["514.2"]
players:
  - {name: Alex, hand: [Giant Growth, Shock], battlefield: [Grizzly Bears, Forest, Mountain]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5, damage: 2}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {zone: battlefield, power: 2, damage: 0}}}
