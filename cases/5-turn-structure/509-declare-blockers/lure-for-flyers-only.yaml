format: 1
id: lure-for-flyers-only
title: Only the creatures with flying must block Talruum Piper
rules:
  2026-04: ["509.1c"]
players:
  - {name: Alex, battlefield: [Talruum Piper]}
  - {name: Bianca, battlefield: [Wind Drake, Wall of Stone]}
steps:
  - {attack: {Talruum Piper: Bianca}, by: Alex}
  - {block: {Wall of Stone: Talruum Piper}, by: Bianca, no_control: The Drake blocks in its place, refused: true}
  - {block: {Wind Drake: Talruum Piper}, by: Bianca}
  - expect: {cards: {Wall of Stone: {blocking: false}, Wind Drake: {blocking: true}}}
