format: 1
id: nobody-pays-to-obey-a-lure
title: A creature that would have to pay to block need not block Taunting Elf
rules:
  2026-04: ["509.1c"]
players:
  - {name: Alex, battlefield: [Taunting Elf]}
  - {name: Bianca, battlefield: [{card: Myr Prototype, counters: {+1/+1: 1}}, Wall of Stone, Plains]}
steps:
  - {attack: {Taunting Elf: Bianca}, by: Alex}
  - {block: {}, by: Bianca, refused: true, choices: [{by: Bianca, accept: false, if_asked: true}]}
  - {block: {Wall of Stone: Taunting Elf}, by: Bianca}
  - expect: {cards: {Myr Prototype: {blocking: false}, Wall of Stone: {blocking: true}}}
