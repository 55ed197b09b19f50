format: 1
id: historic-spells
title: Artifacts, legendary spells and Sagas are historic, and a plain creature is not
rules:
  2026-04: ["700.6"]
players:
  - name: Alex
    battlefield: ["Jhoira, Weatherlight Captain", 3 Plains]
    hand: [Ornithopter, {card: "Isamaru, Hound of Konda", as: dog}, History of Benalia, Savannah Lions]
  - name: Bianca
branches:
  - name: artifact
    steps:
      - {cast: Ornithopter, by: Alex}
      - resolve: all
      - expect:
          players: {Alex: {hand: 4}}
  - name: legendary
    steps:
      - {cast: dog, by: Alex}
      - resolve: all
      - expect:
          players: {Alex: {hand: 4}}
  - name: Saga
    steps:
      - {cast: History of Benalia, by: Alex}
      - resolve: all
      - expect:
          players: {Alex: {hand: 4}}
  - name: plain
    steps:
      - {cast: Savannah Lions, by: Alex}
      - resolve: all
      - expect:
          players: {Alex: {hand: 3}}
