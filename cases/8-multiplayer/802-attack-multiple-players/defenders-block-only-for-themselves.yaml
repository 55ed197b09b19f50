format: 1
id: defenders-block-only-for-themselves
title: Each attacked player declares blocks in turn, and only against creatures attacking them
rules:
  2026-04: ["802.4a", "802.4"]
players:
  - name: Alex
    battlefield: [Hill Giant, Craw Wurm]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
    battlefield: [Gray Ogre]
steps:
  - {attack: {Hill Giant: Bianca, Craw Wurm: Carissa}, by: Alex}
  - {block: {Grizzly Bears: Craw Wurm}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - {block: {Gray Ogre: Craw Wurm}, by: Carissa}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20}, Carissa: {life: 20}}
      cards: {Hill Giant: {damage: 2}, Craw Wurm: {damage: 2}}
