format: 1
id: that-creature-is-the-one-it-blocks
title: Shield of the Righteous holds down the attacker that its bearer blocks
rules:
  2026-04: ["509.3b"]
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca, battlefield: [Wall of Stone, {card: Shield of the Righteous, attached_to: Wall of Stone}]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Wall of Stone: Hill Giant}, by: Bianca}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Hill Giant: {tapped: true}}}
    shows: []
