format: 1
id: spy-kit-gives-only-nonlegendary-creature-card-names
title: Spy Kit gives the names of nonlegendary creature cards, back faces included, and no others
rules:
  2026-04: ["612.7"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Spy Kit, attached_to: Grizzly Bears}, 2 Island]
    hand: [Echoing Truth]
  - name: Bianca
    battlefield: ["Isamaru, Hound of Konda", Glorious Anthem, {card: Delver of Secrets, transformed: true}, {token: Saproling, as: token, power: 1, toughness: 1, colors: [green]}]
branches:
  - name: legendary
    steps:
      - {cast: Echoing Truth, by: Alex, targets: ["Isamaru, Hound of Konda"]}
      - resolve: all
      - expect: {cards: {"Isamaru, Hound of Konda": {zone: hand}, Grizzly Bears: {zone: battlefield}}}
  - name: noncreature
    steps:
      - {cast: Echoing Truth, by: Alex, targets: [Glorious Anthem]}
      - resolve: all
      - expect: {cards: {Glorious Anthem: {zone: hand}, Grizzly Bears: {zone: battlefield}}}
  - name: token
    steps:
      - {cast: Echoing Truth, by: Alex, targets: [token]}
      - resolve: all
      - expect: {cards: {token: {zone: gone}, Grizzly Bears: {zone: battlefield}}}
  - name: back face
    steps:
      - {cast: Echoing Truth, by: Alex, targets: [Delver of Secrets]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: hand}}}
