format: 1
id: regeneration-clears-deathtouch
title: A creature that regenerates from deathtouch damage is tapped, undamaged and out of combat
rules:
  2026-04: ["701.19a"]
players:
  - {name: Alex, battlefield: [Deadly Recluse]}
  - {name: Bianca, battlefield: [Drudge Skeletons, Swamp]}
steps:
  - {attack: {Deadly Recluse: Bianca}, by: Alex}
  - {block: {Drudge Skeletons: Deadly Recluse}, by: Bianca}
  - {activate: Drudge Skeletons, by: Bianca}
  - advance: combat-damage
  - expect: {cards: {Drudge Skeletons: {zone: battlefield, damage: 0, tapped: true, blocking: false}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Drudge Skeletons: {zone: battlefield}}}
