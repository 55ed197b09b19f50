format: 1
id: every-opponent-is-a-defending-player
title: Each attacker is sent at an opponent or planeswalker of its own, with no single defender chosen first
rules:
  2026-04: ["802.2", "802.3", "506.2a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears, Gray Ogre]
  - name: Bianca
  - name: Carissa
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}]
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Carissa, Gray Ogre: ajani}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 17}, Carissa: {life: 18}}
      cards: {ajani: {loyalty: 2}}
