format: 1
id: copy-of-an-adventure
title: A copy of an Adventure is that Adventure
rules:
  2026-04: ["715.3c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Mountain, 2 Island]
    hand: [{card: Rimrock Knight, as: knight}, Twincast]
  - name: Bianca
steps:
  - {cast: knight, by: Alex, targets: [Grizzly Bears], face: Boulder Rush}
  - {cast: Twincast, by: Alex, targets: [knight]}
  - resolve: all
    choices:
      - {by: Alex, accept: false, if_asked: true}
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - expect:
      cards: {Grizzly Bears: {power: 6, toughness: 2}}
      players: {Alex: {exile: 1}}
