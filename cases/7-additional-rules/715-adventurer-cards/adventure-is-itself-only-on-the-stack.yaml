format: 1
id: adventure-is-itself-only-on-the-stack
title: An adventurer is a creature card in hand and in exile, and an instant while cast as its Adventure
rules:
  2026-04: ["715.3b", "715.4"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Mountain]
    hand: [{card: Minecart Daredevil, as: knight}]
  - name: Bianca
steps:
  - expect:
      cards: {knight: {types: [Creature], mana_value: 3}}
  - {cast: knight, by: Alex, targets: [Grizzly Bears], face: Ride the Rails}
  - expect:
      cards: {knight: {types: [Instant], mana_value: 2, name: Ride the Rails}}
  - resolve: all
  - expect:
      cards: {knight: {types: [Creature], mana_value: 3}}
