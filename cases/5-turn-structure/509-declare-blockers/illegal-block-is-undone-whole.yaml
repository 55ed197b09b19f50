format: 1
id: illegal-block-is-undone-whole
title: A declaration with one illegal block leaves nothing blocking, and a legal one can follow
rules:
  2026-04: ["509.1"]
players:
  - name: Alex
    battlefield: [Hill Giant, Wind Drake]
  - name: Bianca
    battlefield: [Grizzly Bears, Gray Ogre]
steps:
  - {attack: {Hill Giant: Bianca, Wind Drake: Bianca}, by: Alex}
  - {block: {Gray Ogre: Hill Giant, Grizzly Bears: Wind Drake}, by: Bianca, refused: true}
branches:
  - name: other-blocker
    steps:
      - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
      - expect:
          cards: {Gray Ogre: {blocking: false}, Grizzly Bears: {blocking: true}}
  - name: both-on-the-giant
    steps:
      - {block: {Gray Ogre: Hill Giant, Grizzly Bears: Hill Giant}, by: Bianca}
      - expect:
          cards: {Gray Ogre: {blocking: true}, Grizzly Bears: {blocking: true}}
