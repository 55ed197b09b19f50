format: 1
id: other-defenders-blockers-are-ignored
title: A creature that can't block alone is not helped by another player's blocker
rules:
  2026-04: ["802.4b"]
players:
  - name: Alex
    battlefield: [Hill Giant, Craw Wurm]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
    battlefield: [Mogg Flunkies, Gray Ogre]
steps:
  - {attack: {Hill Giant: Bianca, Craw Wurm: Carissa}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - {block: {Mogg Flunkies: Craw Wurm}, by: Carissa, refused: true}
  - {block: {Mogg Flunkies: Craw Wurm, Gray Ogre: Craw Wurm}, by: Carissa}
  - expect:
      cards: {Mogg Flunkies: {blocking: true}}
