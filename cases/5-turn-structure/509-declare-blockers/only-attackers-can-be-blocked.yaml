format: 1
id: only-attackers-can-be-blocked
title: A creature that stayed at home can't be blocked
rules:
  2026-04: ["509.1a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Gray Ogre]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Gray Ogre}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - expect:
      cards: {Grizzly Bears: {blocking: true}}
