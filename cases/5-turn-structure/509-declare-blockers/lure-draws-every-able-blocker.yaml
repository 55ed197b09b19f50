format: 1
id: lure-draws-every-able-blocker
title: Every untapped creature must block Taunting Elf, and a tapped one need not
rules:
  2026-04: ["509.1c"]
players:
  - name: Alex
    battlefield: [Taunting Elf, Craw Wurm]
  - name: Bianca
    battlefield: [Grizzly Bears, Gray Ogre, {card: Serra Angel, tapped: true}]
steps:
  - {attack: {Taunting Elf: Bianca, Craw Wurm: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Taunting Elf}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Taunting Elf, Gray Ogre: Craw Wurm}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Taunting Elf, Gray Ogre: Taunting Elf}, by: Bianca}
  - expect:
      cards: {Gray Ogre: {blocking: true}, Serra Angel: {blocking: false}}
