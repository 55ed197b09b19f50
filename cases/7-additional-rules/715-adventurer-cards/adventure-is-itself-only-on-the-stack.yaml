format: 1
id: adventure-is-itself-only-on-the-stack
title: An adventurer is a creature card in hand and in exile, and an instant while cast as its Adventure
rules:
  2026-04: ["715.3b", "715.4"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Mountain]
    hand: [{card: Rimrock Knight, as: knight}]
  - name: Bianca
steps:
  - expect:
      cards: {knight: {types: [Creature], mana_value: 2}}
  - {cast: knight, by: Alex, targets: [Grizzly Bears], face: Boulder Rush}
  - expect:
      cards: {knight: {types: [Instant], mana_value: 1, name: Boulder Rush}}
  - resolve: all
  - expect:
      cards: {knight: {types: [Creature], mana_value: 2}}
