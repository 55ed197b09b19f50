format: 1
id: gray-ogre-through-the-sublayers
title: "Gray Ogre with a counter, +4/+4 and +0/+2 is 5/8 after it is made 0/1"
rules:
  2026-04: ["613.4b", "613.4c"]
examples: ["613.5-2"]
players:
  - name: Alex
    hand: [Battlegrowth, Titanic Growth, Castle, Retro-Mutation]
    battlefield: [Gray Ogre, 3 Forest, 4 Plains, 3 Island]
  - name: Bianca
steps:
  - {cast: Battlegrowth, by: Alex, targets: [Gray Ogre]}
  - resolve: all
  - expect: {cards: {Gray Ogre: {power: 3, toughness: 3}}}
  - {cast: Titanic Growth, by: Alex, targets: [Gray Ogre], pay: [2 Forest]}
  - resolve: all
  - expect: {cards: {Gray Ogre: {power: 7, toughness: 7}}}
  - {cast: Castle, by: Alex, pay: [4 Plains]}
  - resolve: all
  - expect: {cards: {Gray Ogre: {power: 7, toughness: 9}}}
  - {cast: Retro-Mutation, by: Alex, targets: [Gray Ogre]}
  - resolve: all
  - expect: {cards: {Gray Ogre: {power: 5, toughness: 8}}}
