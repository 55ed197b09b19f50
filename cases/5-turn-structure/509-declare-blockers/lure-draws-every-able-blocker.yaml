format: 1
id: lure-draws-every-able-blocker
title: Every untapped creature must block the creature with Lure, and a tapped one need not
rules:
  2026-04: ["509.1c"]
players:
  - name: Alex
    battlefield: [Hill Giant, Craw Wurm, {card: Lure, attached_to: Hill Giant}]
  - name: Bianca
    battlefield: [Grizzly Bears, Gray Ogre, {card: Serra Angel, tapped: true}]
steps:
  - {attack: {Hill Giant: Bianca, Craw Wurm: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Hill Giant, Gray Ogre: Craw Wurm}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Hill Giant, Gray Ogre: Hill Giant}, by: Bianca}
  - expect:
      cards: {Gray Ogre: {blocking: true}, Serra Angel: {blocking: false}}
