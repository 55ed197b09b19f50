format: 1
id: spells-delayed-trigger-belongs-to-its-caster
title: Burn Away's delayed trigger is controlled by its caster, whoever controls the creature
rules:
  2026-04: ["603.7d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    hand: [Burn Away]
    battlefield: [5 Mountain]
steps:
  - {cast: Burn Away, by: Bianca, targets: [Grizzly Bears]}
  - resolve: top
  - expect: {count: [{zone: stack, controller: Bianca, is: 1}], cards: {Burn Away: {zone: graveyard}}}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
    shows: []
