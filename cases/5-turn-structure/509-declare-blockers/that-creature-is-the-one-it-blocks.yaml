format: 1
id: that-creature-is-the-one-it-blocks
title: Barrow-Blade takes the abilities of the attacker that its bearer blocks, and not the bearer's
rules:
  2026-04: ["509.3b"]
players:
  - {name: Alex, battlefield: [Youthful Knight]}
  - {name: Bianca, battlefield: [Wall of Stone, {card: Barrow-Blade, attached_to: Wall of Stone}]}
steps:
  - {attack: {Youthful Knight: Bianca}, by: Alex}
  - {block: {Wall of Stone: Youthful Knight}, by: Bianca}
  - resolve: all
  - expect: {cards: {Youthful Knight: {keywords: []}, Wall of Stone: {keywords: [defender]}}}
    shows: []
