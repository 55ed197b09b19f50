format: 1
id: only-the-protector-blocks-for-a-battle
title: A creature attacking a battle can be blocked by its protector and by nobody else
rules:
  2026-04: ["310.8c"]
players:
  - name: Alex
    battlefield: [{card: Invasion of Dominaria, protector: Carissa}, Hill Giant, Craw Wurm]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
    battlefield: [Gray Ogre]
steps:
  - {attack: {Hill Giant: Invasion of Dominaria, Craw Wurm: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Craw Wurm}, by: Bianca}
  - {block: {Gray Ogre: Hill Giant}, by: Carissa}
  - advance: end-combat
  - expect:
      cards: {Invasion of Dominaria: {defense: 5}, Gray Ogre: {zone: graveyard}}
