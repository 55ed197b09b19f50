format: 1
id: copy-of-an-adventure
title: A copy of an Adventure is that Adventure
rules:
  2026-04: ["715.3c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Mountain, 4 Island]
    hand: [{card: Minecart Daredevil, as: knight}, {card: "Naru Meha, Master Wizard", as: naru}]
  - name: Bianca
steps:
  - {cast: knight, by: Alex, targets: [Grizzly Bears], face: Ride the Rails, pay: [2 Mountain]}
  - {cast: naru, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: false, if_asked: true}
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - expect:
      cards: {Grizzly Bears: {power: 6, toughness: 4}}
      players: {Alex: {exile: 1}}
