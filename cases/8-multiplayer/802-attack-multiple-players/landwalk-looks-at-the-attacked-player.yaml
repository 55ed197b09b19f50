format: 1
id: landwalk-looks-at-the-attacked-player
title: Mountainwalk depends only on the lands of the player that the creature attacks
rules:
  2026-04: ["802.2a"]
examples: ["802.2a-1"]
players:
  - name: Alex
    battlefield: [Runeclaw Bear, Mountain Goat]
  - name: Bianca
    battlefield: [Mountain, Grizzly Bears]
  - name: Carissa
    battlefield: [Gray Ogre]
branches:
  - name: attacked-player-has-none
    steps:
      - {attack: {Runeclaw Bear: Bianca, Mountain Goat: Carissa}, by: Alex}
      - {block: {Gray Ogre: Mountain Goat}, by: Carissa}
      - expect:
          cards: {Gray Ogre: {blocking: true}}
  - name: attacked-player-has-one
    steps:
      - {attack: {Runeclaw Bear: Carissa, Mountain Goat: Bianca}, by: Alex}
      - {block: {Grizzly Bears: Mountain Goat}, by: Bianca, refused: true}
      - {block: {}, by: Bianca}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 19}}
  - name: control
    steps:
      - {attack: {Runeclaw Bear: Bianca, Mountain Goat: Carissa}, by: Alex}
      - {block: {Grizzly Bears: Runeclaw Bear}, by: Bianca}
      - expect:
          cards: {Grizzly Bears: {blocking: true}}
