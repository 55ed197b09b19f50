format: 1
id: restriction-for-one-defender-only
title: Crawlspace limits only the creatures that attack its controller
rules:
  2026-04: ["802.3a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears, Gray Ogre]
  - name: Bianca
    battlefield: [Crawlspace]
  - name: Carissa
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca, Gray Ogre: Bianca}, by: Alex, refused: true}
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca, Gray Ogre: Carissa}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 15}, Carissa: {life: 18}}
