format: 1
id: flip-card-is-normal-in-the-library
title: A search for a legendary creature can't find a flip card
rules:
  2026-04: ["710.2"]
examples: ["710.2-1"]
players:
  - name: Alex
    battlefield: [2 Forest]
    hand: [Time of Need]
    library: [Akki Lavarunner, {card: "Isamaru, Hound of Konda", as: dog}, Tobias Andrion]
  - name: Bianca
steps:
  - {cast: Time of Need, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [dog], offered: [dog, Tobias Andrion]}
  - expect:
      cards: {dog: {zone: hand}}
