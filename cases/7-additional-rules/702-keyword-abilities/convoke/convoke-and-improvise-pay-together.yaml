format: 1
id: convoke-and-improvise-pay-together
title: A spell with both convoke and improvise can be paid for by a creature and by an artifact
rules:
  2026-04: ["702.51b", "702.126a"]
players:
  - name: Alex
    battlefield: [Chief Engineer, Bonesplitter, 3 Island]
    hand: [Foundry Assembler]
  - name: Bianca
steps:
  - {cast: Foundry Assembler, by: Alex, pay: [3 Island, {convoke: Chief Engineer}, {improvise: Bonesplitter}]}
  - expect: {cards: {Foundry Assembler: {zone: stack}, Chief Engineer: {tapped: true}, Bonesplitter: {tapped: true}}}
